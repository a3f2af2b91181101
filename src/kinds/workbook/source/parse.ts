import type { Root, RootContent } from "mdast";
import { HandoverError } from "../../../core/errors.ts";
import { languageOfDocument } from "../../../core/markdown/report.ts";
import type { Source } from "../../../core/source.ts";
import { formatNumber, listOf } from "../../../core/words.ts";
import { frontMatterOf, lineOf, normalizeMarkdown, parseMarkdown, proseOf } from "../../../formats/markdown.ts";
import { refuseThinking } from "../../../formats/thinking.ts";
import { CellReader } from "./cells.ts";
import { readChartOrder } from "./chart-order.ts";
import { Faults, fault } from "./faults.ts";
import { isTableOfLines, type Reading, readLines } from "./lines.ts";
import { readList } from "./list.ts";
import type { Block, SheetSource, WorkbookSource } from "./model.ts";
import { readPeriods } from "./periods.ts";

const MOST_CHARACTERS = 300_000;

/** Reads a workbook's Markdown, in which each `##` starts a sheet. It throws with every line that is at fault. */
export function parseWorkbook(path: string, text: string, sources: Source[]): WorkbookSource {
  refuseTooLong(path, text);
  const markdown = normalizeMarkdown(text);
  // Front matter counts only on the first line, which a stray blank one should not undo.
  const tree = parseMarkdown(markdown.replace(/^(\s+)---\n/, (_, blank) => `---\n${blank}`));
  refuseThinking(path, tree);
  const faults = new Faults(path);
  const settings = settingsOf(tree, faults);
  faults.throwIfAny();
  const reading = { ...settings, faults, cells: new CellReader(markdown, tree, sources, settings.language) };
  const opening: Block[] = [];
  const sheets: SheetSource[] = [];
  for (const node of tree.children) {
    if (node.type === "heading" && node.depth === 2) sheets.push({ title: proseOf(node), blocks: opening.splice(0) });
    else (sheets.at(-1)?.blocks ?? opening).push(...(faults.at(lineOf(node), () => blocksOf(node, reading)) ?? []));
  }
  if (sheets.length === 0) sheets.push({ title: settings.title, blocks: opening });
  faults.throwIfAny();
  return { ...settings, sheets };
}

function refuseTooLong(path: string, text: string): void {
  if (text.length <= MOST_CHARACTERS) return;
  throw new HandoverError({
    code: "file-too-large",
    kind: "too-large",
    problem: `${path} has ${formatNumber(text.length)} characters; a workbook's Markdown has at most ${formatNumber(MOST_CHARACTERS)}.`,
    fix: "Sum a long table up with a query, and take its results as inputs.",
  });
}

function settingsOf(tree: Root, faults: Faults): Omit<WorkbookSource, "sheets"> {
  const { values, fault: problem } = frontMatterOf(tree);
  if (problem)
    faults.add(1, fault(`The front matter cannot be read. ${problem}.`, "Put a value that has a colon in quotes."));
  const heading = tree.children.find((node) => node.type === "heading" && node.depth === 1);
  return {
    title: String(values.title ?? (heading ? proseOf(heading) : "")),
    subtitle: String(values.subtitle ?? ""),
    language: languageOfDocument(tree, values),
    decimals: faults.at(1, () => decimalsOf(values.decimals)),
    periods: faults.at(1, () => readPeriods(values.periods)) ?? [],
    cases: faults.at(1, () => casesOf(values)) ?? { names: [], chosen: "" },
  };
}

function decimalsOf(written: unknown): number | undefined {
  if (written === undefined) return undefined;
  if (/^[0-6]$/.test(String(written))) return Number(written);
  throw fault(`"decimals: ${written}" cannot be followed.`, "Give a whole number from 0 to 6.");
}

function casesOf({ cases = [], case: wanted }: Record<string, unknown>): WorkbookSource["cases"] {
  const names = (Array.isArray(cases) ? cases : String(cases).split(",")).map((name) => String(name).trim());
  if (names.length === 1 || new Set(names.map((name) => name.toLowerCase())).size < names.length)
    throw fault("The cases are not a list of different names.", 'Write "cases: [Base, Upside, Downside]".');
  const chosen = String(wanted ?? names[0] ?? "");
  if (wanted === undefined || names.includes(chosen)) return { names, chosen };
  throw fault(
    `There is no case ${chosen}.`,
    `Choose ${listOf(names, "disjunction") || "one that stands under `cases`"}.`,
  );
}

function blocksOf(node: RootContent, reading: Reading): Block[] {
  const { cells } = reading;
  switch (node.type) {
    case "heading":
      return node.depth === 1 ? [] : [{ type: "heading", text: proseOf(node) }];
    case "table":
      return [isTableOfLines(node, reading) ? readLines(node, reading) : readList(node, reading)];
    case "paragraph":
      if (/^\|.*\n\|/.test(proseOf(node)))
        throw fault("This table cannot be read.", "Give it a line of |---| under its header, with as many cells.");
      return [{ type: "text", text: cells.told(node) }];
    case "list":
      return node.children.map((item, at) => ({
        type: "text",
        text: `${node.ordered ? `${(node.start ?? 1) + at}.` : "•"} ${cells.told(item)}`,
      }));
    case "blockquote":
      return node.children.flatMap((child) => blocksOf(child, reading));
    case "yaml":
    case "html":
    case "thematicBreak":
    case "definition":
    case "footnoteDefinition":
      return [];
    default:
      if (node.type === "code" && node.lang === "chart") return [readChartOrder(node)];
      throw fault("A sheet has no place for this block.", "Use headings, text, tables and chart blocks.");
  }
}
