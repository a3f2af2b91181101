import { expect, test } from "vitest";
import { cell, csv, findingsOf, projectOf, sentence } from "../support/refreshing.ts";

const table = (header, ...rows) =>
  sentence(
    [header, header.replace(/[^|]+/g, "---"), ...rows, "", "Source: [sales.csv](attachment:sales.csv)"].join("\n"),
  );

async function refreshed(text, header, before, after) {
  const work = await projectOf(text, { files: { "sales.csv": csv(before, header) } });
  const project = await work.refresh({ "sales.csv": csv(after, header) });
  return { project, now: await work.text(), asked: work.asked() };
}

test("words that a table copies from its source follow it, and the writer's own are named", async () => {
  const { project, now } = await refreshed(
    table(
      "| Region | Revenue | Status | Comment |",
      "| North | 500 | **On track** | The largest |",
      "| South | 400 | Late | |",
    ),
    "Region,Revenue,Status",
    ["North,500,On track", "South,400,Late"],
    ["North,300,Late", "South,400,On track"],
  );

  expect(now).toContain("| North | 300 | **Late** | The largest |\n| South | 400 | On track | |");
  expect(project.refresh.figures).toContainEqual(
    expect.objectContaining({ sentence: "South, Status", from: "Late", to: "On track" }),
  );
  expect(project.refresh.notes).toEqual([expect.stringContaining("“The largest”")]);
});

test("a sentence goes to the model when a word that it took from its row has changed, though its figure has not", async () => {
  const text = sentence("North is on track, with 500[^a].", cell("a", "B2"));

  const { asked } = await refreshed(
    text,
    "Region,Revenue,Status",
    ["North,500,On track", "South,400,Late"],
    ["North,500,Late", "South,400,Late"],
  );

  expect(asked[0].text).toContain("| North | 500 | Late |");
});

test("a new row has a name and its own sign, however the writer spelt the others", async () => {
  const text = table("| Month | Profit |", "| Jan 2025 | (1,100) |", "| Feb 2025 | 1,200 |");
  const rows = ["2025-01,-1100", "2025-02,1200"];

  const { project, now } = await refreshed(text, "Month,Profit", rows, [...rows, "2025-03,1300"]);

  expect([project.status, now]).toEqual(["done", expect.stringContaining("| 2025-03 | 1,300 |")]);
});

test("two formulas that were the same by chance go their own ways", async () => {
  const notes = [cell("a", "B2"), cell("b", "C2"), cell("c", "B3"), cell("d", "C3")];
  const formulas = ["f", "g"].map((label) => `[^${label}]: \`= (500 - 400) / 400\``);
  const text = sentence("North grew 25%[^a][^b][^f]. South grew 25%[^c][^d][^g].", ...notes, ...formulas);

  const { project, now } = await refreshed(
    text,
    "Region,Plan,Actual",
    ["North,400,500", "South,400,500"],
    ["North,400,600", "South,400,500"],
  );

  expect(project.status).toBe("done");
  expect(now).toMatch(/North grew 50%.*South grew 25%.*\(600 - 400\).*\(500 - 400\)/s);
});

const TOP = table("| Region | Revenue |", "| North | 900 |", "| South | 800 |", "| West | 700 |");
const RANKED = ["East,100", "North,900", "South,800", "West,700"];

test("a table of the largest three is not accepted once a fourth has overtaken one", async () => {
  const { project } = await refreshed(TOP, "Region,Revenue", RANKED, RANKED.with(0, "East,750"));

  expect(findingsOf(project, "refresh.figures")).toEqual([expect.stringMatching(/West.*now comes after “East”/)]);
});

test("a new row that the work does not show is named", async () => {
  const { project } = await refreshed(TOP, "Region,Revenue", RANKED, [...RANKED, "Isles,50"]);

  expect(project).toMatchObject({ status: "done", refresh: { notes: [expect.stringContaining("the row “Isles”")] } });
});
