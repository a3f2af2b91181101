import { knownError } from "../../../../core/errors.ts";
import {
  type Book,
  type Cell,
  isErrorValue,
  keyOf,
  positionsIn,
  rangeAt,
  type Value,
} from "../../../../formats/calc/book.ts";
import type { Outcome, Outcomes } from "../../../../formats/calc/outcome.ts";
import type { Reach } from "./reach.ts";

/** The engine gives 15 digits, and sums in another order than Excel may. */
const TOLERANCE = 1e-12;

/**
 * What the formulas that the changes reach now give, by "Sheet!C7". Every other formula counts with the result that the
 * file stores for it, as it does in Excel, so one that the engine lacks is in no other's way.
 */
export async function resultsOf(book: Book, { formulas }: Reach): Promise<Outcomes> {
  if (formulas.size === 0) return new Map();
  const settled = (cell: Cell): Cell =>
    cell.formula && cell.value !== null && !formulas.has(cell)
      ? { ...cell, formula: undefined, array: undefined }
      : cell;
  const sheets = book.sheets.map((sheet) => ({
    ...sheet,
    cells: new Map([...sheet.cells].map(([address, cell]) => [address, settled(cell)])),
  }));
  let reason = "could not be computed";
  const { calculate } = await import("../../../../formats/calc/calculation.ts");
  const outcomes = await calculate({ ...book, sheets }).catch((error) => {
    if (knownError(error)?.code !== "file-too-large") throw error;
    reason = "is one of more formulas than Handover computes";
    return undefined;
  });
  const results: Outcomes = new Map();
  for (const { name: sheet, cells } of book.sheets)
    for (const cell of cells.values())
      if (formulas.has(cell))
        for (const position of positionsIn(cell.array ?? rangeAt({ sheet, ...cell }))) {
          const key = keyOf(position);
          results.set(key, outcomes?.get(key) ?? { state: "unknown", reason, root: key });
        }
  return results;
}

/** Null where there is no result to store. */
export function valueOfOutcome(outcome: Outcome): Value | null {
  return outcome.state === "value" ? outcome.value : outcome.state === "error" ? { error: outcome.error } : null;
}

export function isSameValue(one: Value | null, other: Value | null): boolean {
  if (typeof one === "number" && typeof other === "number")
    return Math.abs(one - other) <= TOLERANCE * Math.max(Math.abs(one), Math.abs(other));
  return isErrorValue(one) && isErrorValue(other) ? one.error === other.error : one === other;
}
