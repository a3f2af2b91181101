import { isRich } from "../content/content.ts";
import { cellOf } from "../content/text.ts";
import { type Cell, textOfCell } from "../table.ts";
import { type Heading, headingsOf } from "./header.ts";
import type { Row } from "./rows.ts";

const NO_UNIT = /^[([]?[-–—][)\]]?$/;

/** A header of several rows, or with merged cells, as one row with each column's whole heading. */
export function joinedHeader(header: Row[]): Cell[] {
  const headings = headingsOf(header);
  const width = header.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
  const last = [...headings.keys()].reduce((most, column) => Math.max(most, column + 1), width);
  return Array.from({ length: last }, (_, column) => {
    const unseen = header.filter(({ values, own }) => (values[column] ?? null) === null && own[column] != null);
    return joined([...(headings.get(column) ?? []), ...unseen.map((row) => ({ row, column }))], "cells") || null;
  });
}

export function joined(headings: Heading[] = [], of: "cells" | "values"): string {
  const words = headings.map(({ row, column }, level) => {
    const cell = row.cells[column] ?? null;
    // A month or a share heads its column as it is shown.
    const isShown = of === "cells" || (isRich(cell) && typeof cell.shown === "string");
    const text = textOfCell(isShown ? cellOf(cell) : row.values[column]);
    return level > 0 ? text.replace(NO_UNIT, "") : text;
  });
  return words.filter((word, level) => word && word !== words[level - 1]).join(" ");
}
