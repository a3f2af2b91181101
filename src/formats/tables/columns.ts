import { listOf, plural } from "../../core/words.ts";
import type { Cell, Column } from "../table.ts";
import { dateOfSerial, parseDate } from "./dates.ts";
import { type DecimalMark, decimalMarkOf, parseAmount, plainAmount } from "./numbers.ts";

/** `values` are for SQL. `shown` is what is read and cited: plain numbers with their sign, and all else as written. */
export type TypedColumn = Omit<Column, "name"> & { values: Cell[]; shown: Cell[]; note?: string };

const MISSING = /^(?:[-–—?]+|\.{1,3}|n\/?a|n\.a\.|null|nan|none|#[A-Z/0_]+[!?]?)$/i;
/** A column stays numeric with a few remarks in it, such as "pending". */
const NUMERIC_SHARE = 0.75;

/** The sheet's decimal mark, for a column that does not prove its own. Null when the sheet is in doubt too. */
export type Convention = { mark: DecimalMark | null; assumed: boolean };

export function typeColumn(name: string, cells: Cell[], convention: Convention): TypedColumn {
  const present = cells.map((cell) => (typeof cell === "string" && MISSING.test(cell) ? null : cell));
  return (
    asDates(cells, present) ??
    asSerialDates(name, cells, present) ??
    asNumbers(cells, present, convention) ??
    asText(cells)
  );
}

function asText(cells: Cell[], note?: string): TypedColumn {
  return { type: "text", values: cells.map((cell) => (cell === null ? null : String(cell))), shown: cells, note };
}

function asDates(cells: Cell[], present: Cell[]): TypedColumn | null {
  const [values, other] = (["day-first", "month-first"] as const).flatMap((order) => {
    const dates: Cell[] = [];
    for (const cell of present) {
      const date = typeof cell === "string" ? parseDate(cell, order) : null;
      if (cell !== null && date === null) return [];
      dates.push(date);
    }
    return [dates];
  });
  if (!values?.some(Boolean)) return null;
  const doubt = other ? values.findIndex((date, index) => date !== other[index]) : -1;
  if (doubt < 0) return { type: "date", values, shown: values.map((date, index) => date ?? cells[index] ?? null) };
  const problem = `is kept as text, since ${cells[doubt]} could be ${values[doubt]} or ${other?.[doubt]}`;
  return asText(cells, `${problem}. Write its dates as year-month-day, or attach the .xlsx`);
}

/** Dates that lost their format are counts of days: 45306 is 2024-01-15. */
function asSerialDates(name: string, cells: Cell[], present: Cell[]): TypedColumn | null {
  const serials = present.filter((cell) => cell !== null);
  const named = /^((?!to )\w+[ _])?(date|datum|fecha)$|日期$|日付$/i.test(name);
  if (!named || serials.length === 0 || !serials.every((cell) => /^[345]\d{4}$/.test(String(cell)))) return null;
  const values = present.map((cell) => cell && dateOfSerial(Number(cell)));
  const note = `holds spreadsheet day numbers such as ${serials[0]}, read as dates`;
  return { type: "date", values, shown: values.map((date, index) => date ?? cells[index] ?? null), note };
}

function asNumbers(cells: Cell[], present: Cell[], { mark: fileMark, assumed }: Convention): TypedColumn | null {
  const texts = present.filter((cell) => typeof cell === "string");
  const proven = decimalMarkOf(texts);
  const mark = proven === "both" ? null : (proven ?? fileMark);
  const amounts = present.map((cell) => {
    if (typeof cell === "number") return { value: cell, unit: "", decimals: 0, grouped: false };
    return cell === null ? null : (parseAmount(cell, mark ?? ".") ?? (mark ? null : parseAmount(cell, ",")));
  });
  const remarks = present.filter((cell, index) => cell !== null && !amounts[index]);
  const count = amounts.filter(Boolean).length;
  if (count === 0 || count < (count + remarks.length) * NUMERIC_SHARE) return null;
  if (remarks.some((cell) => /^\d+$/.test(String(cell)))) return null;
  const doubtful = mark ? undefined : texts.find((text) => /\d[.,]\d/.test(text));
  if (doubtful) {
    const problem = `is kept as text, since the mark in ${doubtful} could set off decimals or thousands`;
    return asText(cells, `${problem}. Save it without thousands separators, or attach the .xlsx`);
  }
  const units = [...new Set(amounts.flatMap((amount) => amount?.unit || []))];
  if (units.length > 1) return asText(cells, `is kept as text, since it mixes ${listOf(units)}`);
  const leftOut = `has ${plural(remarks.length, "cell")} without a number, such as "${remarks[0]}", read as NULL`;
  const unproven =
    assumed && !proven ? texts.find((text) => /\d[.,]\d/.test(text) && parseAmount(text, ",")) : undefined;
  const notes = [
    remarks.length > 0 && leftOut,
    unproven && `is read with a decimal point, so that ${unproven} is ${parseAmount(unproven, ".")?.value}`,
  ];
  return {
    type: "number",
    unit: units[0],
    values: amounts.map((amount) => amount?.value ?? null),
    shown: amounts.map((amount, index) => (amount ? plainAmount(amount) : (cells[index] ?? null))),
    note: notes.filter(Boolean).join(", and "),
  };
}
