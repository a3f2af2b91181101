import type { Blockquote, Code, List, Paragraph, RootContent } from "mdast";
import { chartOfBlock } from "../../core/markdown/chart.ts";
import type { ComponentBlock } from "../../core/markdown/component-blocks.ts";
import { contentOf } from "../../core/markdown/component-content.ts";
import { columnsOf } from "../../core/markdown/table-columns.ts";
import { totalRowsOf } from "../../core/markdown/total-rows.ts";
import { noteMarksIn } from "../../core/note-marks.ts";
import { isOwn, isWeb } from "../../formats/cited/addresses.ts";
import {
  atLine,
  type Block,
  type BlockOf,
  type Line,
  plainLine,
  plainText,
  type Span,
} from "../../formats/deck/outline.ts";
import { lineOf, proseOf } from "../../formats/markdown.ts";
import type { InlineReader } from "./inline.ts";

const MOST_SIDE_BY_SIDE = 4;
const MOST_PICTURES = 8;
const DEEPEST_LEVEL = 2;
const HIGHEST_NUMBER = 32_767;
const CREDIT = /^\s*(sources?|来源|资料来源|出典)\s*[:：]/i;
/** "42%", "€1.2M", "3 days", "1,200億円": a number with at most a sign before it and one word after it. */
const FIGURE = /^[^\p{L}\d]{0,3}(?:[A-Z]{2,3}[ $]?)?\d[\d.,:/–-]*[^\p{L}\d]{0,2}[\p{L}/]{0,8}\+?$/u;
/** "2024:", "2024/25 –", "2024年：", "9:30 –": a time that introduces its line, and measures nothing. */
const DATELINE = /^(?:(?:FY ?)?(?:19|20)\d\d(?:[/–-]\d{1,4}){0,2}(?:s|年度?)?|\d\d?:\d\d)\s*(?:[:：—]|–\s)/;
/** "1. Overview" is a heading in bold. */
const NUMBERED = /^\d+[.)] \p{L}/u;
const SPEAKER = /(?:^|\n)\s*(?:—+|–|--)\s*(?=[^\n]*$)/;

/** The blocks of one slide. `###` headings part it into columns. */
export function blocksOf(nodes: RootContent[], inline: InlineReader): Block[] {
  const starts = nodes.flatMap((node, index) => (node.type === "heading" && node.depth === 3 ? index : []));
  if (starts.length < 2) return merged(nodes.flatMap((node) => read(node, inline)));
  const lead = blocksOf(nodes.slice(0, starts[0]), inline);
  const columns = starts.map((start, index) => ({
    heading: inline.spans(nodes.slice(start, start + 1)),
    blocks: blocksOf(nodes.slice(start + 1, starts[index + 1]), inline),
  }));
  const perRow = Math.ceil(columns.length / Math.ceil(columns.length / MOST_SIDE_BY_SIDE));
  const rows = Array.from({ length: Math.ceil(columns.length / perRow) }, (_, row) => row * perRow);
  return [...lead, ...rows.map((first): Block => ({ type: "columns", columns: columns.slice(first, first + perRow) }))];
}

function read(node: RootContent, inline: InlineReader): Block[] {
  const text = (lines: Line[]): Block[] =>
    lines.some(({ spans }) => spans.length > 0) ? [{ type: "text", lines }] : [];
  switch (node.type) {
    case "heading":
      return text([plainLine(inline.spans([node]).map((span) => ({ ...span, bold: true })))]);
    case "paragraph":
      return [...picturesIn(node, inline), ...paragraphBlocks(node, inline)];
    case "list": {
      const lines = linesOf(node, 0, inline);
      return [...(figuresOf(lines) ?? text(lines)), ...picturesIn(node, inline)];
    }
    case "blockquote":
      return [quoteOf(node, inline), ...picturesIn(node, inline)];
    case "table": {
      const rows = node.children.map((row) => row.children.map((cell) => inline.spans([cell])));
      const totals = totalRowsOf(node).map((row) => rows[node.children.indexOf(row)]?.[0] ?? []);
      return [
        { type: "table", rows, align: columnsOf(node).map(({ side }) => side), totals },
        ...picturesIn(node, inline),
      ];
    }
    case "component":
      return [componentOf(node, inline), ...picturesIn(node, inline)];
    case "code":
      return node.lang?.toLowerCase() === "chart" ? [chartOf(node, inline)] : text([codeLine(node)]);
    default:
      return [];
  }
}

function paragraphBlocks(node: Paragraph, inline: InlineReader): Block[] {
  // A credit under a table or chart is said by the line at the slide's foot.
  if (CREDIT.test(proseOf(node))) {
    const before = inline.sources.count;
    const words = plainText(inline.spans([node]))
      .replace(CREDIT, "")
      .trim();
    if (words && inline.sources.count === before) inline.sources.cite({ address: "", words });
    // The foot names only what is cited, so a figure such as the size of a sample goes to the speaker.
    else if (node.children.some((child) => child.type === "text" && /\d/.test(child.value)))
      inline.sources.explain(inline.spoken(node, false));
    return [];
  }
  const spans = inline.spans([node]);
  if (!plainText(spans).trim()) return [];
  return figuresOf([plainLine(spans)]) ?? [{ type: "text", lines: [plainLine(spans)] }];
}

function picturesIn(node: RootContent, inline: InlineReader): Block[] {
  if (node.type !== "image" && node.type !== "imageReference") {
    return "children" in node ? node.children.flatMap((child) => picturesIn(child, inline)) : [];
  }
  return [
    { type: "picture", pictures: [{ url: inline.addressOf(node) ?? "", alt: node.alt ?? "", line: lineOf(node) }] },
  ];
}

function linesOf(list: List, level: number, inline: InlineReader): Line[] {
  const start = list.start ?? 1;
  // PowerPoint counts by itself only within these bounds. Beyond them, the numbers are written out.
  const isCounted = start >= 1 && start + list.children.length - 1 <= HIGHEST_NUMBER;
  return list.children.flatMap(({ checked, children }, index) => {
    const box = typeof checked === "boolean" ? (checked ? "☑ " : "☐ ") : "";
    const lead = [list.ordered && !isCounted ? `${start + index}. ` : "", box]
      .filter(Boolean)
      .map((text) => ({ text }));
    const marker = list.ordered ? (isCounted ? start : null) : box ? null : "bullet";
    const lines: Line[] = [];
    // An item has one number, however many paragraphs it has.
    let own: Span[] | undefined;
    for (const node of children) {
      const spans = node.type === "list" ? [] : inline.spans([node]);
      if (node.type === "list") {
        lines.push(...linesOf(node, Math.min(level + 1, DEEPEST_LEVEL), inline));
        own = undefined;
      } else if (own && spans.length > 0) own.push({ text: "\n" }, ...spans);
      else if (spans.length > 0) {
        own = lines.length === 0 ? [...lead, ...spans] : spans;
        lines.push(
          lines.length === 0
            ? { spans: own, level, marker }
            : { spans: own, level: Math.min(level + 1, DEEPEST_LEVEL), marker: null },
        );
      }
    }
    return lines;
  });
}

function codeLine({ value }: Code): Line {
  return plainLine([{ text: value.replaceAll("\t", "  "), code: true }]);
}

/** Lines that each open with a figure in bold are shown as big numbers. */
function figuresOf(lines: Line[]): Block[] | null {
  if (lines.length === 0 || lines.length > MOST_SIDE_BY_SIDE) return null;
  const figures = lines.flatMap(({ spans, level }) => {
    const end = spans.findIndex(({ bold, raised, lowered, isMark }) => isMark || !(bold || raised || lowered));
    const [head, rest] = end < 0 ? [spans, []] : [spans.slice(0, end), spans.slice(end)];
    const figure = plainText(head);
    const isWhole =
      !head.some(({ struck, maths }) => struck || maths) && !NUMBERED.test(figure) && !/^[-–]?\d/.test(plainText(rest));
    if (level > 0 || !head[0]?.bold || !isWhole || !FIGURE.test(figure) || DATELINE.test(plainText(spans))) return [];
    return {
      figure: figure.replace(/:$/, ""),
      caption: withoutLead(marksLast(rest), /^(?:[\s:：—,，]|[-–](?!\p{Sc}?\d))+/u),
    };
  });
  return figures.length === lines.length ? [{ type: "figures", figures }] : null;
}

/** A caption cannot open with the mark of its figure. */
function marksLast(spans: Span[]): Span[] {
  const start = Math.max(
    0,
    spans.findIndex(({ isMark }) => !isMark),
  );
  return [...spans.slice(start), ...spans.slice(0, start)];
}

function withoutLead(spans: Span[], lead: RegExp): Span[] {
  return spans.map((span, index) => (index === 0 ? { ...span, text: span.text.replace(lead, "") } : span));
}

/** The last line names the speaker when it starts with a dash. */
function quoteOf(node: Blockquote, inline: InlineReader): Block {
  const pieces = node.children.flatMap((child, index): RootContent[] => [
    ...(index > 0 ? [{ type: "text" as const, value: "\n" }] : []),
    ...(child.type === "paragraph" ? child.children : [child]),
  ]);
  const joined = pieces.reduce<RootContent[]>((all, piece) => {
    const last = all.at(-1);
    if (last?.type !== "text" || piece.type !== "text") return all.concat(piece);
    return all.with(-1, { type: "text", value: last.value + piece.value });
  }, []);
  const index = joined.findLastIndex((piece) => piece.type === "text" && SPEAKER.test(piece.value));
  const piece = joined[index];
  if (piece?.type !== "text") return { type: "quote", words: inline.spans(joined), speaker: [] };
  const [before = "", after = ""] = piece.value.split(SPEAKER);
  return {
    type: "quote",
    words: inline.spans([...joined.slice(0, index), { type: "text", value: before }]),
    speaker: inline.spans([{ type: "text", value: after }, ...joined.slice(index + 1)]),
  };
}

function chartOf(node: Code, inline: InlineReader): Block {
  try {
    const chart = chartOfBlock(node.value);
    const isAddress = isOwn(chart.source) || isWeb(chart.source);
    if (isAddress) inline.sources.cite({ address: chart.source, words: "" });
    else if (chart.source) inline.sources.cite({ address: "", words: inline.readable(chart.source) });
    for (const identifier of noteMarksIn(node.value)) inline.footnote(identifier, "", chart.title);
    return { type: "chart", chart };
  } catch (error) {
    throw atLine(lineOf(node), error);
  }
}

function componentOf(node: ComponentBlock, inline: InlineReader): Block {
  const line = lineOf(node);
  try {
    return { type: "component", content: contentOf(node, (nodes) => inline.spans(nodes)), line };
  } catch (error) {
    throw atLine(line, error);
  }
}

const isNumbered = ({ lines }: BlockOf<"text">) => lines.some(({ marker }) => typeof marker === "number");

function merged(blocks: Block[]): Block[] {
  const result: Block[] = [];
  for (const block of blocks) {
    const last = result.at(-1);
    // In one text box, a second numbered list would count on from the first.
    if (last?.type === "text" && block.type === "text" && !(isNumbered(last) && isNumbered(block)))
      last.lines.push(...block.lines);
    else if (last?.type === "picture" && block.type === "picture" && last.pictures.length < MOST_PICTURES)
      last.pictures.push(...block.pictures);
    else if (last?.type !== "figures" || block.type !== "figures") result.push(block);
    else if (last.figures.length + block.figures.length > MOST_SIDE_BY_SIDE) result.push(block);
    else last.figures.push(...block.figures);
  }
  return result;
}
