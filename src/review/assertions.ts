import type { Nodes, TableRow } from "mdast";
import { groupBy } from "../core/group-by.ts";
import { type Claim, isCell, isOnChart } from "../evidence/citations/claim.ts";
import { type Cited, textsFor } from "../evidence/citations/subject.ts";
import type { Origin, Traced } from "../evidence/citations/trace.ts";
import { lineOf, proseOf } from "../formats/markdown.ts";
import type { SourceText } from "../sources/source-text.ts";

/** What the judge gives one verdict on: a sentence, a table's row, or a chart with its title. */
export type Assertion = {
  form: "sentence" | "row" | "chart";
  text: string;
  line: number;
  /** A chart's. */
  title?: string;
  /** The sentence before it, or a row's caption and header. */
  context: string;
  heading: string;
  /** The places that it cites: whole sources, pages or exact places. */
  cites: SourceText[];
  /** Where code found each figure. */
  figures: { text: string; origin?: Origin }[];
};

type Block = Pick<Assertion, "form" | "text" | "context" | "line"> & { lastLine: number };

/** All that a text says on the strength of a source or a formula, whether it cites one or repeats a figure. */
export function assertionsOf(cited: Cited, traces: Traced[]): (Assertion & { hasFailedFigure: boolean })[] {
  const blocks = new Map<number, Block>();
  for (const block of blocksIn(cited.tree))
    for (let line = block.line; line <= block.lastLine; line++) blocks.set(line, block);
  const groups = groupBy(
    cited.claims,
    (claim): Block | Claim => ((isCell(claim) || isOnChart(claim)) && blocks.get(claim.line)) || claim,
  );
  const tracesOf = groupBy(traces, ({ claim }) => claim);
  return [...groups].flatMap(([{ form, text, line, context }, claims]) => {
    const own = claims.flatMap((claim) => tracesOf.get(claim) ?? []);
    const cites = [...new Set(claims.flatMap((claim) => textsFor(claim, cited)))].filter(
      (each) => each !== cited.brief,
    );
    if (cites.length === 0 && !own.some(({ origin }) => isDerived(origin))) return [];
    const { caption, heading } = claims[0] ?? {};
    return {
      form: form === "row" || form === "chart" ? form : "sentence",
      text,
      line,
      title: claims.find((claim) => claim.form === "chart-title")?.text,
      context: form === "row" ? [caption, context].filter(Boolean).join(" ") : context,
      heading: [heading !== text && heading, form === "sentence" && caption].filter(Boolean).join(" › "),
      cites,
      figures: own.map(({ figure, origin }) => ({ text: figure.text, origin })),
      hasFailedFigure: own.some(({ state }) => state === "failed"),
    };
  });
}

/** The user's own figures and assumptions have no source to be held against. */
function isDerived(origin?: Origin): boolean {
  if (origin?.kind === "repeat") return isDerived(origin.of.origin);
  return origin?.kind === "place" || origin?.kind === "formula";
}

function blocksIn(node: Nodes): Block[] {
  const linesOf = (each: Nodes) => ({ line: lineOf(each), lastLine: each.position?.end.line ?? 0 });
  const cellsOf = ({ children }: TableRow) => `| ${children.map((cell) => proseOf(cell).trim()).join(" | ")} |`;
  if (node.type === "table") {
    const [header, ...rows] = node.children;
    return rows.map((row) => ({
      form: "row",
      text: cellsOf(row),
      context: header ? cellsOf(header) : "",
      ...linesOf(row),
    }));
  }
  if (node.type === "code" && node.lang === "chart") {
    const said = node.value.split("\n").filter((line) => !/^\s*source\s*[:：]|^[-:|\s]*$/i.test(line));
    const isTitle = (line: string) => Number(/^\s*title\s*[:：]/i.test(line));
    const text = said.toSorted((one, other) => isTitle(other) - isTitle(one)).join("; ");
    return [{ form: "chart", text, context: "", ...linesOf(node) }];
  }
  return "children" in node ? node.children.flatMap(blocksIn) : [];
}
