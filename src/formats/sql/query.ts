import { parseStmt, type Select, traverse } from "sqlite3-parser";
import { HandoverError } from "../../core/errors.ts";
import type { Assumption } from "../../core/recipe.ts";
import { formatNumber } from "../../core/words.ts";
import { columnLetters } from "../column-letters.ts";
import { isPlainLabel, vocabularyOf } from "../labels.ts";
import type { NamedTable, Rows } from "../table.ts";
import { execute, failed, QUERY_LIMITS } from "./engine.ts";
import { withParameters } from "./parameters.ts";
import { Provenance, refusal } from "./provenance.ts";

type Options = { assumptions?: Assumption[]; signal?: AbortSignal; limits?: typeof QUERY_LIMITS };

/** Runs one SELECT whose every figure comes from the tables or the assumptions. `read` are the tables that it names. */
export async function queryTables<Table extends NamedTable>(
  sql: string,
  tables: Table[],
  { assumptions = [], signal, limits = QUERY_LIMITS }: Options = {},
): Promise<Rows & { read: Table[] }> {
  const select = parseSelect(sql);
  const { named, aliases } = namesIn(select);
  const read = tablesNamedIn(sql, tables);
  const unknown = [...named].find(
    (name) => !aliases.has(name) && !read.some((table) => table.name.toLowerCase() === name),
  );
  if (unknown) throw failed(`there is no table ${unknown}, only ${tables.map(({ name }) => name).join(", ")}`);
  if (read.length === 0) throw refusal("The query reads no table.");
  const vocabulary = vocabularyOf(read);
  new Provenance(sql, vocabulary).select(select);
  refuseUnknownNames(select, sql, new Set([...vocabulary.columns, ...aliases]));
  const { columns, rows } = await execute(withParameters(sql, select, assumptions), read, limits, signal);
  if (rows.length > limits.rows) {
    throw new HandoverError({
      code: "query-limit",
      kind: "too-large",
      problem: `The query gives more than ${formatNumber(limits.rows)} rows, which is the limit.`,
      fix: "Group or filter the rows, or add ORDER BY and LIMIT.",
    });
  }
  // A column's name is its alias or its expression, and either can hold a number that was typed in.
  const names = columns.map((name, index) => (isPlainLabel(name, vocabulary) ? name : inWords(name, index)));
  return { columns: names, rows, read };
}

export function tablesNamedIn<Table extends NamedTable>(sql: string, tables: Table[]): Table[] {
  const { named } = namesIn(parseSelect(sql));
  return tables.filter(({ name }) => named.has(name.toLowerCase()));
}

function parseSelect(sql: string): Select {
  const parsed = parseStmt(sql);
  if (parsed.status !== "ok") throw failed(parsed.errors[0]?.message.split("\n")[0] ?? "it is not SQL");
  if (parsed.root.type !== "SelectStmt") throw failed("the tables are read-only, and only SELECT is allowed");
  return parsed.root.body;
}

/** The tables that a query reads, and the names that it gives to things itself. */
function namesIn(select: Select): { named: Set<string>; aliases: Set<string> } {
  const named = new Set<string>();
  const aliases = new Set<string>();
  traverse(select, {
    enter(node) {
      if (node.type === "QualifiedName") named.add(node.objName.text.toLowerCase());
      if (node.type === "AsAs" || node.type === "ElidedAs") aliases.add(node.name.text.toLowerCase());
      if (node.type === "IndexedColumn") aliases.add(node.colName.text.toLowerCase());
      if (node.type !== "CommonTableExpr") return;
      const name = node.tblName.text.toLowerCase();
      aliases.add(name);
      if (namesIn(node.select).named.has(name)) {
        throw refusal(
          `${name} is defined by its own name, as a recursive table is, and so could count up to any figure.`,
        );
      }
    },
  });
  return { named, aliases };
}

/** SQLite takes a misspelt "name" for a string, and its sum for 0. */
function refuseUnknownNames(select: Select, sql: string, known: Set<string>): void {
  traverse(select, {
    enter(node) {
      if (node.type !== "Id" || sql[node.span.offset] !== '"' || known.has(node.name.toLowerCase())) return;
      throw failed(`there is no column "${node.name}"`);
    },
  });
}

function inWords(name: string, index: number): string {
  const words = name.match(/\p{L}+/gu)?.join(" ") ?? "";
  return words && isPlainLabel(words, { columns: new Set(), years: new Set() })
    ? words
    : `column ${columnLetters(index)}`;
}

/** Whether a table of this name could be queried only with quotation marks. */
export function isKeyword(name: string): boolean {
  return parseStmt(`SELECT * FROM ${name}`).status !== "ok";
}
