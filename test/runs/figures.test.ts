import { expect, test } from "vitest";
import { calls } from "../support/model-server.ts";
import { oneStep, studioWith } from "../support/studio.ts";
import { byTask, post, writes } from "./scripts.ts";

const SALES = "Region,Sales\nNorth,120\nSouth,90\n";
const CHART = "# Sales\n\n```chart\ntype: bar\n\n| Region | Sales |\n|---|---|\n| North | 977 |\n```\n";

const failedIn = ({ checks }) => checks.filter(({ state }) => state === "failed").map(({ id }) => id);
const rowMark = ({ last }, label) => new RegExp(`${label} .*\\[\\^(\\w+)\\]`).exec(last)[1];

async function runWithSales(draft, clauses) {
  const studio = await studioWith(byTask({ draft }));
  const attachments = [await studio.upload("sales.csv", Buffer.from(SALES))];
  return { studio, project: await studio.run({ ...oneStep(post({ maxRepairs: 0, ...clauses })), attachments }) };
}

test("a cell that the writer points at is handed over as a link to that cell", async () => {
  const { studio, project } = await runWithSales([
    calls("sources_read", { address: "sales.csv" }),
    (request) => writes("post.md", `The North sold 120.[^${rowMark(request, "North")}B]`),
  ]);

  expect(project.status).toBe("done");
  expect(await (await studio.handOverTo(project)).readText("post.md")).toContain(
    "[sales.csv](attachment:sales.csv#B2)",
  );
});

test("a figure from another cell than the one pointed at fails", async () => {
  const { project } = await runWithSales([
    calls("sources_read", { address: "sales.csv" }),
    (request) => writes("post.md", `The North sold 90.[^${rowMark(request, "North")}B]`),
  ]);

  expect(failedIn(project)).toEqual(["document.figures"]);
});

test("with an attachment, a chart without a source fails, unless the contract asks only for cited figures", async () => {
  const traced = await runWithSales([writes("post.md", CHART)]);
  const cited = await runWithSales([writes("post.md", CHART)], { figures: "cited" });

  expect(failedIn(traced.project)).toEqual(["document.untraced-figures"]);
  expect(traced.project.contracts).toMatchObject([{ figures: "traced" }]);
  expect(cited.project.status).toBe("done");
});

test("work without attachments or research need not trace its figures", async () => {
  const studio = await studioWith(byTask({ draft: [writes("post.md", CHART)] }));

  const project = await studio.run(oneStep(post()));

  expect(project.status).toBe("done");
  expect(project.contracts[0]).not.toHaveProperty("figures");
});

test("a figure that failed in a later edit does not count against an earlier revision", async () => {
  const { studio, project } = await runWithSales([writes("post.md", "We aim for a margin of 47%.")]);
  const content = "Revenue grew 47% ([sales](attachment:sales.csv)).";

  const edited = await studio.settle(studio.projects.edit(project.id, { path: "post.md", content }));
  const restored = await studio.settle(studio.projects.restore(project.id, 1));

  expect(failedIn(edited)).toEqual(["document.figures"]);
  expect(restored).toMatchObject({ revision: 3, status: "done" });
});
