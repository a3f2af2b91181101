import { type AstExpression, isFunction, parse, tokenize } from "@borgar/fx/xlsx";

export type Expression = AstExpression;

/** Null for what is not a formula. */
export function parseFormula(formula: string): Expression | null {
  try {
    const tokens = tokenize(formula).map((token) =>
      isFunction(token) ? { ...token, value: functionName(token.value) } : token,
    );
    return parse(tokens, { looseRefCalls: true });
  } catch {
    return null;
  }
}

/** Files put a prefix before functions that are newer than 2007. */
export function functionName(written: string): string {
  return written.toUpperCase().replace(/^(?:_XL(?:FN|WS)\.)+/, "");
}

/** An argument that was left out is skipped. */
export function partsOf(node: Expression): Expression[] {
  if (node.type === "LetExpression")
    return [...node.declarations.map(({ init }) => init), node.body].filter((part) => part !== null);
  if (node.type === "LambdaExpression") return node.body ? [node.body] : [];
  return "arguments" in node ? (node.arguments as (Expression | null)[]).filter((part) => part !== null) : [];
}
