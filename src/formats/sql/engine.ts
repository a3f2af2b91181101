import { createRequire } from "node:module";
import { HandoverError } from "../../core/errors.ts";
import type { NamedTable, Rows } from "../table.ts";
import { inThread } from "../thread.ts";

export type EngineLimits = { rows: number; seconds: number; megabytes: number };

// SQLite compiled to WebAssembly has no file system, and unlike native code it can be stopped in mid-step.
const THREAD = `
const { parentPort, workerData: { library, tables, sql, parameters, limits } } = require("node:worker_threads");
require(library)({ useOldExtensionFunctions: true }).then(({ Database }) => {
  const database = new Database();
  database.run("PRAGMA temp_store = MEMORY; BEGIN");
  for (const { create, insert, rows } of tables) {
    const statement = database.run(create).prepare(insert);
    for (const row of rows) statement.run(row);
  }
  database.run("COMMIT; PRAGMA query_only = ON; PRAGMA hard_heap_limit = " + limits.megabytes * 2 ** 20);
  parentPort.postMessage("loaded");
  const statement = database.prepare(sql, parameters);
  const rows = [];
  const cut = (cell) => (typeof cell === "string" && cell.length > 2000 ? cell.slice(0, 2000) + "… (cut short)" : cell);
  while (rows.length <= limits.rows && statement.step()) rows.push(statement.get().map(cut));
  parentPort.postMessage({ columns: statement.getColumnNames(), rows });
}).catch((error) => parentPort.postMessage({ error: error.message ?? String(error) }));
`;

/** Runs one statement on a fresh copy of the tables. It returns at most one row beyond the limit. */
export async function execute(
  { sql, parameters }: { sql: string; parameters: number[] },
  tables: NamedTable[],
  limits: EngineLimits,
  signal?: AbortSignal,
): Promise<Rows> {
  const library = createRequire(import.meta.url).resolve("sql.js");
  const workerData = { library, sql, parameters, limits, tables: tables.map(definitionOf) };
  const { seconds, megabytes } = limits;
  const late = () => runaway(`${seconds} seconds`);
  const answer = await inThread<Rows | { error: string }>(THREAD, workerData, { seconds, late, signal });
  if (!("error" in answer)) return answer;
  throw /out of memory|too big/.test(answer.error) ? runaway(`${megabytes} MB of memory`) : failed(answer.error);
}

export function quoted(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

/** Numbers are REAL, so that `a / b` never rounds down to a whole number unseen. */
function definitionOf({ name, columns, rows }: NamedTable) {
  const typed = columns.map((column) => `${quoted(column.name)} ${column.type === "number" ? "REAL" : "TEXT"}`);
  return {
    create: `CREATE TABLE ${quoted(name)} (${typed.join(", ")})`,
    insert: `INSERT INTO ${quoted(name)} VALUES (${columns.map(() => "?").join(", ")})`,
    rows,
  };
}

export function failed(reason: string): HandoverError {
  return new HandoverError({
    code: "invalid-query",
    problem: `The query cannot be run: ${reason}.`,
    fix: "Write one SQLite SELECT over the listed tables, with double quotes around names and single quotes around text.",
  });
}

function runaway(limit: string): HandoverError {
  return new HandoverError({
    code: "query-limit",
    kind: "too-large",
    problem: `The query was stopped at its limit of ${limit}.`,
    fix: "Give every join a condition, and filter or group before joining.",
  });
}
