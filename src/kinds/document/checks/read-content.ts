import { posix } from "node:path";
import { unescape as unescaped } from "node:querystring";
import type { Code, Nodes } from "mdast";
import { visit } from "unist-util-visit";
import type { Chart } from "../../../core/chart.ts";
import { drawableChartOf } from "../../../core/markdown/chart.ts";
import type { Content } from "../../../evidence/content/subject.ts";
import { frontMatterOf, lineOf, proseOf } from "../../../formats/markdown.ts";
import type { Subject } from "./subject.ts";

export function contentOf(subject: Subject): Content {
  const { path, tree, wordCharts = [] } = subject;
  const content: Content = {
    shown: [],
    worded: Object.values(frontMatterOf(tree).values)
      .flat()
      .flatMap((text) => (typeof text === "string" ? { at: { path, line: 1 }, text: oneLine(text) } : [])),
    prose: [],
    quotations: [],
    tables: [],
    charts: wordCharts.map((types) => ({ at: { path }, types })),
    pictures: picturesOf(subject),
  };

  /** `voice` collects the text that tells a language. */
  function read(node: Nodes, voice: string[]): void {
    const at = { path, line: lineOf(node) };
    switch (node.type) {
      case "paragraph":
      case "heading":
      case "tableCell": {
        const passage = { at, text: proseOf(node) };
        content.shown.push(passage);
        content.worded.push(passage);
        voice.push(oneLine(withoutCode(node)));
        return;
      }
      case "code": {
        const chart = chartIn(node);
        const code = { at: { path, line: at.line + Number(isFenced(node)) }, text: node.value, isCode: true };
        content.shown.push(code);
        content.worded.push(chart ? { at, text: labelsOf(chart) } : code);
        if (chart)
          content.charts.push({ at, types: [chart.type, ...(chart.series.some(({ line }) => line) ? ["line"] : [])] });
        return;
      }
      case "table":
        content.tables.push({ at, rows: node.children.map((row) => row.children.map((cell) => proseOf(cell).trim())) });
    }
    const inner = node.type === "blockquote" ? content.quotations : node.type === "footnoteDefinition" ? [] : voice;
    if ("children" in node) for (const child of node.children) read(child, inner);
  }

  read(tree, content.prose);
  return content;
}

const oneLine = (text: string) => text.replaceAll("\n", " ");

/** An indented block has no lines but those of its code. */
const isFenced = (node: Code) => (node.position?.end.line ?? 0) - lineOf(node) >= node.value.split("\n").length;

const labelsOf = ({ title, unit, categories, series }: Chart) =>
  [title, unit, ...categories, ...series.map(({ name }) => name)].join("\t");

function withoutCode(node: Nodes): string {
  if (node.type === "inlineCode" || node.type === "maths") return " ";
  return "children" in node ? node.children.map(withoutCode).join("") : proseOf(node);
}

/** A block that cannot be drawn is no chart. */
function chartIn({ lang, value }: Code): Chart | undefined {
  return lang?.toLowerCase() === "chart" ? drawableChartOf(value) : undefined;
}

/** In a project, only those that travel with the document. A lone file's are taken at their word. */
function picturesOf({ path, tree, files, wordCharts }: Subject): Content["pictures"] {
  const addresses = new Map<string, string>();
  visit(tree, "definition", ({ identifier, url }) => void addresses.set(identifier, url));
  const isThere = (url: string) => {
    // A Word file's pictures are read without their addresses.
    if (!files) return url !== "" || wordCharts !== undefined;
    const file = posix.join(url.startsWith("/") ? "." : posix.dirname(path), unescaped(url));
    return /^(data:image\/|attachment:)/i.test(url) || files.has(file);
  };
  const pictures: Content["pictures"] = [];
  visit(tree, (node) => {
    if (node.type !== "image" && node.type !== "imageReference") return;
    const url = node.type === "image" ? node.url : (addresses.get(node.identifier) ?? "");
    if (isThere(url)) pictures.push({ at: { path, line: lineOf(node) } });
  });
  return pictures;
}
