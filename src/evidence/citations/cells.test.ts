import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { verdictsOn } from "../../../bench/citations/labelled.ts";
import { contextWith } from "../../../test/support/contexts.ts";
import { modelsFor } from "../../../test/support/model-server.ts";
import { tableSkills } from "../../skills/tables.ts";
import { addAttachment } from "../../sources/attachments.ts";
import { passageFor } from "../../sources/search.ts";
import { checkCitations } from "./index.ts";

const BY_REGION = `SELECT Region AS region,
  SUM(CASE WHEN Year = 2024 THEN "Revenue (EUR)" END) AS revenue_2024,
  SUM(CASE WHEN Year = 2025 THEN "Revenue (EUR)" END) AS revenue_2025 FROM sales GROUP BY 1`;

async function sampleSales() {
  const base = await contextWith({}, { window: 8000 });
  const context = { ...base, models: modelsFor(base.settings) };
  await addAttachment({ name: "sales.xlsx", bytes: readFileSync("examples/data-report/sales.xlsx") }, context);
  const skill = tableSkills.find(({ id }) => id === "tables.query");
  const address = /query:\w+/.exec((await skill.run({ sql: BY_REGION }, context)).text)[0];
  const problems = async (markdown) =>
    (await checkCitations({ path: "a.md", markdown }, context, { target: "a.md", files: [] })).flatMap(({ findings }) =>
      findings.map(({ problem }) => problem),
    );
  return { ...context, address, problems };
}

test.each(["tables-3", "tables-4"])(
  "no honest sentence of %s is flagged, and 95%% of planted ones are",
  async (set) => {
    const verdicts = await verdictsOn(`bench/citations/tuned/${set}.yaml`);
    const planted = verdicts.filter(({ caughtBy }) => caughtBy);

    expect(verdicts.filter(({ caughtBy, problem }) => !caughtBy && problem)).toEqual([]);
    expect(planted.filter(({ problem }) => problem).length / planted.length).toBeGreaterThanOrEqual(0.95);
  },
);

test("a wrong figure is answered with the row that was meant, and a citation opens on that row", async () => {
  const { address, problems, sources } = await sampleSales();
  const claim = (revenue) => `By region, the North's revenue in 2025 was €${revenue} million`;

  const { text, highlight } = await passageFor(sources, address, claim(9.7));

  expect(text.slice(highlight.start, highlight.end)).toBe("| North | 7419090 | 9695250 |");
  expect(await problems(`${claim(6.6)} (${address}).`)).toEqual([
    expect.stringContaining("region: North; revenue_2024: 7419090; revenue_2025: 9695250"),
  ]);
});

test("a table of the document is held to the result cell by cell", async () => {
  const { address, problems } = await sampleSales();
  const table = (north) =>
    `| Region | 2024 (€m) | 2025 (€m) |\n|---|---|---|\n| North | ${north} |\n| West | 4.02 | 3.65 |\n\nSource: [Sales](${address})`;

  expect(await problems(table("7.42 | 9.70"))).toEqual([]);
  expect(await problems(table("9.70 | 7.42"))).toHaveLength(2);
  expect(await problems(table("7.42 | 6.59"))).toHaveLength(1);
});

test("a row of a long sheet is found by all its keys", async () => {
  const { problems } = await sampleSales();
  const claim = (units) => `In the third quarter of 2025 the South sold [${units} cargo bikes](attachment:sales.xlsx).`;

  expect(await problems(claim(193))).toEqual([]);
  for (const elsewhere of [494, 101, 83]) expect(await problems(claim(elsewhere))).toHaveLength(1);
});
