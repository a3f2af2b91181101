import { type Cell, keyOf } from "../../formats/calc/book.ts";
import type { Audit } from "../../formats/calc/calculation.ts";
import type { Formula } from "../../formats/calc/graph.ts";
import { contains, rangeOfName } from "../../formats/calc/references.ts";
import { type Expression, functionName, parseFormula } from "../../formats/calc/syntax.ts";
import { formatted } from "../../formats/ooxml/number-format.ts";
import { type CellFinding, cellInWords, findingAt, formulaInWords, labelOf, valueInWords } from "./words.ts";

/** "check_cash" and "CheckTotal", but not "checking_account". */
const NAME = /^(?:[Cc]hecks?|CHECKS?(?![A-Z]))(?![a-z])/;
/** "Check", "Check: assets equal liabilities" and "Balance check", but not "Check-in". */
const LABEL = /^checks?(?:$|\s*[:(]|\s+(?!in\b|out\b))|\schecks?(?:$|\s*[:(])/i;
const SAYS = {
  holds: /^(?:ok|pass(?:ed)?|balanced|✓|✔)$/i,
  fails: /^(?:error|fail(?:ed|s)?|check|mismatch|not ok|✗|✘)!*$/i,
};
const NOISE = 1e-6;

export type CheckCells = { held: number; findings: CellFinding[]; unknown: string[] };

/** Formulas that the workbook itself calls checks, by a name or by their row's label. */
export function checkCellsIn({ book, formulas, outcomes }: Audit): CheckCells {
  const named = book.names.filter(({ name }) => NAME.test(name)).flatMap((name) => rangeOfName(book, name) ?? []);
  const labelled = new Map<string, boolean>();
  const isCheck = (formula: Formula) => {
    const row = keyOf({ ...formula, column: 0 });
    if (!labelled.has(row)) labelled.set(row, LABEL.test(labelOf(book, formula) ?? ""));
    return labelled.get(row) || named.some((range) => contains(range, formula));
  };
  const found: CheckCells = { held: 0, findings: [], unknown: [] };
  for (const { key, cell } of formulas.filter(isCheck)) {
    const outcome = outcomes.get(key);
    if (outcome?.state !== "value") {
      found.unknown.push(key);
      continue;
    }
    const verdict = holds(outcome.value, cell);
    if (verdict) found.held++;
    if (verdict !== false) continue;
    const problem = `The check in ${cellInWords(book, key)} does not hold: ${formulaInWords(cell)} gives ${valueInWords(outcome.value)}.`;
    found.findings.push(findingAt(key, problem, "Correct the figures that it compares, and leave the check as it is."));
  }
  return found;
}

/** Undefined where the result does not say: 1 means "fine" in some workbooks and "one fault" in others. */
function holds(value: number | string | boolean, { formula = "", format = "General" }: Cell): boolean | undefined {
  if (typeof value === "boolean") return value;
  if (typeof value === "string")
    return SAYS.holds.test(value.trim()) || (SAYS.fails.test(value.trim()) ? false : undefined);
  if (!isDifference(parseFormula(formula))) return undefined;
  const shown = formatted(value, format);
  return Math.abs(value) < NOISE || (Math.abs(value) < 0.5 && /^[^1-9]*0[^1-9]*$/.test(shown));
}

function isDifference(node: Expression | null | undefined): boolean {
  if (node?.type === "BinaryExpression")
    return node.operator === "-" || (node.operator === "+" && isDifference(node.arguments[0]));
  const isWrapper = node?.type === "CallExpression" && ["ABS", "ROUND"].includes(functionName(node.callee.name ?? ""));
  return isWrapper && isDifference(node.arguments[0]);
}
