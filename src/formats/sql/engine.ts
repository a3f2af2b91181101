import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { HandoverError } from "../../core/errors.ts";
import { quoted, storedName } from "../kept/files.ts";
import type { Cell, NamedTable, Rows } from "../table.ts";
import { inSealedThread } from "../thread.ts";

export type EngineLimits = { rows: number; seconds: number; megabytes: number };

export const QUERY_LIMITS = { rows: 200, seconds: 10, megabytes: 512 };

// SQLite compiled to WebAssembly has no file system, and unlike native code it can be stopped in mid-step. So it is
// handed the bytes of the largest database. Only ten can be attached, so tables of the others are copied in.
const THREAD = `
const { parentPort, workerData: { library, compiled, tables, sql, parameters, limits } } = require("node:worker_threads");
const { readFileSync } = require("node:fs");
const instantiateWasm = (imports, done) => void done(new WebAssembly.Instance(compiled, imports));
require(library)({ useOldExtensionFunctions: true, instantiateWasm }).then(({ Database }) => {
  const database = new Database(readFileSync(tables[0].path));
  database.run("PRAGMA temp_store = MEMORY; PRAGMA journal_mode = OFF");
  for (const { path, stored, name } of tables) {
    if (path === tables[0].path) {
      database.run("ALTER TABLE " + stored + " RENAME TO " + name);
      continue;
    }
    const other = new Database(readFileSync(path));
    database.run("ATTACH ? AS other", ["/" + other.filename]);
    database.run("CREATE TEMP TABLE " + name + " AS SELECT * FROM other." + stored + "; DETACH other");
    other.close();
  }
  database.run("PRAGMA query_only = ON; PRAGMA hard_heap_limit = " + limits.megabytes * 2 ** 20);
  parentPort.postMessage("loaded");
  const statement = database.prepare(sql, parameters);
  const rows = [];
  const cut = (cell) => (typeof cell === "string" && cell.length > 2000 ? cell.slice(0, 2000) + "… (cut short)" : cell);
  while (rows.length <= limits.rows && statement.step()) rows.push(statement.get().map(cut));
  parentPort.postMessage({ columns: statement.getColumnNames(), rows });
}).catch((error) => parentPort.postMessage({ error: error.message ?? String(error) }));
`;

/** The threads share it, so that each query starts with the code that earlier ones had optimised. */
let compiling: Promise<unknown> | undefined;

/** Runs one statement on the tables, whose files it cannot change. It returns at most one row beyond the limit. */
export async function execute(
  { sql, parameters }: { sql: string; parameters: Cell[] },
  tables: NamedTable[],
  limits: EngineLimits,
  signal?: AbortSignal,
): Promise<Rows> {
  const library = createRequire(import.meta.url).resolve("sql.js");
  compiling ??= readFile(library.replace(/js$/, "wasm")).then(WebAssembly.compile);
  const compiled = await compiling;
  const workerData = { library, compiled, sql, parameters, limits, tables: largestFirst(tables).map(placeOf) };
  const { seconds, megabytes } = limits;
  const late = () => runaway(`${seconds} seconds`);
  const answer = await inSealedThread<Rows | { error: string }>(THREAD, workerData, { seconds, late, signal });
  if (!("error" in answer)) return answer;
  throw /out of memory|too big/.test(answer.error) ? runaway(`${megabytes} MB of memory`) : failed(answer.error);
}

function largestFirst(tables: NamedTable[]): NamedTable[] {
  return tables.toSorted((one, other) => other.size * other.columns.length - one.size * one.columns.length);
}

export function placeOf({ database, number, name }: NamedTable) {
  return { path: database, stored: storedName(number), name: quoted(name) };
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
