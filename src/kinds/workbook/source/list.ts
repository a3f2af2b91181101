import type { Table, TableCell, TableRow } from "mdast";
import { unitInName } from "../../../core/chart/names.ts";
import { totalRowsOf } from "../../../core/markdown/total-rows.ts";
import { lineOf } from "../../../formats/markdown.ts";
import { type CellReader, isSetIn, refuseUnreadAmount } from "./cells.ts";
import { fault } from "./faults.ts";
import { HEADINGS, type Reading } from "./lines.ts";
import type { Input, List, ListColumn, ListRow, OwnFormula } from "./model.ts";
import { validName } from "./names.ts";

const NAMED_FORMULA = /^([\p{L}\p{M}\p{N}_]+)\s*=\s*(.+)$/su;

/** A heading names its column in backticks, as `qty`, or calculates it, as `amount = qty * price`. */
export function readList(table: Table, { cells, faults }: Reading): List {
  const [header, ...body] = table.children;
  const columns = (header?.children ?? []).map((cell) => columnOf(cell, cells));
  const totals = totalRowsOf(table);
  const firstTotal = body.findIndex((row) => opensTotals(row, totals, cells));
  const records = firstTotal < 0 ? body.length : firstTotal;
  if (records === 0) throw fault("The table has no rows above its total.", "Give it at least one.");
  const all = body.flatMap((row, at) => faults.at(lineOf(row), () => rowOf(row, columns, at < records, cells)) ?? []);
  const rows = all.slice(0, records);
  for (const [at, { name }] of columns.entries()) {
    const typed = rows.flatMap(({ line, cells: { [at]: input } }) =>
      input && "value" in input ? { line, input } : [],
    );
    const areNumbers = typed.filter(({ input }) => typeof input.value === "number").length > typed.length / 2;
    if (name) for (const { line, input } of typed) faults.at(line, () => refuseUnreadAmount(input, areNumbers));
  }
  return { type: "list", line: lineOf(table), columns, rows, totals: all.slice(records) };
}

const labelOf = (row: TableRow, cells: CellReader) => row.children.find((cell) => cells.words(cell));

function opensTotals(row: TableRow, totals: TableRow[], cells: CellReader): boolean {
  return (
    totals.includes(row) || (isSetIn("strong", labelOf(row, cells)) && row.children.some((cell) => cells.code(cell)))
  );
}

function columnOf(cell: TableCell, cells: CellReader): ListColumn {
  const [label, code] = [cells.words(cell), cells.code(cell)];
  const column = { label, unit: unitInName(label), isRemark: HEADINGS.source.test(label) || HEADINGS.note.test(label) };
  if (!code) return column;
  return { ...column, ...(code.includes("=") ? formulaOf(code) : { name: validName(code) }) };
}

function formulaOf(code: string): OwnFormula {
  const [, name, formula] = NAMED_FORMULA.exec(code) ?? [];
  return name && formula ? { name: validName(name), formula } : { formula: code };
}

function rowOf(row: TableRow, columns: ListColumn[], isRecord: boolean, cells: CellReader): ListRow {
  const read = columns.map(({ label, formula }, at) => {
    const cell = row.children[at];
    const [code, input] = [cells.code(cell), cells.input(cell)];
    if (isRecord && formula && (code ?? input))
      throw fault(`"${label}" is calculated, but this row fills it in.`, "Leave the cells under a formula empty.");
    if (code && !input) return formulaOf(code);
    const told = typeof (input?.value ?? "") === "string" && cells.told(cell);
    // Only text that stands in the sheet as it was written can be carried back from there.
    return told && told !== input?.written ? { value: told, written: told, start: -1 } : input;
  });
  const sources = columns.findIndex(({ label }) => HEADINGS.source.test(label));
  const told = cells.joined([
    cells.told(row.children[sources]),
    ...cells.citedIn(row.children.filter((_, at) => typeof (read[at] as Input)?.value === "number")),
  ]);
  if (sources >= 0 && told) read[sources] = { value: told, written: told, start: -1 };
  return { line: lineOf(row), isBold: isSetIn("strong", labelOf(row, cells)), cells: read };
}
