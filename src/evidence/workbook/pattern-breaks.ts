import { addressOf, type Cell, keyOf, positionsIn, type Sheet } from "../../formats/calc/book.ts";
import type { Audit } from "../../formats/calc/calculation.ts";
import { isTypedNumber, patternOf } from "./patterns.ts";
import { type CellFinding, cellInWords, findingAt, formulaInWords, valueInWords } from "./words.ts";

/** The cell so many steps along a row or column, and so many lines aside. */
type Around = (along: number, aside?: number) => Cell | undefined;

const R1C1 = /\bR(?:\[-?\d+\]|\d+)?C(?:\[-?\d+\]|\d+)?/g;
const TOTAL = /^(?:SUM|SUBTOTAL|AVERAGE)\(/;

/** Cells that differ from the copies of one formula around them. The first of a row may: it opens a balance. */
export function patternBreaksIn({ book, formulas }: Audit): CellFinding[] {
  const inArrays = new Set(formulas.flatMap(({ cell }) => (cell.array ? [...positionsIn(cell.array)].map(keyOf) : [])));
  const calculating = new Set(formulas.map(({ sheet }) => sheet));
  return book.sheets
    .filter(({ name }) => calculating.has(name))
    .flatMap((sheet) =>
      [...sheet.cells.values()].flatMap((cell) => {
        if (cell.formula === undefined && !isTypedNumber(cell)) return [];
        const line = (["row", "column"] as const).find((line) => breaks(cell, aroundOf(sheet, cell, line), line));
        const before = line && aroundOf(sheet, cell, line)(-1);
        const key = keyOf({ ...cell, sheet: sheet.name });
        if (!before || inArrays.has(key)) return [];
        const own = isTypedNumber(cell) ? `is typed in as ${valueInWords(cell.value)}` : `has ${formulaInWords(cell)}`;
        const problem = `${cellInWords(book, key)} ${own}, while its ${line} has copies of ${addressOf(before)}, ${formulaInWords(before)}.`;
        return findingAt(key, problem, `Unless it is meant to differ, copy ${addressOf(before)} over it.`);
      }),
    );
}

function aroundOf({ cells }: Sheet, { row, column }: Cell, line: "row" | "column"): Around {
  return (along, aside = 0) => {
    const at =
      line === "row" ? { row: row + aside, column: column + along } : { row: row + along, column: column + aside };
    return at.row < 0 || at.column < 0 ? undefined : cells.get(addressOf(at));
  };
}

function breaks(cell: Cell, around: Around, line: "row" | "column"): boolean {
  const [own, usual] = [patternOf(cell), patternOf(around(-1))];
  if (usual === undefined || usual === own || around(-1)?.format !== cell.format) return false;
  const isUsual = (along: number) => patternOf(around(along)) === usual;
  // Down a column each row may be a different thing, so it takes more to make a pattern.
  const isWithin = isUsual(1) && (line === "row" || isUsual(-2) || isUsual(2));
  const next = around(1);
  const isLast =
    line === "row" && isUsual(-2) && (typeof next?.value !== "number" || TOTAL.test(patternOf(next) ?? ""));
  if (!isWithin && !isLast) return false;
  // A line of inputs or of totals may cross the formulas.
  const crosses = (aside: number) =>
    own === undefined
      ? isTypedNumber(around(0, aside)) && around(-1, aside)?.formula !== undefined
      : patternOf(around(0, aside)) === own && (line === "column" || patternOf(around(-1, aside)) !== own);
  if (crosses(-1) || crosses(1)) return false;
  if (own === undefined) return true;
  if (TOTAL.test(own) && !TOTAL.test(usual)) return false;
  return isWithin || (!TOTAL.test(own) && isSlipOf(own, usual));
}

/** The same formula with one cell or number changed, or with something added at its end. */
function isSlipOf(own: string, usual: string): boolean {
  if (own.startsWith(usual)) return true;
  const outline = (pattern: string) => pattern.replace(R1C1, "#").replace(/[\d.]+%?/g, "#");
  const usualCells: string[] = usual.match(R1C1) ?? [];
  const changed = (own.match(R1C1) ?? []).filter((cell, index) => cell !== usualCells[index]);
  return outline(own) === outline(usual) && changed.length <= 1;
}
