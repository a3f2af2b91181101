import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { HandoverError } from "../../core/errors.ts";
import type { Assumption } from "../../core/recipe.ts";
import { truncate } from "../../core/words.ts";
import { placeOf } from "../sql/engine.ts";
import type { NamedTable } from "../table.ts";
import { inSealedThread } from "../thread.ts";
import { GUEST } from "./guest.ts";
import { failed } from "./script.ts";

export type SandboxLimits = { seconds: number; megabytes: number };
type Thrown = { name?: string; message?: string; stack?: string };
type Answer = { json: string | null; read: number[] } | { thrown: Thrown; isFull: boolean };

const MAX_RESULT_CHARACTERS = 1_000_000;

// QuickJS compiled to WebAssembly has no files, network or modules. Its own memory limit misses typed arrays, so the
// WebAssembly memory is capped instead. It asks this thread for the time zone, which is therefore set to UTC.
const THREAD = `
const { parentPort, workerData } = require("node:worker_threads");
const { engine, variant, sqlite, statistics, guest, script, layout, tables, pages, maxCharacters } = workerData;
const { newQuickJSWASMModuleFromVariant, newVariant } = require(engine);
Date.now = Date.prototype.getTimezoneOffset = () => 0;
const wasmMemory = new WebAssembly.Memory({ initial: 256, maximum: pages });
let isFull = false;
wasmMemory.grow = (more) => {
  isFull = true;
  const before = WebAssembly.Memory.prototype.grow.call(wasmMemory, more);
  isFull = false;
  return before;
};
const loading = newQuickJSWASMModuleFromVariant(newVariant(require(variant).default, { wasmMemory }));
Promise.all([loading, require(sqlite)()]).then(([quickJs, { Database }]) => {
  // A few thousand rows at a time, so that a table is never held as JSON too.
  const batches = tables.map(function* ({ path, stored }) {
    const database = new Database(require("node:fs").readFileSync(path));
    const cursor = database.prepare("SELECT * FROM " + stored);
    const rows = [];
    while (cursor.step()) if (rows.push(cursor.get()) === 2000) yield rows.splice(0);
    database.close();
    yield rows;
  });
  const nextRows = (index) => batches[index].next().value ?? [];
  const runtime = quickJs.newRuntime();
  runtime.setMaxStackSize(256 * 1024);
  const vm = runtime.newContext();
  const valueOf = ({ value, error }) => {
    if (error) throw vm.dump(error);
    return value;
  };
  const read = new Set();
  const load = vm.newFunction("load", (index) => vm.newString(JSON.stringify(nextRows(vm.getNumber(index)))));
  const markRead = vm.newFunction("markRead", (index) => void read.add(vm.getNumber(index)));
  valueOf(vm.evalCode(statistics, "statistics"));
  const run = valueOf(
    vm.callFunction(valueOf(vm.evalCode(guest, "guest")), vm.undefined, load, markRead, vm.newString(layout)));
  parentPort.postMessage("loaded");
  const json = vm.getString(valueOf(vm.callFunction(run, vm.undefined, valueOf(vm.evalCode(script, "analysis")))));
  parentPort.postMessage({ json: json.length > maxCharacters ? null : json, read: [...read] });
}).catch((error) => {
  const { name, message = String(error), stack } = Object(error);
  parentPort.postMessage({ thrown: { name: String(name ?? "Error"), message: String(message), stack: String(stack) }, isFull });
});
`;

/** Calls a function in a fresh sandbox. `read` are the tables whose rows it touched. */
export async function callInSandbox<Table extends NamedTable>(
  script: string,
  { tables, assumptions }: { tables: Table[]; assumptions: Assumption[] },
  { seconds, megabytes }: SandboxLimits,
  signal?: AbortSignal,
): Promise<{ returned: unknown; read: Table[] }> {
  const { resolve } = createRequire(import.meta.url);
  const workerData = {
    engine: resolve("quickjs-emscripten-core"),
    variant: resolve("@jitl/quickjs-wasmfile-release-sync"),
    sqlite: resolve("sql.js"),
    statistics: await readFile(join(dirname(resolve("simple-statistics")), "simple-statistics.min.js"), "utf8"),
    guest: GUEST,
    script,
    layout: JSON.stringify({
      tables: tables.map(({ name, columns }) => ({ name, columns: columns.map((column) => column.name) })),
      assumptions: Object.fromEntries(assumptions.map(({ name, value }) => [name, value])),
    }),
    tables: tables.map(placeOf),
    // A page of WebAssembly memory is 64 KB.
    pages: megabytes * 16,
    maxCharacters: MAX_RESULT_CHARACTERS,
  };
  const late = () => runaway(`${seconds} seconds`, "See that every loop ends, and go through the rows once.");
  const answer = await inSealedThread<Answer>(THREAD, workerData, { seconds, late, signal });
  if ("thrown" in answer) {
    if (answer.isFull || answer.thrown.message === "out of memory")
      throw runaway(`${megabytes} MB of memory`, "Keep totals, not copies of the rows.");
    throw errorOf(answer.thrown, script);
  }
  if (answer.json === null) throw runaway("1 MB for a result", "Return only the figures that the document needs.");
  return { returned: JSON.parse(answer.json), read: tables.filter((_, index) => answer.read.includes(index)) };
}

function errorOf({ name, message = "", stack = "" }: Thrown, script: string): HandoverError {
  if (/stack overflow|call stack size/.test(message))
    return runaway("nested calls", "Use a loop instead of recursion.");
  const line = Number(/\banalysis:(\d+)/.exec(stack)?.[1]);
  return failed(`${name}: ${truncate(message, 1000)}`, line ? { line, script } : undefined);
}

export function runaway(limit: string, fix: string): HandoverError {
  const problem = `The analysis was stopped at its limit of ${limit}.`;
  return new HandoverError({ code: "analysis-limit", kind: "too-large", problem, fix });
}
