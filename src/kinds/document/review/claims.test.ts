import { expect, test } from "vitest";
import { contextWith, testSettings } from "../../../../test/support/contexts.ts";
import { modelSettings, modelsFor, refuses, says, startModel } from "../../../../test/support/model-server.ts";
import { documentKind } from "../index.ts";

const cite = (sentence) => `${sentence.slice(0, -1)} ([study](https://a.example)).`;
const judge = ({ last }) =>
  says({
    verdicts: [...JSON.stringify(last).matchAll(/Claim (\d+): (\w+)/g)].map(([, claim, word]) => ({
      claim: Number(claim),
      verdict: word === "All" ? "partly" : "supported",
      reason: "Only some did.",
    })),
  });

async function review(markdown, script, more = {}) {
  const model = await startModel(script);
  const settings = testSettings({ ...modelSettings(model), ...more });
  const context = await contextWith({ "a.md": markdown }, { settings, contract: { kind: "document", path: "a.md" } });
  const text = `Some teams shipped sooner. ${"Other matters were discussed at length. ".repeat(40)}`;
  await context.sources.add({
    kind: "page",
    address: "https://a.example",
    title: "Study",
    mediaType: "text/html",
    parts: [{ locator: "", text }],
  });
  const again = () => documentKind.review({ ...context, models: modelsFor(settings), facts: [] });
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

  expect(checks).toMatchObject([{ state: "passed", measured: "30 of 30 claims supported" }]);
  expect(Math.max(...model.requests.map(({ text }) => text.length))).toBeLessThan(8000);
});
