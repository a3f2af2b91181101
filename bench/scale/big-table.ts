// A million rows are uploaded, attached, queried, cited and checked, while another client asks for the server's health.
import { spawnSync } from "node:child_process";
import { appendFileSync, openAsBlob } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { calls, says, serveModel } from "../../test/support/scripted-model.ts";
import { atTheEnd, environmentFor, percentile, runProject, scratchFolder, startServer } from "./processes.ts";

const ROWS = 1_000_000;
const CITED_ROW = 734_512;
const REGIONS = ["North", "South", "East", "West", "Centre"];
const twoDigits = (number) => String(number).padStart(2, "0");

const orderIn = (row) => [
  `A-${1_000_000 + row}`,
  REGIONS[row % 5],
  `2024-${twoDigits(1 + (row % 12))}-${twoDigits(1 + (row % 29))}`,
  1 + ((row * 7) % 97),
  (((row * 7919) % 1_000_003) / 100).toFixed(2),
];

/** Writes the table, and gives the units that the north sold. */
function writeOrders(path, rows) {
  let units = 0;
  appendFileSync(path, "Order,Region,Day,Units,Revenue\n");
  for (let first = 2; first < rows + 2; first += 100) {
    const orders = Array.from({ length: 100 }, (_, at) => orderIn(first + at));
    for (const order of orders) if (order[1] === "North") units += order[3];
    appendFileSync(path, `${orders.join("\n")}\n`);
  }
  return units;
}

/** The run is done only if the checks find both figures, which are worked out here and not taken from the product. */
function writer(facts) {
  return ({ turn, messages }) => {
    // The plan also gets a task of research, and the claims are offered to a reader.
    if (!messages[1].content.startsWith("# Task: Report")) return says("There is nothing to add.");
    const sql = "SELECT Region, SUM(Units) AS Units FROM orders GROUP BY Region";
    if (turn === 0) return calls("tables_query", { sql, title: "Units by region" });
    if (turn > 1) return says("Done.");
    const [result] = /query:\w{8}/.exec(messages.at(-1).content);
    const content = `# Orders\n\nThe north sold ${facts.units} units ([by region](${result}#B4)).
One order brought ${orderIn(facts.row)[4]} ([orders](attachment:orders.csv#E${facts.row})).\n`;
    return calls("files_write", { path: "report.md", content });
  };
}

async function attachAndRun(origin, path) {
  const body = new FormData();
  body.set("file", await openAsBlob(path), "orders.csv");
  const { id } = await (await fetch(`${origin}/api/uploads`, { method: "POST", body })).json();
  const contract = { kind: "document", path: "report.md", figures: "traced", maxRepairs: 0 };
  const skills = ["tables.query", "files.write"];
  const step = {
    key: "draft",
    role: "writer",
    tier: "cheap",
    title: "Report",
    instruction: "Report on the orders.",
    skills,
    contract,
  };
  const generator = { id: "orders", name: "Orders", steps: [step] };
  return (await runProject(origin, { brief: "Report on the orders.", attachments: [id], generator })).id;
}

async function expectBothTraced(origin, id) {
  const { entries } = await (await fetch(`${origin}/api/studio/projects/${id}/ledger`)).json();
  const states = entries.map(({ state }) => state).join();
  if (states !== "traced,traced") throw new Error(`The report's figures are not both traced: ${states}.`);
}

/** Milliseconds on the clock and on the processor. */
function sqliteImport(csv, database) {
  const script = 'TIMEFORMAT="%R %U %S"; time sqlite3 "$0" ".import --csv $1 orders"';
  const { status, stderr } = spawnSync("bash", ["--norc", "-c", script, database, csv], {
    encoding: "utf8",
    env: { PATH: process.env.PATH },
  });
  if (status !== 0) throw new Error(stderr);
  const [clock, user, system] = stderr.split(" ").map((seconds) => 1000 * Number(seconds));
  return { clock, processor: user + system };
}

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function longestWait(origin, signal) {
  let longest = 0;
  while (!signal.aborted) {
    longest = Math.max(longest, await timed(async () => (await fetch(`${origin}/api/health`)).text()));
    await sleep(10);
  }
  return longest;
}

export async function bigTable() {
  const folder = scratchFolder();
  const [small, big] = [join(folder, "small.csv"), join(folder, "big.csv")];
  const facts = { units: writeOrders(small, 100), row: 50 };
  const model = await serveModel(writer(facts));
  atTheEnd(model.close);
  const { origin, peakMemory, processorSeconds } = await startServer(environmentFor(model.baseUrl));
  // So that loading the server's modules is not what is measured.
  await attachAndRun(origin, small);
  Object.assign(facts, { units: writeOrders(big, ROWS), row: CITED_ROW });

  const imports = ["a", "b", "c"].map((name) => sqliteImport(big, join(folder, name)));
  const median = (of) =>
    percentile(
      imports.map((each) => each[of]),
      0.5,
    );

  const [finished, before, start] = [new AbortController(), processorSeconds(), performance.now()];
  const watching = longestWait(origin, finished.signal);
  const id = await attachAndRun(origin, big).finally(() => finished.abort());
  const [whole, processor] = [performance.now() - start, 1000 * (processorSeconds() - before)];
  const stall = await watching;
  await expectBothTraced(origin, id);
  const ratio = (a, b) => `${(a / b).toFixed(2)} (${a.toFixed(0)} ÷ ${b.toFixed(0)} ms)`;
  return [
    `A million rows from upload to checked report ÷ their import by sqlite3: ${ratio(whole, median("clock"))}; target 5`,
    `The same in processor time, with the answers to /api/health: ${ratio(processor, median("processor"))}`,
    `Longest wait for /api/health ÷ that import: ${ratio(stall, median("clock"))}; ÷ the whole: ${ratio(stall, whole)}; target 0.1`,
    `Peak memory of the server, which starts threads and no processes: ${peakMemory().toFixed(0)} MB; target 512`,
  ];
}
