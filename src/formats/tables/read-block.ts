import { listOf } from "../../core/words.ts";
import { columnLetters } from "../column-letters.ts";
import { isRich } from "../content/content.ts";
import { cellOf } from "../content/text.ts";
import { type Cell, type Table, textOfCell } from "../table.ts";
import type { Block } from "./blocks.ts";
import type { Convention, TypedColumn } from "./columns.ts";
import { type Heading, headingsOf } from "./header.ts";
import { CELL_ERROR, measureColumn } from "./measures.ts";
import { locatorOf } from "./range.ts";
import { type Row, usedColumns } from "./rows.ts";

const NO_UNIT = /^[([]?[-–—][)\]]?$/;
const MOST_NAMED = 10;

export type ReadBlock = {
  table: Table;
  /** By their place in the grid. Their values are those of the body, and then of the totals. */
  columns: Map<number, TypedColumn & { name: string }>;
  /** The cells of those rows as they are read and cited. */
  texts: Map<Row, Cell[]>;
};

/** A block as a table to query. */
export function readBlock(sheet: string, block: Block, convention: Convention): ReadBlock {
  const { header, body, totals, rows } = block;
  const headings = headingsOf(header);
  const used = queriedColumns(block);
  const written = used.map((column) => joined(headings.get(column), "values"));
  const names = uniqueNames(used, written);
  const typedRows = [...body, ...totals];
  const texts = new Map(typedRows.map((row) => [row, row.cells.map(cellOf)]));
  const columns = used.map((column, at) => {
    // The word "Total" under a column of dates or years says nothing of its type.
    const isLabel = ({ values }: Row, index: number) =>
      index >= body.length && values.findIndex((value) => value !== null) === column;
    const values = typedRows.map((row, index) => (isLabel(row, index) ? null : (row.values[column] ?? null)));
    const cells = typedRows.map((row) => row.cells[column] ?? null);
    const typed = measureColumn(names[at] ?? "", cells, values, convention);
    for (const [index, row] of typedRows.entries()) {
      const text = texts.get(row) ?? [];
      if (text[column] === values[index]) text[column] = typed.shown[index] ?? text[column] ?? null;
    }
    return { name: names[at] ?? "", ...typed };
  });
  const [top, bottom] = [rows[0]?.index ?? 0, rows.at(-1)?.index ?? 0];
  const table = {
    sheet,
    range: locatorOf({ sheet, top, bottom, left: used[0] ?? 0, right: used.at(-1) ?? 0 }),
    columns: columns.map(({ name, type, unit }) => ({ name, type, ...(unit && { unit }) })),
    rows: body.map((_, row) => columns.map(({ values }) => values[row] ?? null)),
    notes: [
      ...columns.flatMap(({ name, note }) => (note ? [`The column "${name}" ${note}.`] : [])),
      ...notesOnRows(block, used[written.findLastIndex(Boolean)]),
    ],
  };
  return { table, columns: new Map(columns.map((column, at) => [used[at] ?? 0, column])), texts };
}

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

function joined(headings: Heading[] = [], of: "cells" | "values"): string {
  const words = headings.map(({ row, column }, level) => {
    const cell = row.cells[column] ?? null;
    // A month or a share heads its column as it is shown.
    const isShown = of === "cells" || (isRich(cell) && typeof cell.shown === "string");
    const text = textOfCell(isShown ? cellOf(cell) : row.values[column]);
    return level > 0 ? text.replace(NO_UNIT, "") : text;
  });
  return words.filter((word, level) => word && word !== words[level - 1]).join(" ");
}

/** A merged heading may show over a column whose own cells are all hidden. */
function queriedColumns({ header, body, totals }: Block): number[] {
  const [seen, written] = [new Set(usedColumns(body, "values")), new Set(usedColumns(body, "cells"))];
  return usedColumns([...header, ...body, ...totals], "values").filter(
    (column) => seen.has(column) || !written.has(column),
  );
}

function uniqueNames(columns: number[], headings: string[]): string[] {
  const taken = new Set<string>();
  return columns.map((column, at) => {
    const written = headings[at] || "column";
    const name = headings[at] && !taken.has(written.toLowerCase()) ? written : `${written} ${columnLetters(column)}`;
    taken.add(name.toLowerCase());
    return name;
  });
}

function notesOnRows({ body, totals }: Block, lastHeaded = Infinity): string[] {
  const overlong = body.find(({ values }) => values.findLastIndex((value) => value !== null) > lastHeaded);
  const errors = body.flatMap(({ index, values }) =>
    values.flatMap((value, column) =>
      typeof value === "string" && CELL_ERROR.test(value) ? `${value} in ${columnLetters(column)}${index + 1}` : [],
    ),
  );
  return [
    totals.length > 0 &&
      `Rows of totals (${someOf(totals.map(({ index }) => String(index + 1)))}) are left out of queries, so that sums do not count them twice.`,
    errors.length > 0 && `Errors are NULL in queries: ${someOf(errors)}.`,
    overlong &&
      `Row ${overlong.index + 1} has more cells than the header, so its values may stand in the wrong columns.`,
  ].filter((note) => typeof note === "string");
}

export function someOf(names: string[]): string {
  const rest = names.length - MOST_NAMED;
  return listOf(rest > 0 ? [...names.slice(0, MOST_NAMED), `${rest} more`] : names);
}
