import { type Expression, functionName, parseFormula, partsOf } from "../../../../formats/calc/syntax.ts";
import { fault } from "../../source/faults.ts";

/** Excel's limit. */
export const LONGEST_FORMULA = 8192;
const GIVES_TRUTH = /^(?:AND|OR|XOR|NOT|EXACT|TRUE|FALSE|IS(?!PMT|OWEEKNUM)[A-Z]+)$/;

/** Reads a formula of the Markdown, and refuses what Excel would silently take for something else. */
export function parseWritten(written: string): Expression {
  const parsed = written.length <= LONGEST_FORMULA && parseFormula(written.replace(/^\s*=/, ""));
  if (!parsed) throw unreadable(`\`${written.slice(0, 200)}\` is no formula.`);
  refuseSeparators(written.replace(/"[^"]*"/g, '""'));
  const nodes = nodesOf(parsed);
  if (nodes.some(isChained)) throw fault("Excel does not chain comparisons.", "Write a < b < c as AND(a < b, b < c).");
  const hasFigure = nodes.some((node) => node.type === "Literal" && typeof node.value === "number" && node.value !== 0);
  if (hasFigure && nodes.every((node) => node.type !== "ReferenceIdentifier"))
    throw fault(
      `\`${written.slice(0, 200)}\` uses no name, so its figure would have no source.`,
      "Make it an input, written out as a value.",
    );
  return parsed;
}

export function unreadable(problem: string) {
  return fault(
    problem,
    'Write it as in Excel, over names: + - * / ^, = and <>, AND(a, b), "text" in straight quotes, and numbers without separators.',
  );
}

export const nodesOf = (node: Expression): Expression[] => [node, ...partsOf(node).flatMap(nodesOf)];

/** Empty for what is no call. */
export const calleeOf = (node: Expression) =>
  node.type === "CallExpression" && "name" in node.callee ? functionName(node.callee.name ?? "") : "";

/** Whether it gives TRUE or FALSE. */
export function isCondition(node: Expression): boolean {
  if (node.type === "Literal") return typeof node.value === "boolean";
  const name = calleeOf(node);
  if (name === "IF") return partsOf(node).slice(1).every(isCondition);
  if (name === "IFERROR" || name === "IFNA") return partsOf(node).every(isCondition);
  return isComparison(node) || GIVES_TRUTH.test(name);
}

const isComparison = (node: Expression) => node.type === "BinaryExpression" && /[<=>]/.test(node.operator);

function isChained(node: Expression): boolean {
  const [left, right] = isComparison(node) ? partsOf(node) : [];
  return left !== undefined && right !== undefined && isComparison(left) && !isCondition(right);
}

/** In MIN(pay, 12,500) the number would be two arguments. Where no comma has a space after it, only 12,000 is certain. */
function refuseSeparators(formula: string): void {
  const group = formula.includes(", ") ? String.raw`\d{3}` : String.raw`0\d\d`;
  const [number] = new RegExp(String.raw`(?<![\p{L}\d_.])[1-9]\d{0,2}(?:,${group})+(?!\d)`, "u").exec(formula) ?? [];
  if (number) throw unreadable(`The comma in ${number} would start a new argument.`);
}
