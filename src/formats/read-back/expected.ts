import type { Code, Nodes, Root, RootContent } from "mdast";
import { visit } from "unist-util-visit";
import type { Chart } from "../../core/chart.ts";
import { componentNamed } from "../../core/components/list.ts";
import { COLON, labelIn, nameKeyOf } from "../../core/components/signs.ts";
import { cutAt } from "../../core/cut-spans.ts";
import { CALLOUT_MARKER } from "../../core/markdown/callouts.ts";
import { unnumberedLabelIn } from "../../core/markdown/captions.ts";
import { drawableChartOf } from "../../core/markdown/chart.ts";
import { type ComponentBlock, isSetting } from "../../core/markdown/component-blocks.ts";
import { headAndRestOf } from "../../core/markdown/component-entries.ts";
import type { Maths } from "../../core/markdown/maths.ts";
import { parseLine } from "../../core/markdown/parse.ts";
import { marksOf, proseOf } from "../../core/markdown/spans.ts";
import type { Marks, Span } from "../../core/marks.ts";
import { withoutNoteMarks } from "../../core/note-marks.ts";
import { isCitationMarker } from "../citation-marker.ts";
import { isOwn, isWeb, OWN_ADDRESS } from "../cited/addresses.ts";
import { isFormula } from "../cited/formulas.ts";
import { frontMatterOf } from "../markdown.ts";
import { ommlOf } from "../maths/omml.ts";
import { digitsShownBy, printedEquation } from "../maths/printed.ts";
import { PRINTED_EQUATION } from "./equations.ts";
import { type Passage, REWORDED, textInPrint, textOf } from "./passage.ts";

export type Target = "docx" | "pdf" | "xlsx" | "pptx";

/** In print, a cell of more characters may go on over a page's end, after the other cells of its row. */
const TALL_CELL = 300;
const BREAK_IN_LINE = /[-\s/–—\u3000-\u9fff\uff00-\uffef]/g;
const ADDRESS = new RegExp(`${OWN_ADDRESS.source}|https?://\\S+`, "g");
const SOURCE_LINE = /^\s*(?:sources?|quellen?|fuentes?|(?:资料|数据)?来源|來源|出典|出所|출처)\s*[:：]/i;
const NOTES_LABEL = /^\s*(?:(?:speaker )?notes|(?:演讲)?备注|(?:発表者)?ノート)/i;
const NOTES = new RegExp(`${NOTES_LABEL.source}\\s*[:：]`, "i");
const NO_MORE_THAN_A_POINTER = /^(?:[^\p{L}\p{N}]|\b(?:sources?|see|from|and|link|ref)\b|来源|出典)*$/iu;

/**
 * Taken from the parsed text, before any writer has seen it and with none of their code. It leaves out what exports put
 * in other words: addresses, formulas and the names of sources.
 */
export function expectedOf(tree: Root, target: Target): Passage[] {
  const reader = new PassageReader(tree, target);
  const blocks = tree.children.filter(({ type }) => !/^(?:yaml|html|thematicBreak)$|efinition$/.test(type));
  if (target === "xlsx") {
    const tables: Nodes[] = [];
    visit({ type: "root" as const, children: blocks }, (node) => {
      if (node.type === "table" || (node.type === "code" && isChart(node))) tables.push(node);
    });
    return [reader.read(tables), reader.notes()];
  }
  // A closing heading has nothing under it once its footnotes have moved.
  const hasNotes = tree.children.some(({ type }) => type === "footnoteDefinition");
  const last = blocks.at(-1);
  if (last?.type === "heading" && (hasNotes || /^(?:sources|\w*notes|references|[^\0-~]{1,6})$/i.test(proseOf(last))))
    blocks.pop();
  const { title, subtitle } = frontMatterOf(tree).values;
  const fields = title ? [blocks[0]?.type === "heading" ? null : title, subtitle] : [];
  const front = fields.flatMap((field) => (typeof field === "string" ? [parseLine(withoutNoteMarks(field))] : []));
  return [
    reader.read(blocks),
    reader.notes(),
    ...front.map((children) => reader.read([{ type: "paragraph", children }])),
  ];
}

const isChart = ({ lang }: Code) => lang?.toLowerCase() === "chart";

class PassageReader {
  readonly #target: Target;
  readonly #definitions = new Map<string, Nodes[]>();
  readonly #urls = new Map<string, string>();
  readonly #marked = new Set<string>();
  #passage: Passage = { spans: [], cells: [], tables: [] };

  constructor(tree: Root, target: Target) {
    this.#target = target;
    visit(tree, (node) => {
      if (node.type === "footnoteDefinition") this.#definitions.set(node.identifier, node.children);
      if (node.type === "definition") this.#urls.set(node.identifier, node.url);
    });
  }

  read(nodes: Nodes[], namesSources = false): Passage {
    this.#passage = { spans: [], cells: [], tables: [] };
    let isSpoken = false;
    for (const node of nodes) {
      if (node.type === "heading" && node.depth <= 2) isSpoken = false;
      const { spans, tables } = this.#passage;
      const [start, before] = [spans.length, tables.length];
      this.#read(node, {}, namesSources);
      const [first] = spans.slice(start, start + 1);
      if (this.#target === "pptx" && first && NOTES.test(proseOf(node))) {
        first.text = first.text.replace(NOTES_LABEL, "");
        isSpoken = true;
      }
      // On a slide, a table within another block or in the speaker's notes becomes lines.
      if (this.#target === "pptx" && (isSpoken || !/^(?:table|code)$/.test(node.type))) tables.length = before;
    }
    return this.#passage;
  }

  /** The footnotes that were marked. Equal ones are set once. */
  notes(): Passage {
    const distinct = new Map<string, Span[]>();
    const printed = new Map<string, Passage["equations"]>();
    for (const identifier of [...this.#marked]) {
      const { spans, equations } = this.read(this.#definitions.get(identifier) ?? [], true);
      const words = spans.map(({ text }) => text).join("");
      if (!NO_MORE_THAN_A_POINTER.test(words)) distinct.set(words.replace(/\s+/g, ""), spans);
      printed.set(JSON.stringify(spans), equations);
    }
    const equations = [...printed.values()].flatMap((some) => some ?? []);
    return { spans: [...distinct.values()].flat(), cells: [], tables: [], equations };
  }

  #add(text: string, marks: Marks = {}): void {
    this.#passage.spans.push({
      type: "text",
      text: text.replace(ADDRESS, REWORDED).replace(/(?![\t\n])\p{Cc}/gu, ""),
      ...marks,
    });
  }

  #read(node: Nodes, outer: Marks, inSources: boolean): void {
    const marks = { ...outer, ...marksOf(node) };
    const isSourceLine = node.type === "paragraph" && SOURCE_LINE.test(proseOf(node));
    // A slide says its sources at its foot.
    if (node.type === "footnoteDefinition" || (isSourceLine && this.#target === "pptx")) return;
    if (node.type === "footnoteReference") this.#marked.add(node.identifier);
    if (node.type === "table") this.#passage.tables.push([]);
    if (node.type === "tableRow") this.#passage.tables.at(-1)?.push([]);
    if (node.type === "text") this.#add(node.value, marks);
    else if (node.type === "inlineCode") this.#add(isFormula(node.value) ? REWORDED : node.value, marks);
    else if (node.type === "maths") this.#maths(node, marks);
    else if (node.type === "code") this.#code(node, inSources);
    else if (node.type === "component" && this.#target !== "xlsx") this.#component(node);
    else if (node.type === "break") this.#add("\n");
    else if (node.type === "footnoteReference" && !inSources) this.#add(" ");
    else if (!("children" in node) || this.#namesSource(node, inSources)) this.#add(REWORDED);
    else {
      const start = this.#passage.spans.length;
      const isListed =
        node.type === "listItem" && node.children[0]?.type === "paragraph" && isLinkAlone(node.children[0]);
      // The word before a component's source is code's own, in the document's language.
      for (const child of node.children.slice(isSetting(node as RootContent, "source") ? 1 : 0))
        this.#read(child, marks, inSources || isSourceLine || isListed);
      this.#allowForLabel(node, this.#passage.spans[start]);
      if (node.type === "tableCell" && !inSources) this.#endCell(start);
      if (/^(?:paragraph|heading|tableCell)$/.test(node.type)) this.#add("\n");
    }
  }

  /** A drawing gives each head and cell a shape of its own. */
  #component({ name, children }: ComponentBlock): void {
    const { partedBy, namesOnce } = componentNamed(name) ?? {};
    const { spans } = this.#passage;
    const named = new Set<string>();
    let areNames = false;
    const apart = (nodes: Nodes[]) => {
      const start = spans.length;
      for (const node of nodes) this.#read(node, {}, false);
      const written = spans.splice(start);
      for (const piece of partedBy ? cutAt(written, partedBy) : [{ sign: "", spans: written }]) {
        if (labelIn(piece.sign)) this.#add(`${labelIn(piece.sign)}\n`);
        areNames &&= !COLON.test(piece.sign);
        const key = nameKeyOf(textOf(piece.spans).replaceAll(REWORDED, ""));
        if (!areNames || !named.has(key)) spans.push(...piece.spans);
        if (areNames) named.add(key);
        this.#add("\n");
      }
    };
    visit({ type: "root" as const, children }, (node) => {
      if (node.type === "paragraph") {
        areNames = namesOnce === true && !node.data?.setting;
        for (const part of headAndRestOf(node)) apart(part);
      }
      if (node.type === "tableCell") apart(node.children);
    });
  }

  /** One that cannot be set is shown as it was written. */
  #maths(node: Maths, marks: Marks): void {
    const printed = this.#target === "pdf" && printedEquation(node);
    const stored = (this.#target === "docx" || this.#target === "pptx") && ommlOf(node)?.text;
    this.#add(printed ? PRINTED_EQUATION : stored || node.value, marks);
    if (!printed) return;
    this.#passage.equations ??= [];
    this.#passage.equations.push({ written: node.value, digits: digitsShownBy(printed.source) });
  }

  /** On pages, a call-out's marker becomes a word, and a number comes after the "Table" of "Table: Sales". */
  #allowForLabel(node: Nodes, first: Span | undefined): void {
    if (!first || (this.#target !== "docx" && this.#target !== "pdf")) return;
    if (node.type === "blockquote") first.text = first.text.replace(CALLOUT_MARKER, REWORDED);
    const word = node.type === "paragraph" && unnumberedLabelIn(node.children);
    if (word) first.text = first.text.replace(word, word + REWORDED);
  }

  #endCell(start: number): void {
    const { spans, cells, tables } = this.#passage;
    const own = spans.slice(start);
    if (this.#target === "pdf" && textOf(own).length > TALL_CELL)
      for (const span of own) span.text = span.text.replace(BREAK_IN_LINE, `$&${REWORDED}`);
    const written = this.#target === "pdf" ? textInPrint(own) : textOf(own);
    tables.at(-1)?.at(-1)?.push(written);
    if (this.#target !== "xlsx" || own.some(({ struck, raised, lowered }) => struck || raised || lowered)) return;
    spans.length = start;
    cells.push(written.replaceAll(REWORDED, " "));
  }

  #namesSource(node: Nodes, inSources: boolean): boolean {
    const url = node.type === "link" ? node.url : node.type === "linkReference" && this.#urls.get(node.identifier);
    if (!url || !(isOwn(url) || isWeb(url))) return false;
    const words = proseOf(node).trim();
    return (
      inSources ||
      isOwn(words) ||
      words.includes(":~:") ||
      isCitationMarker(words, url) ||
      NO_MORE_THAN_A_POINTER.test(words)
    );
  }

  /** A printed chart is a picture, which shows only as many of its labels and figures as fit. */
  #code(node: Code, inSources: boolean): void {
    if (inSources || (isChart(node) && this.#target === "pdf")) return;
    const chart = isChart(node) && drawableChartOf(node.value);
    if (!chart) {
      this.#add(`${node.value}\n`);
      return;
    }
    const { words, rows } = this.#target === "xlsx" ? { words: [], rows: chart.rows } : drawnOf(chart);
    this.#add(`${chart.title}\n`);
    this.#allowForLabel({ type: "paragraph", children: parseLine(chart.title) }, this.#passage.spans.at(-1));
    for (const line of words) this.#add(`${line}\n`);
    this.#passage.tables.push(rows);
    for (const cell of rows.flat().slice(1)) if (!/^n\/a$/i.test(cell)) this.#passage.cells.push(cell);
  }
}

/** A drawn chart has its notes, its target and its empty totals, and says a unit once that each series' name repeated. */
function drawnOf({ rows: [header = [], ...body], series, totals, unit, notes, target }: Chart) {
  const names = [...header.slice(0, -series.length), ...series.map(({ name }) => name)];
  const filled = body.map((row, at) =>
    totals.includes(at) && !/\d/.test(row[1] ?? "") ? [row[0] ?? "", String(series[0]?.values[at])] : row,
  );
  const words = [...notes.map(({ text }) => text), target?.text ?? "", String(names) === String(header) ? "" : unit];
  return { words, rows: [names, ...filled] };
}

function isLinkAlone({ children }: { children: Nodes[] }): boolean {
  return children[0]?.type === "link" && proseOf(children.slice(1)).length < 3;
}
