import { groupBy } from "../../core/group-by.ts";
import { listOfFirst, plural } from "../../core/words.ts";
import { cellAt, positionOf } from "../../formats/calc/book.ts";
import type { Audit } from "../../formats/calc/calculation.ts";
import { valueOfOutcome } from "../../formats/calc/outcome.ts";
import { type CellFinding, cellInWords, findingAt, formulaInWords, valueInWords } from "./words.ts";

const RECALCULATE = "Open the workbook in a spreadsheet program, recalculate all of it, and save it.";

/** Stored results that their formulas do not give, each where the difference starts. */
export function staleValuesIn({ book, formulas, outcomes, stale }: Audit): CellFinding[] {
  const byRoot = groupBy([...stale.keys()], (key) => stale.get(key));
  return formulas.flatMap(({ key, cell }) => {
    const [first, ...others] = byRoot.get(key) ?? [];
    if (first === undefined) return [];
    const outcome = outcomes.get(first);
    const stored = valueInWords(cellAt(book, positionOf(first))?.value ?? "");
    const computed = valueInWords((outcome && valueOfOutcome(outcome)) ?? "");
    const more = others.length > 0 ? ` It puts ${plural(others.length, "more cell")} out of date.` : "";
    const problem = `${cellInWords(book, first)} stores ${stored}, but ${formulaInWords(cell)} gives ${computed}.${more}`;
    return findingAt(first, problem, RECALCULATE);
  });
}

/** One finding for each sheet with formulas whose result is not stored. */
export function missingValuesIn({ formulas }: Audit): CellFinding[] {
  const missing = formulas.filter(({ cell }) => cell.value === null);
  return [...groupBy(missing, ({ sheet }) => sheet).values()].map((own) => {
    const keys = own.map(({ key }) => key);
    const problem = `No result is stored for ${listOfFirst(keys, 3)}. Previews and programs that do not calculate show nothing there.`;
    return findingAt(keys[0] ?? "", problem, RECALCULATE);
  });
}
