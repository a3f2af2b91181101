import { wordsIn } from "../../core/components/component.ts";
import { type Block, flatBlocks, type Span } from "../../formats/deck/outline.ts";

/**
 * Takes marks from a slide, in place, and returns those that are left. A source or note is marked once in a line, and
 * once for a column whose cells all have it. The mark of a slide's `only` source is not needed at all.
 */
export function thinMarks(title: Span[], blocks: Block[], only: string | undefined): Set<string> {
  // A title is the slide's point, and the foot says what the slide rests on.
  keep(title, ({ isMark, text }) => !isMark || !/\d/.test(text));
  const lines = [title, ...blocks.flatMap(linesOf)];
  for (const table of tablesIn(blocks)) raiseToHeadings(table);
  for (const spans of lines) {
    const last = new Map(spans.flatMap((span) => (span.isMark ? [[span.text, span]] : [])));
    keep(spans, (span) => !span.isMark || (span.text !== only && last.get(span.text) === span));
  }
  return new Set(lines.flatMap(marksOf));
}

function raiseToHeadings([header = [], ...rows]: Span[][][]): void {
  for (const [column, heading] of header.entries()) {
    const cells = rows.map((row) => row[column] ?? []).filter(isFilled);
    const shared = marksOf(cells[1] ?? []).filter((mark) => cells.every((cell) => marksOf(cell).includes(mark)));
    for (const cell of cells) keep(cell, ({ isMark, text }) => !isMark || !shared.includes(text));
    heading.push(...shared.map((text) => ({ text, isMark: true })));
  }
}

function tablesIn(blocks: Block[]): Span[][][][] {
  return flatBlocks(blocks).flatMap((block) => (block.type === "table" ? [block.rows] : []));
}

function linesOf(block: Block): Span[][] {
  switch (block.type) {
    case "text":
      return block.lines.map(({ spans }) => spans);
    case "figures":
      return block.figures.map(({ caption }) => caption);
    case "quote":
      return [block.words, block.speaker];
    case "table":
      return block.rows.flat();
    case "component":
      return wordsIn(block.content);
    case "columns":
      return block.columns.flatMap(({ heading, blocks }) => [heading, ...blocks.flatMap(linesOf)]);
    default:
      return [];
  }
}

const isFilled = (cell: Span[]) => cell.some(({ text }) => /[\p{L}\p{N}]/u.test(text));
const marksOf = (spans: Span[]) => spans.flatMap(({ isMark, text }) => (isMark ? text : []));

function keep(spans: Span[], isKept: (span: Span) => boolean): void {
  spans.splice(0, spans.length, ...spans.filter(isKept));
}
