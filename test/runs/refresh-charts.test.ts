import { expect, test } from "vitest";
import { chartText, fenced } from "../support/charts.ts";
import { cell, csv, NEXT_SALES, projectOf } from "../support/refreshing.ts";

const reportWith = (...settings) => {
  const rows = ["Region;Revenue", "North;48,213", "South;35,120", "West;20,480"];
  return `# Sales\n\n${fenced(chartText(["source: attachment:sales.csv", ...settings], ...rows))}\n\n${cell("a", "B3")}\n`;
};

test("a chart's note and target get the new figures, and its settings let go of a row that is gone", async () => {
  const settings = [
    "highlight: North, West",
    "note: North: Sold 48,213",
    "note: West: New",
    "target: Rival 35,120[^a]",
  ];
  const { refresh, text } = await projectOf(reportWith(...settings));

  expect(await refresh({ "sales.csv": NEXT_SALES })).toMatchObject({
    status: "done",
    refresh: { notes: ["A chart in post.md no longer points at “West”, whose row is gone."] },
  });
  expect(await text()).toContain(
    "highlight: North\nnote: North: Sold 45,900\nnote: West, New\ntarget: Rival 61,377[^a]",
  );
});

test("a chart's settings follow a row that is renamed", async () => {
  const { refresh, text } = await projectOf(
    reportWith("highlight: North", "note: North: Ahead", "target: Rival 35,120[^a]"),
  );
  const next = { "sales.csv": csv(["Nordics,50100,320", "South,36000,280", "West,20480,140"]) };

  expect(await refresh(next, { renames: [{ from: "North", to: "Nordics" }] })).toMatchObject({ status: "done" });
  expect(await text()).toContain("highlight: Nordics\nnote: Nordics: Ahead\n");
});
