import type { Range } from "../tables/range.ts";
import { MOST } from "../xlsx/outline.ts";
import { type Book, cellAt, type Position, type Sheet, sheetNamed, sizeOf } from "./book.ts";
import { contains, rangeOfName, resolve } from "./references.ts";
import type { Expression } from "./syntax.ts";

const arrays = new WeakMap<Sheet, Range[]>();

/**
 * The range that OFFSET gives, or null where it leaves the sheet. What a formula reads must be known before any is
 * computed, so this is undefined unless its distances and sizes are typed, in the formula or in cells.
 */
export function offsetRange(
  book: Book,
  from: Position,
  base: Range,
  given: (Expression | null)[],
): Range | null | undefined {
  const usual = [0, 0, base.bottom - base.top + 1, base.right - base.left + 1];
  const numbers = usual.map((number, at) => (given[at] ? typedNumber(book, from, given[at]) : number));
  const [down = 0, across = 0, height = 0, width = 0] = numbers;
  // Programs differ on fractions and on sizes below zero.
  if (!numbers.every(Number.isInteger) || height < 0 || width < 0) return undefined;
  const [top, left] = [base.top + down, base.left + across];
  const [bottom, right] = [top + height - 1, left + width - 1];
  const fits = top >= 0 && left >= 0 && bottom < MOST.rows && right < MOST.columns && height * width > 0;
  return fits ? { sheet: base.sheet, top, left, bottom, right } : null;
}

/** NaN for what is calculated elsewhere, or is no number. */
function typedNumber(book: Book, from: Position, node: Expression | null | undefined): number {
  if (node?.type === "Literal") return typeof node.value === "number" ? node.value : Number.NaN;
  if (node?.type === "ReferenceIdentifier") return typedIn(book, from, node.value);
  if (node?.type !== "UnaryExpression" && node?.type !== "BinaryExpression") return Number.NaN;
  const [one = 0, other] = node.arguments.map((part) => typedNumber(book, from, part));
  const [left, right] = other === undefined ? [0, one] : [one, other];
  const results: Record<string, number> = { "+": left + right, "-": left - right, "*": left * right };
  return results[node.operator] ?? Number.NaN;
}

function typedIn(book: Book, from: Position, written: string): number {
  const referent = resolve(book, written, from);
  const isFixed = "name" in referent && /\$[A-Z]+\$\d+$/.test(referent.name.formula);
  const [range, other] = "ranges" in referent ? referent.ranges : isFixed ? [rangeOfName(book, referent.name)] : [];
  if (!range || other || sizeOf(range) > 1) return Number.NaN;
  const at = { sheet: range.sheet, row: range.top, column: range.left };
  const { formula, value } = cellAt(book, at) ?? { value: 0 };
  return formula === undefined && typeof value === "number" && !isInArray(book, at) ? value : Number.NaN;
}

function isInArray(book: Book, at: Position): boolean {
  const sheet = sheetNamed(book, at.sheet) as Sheet;
  const ranges = arrays.get(sheet) ?? [...sheet.cells.values()].flatMap(({ array }) => array ?? []);
  arrays.set(sheet, ranges);
  return ranges.some((range) => contains(range, at));
}
