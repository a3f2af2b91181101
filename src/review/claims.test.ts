import { describe, expect, test } from "vitest";
import { contextWith, testSettings } from "../../test/support/contexts.ts";
import { modelSettings, modelsFor, refuses, says, startModel } from "../../test/support/model-server.ts";
import { blocks } from "../core/standing.ts";
import { readFile } from "../formats/read.ts";
import { keepRecipe } from "../sources/computed/recipes.ts";
import { reviewClaims } from "./claims.ts";

const filler = (count) =>
  Array.from({ length: count }, (_, index) => `Other matter m${index} was discussed at length.`).join(" ");
const shops = Array.from({ length: 3000 }, (_, index) => `Shop s${index},${index === 1700 ? 99999 : 5000 + index * 7}`);
const FILES = {
  "study.md": `# Findings\n\nSome teams shipped sooner. Costs fell 12% in the year. That was before the strike. ${filler(20)}`,
  "sales.csv": "Region,2024,2025,Trend\nNorth,100,120,Rising\nSouth,95,90,Falling\nEast,40,41,Flat\nWest,60,175,Rising",
  "shops.csv": ["Shop,Revenue", ...shops].join("\n"),
  "depot.md": `Staff turnover at the Leeds depot is discussed below. ${filler(60)} Fewer people quit once wages went up.`,
  "long.md": `Staff turnover at the Leeds depot is discussed below. ${filler(400)} Fewer people quit in Leeds once wages went up. ${filler(400)} Nobody resigned in May.`,
};
const cite = (sentence, place = "study.md") => `${sentence.slice(0, -1)} ([source](attachment:${place})).`;
const claimsIn = (request) => [...request.last.matchAll(/^Claim (\d+): (.*)/gm)];

/** Supports every claim but those that have one of these words. */
const judging =
  (verdicts = {}) =>
  (request) =>
    says({
      verdicts: claimsIn(request).map(([, claim, text]) => ({
        claim: Number(claim),
        verdict: "supported",
        ...Object.entries(verdicts).find(([word]) => text.includes(word))?.[1],
      })),
    });
const PARTLY = { verdict: "partly", reason: "Only some did." };
const contradicts = (quote) => ({ verdict: "contradicted", reason: "It says otherwise.", quote });

async function project(script = judging(), more = {}) {
  const model = await startModel(script);
  const settings = testSettings({ ...modelSettings(model), contextTokens: 200_000, ...more });
  const context = await contextWith({}, { settings });
  for (const [name, text] of Object.entries(FILES)) {
    const { parts, mediaType } = await readFile(name, Buffer.from(text));
    await context.sources.add({ kind: "attachment", address: `attachment:${name}`, title: name, mediaType, parts });
  }
  const review = (text, overrides = {}) =>
    reviewClaims(
      { path: "a.md", text },
      { ...context, models: modelsFor(settings), facts: [], ...overrides },
      { target: "a.md", files: [] },
    );
  const shown = async (text) => {
    await review(text);
    return model.requests.at(-1).last;
  };
  return { ...context, model, review, shown };
}
const shownFor = async (text) => (await project()).shown(text);

describe("the judge is shown", () => {
  test("a sentence with its heading and the one before it, and the cell that its figure came from, in its table", async () => {
    const shown = await shownFor(`## Regions\n\nThe South did well. ${cite("It sold 120 in 2025.", "sales.csv#C2")}`);

    expect(shown).toContain(
      "Heading: Regions\nSentence before: The South did well.\nCites: L2 under “2025”\nFigure 120: at L2 under “2025”",
    );
    expect(shown).toContain("L2: | North | 100 | 120 | Rising |");
    expect(shown).toContain("| West | 60 | 175 | Rising |");
    expect(shown).not.toContain("[…]");
  });

  test("a cited passage with the sentences beside it and its heading, and not the whole source", async () => {
    const shown = await shownFor(cite("Costs fell 12%.", "study.md#:~:text=Costs%20fell"));

    for (const words of ["# Findings", "Some teams shipped", "before the strike", "[…]"])
      expect(shown).toContain(words);
    expect(shown).not.toContain("m19");
  });

  test("of a long table, the cited row, any row that is named and the highest, and is told that it is cut", async () => {
    const shown = await shownFor(cite("Shop s190 took 6,330, more than s2500 and the most of all.", "shops.csv#B192"));

    for (const words of [
      "| Shop | Revenue |",
      "s189",
      "s190 | 6330",
      "s2500 |",
      "s1700 | 99999",
      "too long to show whole",
    ])
      expect(shown).toContain(words);
    expect(shown.length).toBeLessThan(3000);
  });

  test("every place on a cited page that holds the figure, not only the first", async () => {
    const { sources, shown } = await project();
    const parts = [{ locator: "page=4", text: "Ferries: 48 in all. Buses: 48 in all." }];
    await sources.add({ kind: "attachment", address: "attachment:a.pdf", title: "a.pdf", mediaType: "", parts });

    expect(await shown(cite("There are 48 buses.", "a.pdf#page=4"))).toMatch(/\(page 4\).*Figure 48: at L1, and L2/s);
  });

  test("the whole page around a row that has lost its table's rules", async () => {
    const { sources, shown } = await project();
    const rows = Array.from({ length: 60 }, (_, index) => `Depot d${index} ${300 + index} ${700 + index}`);
    const parts = [{ locator: "page=2", text: ["Place Staff Vans", ...rows].join("\n") }];
    await sources.add({ kind: "attachment", address: "attachment:a.pdf", title: "a.pdf", mediaType: "", parts });

    expect(await shown(cite("It has 340 vans.", "a.pdf#page=2:~:text=Depot%20d40"))).toContain("Place Staff Vans");
  });

  test("a computed result with its code and assumptions, which it may quote", async () => {
    const { sources, records, review, shown } = await project(judging({ Sales: contradicts("WHERE year = 2024") }));
    const assumptions = [{ name: "yearly growth", value: 0.06 }];
    const parts = [{ locator: "", text: "| Total |\n| 302 |" }];
    const source = await sources.add({
      kind: "query",
      address: "query:f0ca57",
      title: "Total",
      mediaType: "",
      parts,
      assumptions,
    });
    await keepRecipe(records, source, {
      language: "sql",
      code: "SELECT sum(x) * 1.06 FROM t\nWHERE year = 2024",
      assumptions,
      tables: [],
    });
    const text = "We assume growth of 6%. Sales in 2025 give [302](query:f0ca57#A2).";

    expect(await shown(text)).toMatch(/SELECT sum\(x\).*WHERE year = 2024\nIt assumes: yearly growth = 0.06/);
    expect((await review(text)).filter(blocks)).toHaveLength(1);
  });

  test("a formula with the place of each of its numbers", async () => {
    const shown = await shownFor(
      "The North grew 20%.[^a]\n\n[^a]: `= (120 - 100) / 100`, from [Sales](attachment:sales.csv#A2:D2)",
    );

    expect(shown).toMatch(/worked out as .*120 is at L2 under “2025”; 100 is at L2 under “2024”/);
  });

  test("each row of a table, also one that has only words", async () => {
    const shown = await shownFor(
      "| Region | Trend |\n|---|---|\n| North | Rising |\n| South | Rising |\n\nSource: [Sales](attachment:sales.csv)",
    );

    expect(shown).toContain(
      "Claim 2: | South | Rising |\nIt is a row of a table.\nCaption and header: | Region | Trend |",
    );
  });

  test("a chart's title with its data", async () => {
    const chart =
      "```chart\ntype: bar\ntitle: The South leads\nsource: attachment:sales.csv\n| Region | 2025 |\n|---|---|\n| North | 120 |\n| South | 90 |\n```";

    expect(await shownFor(chart)).toMatch(/Claim 1: title: The South leads;.*\| North \| 120 \|; \| South \| 90 \|/);
  });

  test("a heading that repeats a figure without citing it", async () => {
    const shown = await shownFor(`# The South sold 120\n\n${cite("The North sold 120.", "sales.csv#C2")}`);

    expect(shown).toMatch(/Claim 1: The South sold 120\nFigure 120: the same number as in “The North sold 120.*at L2/);
  });

  test.each(["depot.md", "long.md"])("the passage of %s that bears a claim out in other words", async (name) => {
    const shown = await shownFor(cite("Staff turnover at the Leeds depot fell after the pay rise.", name));

    expect(shown).toContain("Fewer people quit");
    expect(shown.length).toBeLessThan(13_000);
  });

  test("more of a long source before a doubt is passed on", async () => {
    const { review, model } = await project((request) =>
      judging(request.text.includes("Nobody resigned") ? {} : { Staff: { verdict: "unsupported" } })(request),
    );

    expect(await review(cite("Staff all stayed that spring.", "long.md"))).toMatchObject([{ state: "passed" }]);
    expect(model.requests).toHaveLength(2);
  });

  test("a source once, however many claims of a call rest on it", async () => {
    const shown = await shownFor(["A", "B", "C"].map((name) => cite(`Team ${name} shipped sooner.`)).join("\n\n"));

    expect(shown.match(/Some teams shipped sooner/g)).toHaveLength(1);
  });
});

describe("verdicts", () => {
  test("a doubt cannot block, and after a change only the changed claim is paid for", async () => {
    const { review, model } = await project(judging({ All: PARTLY }));
    const text = `${cite("Some teams shipped sooner.")}\n\n${cite("All teams shipped sooner.")}`;

    expect(await review(text)).toMatchObject([
      {
        id: "document.claims-supported",
        state: "failed",
        basis: "opinion",
        required: false,
        measured: "1 of 2 claims supported",
        findings: [{ at: { line: 3 } }],
      },
    ]);
    expect(await review(text.replace("All", "A few"))).toMatchObject([{ state: "passed" }]);
    expect(model.requests.map((request) => claimsIn(request).length)).toEqual([2, 1]);
  });

  test.each([
    [
      "a row",
      "sales.csv#C2",
      "L3: | South | 95 | 90 | Falling |",
      "| Region | 2024 | 2025 | Trend |\n| South | 95 | 90 | Falling |",
    ],
    ["some cells of a row", "sales.csv#C2", "South | 90", "| South | 95 | 90 | Falling |"],
    [
      "two rows that stand apart",
      "sales.csv",
      "| North | 100 | 120 | Rising |\n| West | 60 | 175 | Rising |",
      "| West | 60",
    ],
    ["a sentence", "study.md", "“costs fell 12% in the year”", "Costs fell 12% in the year."],
  ])("a contradiction that quotes %s blocks, in the source's own words", async (_, place, quote, words) => {
    const { review } = await project(judging({ South: contradicts(quote) }));

    const checks = await review(cite("The South did best.", place));

    expect(checks).toMatchObject([
      { id: "document.claims-contradicted", state: "failed", basis: "opinion", required: true },
    ]);
    expect(checks[0].findings[0].detail).toContain(words);
  });

  test.each([
    ["nothing", undefined],
    ["words that are not there", "The South did worst of all."],
    ["a bare number", "120"],
    ["cells of different rows", "| North | 90 |"],
    ["a true row beside an invented one", "| South | 95 | 90 | Falling |\n| North | 1 | 2 | Rising |"],
    ["a source that the claim does not cite", "Costs fell 12% in the year."],
  ])("a contradiction that quotes %s is only a doubt", async (_, quote) => {
    const { review } = await project(judging({ South: contradicts(quote) }));

    const checks = await review(`${cite("The South did best.", "sales.csv")} ${cite("Some shipped sooner.")}`);

    expect(checks).toMatchObject([{ id: "document.claims-supported", state: "failed", required: false }]);
  });

  test("a contradiction is put to the model again in another run, and stands if the model then fails", async () => {
    let script = judging({ rose: contradicts("Costs fell 12% in the year.") });
    const { review, model } = await project((request) => script(request));
    const blocked = async (runId) => (await review(cite("Costs rose."), { run: { runId } })).some(blocks);

    expect([await blocked("one"), await blocked("one"), model.requests.length]).toEqual([true, true, 1]);
    script = () => refuses(401, "Wrong key");
    expect(await blocked("two")).toBe(true);
    script = judging();
    expect(await blocked("three")).toBe(false);
  });

  test("no model is asked about a text that rests on no source, or while a fact fails", async () => {
    const { review, model } = await project();

    expect(await review("Teams ship 12 times. We assume 5% growth.")).toEqual([]);
    expect(await review(cite("Costs rose."), { facts: [{ required: true, state: "failed" }] })).toMatchObject([
      { state: "not-run", required: false },
    ]);
    expect(model.requests).toEqual([]);
  });

  test("a figure that the user has waived is not held against the work again", async () => {
    const { review } = await project(judging({ Costs: contradicts("Costs fell 12% in the year.") }));

    expect(await review(`${cite("Costs fell 15%.")} ${cite("Some shipped sooner.")}`)).toMatchObject([
      { state: "passed", measured: "1 of 1 claim supported, 1 with a waived figure not read" },
    ]);
  });

  test.each([
    ["fails", refuses(401, "Wrong key")],
    ["answers nonsense", says("All good!")],
    [
      "leaves a claim out",
      says({
        verdicts: [
          { claim: 1, verdict: "supported" },
          { claim: 9, verdict: "supported" },
        ],
      }),
    ],
  ])("a model that %s neither blocks nor passes", async (_, turn) => {
    const { review } = await project(() => turn);

    expect(await review(`${cite("Some shipped.")} ${cite("Costs fell.")}`)).toMatchObject([
      { state: "not-run", required: false },
    ]);
  });

  test("a small model reads in batches that fit, and may doubt, but neither blocks nor passes", async () => {
    const { review, model } = await project(judging({ rose: contradicts("Costs fell 12% in the year.") }), {
      contextTokens: 4000,
    });
    const text = Array.from({ length: 30 }, (_, index) => cite(`Team t${index} stayed in Leeds.`, "long.md")).join(
      "\n\n",
    );

    expect(await review(text)).toMatchObject([
      { state: "not-run", required: false, reason: expect.stringContaining("too small") },
    ]);
    expect(await review(cite("Costs rose."))).toMatchObject([{ state: "failed", required: false }]);
    expect(Math.max(...model.requests.map(({ text }) => text.length))).toBeLessThan(8000);
  });

  test("every claim is read, however many there are", async () => {
    const { review } = await project();
    const text = Array.from({ length: 230 }, (_, index) => cite(`Team t${index} shipped sooner.`)).join("\n\n");

    expect(await review(text)).toMatchObject([{ state: "passed", measured: "230 of 230 claims supported" }]);
  });
});
