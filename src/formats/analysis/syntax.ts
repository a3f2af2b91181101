import type { AnyNode } from "acorn";
import { calculate } from "./constants.ts";

/** An operator, seen from one of its operands. */
type Operation = { operator: string; side: "left" | "right"; other: AnyNode | undefined };

/** `a * b`, `a *= b` and `Math.pow(a, b)` alike. */
export function operationOf(parent: AnyNode, node: AnyNode): Operation | null {
  const from = (operator: string, left: AnyNode | undefined, right: AnyNode | undefined): Operation =>
    left === node ? { operator, side: "left", other: right } : { operator, side: "right", other: left };
  if (parent.type === "BinaryExpression") return from(parent.operator, parent.left, parent.right);
  if (parent.type === "AssignmentExpression" && /^[-+*/%]+=$/.test(parent.operator))
    return from(parent.operator.slice(0, -1), parent.left, parent.right);
  if (parent.type === "CallExpression" && nameOf(parent.callee) === "Math.pow")
    return from("**", parent.arguments[0], parent.arguments[1]);
  return null;
}

/** The value of arithmetic on literals alone, so that `1 + 5 / 100` is judged as 1.05. */
export function constantOf(node: AnyNode | null | undefined): number | null {
  if (node?.type === "Literal") return typeof node.value === "number" ? node.value : null;
  if (node?.type !== "BinaryExpression") return null;
  const [left, right] = [constantOf(node.left), constantOf(node.right)];
  return left === null || right === null ? null : calculate(node.operator, left, right);
}

/** The text that a number makes with the words that are joined to it, as `"p" + 90` does. Null if there are none. */
export function textAround(parent: AnyNode, node: AnyNode, value: number): string | null {
  const number = Number(value.toPrecision(12));
  if (parent.type === "TemplateLiteral") {
    const at = (parent.expressions as AnyNode[]).indexOf(node);
    return at < 0 ? null : `${parent.quasis[at]?.value.cooked}${number}${parent.quasis[at + 1]?.value.cooked}`;
  }
  const { operator, side, other } = operationOf(parent, node) ?? {};
  if (operator !== "+" || other?.type !== "Literal" || typeof other.value !== "string") return null;
  return side === "left" ? `${number}${other.value}` : `${other.value}${number}`;
}

/** `[1, 2, 3, 4]` says no more than a loop. */
export function isCounting(elements: (AnyNode | null)[]): boolean {
  return [0, 1].some((first) => elements.every((element, index) => constantOf(element) === first + index));
}

/** "round", "ss.quantile", or ".slice" for a method of something that has no name. */
export function nameOf(node: AnyNode): string {
  if (node.type === "Identifier") return node.name;
  return node.type === "MemberExpression" && !node.computed ? `${nameOf(node.object)}.${nameOf(node.property)}` : "";
}
