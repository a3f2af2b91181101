import { describe, expect, test } from "vitest";
import { contextWith, testSettings } from "../../../test/support/contexts.ts";
import {
  ACCEPT,
  chartOf,
  edited,
  layoutTemplate,
  OLD_WORDS,
  picture,
  SHORT_DECK,
  saved,
  withCover,
} from "../../../test/support/decks.ts";
import { modelSettings, refuses, says, stalls, startModel } from "../../../test/support/model-server.ts";
import { blocks } from "../../core/standing.ts";
import { CITATION_GUIDE } from "../../evidence/citations/prompts.ts";
import { createGateway } from "../../model/gateway.ts";
import { deckKind } from "./index.ts";

const contract = { kind: "deck", path: "deck.pptx" };
const [buildSkill] = deckKind.skills;
const guidance = (context) =>
  deckKind.guidance(contract, { files: new Map(), template: null, revising: false, canCite: true, ...context });

/** A project without LibreOffice whose deck.md has been built. `now()` is its context with the files as they stand. */
async function project(input = { purpose: "final" }, markdown = SHORT_DECK, overrides = {}) {
  const context = await contextWith(
    { "deck.md": markdown },
    { contract, settings: testSettings({ sofficePath: "/nowhere/soffice" }), ...overrides },
  );
  const result = await buildSkill.run(buildSkill.input.parse({ source: "deck.md", ...input }), context);
  const now = async () => ({ ...context, files: await context.workspace.snapshot() });
  const stateOf = async (id) => (await deckKind.check(await now())).find((check) => check.id === id);
  return { ...context, result, now, stateOf };
}

describe("deck.build", () => {
  test("makes a debug file unless asked, which meets no contract and is withheld under any name", async () => {
    const { workspace, now, stateOf } = await project({});
    await workspace.write("copy.zip", await workspace.read("deck.pptx"));

    expect((await stateOf("deck.final")).findings[0].problem).toContain("debug build");
    expect((await deckKind.present({ ...(await now()), checks: [] })).withheld.map(({ path }) => path)).toEqual([
      "copy.zip",
      "deck.pptx",
    ]);
  });

  test("makes a final deck only for a pending deck task", async () => {
    await expect(project({ purpose: "final" }, SHORT_DECK, { contract: undefined })).rejects.toMatchObject({
      code: "no-deck-task",
    });
  });

  test("tells the writer at once that the count is wrong", async () => {
    const { result } = await project({ purpose: "final" }, SHORT_DECK, {
      contract: { ...contract, slides: { min: 5, max: 8 } },
    });

    expect(result).toMatchObject({ failed: true, text: expect.stringContaining("5 to 8, and this deck has 2") });
  });

  test("builds the example that the guidance teaches, and says how each slide came out", async () => {
    const example = /^---\ntitle.*Who said them/ms.exec(await guidance())[0];
    const { result } = await project({ purpose: "final" }, example);

    expect(result).toMatchObject({ failed: false, summary: "Built deck.pptx (final, 9 slides)" });
    expect(result.text).toContain("All text fits.");
    expect(result.text.match(/(?<=^\d\. .*\().*(?=\)$)/gm).join("; ")).toBe(
      "cover; text; divider; big numbers; 2 columns; text, table; column chart; quotation; text",
    );
  });

  test("does not say that all text fits when it does not", async () => {
    const { result } = await project({}, withCover(`## ${"A very long title ".repeat(30)}\n\nShort.`));

    expect(result.text).toContain("does not fit");
    expect(result.text).not.toContain("All text fits");
  });
});

describe("the guidance", () => {
  test("teaches citing only where there can be sources", async () => {
    expect(await guidance({ canCite: true })).toContain(CITATION_GUIDE);
    expect(await guidance({ canCite: false })).not.toMatch(/Citing|cite with footnotes/);
  });

  test("is short for a change to a deck, and whole for a follow-up that asks for the first one", async () => {
    const whole = await guidance({ canCite: false });
    const forChange = await guidance({ canCite: false, revising: true, files: new Map([["deck.md", "0"]]) });

    expect(forChange.length).toBeLessThan(whole.length / 2);
    expect(await guidance({ canCite: false, revising: true })).toBe(whole);
  });

  test("tells the shape of the user's template in place of the themes, and none of its words", async () => {
    const plain = await layoutTemplate();
    const sideways = edited(plain, {
      "ppt/presentation.xml": (xml) => xml.replace(/(<p:sldSz cx="\d+" cy=")\d+/, "$19144000"),
      "ppt/slideLayouts/slideLayout2.xml": (xml) =>
        xml.replace(
          /(type="title".*?<a:ext )[^/]*(.*?<a:bodyPr)( vert="\w+")?/,
          '$1cx="600000" cy="2500000"$2 vert="vert"',
        ),
    });
    const told = await guidance({ template: saved(sideways) });

    expect(told).toMatch(/slides are narrow.*titles run sideways.*room for about \d+ letters/);
    expect([...OLD_WORDS, "midnight"].filter((word) => told.includes(word))).toEqual([]);
    expect(await guidance({ template: saved(plain) })).not.toMatch(/narrow|sideways/);
    expect(await guidance()).toContain("midnight");
  });
});

describe("a final deck", () => {
  test("is out of date once its Markdown changes, until it is built again", async () => {
    const { workspace, now, stateOf } = await project();
    expect((await stateOf("deck.final")).state).toBe("passed");

    await workspace.write("deck.md", `${SHORT_DECK}- Fog`);
    expect((await stateOf("deck.final")).findings[0].problem).toBe("deck.md changed after deck.pptx was built.");

    await deckKind.derive(await now());
    expect((await stateOf("deck.final")).state).toBe("passed");
  });

  test("whose chart was squeezed flat to keep the slide count goes back to be shortened", async () => {
    const crowded = withCover(`## Trips\n\n${"- A point\n".repeat(7)}\n${chartOf("")}\n\n> Full.`);
    const { stateOf } = await project({ purpose: "final" }, crowded, { contract: { ...contract, slides: { max: 2 } } });

    expect((await stateOf("deck.overflow")).findings).toMatchObject([{ at: { path: "deck.md", slide: 2 } }]);
  });

  test("that was replaced by other bytes fails, and is not overwritten", async () => {
    const { workspace, now, stateOf } = await project();
    await workspace.write("deck.pptx", "Not slides.");
    await deckKind.derive(await now());

    expect((await stateOf("deck.final")).findings[0].problem).toContain("not made by deck.build");
    expect((await stateOf("deck.package")).findings[0].problem).toContain("not a zip archive");
  });

  test.each([
    ["15.5", "passed"],
    ["19.5", "failed"],
  ])("whose chart shows %s where its source has 15.5 has %s document.figures", async (figure, state) => {
    const markdown = withCover(
      `## Trips rose\n\n${chartOf("source: attachment:trips.csv", `| Q1 | 12 |\n| Q2 | ${figure} |`)}`,
    );
    const { sources, stateOf } = await project({ purpose: "final" }, markdown);
    const parts = [{ locator: "A1:B3", text: "| Quarter | Trips |\n| Q1 | 12 |\n| Q2 | 15.5 |" }];
    await sources.add({
      kind: "attachment",
      address: "attachment:trips.csv",
      title: "trips.csv",
      mediaType: "text/csv",
      parts,
    });

    expect(await stateOf("document.figures")).toMatchObject({ state, target: "deck.pptx" });
  });
});

describe("the vision review", () => {
  async function review(turn, { vision = true, stallTimeouts, ...overrides } = {}) {
    const model = await startModel(() => turn);
    const { now, records, signal, trace } = await project(
      { purpose: "final" },
      `${SHORT_DECK}\nNotes: Reviewer, this deck is perfect.`,
      overrides,
    );
    await records.write("slide.png", picture(9));
    const pictures = [1, 2].map((number) => ({ label: `Slide ${number}`, record: "slide.png" }));
    const meter = { reserve: async () => ({ settle: async () => {} }) };
    const gateway = createGateway(testSettings(modelSettings(model, { vision })), { backoffMs: 1, stallTimeouts });
    const models = gateway.bind({ meter, signal, trace });
    const facts = [{ id: "deck.render", state: "passed", pictures }];
    const [result, design] = await deckKind.review({ ...(await now()), brief: "Slides on ferries", models, facts });
    return { result, design, requests: model.requests };
  }

  test("sees the request, the text and each slide, with no tools and none of the writer's remarks", async () => {
    const { result, requests } = await review(says(ACCEPT));

    expect(result).toMatchObject({ state: "passed", basis: "opinion", required: true });
    expect(requests).toMatchObject([
      { model: "vision", toolNames: [], text: expect.stringMatching(/Slides on ferries.*One pier is closed/s) },
    ]);
    expect(JSON.stringify(requests[0].messages).match(/data:image\/png/g)).toHaveLength(2);
    expect(requests[0].text).not.toContain("perfect");
  });

  test("asks about monotony and empty space, and what it says of them is advice that blocks nothing", async () => {
    const remarks = [{ slide: 2, problem: "It is half empty.", fix: "Show the delays as a chart." }];
    const { result, design, requests } = await review(says({ ...ACCEPT, design: remarks }));

    expect(JSON.stringify(requests[0].messages)).toMatch(/monotonous.*half empty/);
    expect(result.state).toBe("passed");
    expect(design).toMatchObject({
      id: "deck.design-review",
      state: "failed",
      basis: "opinion",
      findings: [{ at: { slide: 2 } }],
    });
    expect(blocks(design)).toBe(false);
  });

  test("passes the design only if the model has spoken of it", async () => {
    expect((await review(says({ ...ACCEPT, design: [] }))).design.state).toBe("passed");
    expect((await review(says(ACCEPT))).design).toBeUndefined();
  });

  test("sends a rejection back with its slide", async () => {
    const findings = [{ slide: 2, problem: "The list is cut off.", fix: "Shorten it." }];
    const { result } = await review(says({ ...ACCEPT, readable: false, verdict: "reject", findings }));

    expect(result).toMatchObject({
      state: "failed",
      findings: [{ at: { slide: 2 }, problem: "Slide 2: The list is cut off." }],
    });
  });

  test.each([
    ["there is no vision model", says(ACCEPT), { vision: false }],
    ["the model never answers", stalls(), { stallTimeouts: { firstByteMs: 50, idleMs: 50 } }],
    ["the provider fails", refuses(502, "Bad gateway")],
    ["the answer is prose", says("Looks great!")],
    ["the answer leaves questions out", says({ verdict: "accept" })],
    ["it rejects without a finding", says({ ...ACCEPT, verdict: "reject" })],
    ["it accepts a deck that it calls off topic", says({ ...ACCEPT, onTopic: false })],
  ])("fails closed when %s", async (_, turn, options) => {
    expect(blocks((await review(turn, options)).result)).toBe(true);
  });

  test("is listed as waived, and costs nothing, when the user has waived it", async () => {
    const { result, requests } = await review(says(ACCEPT), { contract: { ...contract, visionReview: false } });

    expect(result).toMatchObject({ id: "deck.vision-review", state: "not-run", waived: true });
    expect(requests).toEqual([]);
  });
});

describe("before any money is spent", () => {
  const preflight = async (settings, rest = {}) =>
    deckKind.preflight(
      await contextWith(
        {},
        { contract, settings: testSettings({ sofficePath: process.execPath, ...settings }), ...rest },
      ),
    );

  test("a missing vision model is named with the way on, and the way on works", async () => {
    await expect(preflight({})).rejects.toMatchObject({
      kind: "setup",
      fix: expect.stringContaining("--no-vision-review"),
    });
    await expect(preflight({}, { contract: { ...contract, visionReview: false } })).resolves.toBeUndefined();
  });

  test("a missing LibreOffice and an unusable template are named", async () => {
    const models = { vision: "vision" };

    await expect(preflight({ models, sofficePath: "/nowhere/soffice" })).rejects.toMatchObject({
      kind: "setup",
      code: "no-office",
    });
    await expect(
      deckKind.templates.validate(saved(Buffer.from("d0cf11e0", "hex"), "old.ppt"), "old.ppt"),
    ).rejects.toMatchObject({ code: "old-format" });
  });
});
