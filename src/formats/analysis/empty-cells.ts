import type { AnyNode, Program } from "acorn";
import { full } from "acorn-walk";

const [OPEN, CLOSE] = ["(/*cell*/(", ") ?? $emptyCell())"];
const ARITHMETIC = /^(?:[-+*/]|\*\*)=?$/;

/** JavaScript takes null for 0, so an empty cell would become a fall of 100%. In this code, on the same lines, it throws. */
export function withGuards(code: string, tree: Program): string {
  const operands: AnyNode[] = [];
  full(tree, (node) => {
    if (node.type === "BinaryExpression" && ARITHMETIC.test(node.operator)) operands.push(node.left, node.right);
    if (node.type === "AssignmentExpression" && ARITHMETIC.test(node.operator)) operands.push(node.right);
  });
  return operands
    .filter(({ type }) => type !== "Literal" && type !== "BinaryExpression")
    .flatMap(({ start, end }) => [
      { at: start, text: OPEN },
      { at: end, text: CLOSE },
    ])
    .sort((one, other) => other.at - one.at)
    .reduce((guarded, { at, text }) => guarded.slice(0, at) + text + guarded.slice(at), code);
}

export const withoutGuards = (script: string) => script.replaceAll(OPEN, "").replaceAll(CLOSE, "");
