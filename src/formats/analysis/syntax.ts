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

/** `[1, 2, 3, 4]` says no more than a loop. */
export function isCounting(elements: (AnyNode | null)[]): boolean {
  return [0, 1].some((first) => elements.every((element, index) => constantOf(element) === first + index));
}

/** "round", "ss.quantile", or ".slice" for a method of something that has no name. */
export function nameOf(node: AnyNode): string {
  if (node.type === "Identifier") return node.name;
  return node.type === "MemberExpression" && !node.computed ? `${nameOf(node.object)}.${nameOf(node.property)}` : "";
}
