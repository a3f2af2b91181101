import { type Amount, type DecimalMark, decimalMarkOf, parseAmount, plainAmount } from "../../core/amounts.ts";
import { listOf, plural } from "../../core/words.ts";
import type { Cell, Column } from "../table.ts";
import { type DateOrder, dateOfSerial, parseDate } from "./dates.ts";

/** How a column's cells are read. Two typings with the same `rule` read every cell alike. */
export type Typing = Omit<Column, "name"> & {
  rule: string;
  note?: string;
  /** What a query gets. */
  read(cell: Cell): Cell;
  /** What is read and cited: plain numbers with their sign, ISO dates, and all else as written. */
  show(cell: Cell, value: Cell): Cell;
};

/** The sheet's decimal mark, for a column that does not prove its own. Null when the sheet is in doubt too. */
export type Convention = { mark: DecimalMark | null; assumed: boolean };

/** The cells that are amounts under one decimal mark, and the first that is not. */
type Tally = { count: number; units: Set<string>; hasBare?: boolean; remark?: string };

/** All that a column's type depends on. It does not grow with the rows, and every row counts alike. */
export type Survey = {
  present: number;
  first?: Cell;
  /** Those in which every cell so far is a date, and the first cell that they read differently. */
  orders: DateOrder[];
  twoDates?: string;
  areSerials: boolean;
  amounts: Record<DecimalMark | "either", Tally>;
  hasCodes: boolean;
  /** The marks that its numbers prove, the first text with a mark, and the first that proves none. */
  marks: Set<DecimalMark>;
  marked?: string;
  unproven?: string;
};

const MISSING = /^(?:[-–—?]+|\.{1,3}|n\/?a|n\.a\.|null|nan|none|#[A-Z/0_]+[!?]?)$/i;
const PLAIN_FRACTION = /^[1-9]\d{0,9}\.\d{0,3}[1-9]$/;
/** A column stays numeric with a few remarks in it, such as "pending". */
const NUMERIC_SHARE = 0.75;

export function newSurvey(): Survey {
  const tally = (): Tally => ({ count: 0, units: new Set() });
  const amounts = { ".": tally(), ",": tally(), either: tally() };
  const orders: DateOrder[] = ["day-first", "month-first"];
  return { present: 0, orders, areSerials: true, amounts, hasCodes: false, marks: new Set() };
}

export function addToSurvey(survey: Survey, cell: Cell): void {
  if (cell === null) return;
  const point = amountOf(cell, ".");
  const text = typeof cell === "string" ? cell : "";
  const hasMark = text.includes(".") || text.includes(",");
  const comma = hasMark ? amountOf(cell, ",") : point;
  if (!point && !comma && MISSING.test(text)) return;
  survey.present++;
  survey.first ??= cell;
  survey.areSerials &&= /^[345]\d{4}$/.test(String(cell));
  if (survey.orders.length > 0) addDate(survey, text);
  addAmount(survey.amounts["."], point, text);
  addAmount(survey.amounts[","], comma, text);
  addAmount(survey.amounts.either, point ?? comma, text);
  if (!point !== !comma) survey.marks.add(point ? "." : ",");
  if (!point && !comma) survey.hasCodes ||= /^\d+$/.test(text);
  if (!hasMark || (survey.marked && (survey.unproven || !comma)) || !/\d[.,]\d/.test(text)) return;
  survey.marked ??= text;
  if (comma) survey.unproven = text;
}

function addDate(survey: Survey, text: string): void {
  const [one, other] = survey.orders;
  const date = one && parseDate(text, one);
  const otherDate = other && date !== text ? parseDate(text, other) : date;
  if (date && otherDate && date !== otherDate) survey.twoDates ??= `${text} could be ${date} or ${otherDate}`;
  if (!date || !otherDate) survey.orders = survey.orders.filter((order) => parseDate(text, order));
}

function addAmount(tally: Tally, amount: Amount | null, text: string): void {
  if (amount) tally.count++;
  else tally.remark ??= text;
  if (amount?.unit) tally.units.add(amount.unit);
  else if (amount?.value) tally.hasBare = true;
}

function amountOf(cell: string | number, mark: DecimalMark | null): Amount | null {
  if (typeof cell === "number") return { value: cell, unit: "", decimals: 0, grouped: false };
  return parseAmount(cell, mark ?? ".") ?? (mark ? null : parseAmount(cell, ","));
}

export function typingOf(name: string, survey: Survey, convention: Convention): Typing {
  if (survey.present === 0) return asText();
  return asDates(survey) ?? asSerialDates(name, survey) ?? asNumbers(survey, convention) ?? asText();
}

export function asText(note?: string): Typing {
  return {
    type: "text",
    rule: "text",
    note,
    read: (cell) => (cell === null ? null : String(cell)),
    show: (cell) => cell,
  };
}

const valueOrCell = (cell: Cell, value: Cell) => value ?? cell;

function asDates({ orders: [order, other], twoDates }: Survey): Typing | null {
  if (!order) return null;
  if (other && twoDates)
    return asText(`is kept as text, since ${twoDates}. Write its dates as year-month-day, or attach the .xlsx`);
  const read = (cell: Cell) => (typeof cell === "string" ? parseDate(cell, order) : null);
  return { type: "date", rule: order, read, show: valueOrCell };
}

/** Dates that lost their format are counts of days: 45306 is 2024-01-15. */
function asSerialDates(name: string, { areSerials, first }: Survey): Typing | null {
  if (!areSerials || !/^((?!to )\w+[ _])?(date|datum|fecha)$|日期$|日付$/i.test(name)) return null;
  const read = (cell: Cell) => (/^\d{5}$/.test(String(cell)) ? dateOfSerial(Number(cell)) : null);
  const note = `holds spreadsheet day numbers such as ${first}, read as dates`;
  return { type: "date", rule: "day numbers", note, read, show: valueOrCell };
}

function asNumbers(survey: Survey, { mark: fileMark, assumed }: Convention): Typing | null {
  const proven = decimalMarkOf(survey.marks);
  const mark = proven === "both" ? null : (proven ?? fileMark);
  const { count, remark, units, hasBare } = survey.amounts[mark ?? "either"];
  if (count < survey.present * NUMERIC_SHARE || survey.hasCodes) return null;
  if (!mark && survey.marked) {
    const problem = `is kept as text, since the mark in ${survey.marked} could set off decimals or thousands`;
    return asText(`${problem}. Save it without thousands separators, or attach the .xlsx`);
  }
  if (units.size > 1) return asText(`is kept as text, since it mixes ${listOf([...units])}`);
  const unproven = assumed && !proven ? survey.unproven : undefined;
  const [unit] = units;
  // A currency sign on the first amount holds for all, but a percentage among key figures does not.
  const isMixed = unit === "%" && hasBare;
  const notes = [
    isMixed && "mixes % and plain numbers",
    remark && `has ${plural(survey.present - count, "cell")} without a number, such as "${remark}", read as NULL`,
    unproven && `is read with a decimal point, so that ${unproven} is ${parseAmount(unproven, ".")?.value}`,
  ];
  return {
    type: "number",
    rule: `number ${mark} ${unit}`,
    unit: isMixed ? undefined : unit,
    note: notes.filter(Boolean).join(", and "),
    read: (cell) => (cell === null ? null : (amountOf(cell, mark)?.value ?? null)),
    show(cell, value) {
      // Writing a fraction out anew is slow, and most are written plainly already.
      if (mark === "." && typeof cell === "string" && PLAIN_FRACTION.test(cell)) return cell;
      const amount = unit && cell !== null && amountOf(cell, mark);
      return amount ? plainAmount(amount) : (value ?? cell);
    },
  };
}
