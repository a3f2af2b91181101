import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { backupOf, restoredStudio, verify } from "../data/support.ts";
import { newDatabase } from "../support/database.ts";
import { projectOf, reportRequest, scriptOf, sentence } from "../support/refreshing.ts";
import { studioWith } from "../support/studio.ts";
import { ordersCsv } from "../support/tables.ts";

const REPORT = sentence(
  "One order brought 44,192.25[^a]. The north sold 73,443 units[^q].",
  "[^a]: [orders.csv](attachment:orders.csv#E3456)",
  "[^q]: [Units](query:Q1#A2)",
);
const NORTH = "SELECT SUM(Units) AS Units FROM orders WHERE Region = 'North'";
const work = () => projectOf(REPORT, { files: { "orders.csv": ordersCsv() }, queries: [NORTH] });

test("a cell in the middle of a big table is proved by a hand-over, which holds no other rows unless asked", async () => {
  const { studio, id } = await work();

  for (const attachments of ["cited", true]) {
    const folder = await studio.handOverTo({ id }, { attachments });
    const { checks } = await verify(folder.root);
    const texts = await Promise.all((await folder.list()).map((path) => folder.readText(path)));

    expect(checks.filter(({ required, state }) => required && state !== "passed")).toEqual([]);
    expect(checks.find((check) => check.id === "document.figures").state).toBe("passed");
    expect(texts.join().includes("A-103457")).toBe(attachments === true);
  }
});

test("a refresh finds a cited row of a big table where it has moved to", async () => {
  const { refresh, text } = await work();
  const moved = (row, line) =>
    row === 3456 ? [] : row === 1200 ? [line, "A-103456,North,2024-03-27,63,50000.5"] : line;

  const project = await refresh({ "orders.csv": ordersCsv(moved) });

  expect(project.failure).toBeNull();
  expect(await text()).toMatch(/brought 50,000.50.*sold 73,444 units.*#E1201\)/s);
});

test("a refresh does not choose between two rows of a big table that have the cited labels", async () => {
  const { refresh, text } = await work();
  const doubled = (row, line) => (row === 1200 ? [line, "A-103456,North,2024-03-27,63,50000.5"] : line);

  const project = await refresh({ "orders.csv": ordersCsv(doubled) });

  expect(await text()).toContain("brought 44,192.25");
  expect(JSON.stringify(project)).toContain("2 rows that could be");
});

const tableFiles = (studio, id) =>
  readdirSync(studio.settings.home, { recursive: true }).filter((path) => path.includes(id) && /tables./.test(path));

test("a wrong figure that cites a cell in the middle fails the run", async () => {
  const studio = await studioWith(scriptOf(REPORT.replace("44,192.25", "44,193.25"), [NORTH]));
  const attachments = [await studio.upload("orders.csv", ordersCsv())];

  const { status, checks } = await studio.run({ ...reportRequest({ maxRepairs: 0 }), attachments });

  expect(status).toBe("failed");
  expect(checks.find(({ id }) => id === "document.figures").findings).toMatchObject([
    { problem: expect.stringContaining("44,193.25") },
  ]);
});

test("a project that is run again has tables of its own, which outlast the first and a backup", async () => {
  const { studio, id } = await work();
  const again = await studio.settle(studio.projects.runAgain(id, {}));
  expect(tableFiles(studio, id)).not.toEqual([]);

  await studio.projects.remove(id);
  const restored = await restoredStudio(await backupOf(studio), studio, { databaseUrl: await newDatabase() });
  const attachments = [await restored.upload("orders.csv", ordersCsv(undefined, 6100))];

  expect(tableFiles(studio, id)).toEqual([]);
  expect((await restored.settle(restored.projects.recheck(again.id))).status).toBe("done");
  expect((await restored.settle(restored.projects.refresh(again.id, { attachments }))).status).toBe("done");
});

test("a stop during a load leaves no file and no source, and resume loads the table whole", async () => {
  const studio = await studioWith(scriptOf(REPORT, [NORTH]));
  const south = "A-1,South,2024-03-10,4,5\n".repeat(200_000);
  const attachments = [await studio.upload("orders.csv", ordersCsv() + south)];
  const { id } = await studio.projects.create({ ...reportRequest(), attachments });
  await expect.poll(() => tableFiles(studio, id).join(), { interval: 5 }).toContain("new.sqlite");

  await studio.projects.stop(id);

  await expect.poll(() => tableFiles(studio, id)).toEqual([]);
  expect(await (await studio.ledgers.sources(id)).list()).toEqual([]);
  expect((await studio.settle(studio.projects.resume(id))).status).toBe("done");
});
