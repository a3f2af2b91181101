import { blackOrWhiteOn, contrast, legibleOn, over } from "../../../formats/ooxml/colour.ts";
import type { Box } from "../../../formats/pptx/geometry.ts";
import { type Extent, measure } from "../../../formats/pptx/measure.ts";
import type { Paragraph } from "../../../formats/pptx/text.ts";
import { type BlockOf, plainText } from "../source/outline.ts";
import type { Look, Placed } from "./look.ts";
import { extentOf, paragraphOf, plainAt } from "./paragraphs.ts";

const NUMERIC = /^[^\p{L}\d]*\d[\d\s.,]*[^\p{L}\d]*\p{L}{0,3}\)?$|^[-–—]?$/u;
const ALIGNMENTS: Record<string, string> = { left: "l", center: "ctr", right: "r" };
/** The space above and below a cell's text, in ems. */
export const CELL_MARGIN = 0.25;
/** What a row gains where there is room, in ems. Below the header it gains more, until the table takes about `FILLED` of its box. */
const AIR = { usual: 1.3, most: 2.8 };
const FILLED = 0.8;
/** A renderer that kerns gets up to this much more into a line than was measured. */
const KERNING = 1.03;

/** Colours are stated cell by cell, since a table that names only a style can come out black on navy. */
export function placeTable({ rows, align }: BlockOf<"table">, box: Box, look: Look): Placed {
  const style = plainAt(look, 0.85);
  const headerInk = contrast(look.ground, look.accent) >= 3 ? look.ground : blackOrWhiteOn(look.accent);
  const colours = {
    header: legibleOn(look.accent, headerInk, 4.5),
    band: { ...look.accent, alpha: 0.06 },
    rule: over(look.ink, look.ground, 0.18),
  };
  const alignments = Array.from({ length: Math.max(...rows.map(({ length }) => length)) }, (_, column) => {
    const numeric = column > 0 && rows.slice(1).every((row) => NUMERIC.test(plainText(row[column] ?? []).trim()));
    return ALIGNMENTS[align[column] ?? ""] ?? (numeric ? "r" : "l");
  });
  // Words would otherwise start right where the figures before them end.
  const marginOf = (column: number) => (alignments[column] === "l" && alignments[column - 1] === "r" ? style.size : 0);
  const cells = rows.map((row, index) =>
    alignments.map((side, column) =>
      paragraphOf(row[column] ?? [], {
        ...style,
        align: side,
        margin: marginOf(column),
        ...(index === 0 && { bold: true, colour: headerInk }),
      }),
    ),
  );
  const padding = Math.round(style.size * 0.7);
  const widths = columnWidths(cells, box.width, padding, look);
  const extentsBy = (wrap: typeof measure, stretch = 1) =>
    cells.map((row) =>
      row.map((cell, column) => wrap([cell], ((widths[column] ?? 0) - 2 * padding) * stretch, look.fonts)),
    );
  const heightOf = (row: Extent[]) => Math.max(...row.map(({ height }) => height)) + 2 * CELL_MARGIN * style.size + 1;
  // Room is kept for a line that may wrap, but its row is drawn without it: a row grows by itself, and never shrinks.
  const extents = extentsBy(extentOf);
  const [tight, drawn] = [extents.map(heightOf), extentsBy(measure, KERNING).map(heightOf)];
  const spare = box.height - sum(tight);
  const toFill = (box.height * FILLED - sum(tight)) / rows.length;
  const air = Math.min(Math.max(toFill, style.size * AIR.usual), style.size * AIR.most);
  const extra = Math.max(0, Math.min(spare / rows.length, air));
  const laidOut = cells.map((row, index) => ({
    cells: row,
    height: (drawn[index] ?? 0) + (index === 0 ? Math.min(extra, style.size * AIR.usual) : extra),
  }));
  const height = sum(laidOut.map((row) => row.height));
  return {
    items: [{ type: "table", box: { ...box, height }, widths, rows: laidOut, padding, colours }],
    height: height + sum(tight) - sum(drawn),
    fits: spare >= 0 && !extents.flat().some(({ breaksWord }) => breaksWord),
  };
}

/** Headings wrap before cells do. Then narrow columns get all that they need, and the wide ones share the rest. */
function columnWidths(cells: Paragraph[][], total: number, padding: number, { fonts }: Look): number[] {
  const widthOf = (cell: Paragraph) => extentOf([cell], 100_000, fonts).width;
  const inTwoLines = (heading: Paragraph) => {
    const { width, lines, breaksWord } = extentOf([heading], widthOf(heading) * 0.7, fonts);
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
  if (sum(needs) <= total) return needs.map((need) => need + (total - sum(needs)) / needs.length);
  const isNarrow = (need: number) => need <= total / needs.length;
  const rest = total - sum(needs.filter(isNarrow));
  const shares = sum(needs.filter((need) => !isNarrow(need)).map(Math.sqrt));
  return needs.map((need) => (isNarrow(need) ? need : (rest * Math.sqrt(need)) / shares));
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
