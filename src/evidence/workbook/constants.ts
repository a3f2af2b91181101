import { groupBy } from "../../core/group-by.ts";
import { listOf, plural } from "../../core/words.ts";
import type { Audit } from "../../formats/calc/calculation.ts";
import { type Expression, functionName, parseFormula, partsOf } from "../../formats/calc/syntax.ts";
import { patternOf } from "./patterns.ts";
import { type CellFinding, cellInWords, findingAt, formulaInWords } from "./words.ts";

/** Halves, the calendar, the clock and changes of scale: nobody would want another value for these. */
const NO_ASSUMPTIONS = new Set([
  0, 0.5, 1, 2, 3, 4, 7, 10, 12, 24, 30, 52, 60, 100, 360, 365, 365.25, 366, 1440, 3600, 86_400, 1e3, 1e4, 1e5, 1e6,
  1e9,
]);
const ARITHMETIC = new Set(["+", "-", "*", "/", "^"]);
const TAKES_A_RATE = new Set("NPV XNPV PV FV PMT IPMT PPMT NPER".split(" "));
/** Their arguments count days, characters or places. */
const COUNTING = new Set("DATE EDATE EOMONTH MOD INDEX OFFSET CHOOSE LEFT MID RIGHT CHAR REPT".split(" "));

/** Numbers that a formula calculates with, and that look like assumptions. One finding for a formula and its copies. */
export function constantsIn({ book, formulas }: Audit): CellFinding[] {
  const calculating = formulas.filter(({ reads }) => reads.length > 0);
  return [...groupBy(calculating, ({ sheet, cell }) => `${sheet}!${patternOf(cell)}`).values()].flatMap(
    ([first, ...copies]) => {
      const tree = first && parseFormula(first.cell.formula ?? "");
      const numbers = tree ? [...new Set(assumptionsIn(tree, false))] : [];
      if (!first || numbers.length === 0) return [];
      const more = copies.length > 0 ? ` The same goes for ${plural(copies.length, "copy", "copies")} of it.` : "";
      const problem = `${cellInWords(book, first.key)} has ${listOf(numbers)} typed into its formula, ${formulaInWords(first.cell)}.${more}`;
      return findingAt(
        first.key,
        problem,
        "If that is an assumption, give it a labelled cell of its own, and refer to that.",
      );
    },
  );
}

function assumptionsIn(node: Expression, isOperand: boolean): string[] {
  if (node.type === "Literal")
    return isOperand && typeof node.value === "number" && !NO_ASSUMPTIONS.has(Math.abs(node.value)) ? [node.raw] : [];
  const parts = partsOf(node);
  if (node.type === "UnaryExpression") {
    const [operand] = parts;
    if (node.operator === "%" && operand?.type === "Literal")
      return isOperand && operand.value !== 100 ? [`${operand.raw}%`] : [];
    return parts.flatMap((part) => assumptionsIn(part, isOperand));
  }
  if (node.type === "BinaryExpression") {
    // What is added on one side of a comparison is a tolerance.
    if (/[<>]/.test(node.operator)) return [];
    return parts.flatMap((part) => assumptionsIn(part, ARITHMETIC.has(node.operator)));
  }
  const name = node.type === "CallExpression" ? functionName(node.callee.name ?? "") : "";
  if (COUNTING.has(name)) return [];
  return parts.flatMap((part, index) => assumptionsIn(part, index === 0 && TAKES_A_RATE.has(name)));
}
