import { quoted } from "../kept/files.ts";
import { type NamedTable, textOfCell } from "../table.ts";
import { execute, QUERY_LIMITS } from "./engine.ts";

const MOST_VALUES = 5000;
const LIMITS = { ...QUERY_LIMITS, rows: MOST_VALUES };

/** Those of `texts` that stand in some cell of a table. */
export async function textsHeld(table: NamedTable, texts: string[], signal?: AbortSignal): Promise<string[]> {
  const columns = table.columns.filter(({ type }) => type !== "number").map(({ name }) => quoted(name));
  if (texts.length === 0 || columns.length === 0) return [];
  const sql = `SELECT column1 FROM (VALUES ${texts.map(() => "(?)")}) AS "#typed"
    WHERE EXISTS (SELECT 1 FROM ${quoted(table.name)} WHERE "#typed".column1 IN (${columns}))`;
  return (await execute({ sql, parameters: texts }, [table], LIMITS, signal)).rows.map(([text]) => String(text));
}

/** A column's different values. Where there are too many to list, `all` is false, but none of `wanted` is missed. */
export async function valuesOf(
  table: NamedTable,
  column: string,
  wanted: string[],
): Promise<{ values: Set<string>; all: boolean }> {
  const distinct = `SELECT DISTINCT ${quoted(column)} FROM ${quoted(table.name)}`;
  const sql = `${distinct} WHERE ${quoted(column)} IN (${wanted.map(() => "?")}) UNION ALL ${distinct}`;
  const { rows } = await execute({ sql, parameters: wanted }, [table], LIMITS);
  return { values: new Set(rows.map(([cell]) => textOfCell(cell)).filter(Boolean)), all: rows.length <= MOST_VALUES };
}
