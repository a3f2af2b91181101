import { randomBytes } from "node:crypto";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "kysely";
import { openStore } from "../../src/store/store.ts";
import { createDatabase, startPostgres } from "../../test/support/postgres.ts";
import { CRITICAL_PATH_MS, GRAPH, requestFor } from "./graph.ts";
import { timeLangGraph } from "./langgraph.ts";
import { atTheEnd, environmentFor, percentile, runProject, startModel, startServer, startWorker } from "./processes.ts";

const ONE_TASK = requestFor(GRAPH.slice(0, 1));
const ratio = (a, b) => `${(a / b).toFixed(2)} (${a.toFixed(1)} ÷ ${b.toFixed(1)} ms)`;

/** A server that has run one project, so that loading its modules is not what is measured. */
async function warmServer(more) {
  const baseUrl = await startModel();
  const env = environmentFor(baseUrl, more);
  const server = await startServer(env);
  return { ...server, baseUrl, env, first: await runProject(server.origin, ONE_TASK) };
}

export async function graph() {
  const { origin, baseUrl } = await warmServer();
  const { whole } = await runProject(origin, requestFor(GRAPH));
  const { milliseconds, version } = await timeLangGraph(baseUrl);
  return [
    `Whole run ÷ critical path: ${ratio(whole, CRITICAL_PATH_MS)}; target 1.05`,
    `LangGraph.js ${version}, flat graph: ${ratio(milliseconds, CRITICAL_PATH_MS)}`,
  ];
}

export async function load() {
  const { origin, peakMemory, processorSeconds } = await warmServer();
  const run = () => runProject(origin, requestFor(GRAPH));
  const alone = await run();
  const slowest = (runs) => Math.max(...runs.map(({ whole }) => whole));
  const before = processorSeconds();
  const together = await Promise.all(Array.from({ length: 100 }, run));
  const worked = processorSeconds() - before;
  const arriving = await Promise.all(Array.from({ length: 100 }, (_, index) => sleep(index * 50).then(run)));
  return [
    `Slowest of 100 projects at once ÷ one: ${ratio(slowest(together), alone.whole)}; target 1.5`,
    `Processor time for those 100: ${worked.toFixed(1)} s`,
    `Creation at p99 when 20 arrive a second: ${percentile(
      arriving.map(({ created }) => created),
      0.99,
    ).toFixed(0)} ms; target 50`,
    `Peak memory: ${peakMemory().toFixed(0)} MB; target 500`,
  ];
}

export async function workers() {
  const postgres = await startPostgres({ durable: true });
  atTheEnd(postgres.stop);
  const { origin, env } = await warmServer({
    HANDOVER_DATABASE_URL: await createDatabase(postgres.url),
    HANDOVER_CONCURRENCY: "4",
  });
  async function timeBatch(count) {
    const start = performance.now();
    await Promise.all(Array.from({ length: count }, () => runProject(origin, ONE_TASK)));
    return performance.now() - start;
  }
  const one = await timeBatch(64);
  for (let more = 0; more < 3; more++) await startWorker(env);
  await timeBatch(16);
  return [
    `Throughput with 4 processes ÷ 1, 4 slots each, on PostgreSQL: ${ratio(one, await timeBatch(64))}; target 3.5`,
  ];
}

/** Copies one finished project's rows under new ids. */
async function multiply(home, id, from, to) {
  const store = await openStore({ home });
  await store.db.transaction().execute(async (transaction) => {
    const raw = transaction.withoutPlugins();
    for (const table of ["projects", "revisions", "runs", "tasks", "snapshots", "trace"]) {
      const { rows } =
        await sql`select * from ${sql.table(table)} where ${sql.ref(table === "projects" ? "id" : "projectId")} = ${id}`.execute(
          raw,
        );
      for (let copy = from; copy < to; copy++) {
        const renamed = JSON.stringify(rows).replace(/"([pr]_\w{10})"/g, `"$1${copy}"`);
        await raw.insertInto(table).values(JSON.parse(renamed)).execute();
      }
    }
  });
  await store.close();
}

export async function listing() {
  const { origin, env, first } = await warmServer();
  async function timeLook() {
    const times = [];
    for (let round = 0; round < 300; round++) {
      const start = performance.now();
      for (const path of ["", `/${first.id}`, `/${first.id}/trace`])
        await (await fetch(`${origin}/api/studio/projects${path}`)).json();
      times.push(performance.now() - start);
    }
    return percentile(times.slice(100), 0.5);
  }
  await multiply(env.HANDOVER_HOME, first.id, 1, 100);
  const few = await timeLook();
  await multiply(env.HANDOVER_HOME, first.id, 100, 10_000);
  return [`Listing and opening with 10,000 projects ÷ with 100: ${ratio(await timeLook(), few)}; target 2`];
}

export async function zip() {
  const { origin, env, first, memory } = await warmServer();
  const project = `${origin}/api/studio/projects/${first.id}`;
  async function download() {
    let [bytes, peak] = [0, 0];
    const watching = setInterval(() => (peak = Math.max(peak, memory())), 20);
    for await (const chunk of (await fetch(`${origin}/api/files/project/${first.id}.zip`)).body) bytes += chunk.length;
    clearInterval(watching);
    return { bytes, peak };
  }
  await download();
  for (let block = 0; block < 64; block++)
    appendFileSync(join(env.HANDOVER_HOME, "projects", first.id, `part-${block % 4}.bin`), randomBytes(2 ** 24));
  await fetch(`${project}/recheck`, { method: "POST" });
  while ((await (await fetch(project)).json()).status === "running") await sleep(500);
  const before = memory();
  const { bytes, peak } = await download();
  return [
    `Zipping ${(bytes / 2 ** 30).toFixed(2)} GB: memory grew by ${Math.max(0, peak - before).toFixed(0)} MB; target 64`,
  ];
}
