import { expect, test } from "vitest";
import { oneStep, studioWith } from "../support/studio.ts";

async function studioOf(...requests) {
  const studio = await studioWith();
  for (const request of requests) await studio.run({ ...oneStep(), reviewPlan: true, ...request });
  const titlesFor = async (search) => (await studio.projects.list({ search })).items.map(({ title }) => title);
  return { studio, titlesFor };
}

test("a search puts the exact title first, however old, and its pages miss and repeat nothing", async () => {
  const { studio, titlesFor } = await studioOf(
    { title: "Budget" },
    { title: "Budget cuts" },
    { title: "Next year's budget" },
    { title: "Older", brief: "On the budget." },
    { title: "Unrelated" },
    { title: "Newer", brief: "On the BUDGET." },
  );
  const inOrder = ["Budget", "Budget cuts", "Next year's budget", "Newer", "Older"];

  expect(await titlesFor("budget")).toEqual(inOrder);
  const paged = [];
  for (let after = ""; after !== null; ) {
    const page = await studio.projects.list({ search: "budget", limit: 2, after });
    paged.push(...page.items.map(({ title }) => title));
    after = page.next;
  }
  expect(paged).toEqual(inOrder);
});

test("a search heeds neither case nor accents, in any script, and follows a new title", async () => {
  const { studio, titlesFor } = await studioOf({ title: "Über Äpfel" }, { title: "Отчёт", brief: "Die Straße, ΟΔΟΣ." });

  for (const search of ["über", "ÄPFEL", "uber apfel"]) expect(await titlesFor(search)).toEqual(["Über Äpfel"]);
  for (const search of ["отчёт", "STRASSE", "οδος"]) expect(await titlesFor(search)).toEqual(["Отчёт"]);
  expect(await titlesFor("%")).toEqual([]);

  await studio.projects.rename((await studio.projects.list({ search: "über" })).items[0].id, "Éclair");
  expect([await titlesFor("über"), await titlesFor("éclair")]).toEqual([[], ["Éclair"]]);
});
