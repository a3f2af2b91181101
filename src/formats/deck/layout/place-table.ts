import { over } from "../../../core/colour.ts";
import type { Box } from "../../../core/geometry.ts";
import { sum } from "../../../core/sum.ts";
import { type Extent, measure } from "../../pptx/measure.ts";
import type { BlockOf } from "../outline.ts";
import type { Look, Placed, TableRow } from "./look.ts";
import { extentOf } from "./paragraphs.ts";
import { cellsOf, columnWidths, groupsOf, paddingOf, tableStyle } from "./table-columns.ts";

/** The space above and below a cell's text, in ems. */
export const CELL_MARGIN = 0.25;
/** What a row gains where there is room, in ems. Below the header it gains more, until the table takes about `FILLED` of its box. */
const AIR = { usual: 1.3, most: 3.6 };
const FILLED = 0.95;
/** A renderer that kerns gets up to this much more into a line than was measured. */
const KERNING = 1.03;

/** A table that is too wide even at the smallest size becomes several, one under the other. */
export function placeTable(block: BlockOf<"table">, box: Box, look: Look): Placed {
  const groups = groupsOf(block, box.width, look);
  const share = (box.height - look.gap * (groups.length - 1)) / groups.length;
  let y = box.y;
  const parts = groups.map((columns) => {
    const part = placePart(block, columns, { ...box, y, height: share }, look);
    y += part.height + look.gap;
    return part;
  });
  return {
    items: parts.flatMap(({ items }) => items),
    height: y - look.gap - box.y,
    fits: parts.every(({ fits }) => fits),
  };
}

/** Colours are stated cell by cell, since a table that names only a style can come out black on navy. */
function placePart(block: BlockOf<"table">, columns: number[], box: Box, look: Look): Placed {
  const { rows } = block;
  const style = tableStyle(look);
  const cells = cellsOf(block, look).map((row) => columns.flatMap((column) => row[column] ?? []));
  const padding = paddingOf(cells, box.width, look);
  const { widths, fits } = columnWidths(cells, box.width, padding, look);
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
    ...paintOf(block, index, look),
    height: (drawn[index] ?? 0) + (index === 0 ? Math.min(extra, style.size * AIR.usual) : extra),
  }));
  const height = sum(laidOut.map((row) => row.height));
  return {
    items: [{ type: "table", box: { ...box, height }, columns, widths, rows: laidOut, padding }],
    height: height + sum(tight) - sum(drawn),
    fits: fits && spare >= 0 && !extents.flat().some(({ breaksWord }) => breaksWord),
  };
}

/** Hairlines, as in the components. A strong one closes the header and sets a total apart, and a row whose name alone is bold is tinted. */
function paintOf({ rows, totals }: BlockOf<"table">, index: number, look: Look): Pick<TableRow, "fill" | "below"> {
  const isTotal = (row: number) => totals.includes(rows[row]?.[0] ?? []);
  const bold = rows.flatMap(([name = []], row) => (row > 0 && !isTotal(row) && name[0]?.bold ? row : []));
  const isStrong = index === 0 || isTotal(index + 1);
  return {
    fill: bold.length === 1 && bold[0] === index ? look.tint : undefined,
    below: { colour: isStrong ? look.ink : over(look.ink, look.ground, 0.18), width: isStrong ? 1.25 : 0.75 },
  };
}
