import { groupBy } from "../../core/group-by.ts";
import { listOfFirst } from "../../core/words.ts";
import { addressOf, type Cell, cellAt, keyOf, type Position } from "../../formats/calc/book.ts";
import type { Audit } from "../../formats/calc/calculation.ts";
import type { Formula } from "../../formats/calc/graph.ts";
import { contains } from "../../formats/calc/references.ts";
import { type CellFinding, cellInWords, findingAt, formulaInWords } from "./words.ts";

const PLAIN_SUM = /^\+?(?:SUM\(|SUBTOTAL\((?:9|109),)\s*\$?[A-Z]+\$?\d+:\$?[A-Z]+\$?\d+\s*\)$/i;
/** A total that is further from its range is not that range's foot. */
const LONGEST_GAP = 12;

/** Totals at the end of a row or column that leave out numbers next to their range. */
export function shortSumsIn(audit: Audit): CellFinding[] {
  const { book, formulas } = audit;
  const lines = {
    row: groupBy(formulas, ({ sheet, column }) => `${column} ${sheet}`),
    column: groupBy(formulas, ({ sheet, row }) => `${row} ${sheet}`),
  };
  return formulas.flatMap((sum) => {
    const range = PLAIN_SUM.test(sum.cell.formula ?? "") ? sum.reads[0]?.range : undefined;
    if (!range) return [];
    const isDown = range.left === sum.column && range.right === sum.column;
    if (!isDown && (range.top !== sum.row || range.bottom !== sum.row)) return [];
    const [step, first, last] = isDown
      ? (["row", range.top, range.bottom] as const)
      : (["column", range.left, range.right] as const);
    if (sum[step] <= last || sum[step] - last > LONGEST_GAP) return [];
    const at = (place: number): Position => ({ sheet: sum.sheet, row: sum.row, column: sum.column, [step]: place });
    const inLine = lines[step].get(`${isDown ? sum.column : sum.row} ${sum.sheet}`) ?? [];
    const isLeftOut = (place: number) => place >= 0 && isLoose(audit, at(place), cellAt(book, at(last)), inLine);
    const after = Array.from({ length: sum[step] - last - 1 }, (_, index) => last + 1 + index).filter(isLeftOut);
    const isHeading = isYear(cellAt(book, at(first - 1))) || (first >= 2 && isFigure(cellAt(book, at(first - 2))));
    const omitted = [...(!isHeading && isLeftOut(first - 1) ? [first - 1] : []), ...after].map((place) =>
      addressOf(at(place)),
    );
    if (omitted.length === 0) return [];
    const problem = `${cellInWords(book, sum.key)} has ${formulaInWords(sum.cell)}, which leaves out ${listOfFirst(omitted, 3)}.`;
    return findingAt(sum.key, problem, "If the total should cover that too, widen its range.");
  });
}

/** A number like those that are summed, which its line neither uses nor works out from its other cells. */
function isLoose({ book, outcomes }: Audit, at: Position, summed: Cell | undefined, inLine: Formula[]): boolean {
  const cell = cellAt(book, at);
  const outcome = outcomes.get(keyOf(at));
  const value = outcome?.state === "value" ? outcome.value : cell?.value;
  if (typeof value !== "number" || cell?.format !== summed?.format) return false;
  if (inLine.some(({ reads }) => reads.some(({ range }) => contains(range, at)))) return false;
  const own = inLine.find((formula) => formula.cell === cell);
  return !own?.reads.some(({ range }) => summed && contains(range, { ...summed, sheet: at.sheet }));
}

function isFigure(cell: Cell | undefined): boolean {
  return typeof cell?.value === "number" && !isYear(cell);
}

function isYear(cell: Cell | undefined): boolean {
  return typeof cell?.value === "number" && Number.isInteger(cell.value) && cell.value >= 1900 && cell.value <= 2100;
}
