import { type Select, traverse } from "sqlite3-parser";
import type { Assumption } from "../../core/recipe.ts";
import { listOf } from "../../core/words.ts";
import { failed } from "./engine.ts";

/** "VAT rate" is `:vat_rate`. */
export function parameterOf(name: string): string {
  return `:${(name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join("_")}`;
}

/** The statement with its assumptions, in order. Each is cast, since SQLite would divide whole numbers to a whole number. */
export function withParameters(
  sql: string,
  select: Select,
  assumptions: Assumption[],
): { sql: string; parameters: number[] } {
  const spans: { offset: number; length: number }[] = [];
  traverse(select, { enter: (node) => void (node.type === "VariableExpr" && spans.push(node.span)) });
  const declared = assumptions.map(({ name }) => parameterOf(name));
  const parameters: number[] = [];
  let rewritten = sql;
  for (const { offset, length } of spans.sort((a, b) => b.offset - a.offset)) {
    const written = sql.slice(offset, offset + length);
    const [assumption, twin] = assumptions.filter((_, index) => declared[index] === parameterOf(written));
    if (twin) throw failed(`${written} could be "${assumption?.name}" or "${twin.name}"`);
    if (!assumption)
      throw failed(`${written} is not among its assumptions${declared.length > 0 ? `, ${listOf(declared)}` : ""}`);
    parameters.unshift(assumption.value);
    rewritten = `${rewritten.slice(0, offset)}CAST(? AS REAL)${rewritten.slice(offset + length)}`;
  }
  return { sql: rewritten, parameters };
}
