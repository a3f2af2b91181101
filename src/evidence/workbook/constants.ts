import { groupBy } from "../../core/group-by.ts";
import { listOf, plural } from "../../core/words.ts";
import type { Audit } from "../../formats/calc/calculation.ts";
import { type Expression, functionName, parseFormula, partsOf } from "../../formats/calc/syntax.ts";
import { patternOf } from "./patterns.ts";
import { type CellFinding, cellInWords, findingAt, formulaInWords } from "./words.ts";

/** Halves, the calendar and the clock: nobody would want another value for these. */
const NO_ASSUMPTIONS = new Set([0, 0.5, 1, 2, 3, 4, 7, 10, 12, 24, 30, 52, 60, 100, 360, 365, 365.25, 366, 1440]);
/** These change the scale where they multiply or divide, and are amounts anywhere else. */
const SCALES = new Set([3600, 86_400, 1e3, 1e4, 1e5, 1e6, 1e9]);
/** Up to this, a number that is compared may be a tolerance, a count or a year. */
const LEAST_THRESHOLD = 2100;
const USES: Record<string, Use> = { "+": "amount", "-": "amount", "*": "factor", "/": "factor", "^": "factor" };
const TAKES_A_RATE = new Set("NPV XNPV PV FV PMT IPMT PPMT NPER".split(" "));
/** Their arguments count days, characters or places. */
const COUNTING = new Set("DATE EDATE EOMONTH MOD INDEX OFFSET CHOOSE LEFT MID RIGHT CHAR REPT".split(" "));

/** Numbers that a formula calculates with, and that look like assumptions. One finding for a formula and its copies. */
export function constantsIn({ book, formulas }: Audit): CellFinding[] {
  const calculating = formulas.filter(({ reads }) => reads.length > 0);
  return [...groupBy(calculating, ({ sheet, cell }) => `${sheet}!${patternOf(cell)}`).values()].flatMap(
    ([first, ...copies]) => {
      const tree = first && parseFormula(first.cell.formula ?? "");
      const numbers = tree ? [...new Set(assumptionsIn(tree, undefined))] : [];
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

/** What a number would be where it stands. Undefined where it only counts or chooses. */
type Use = "factor" | "amount" | undefined;

function assumptionsIn(node: Expression, use: Use): string[] {
  if (node.type === "Literal") {
    const size = typeof node.value === "number" ? Math.abs(node.value) : 0;
    return !use || NO_ASSUMPTIONS.has(size) || (use === "factor" && SCALES.has(size)) ? [] : [node.raw];
  }
  const parts = partsOf(node);
  if (node.type === "UnaryExpression") {
    const [operand] = parts;
    if (node.operator === "%" && operand?.type === "Literal")
      return use && operand.value !== 100 ? [`${operand.raw}%`] : [];
    return parts.flatMap((part) => assumptionsIn(part, use));
  }
  if (node.type === "BinaryExpression") {
    // What is added on one side of a comparison is a tolerance.
    if (/[<>]/.test(node.operator))
      return parts.flatMap((part) => (part.type === "Literal" && Number(part.value) > LEAST_THRESHOLD ? part.raw : []));
    return parts.flatMap((part) => assumptionsIn(part, USES[node.operator]));
  }
  const name = node.type === "CallExpression" ? functionName(node.callee.name ?? "") : "";
  if (COUNTING.has(name)) return [];
  return parts.flatMap((part, index) => assumptionsIn(part, isAmount(name, index) ? "amount" : undefined));
}

function isAmount(name: string, index: number): boolean {
  if (name === "IF") return index > 0;
  return ["MIN", "MAX", "SUM"].includes(name) || (index === 0 && TAKES_A_RATE.has(name));
}
