import { sum } from "../../../core/sum.ts";
import { columnGroups, SHORT_CELL, sharedWidths } from "../../column-fit.ts";
import { longestWord, measure } from "../../pptx/measure.ts";
import type { Paragraph } from "../../pptx/text.ts";
import type { BlockOf } from "../outline.ts";
import { type Look, SIZES } from "./look.ts";
import { extentOf, paragraphOf, plainAt, WIDTH_MARGIN } from "./paragraphs.ts";

const ALIGNMENTS = { left: "l", center: "ctr", right: "r" };
/** At each side of a cell, in ems. */
const PADDING = { usual: 0.7, tight: 0.4 };
/** In ems. A column of prose that is narrower than this holds a word a line. */
const NARROWEST_PROSE = 6;

export function tableStyle(look: Look) {
  return plainAt(look, 0.85);
}

export function cellsOf({ rows, align, totals }: BlockOf<"table">, look: Look): Paragraph[][] {
  const style = tableStyle(look);
  const alignments = align.map((side) => ALIGNMENTS[side]);
  // Words would otherwise start right where the figures before them end.
  const marginOf = (column: number) => (alignments[column] === "l" && alignments[column - 1] === "r" ? style.size : 0);
  return rows.map((row, index) =>
    alignments.map((side, column) =>
      paragraphOf(row[column] ?? [], {
        ...style,
        align: side,
        margin: marginOf(column),
        bold: index === 0 || totals.includes(row[0] ?? []),
        ...(index === 0 && { colour: look.muted }),
      }),
    ),
  );
}

/** The columns of each table that it must become. They are the same at every size, since the smallest decides. */
export function groupsOf(block: BlockOf<"table">, total: number, look: Look): number[][] {
  const smallest = { ...look, size: Math.ceil(SIZES.body.smallest * look.design.unit) };
  const padding = Math.round(tableStyle(smallest).size * PADDING.tight);
  // Splitting cannot help a word that is wider than half of the table.
  const widths = leastWidths(cellsOf(block, smallest), padding, smallest).map((width) => Math.min(width, total / 2));
  return columnGroups(widths, total);
}

/** Cells stand closer only at the smallest size: until then, smaller type reads better. */
export function paddingOf(cells: Paragraph[][], total: number, look: Look): number {
  const { size } = tableStyle(look);
  const usual = Math.round(size * PADDING.usual);
  const isSmallest = look.size <= Math.ceil(SIZES.body.smallest * look.design.unit);
  return isSmallest && sum(leastWidths(cells, usual, look)) > total ? Math.round(size * PADDING.tight) : usual;
}

/** Headings wrap before cells do. Then narrow columns get all that they need, and the wide ones share the rest. */
export function columnWidths(
  cells: Paragraph[][],
  total: number,
  padding: number,
  look: Look,
): { widths: number[]; fits: boolean } {
  const widthOf = (cell: Paragraph) => extentOf([cell], 100_000, look.fonts).width;
  const inTwoLines = (heading: Paragraph) => {
    const { width, lines, breaksWord } = extentOf([heading], widthOf(heading) * 0.7, look.fonts);
    return breaksWord || lines > 2 ? widthOf(heading) : width;
  };
  const [header = [], ...body] = cells;
  const needsWith = (headingWidth: (heading: Paragraph) => number) =>
    header.map((heading, column) => {
      const lengths = body.flatMap((row) => row[column] ?? []).map(widthOf);
      return Math.max(headingWidth(heading), ...lengths) * 1.06 + 2 * padding;
    });
  const unwrapped = needsWith(widthOf);
  const needs = sum(unwrapped) <= total ? unwrapped : needsWith(inTwoLines);
  if (sum(needs) <= total)
    return { widths: needs.map((need) => need + (total - sum(needs)) / needs.length), fits: true };
  const isNarrow = (need: number) => need <= total / needs.length;
  const rest = total - sum(needs.filter(isNarrow));
  const shares = sum(needs.filter((need) => !isNarrow(need)).map(Math.sqrt));
  const wished = needs.map((need) => (isNarrow(need) ? need : (rest * Math.sqrt(need)) / shares));
  const least = leastWidths(cells, padding, look);
  const bounds = least.map((width, column) => ({ least: width, most: Math.max(width, wished[column] ?? 0) }));
  return { widths: sharedWidths(bounds, total), fits: sum(least) <= total };
}

/** What each column needs so that no word, and no short cell such as "1 234 567", is broken. */
function leastWidths([header = [], ...body]: Paragraph[][], padding: number, look: Look): number[] {
  const leastOf = (cell: Paragraph) => {
    const { width } = measure([cell], 100_000, look.fonts);
    if (sum(cell.runs.map(({ text }) => text.length)) <= SHORT_CELL && cell.align === "r") return width;
    return Math.max(longestWord(cell, look.fonts), Math.min(width, NARROWEST_PROSE * tableStyle(look).size));
  };
  return header.map((heading, column) => {
    const widths = body.flatMap((row) => row[column] ?? []).map(leastOf);
    return Math.max(longestWord(heading, look.fonts), ...widths) / WIDTH_MARGIN + 2 * padding + 0.1;
  });
}
