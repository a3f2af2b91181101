import { expect, test } from "vitest";
import { contextWith, testSettings } from "../../test/support/contexts.ts";
import { modelSettings, modelsFor, refuses, says, startModel } from "../../test/support/model-server.ts";
import { documentKind } from "../kinds/document/index.ts";

const cite = (sentence) => `${sentence.slice(0, -1)} ([study](https://a.example)).`;
const judge = ({ last }) =>
  says({
    verdicts: [...JSON.stringify(last).matchAll(/Claim (\d+): (\w+)/g)].map(([, claim, word]) => ({
      claim: Number(claim),
      verdict: word === "All" ? "partly" : "supported",
      reason: "Only some did.",
    })),
  });

const STUDY = `Some teams shipped sooner. ${"Other matters were discussed at length. ".repeat(40)}`;

async function review(markdown, script, more = {}, text = STUDY) {
  const model = await startModel(script);
  const settings = testSettings({ ...modelSettings(model), ...more });
  const context = await contextWith({ "a.md": markdown }, { settings, contract: { kind: "document", path: "a.md" } });
  await context.sources.add({
    kind: "page",
    address: "https://a.example",
    title: "Study",
    mediaType: "text/html",
    parts: [{ locator: "", text }],
  });
  const again = () => documentKind.reviewClaims({ ...context, models: modelsFor(settings), facts: [] });
  return { checks: await again(), again, model };
}

test("a claim that goes beyond its passage comes back as an opinion that cannot block, and is paid for once", async () => {
  const { checks, again, model } = await review(
    `${cite("Some teams shipped sooner.")}\n\n${cite("All teams shipped sooner.")}`,
    judge,
  );

  expect(checks).toMatchObject([
    {
      state: "failed",
      basis: "opinion",
      required: false,
      measured: "1 of 2 claims supported",
      findings: [{ at: { line: 3 } }],
    },
  ]);
  expect(await again()).toEqual(checks);
  expect(model.requests).toHaveLength(1);
});

test("no model is asked about a document that cites nothing", async () => {
  const { checks, model } = await review("Teams ship.", judge);

  expect([checks, model.requests]).toEqual([[], []]);
});

test("a model that fails leaves the opinion not run", async () => {
  const { checks } = await review(cite("Some teams shipped sooner."), refuses(401, "Wrong key"));

  expect(checks).toMatchObject([{ state: "not-run", required: false }]);
});

test("many claims are read in batches that fit a small window", async () => {
  const markdown = Array.from({ length: 30 }, (_, index) => cite(`Team t${index} shipped sooner.`)).join("\n\n");

  const { checks, model } = await review(markdown, judge, { contextTokens: 4000 });

  expect(checks).toMatchObject([{ state: "not-run", reason: expect.stringContaining("too small") }]);
  expect(Math.max(...model.requests.map(({ text }) => text.length))).toBeLessThan(8000);
});

test("the model is shown the header and the row of every figure, however far apart they stand", async () => {
  const rows = Array.from({ length: 200 }, (_, index) => `| Shop s${index} | ${5000 + index * 7} |`);
  const text = ["| shop | total_revenue |", ...rows].join("\n");

  const { model } = await review(cite("Total revenue was 5,021 at s3 and 6,330 at s190."), judge, {}, text);

  for (const line of ["total_revenue", rows[3], rows[190]]) expect(model.requests[0].text).toContain(line);
});
