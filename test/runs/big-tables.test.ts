import { expect, test } from "vitest";
import { verify } from "../data/support.ts";
import { projectOf, sentence } from "../support/refreshing.ts";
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
