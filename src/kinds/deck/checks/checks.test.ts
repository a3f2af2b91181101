import { describe, expect, test } from "vitest";
import { contextWith, testSettings } from "../../../../test/support/contexts.ts";
import {
  build,
  drawn,
  drawnSlide,
  drawnTemplate,
  EXAMPLE,
  edited,
  layoutTemplate,
  picture,
  SHORT_DECK,
  saved,
  withCover,
} from "../../../../test/support/decks.ts";
import { installed } from "../../../../test/support/installed.ts";
import { startWeb } from "../../../../test/support/web-server.ts";
import { deckViewRecord } from "../../../core/deck-view.ts";
import { blocks } from "../../../core/standing.ts";
import { THEMES } from "../../../core/themes.ts";
import { deckKind } from "../index.ts";

const SLIDE = "ppt/slides/slide2.xml";
const SLIDE_LINKS = "ppt/slides/_rels/slide2.xml.rels";
const LONG = "These words go on and on, well past the foot of any small box that is meant to hold them. ".repeat(3);

/** Without LibreOffice, which only deck.render needs. `failed` maps each failed check to its problems. */
async function check(bytes, overrides = {}) {
  const context = await contextWith({}, { settings: testSettings({ sofficePath: "/nowhere/soffice" }), ...overrides });
  const checks = await deckKind.checkTarget(saved(bytes, "deck.pptx"), context);
  const failed = checks.filter(({ state }) => state === "failed");
  const problems = (some) =>
    Object.fromEntries(some.map(({ id, findings }) => [id, findings.map(({ problem }) => problem).join("\n")]));
  return { checks, failed: problems(failed.filter(blocks)), warned: problems(failed.filter((one) => !blocks(one))) };
}

const shortDeckWith = async (edits) => edited((await build(SHORT_DECK)).bytes, edits);
const slideOf = (...shapes) => shortDeckWith({ [SLIDE]: drawnSlide("FFFFFF", ...shapes) });

test.each([
  ...THEMES.map(({ id }) => [id, () => id]),
  ["a template's layouts", async () => saved(await layoutTemplate())],
  ["a template's sample slides", async () => saved(await drawnTemplate())],
])("a good deck in %s fails no check", async (_, make) => {
  const template = await make();
  const { checks, failed } = await check((await build(EXAMPLE, { template })).bytes, { template });

  expect(failed).toEqual({});
  expect(checks.find(({ id }) => id === "deck.template").state).toBe("passed");
  expect(checks.filter(blocks)).toMatchObject([
    { id: "deck.render", state: "not-run", reason: expect.stringContaining("LibreOffice") },
  ]);
});

test.each([
  ["a missing part", { "ppt/theme/theme1.xml": null }, "which is missing"],
  ["a part that nothing refers to", { "ppt/media/old.png": picture(1) }, "nothing refers to it"],
  [
    "a slide with no content type",
    { "[Content_Types].xml": (xml) => xml.replace(/<Override PartName="\/ppt\/slides\/slide2[^>]*>/, "") },
    "not declared as a slide",
  ],
  [
    "two slides with one id",
    { "ppt/presentation.xml": (xml) => xml.replace('id="257"', 'id="256"') },
    "Two slides have the id 256",
  ],
  ["a slide with no id", { "ppt/presentation.xml": (xml) => xml.replace('id="257" ', "") }, "A slide has no id"],
  ["two shapes with one id", { [SLIDE]: (xml) => xml.replace('id="3"', 'id="2"') }, "two shapes with the id 2"],
  ["an impossible position", { [SLIDE]: drawnSlide("FFFFFF", drawn([NaN, 0, 90, 90], { fill: "000000" })) }, 'x="NaN"'],
  [
    "a quote in a font's name",
    { [SLIDE]: drawnSlide("FFFFFF", drawn([0, 0, 90, 90], { text: "Hi", font: '"Segoe UI"' })) },
    "not well-formed",
  ],
])("%s fails deck.package", async (_, edits, problem) => {
  expect((await check(await shortDeckWith(edits))).failed["deck.package"]).toContain(problem);
});

test("masters and layouts may lack their optional ids", async () => {
  const withoutIds = (xml) => xml.replace(/(<p:sld(?:Master|Layout)Id) id="\d+"/g, "$1");
  const edits = { "ppt/presentation.xml": withoutIds, "ppt/slideMasters/slideMaster1.xml": withoutIds };
  const template = saved(edited(await layoutTemplate(), edits));

  expect((await check((await build(SHORT_DECK, { template })).bytes)).failed).toEqual({});
});

describe("a slide", () => {
  test.each([
    ["text past its box", () => slideOf(drawn([50, 50, 300, 40], { text: LONG, fill: "EEEEEE" })), "deck.overflow"],
    ["text off the slide", () => slideOf(drawn([50, 480, 300, 40], { text: LONG })), "deck.overflow"],
    [
      "text that runs into other text",
      () => slideOf(drawn([50, 50, 300, 40], { text: LONG }), drawn([50, 120, 300, 40], { text: "Below" })),
      "deck.overflow",
    ],
    [
      "too many bullets",
      async () => (await build(withCover(`## A\n\n${"- Point\n".repeat(18)}`), { mostSlides: 2 })).bytes,
      "deck.overflow",
    ],
    [
      "too many rows",
      async () => (await build(withCover(`## A\n\n| A |\n|---|\n${"| b |\n".repeat(30)}`), { mostSlides: 2 })).bytes,
      "deck.overflow",
    ],
    [
      "black text on a navy panel",
      () => slideOf(drawn([0, 0, 500, 300], { fill: "10204A" }), drawn([50, 50, 300, 40], { text: "Dim" })),
      "deck.contrast",
    ],
    [
      "an empty placeholder",
      () => shortDeckWith({ [SLIDE]: (xml) => xml.replace("Ferries run late", "") }),
      "deck.placeholders",
    ],
    [
      "stand-in text",
      () => slideOf(drawn([50, 50, 600, 40], { text: "Presented by [Your name]" })),
      "deck.placeholders",
    ],
    ["a character that no font has", () => slideOf(drawn([50, 50, 600, 40], { text: "Odd \u{E0FFF}" })), "deck.glyphs"],
  ])("with %s fails, and is named", async (_, make, id) => {
    expect((await check(await make())).failed).toEqual({ [id]: expect.stringMatching(/^Slide 2: /) });
  });

  test.each([
    ["a bare text box whose text runs on into free space", [drawn([50, 50, 300, 40], { text: LONG })]],
    [
      "white text on a navy panel",
      [drawn([0, 0, 500, 300], { fill: "10204A" }), drawn([50, 50, 300, 40], { text: "Clear", colour: "FFFFFF" })],
    ],
  ])("with %s passes", async (_, shapes) => {
    expect((await check(await slideOf(...shapes))).failed).toEqual({});
  });
});

test("the template's own faint colour and a missing brand font are warnings", async () => {
  const pale = (xml) => xml.replace("23392F", "7FAF00").replace("Georgia", "Brand Grotesque");
  const template = saved(edited(await layoutTemplate(), { "ppt/theme/theme1.xml": pale }));
  const { failed, warned } = await check((await build(SHORT_DECK, { template })).bytes, { template });

  expect(failed).toEqual({});
  expect(warned).toEqual({
    "deck.template-colours": expect.stringContaining("#7FAF00"),
    "deck.fonts": expect.stringContaining("Brand Grotesque"),
  });
});

test("the slide count and required terms are read from the slides, not the notes", async () => {
  const { bytes } = await build(`${SHORT_DECK}\nNotes: The budget is tight.`);

  expect(
    (await check(bytes, { contract: { kind: "deck", slides: { min: 2, max: 2 }, terms: ["PIER"] } })).failed,
  ).toEqual({});
  expect((await check(bytes, { brief: "Five slides", contract: { kind: "deck", terms: ["budget"] } })).failed).toEqual({
    "deck.slides": expect.stringContaining("has 2 slides"),
    "deck.terms": expect.stringContaining('"budget"'),
  });
});

test("a debug build is known wherever it is copied", async () => {
  expect((await check((await build(SHORT_DECK, { purpose: "debug" })).bytes)).failed).toEqual({
    "deck.final": expect.stringContaining("debug build"),
  });
});

describe("against a template", () => {
  test("the template with one object replaced fails, for what is left in slides, notes, charts and comments", async () => {
    const old = await layoutTemplate();
    const lazy = edited(old, {
      "ppt/slides/slide1.xml": (xml) => xml.replace("Zanzibar office annual review", "Harbour ferry plan"),
    });
    const { failed } = await check(lazy, { template: saved(old) });

    expect(Object.keys(failed)).toEqual(["deck.template-text"]);
    for (const word of ["Quokka", "Marzipan", "Obsidian", "Gondola"])
      expect(failed["deck.template-text"]).toContain(word);
  });

  test("an old sentence is found inside a new one, unless the user wrote it, and a common heading is no copy", async () => {
    const template = saved(await layoutTemplate());
    const { bytes } = await build(
      withCover("## Next steps\n\n- As you know, the NORTHERN warehouse moved to a larger site"),
      { template },
    );

    expect((await check(bytes, { template })).failed["deck.template-text"]).toMatch(
      /^Slide 2 still has the template's text: "As you know[^"]*"\.$/,
    );
    expect(
      (await check(bytes, { template, brief: "Say that the northern warehouse moved to a larger site." })).failed,
    ).toEqual({});
  });

  test("a deck in another design, or with one object of the design replaced, fails deck.template", async () => {
    const template = saved(await layoutTemplate());
    const { bytes } = await build(SHORT_DECK, { template });
    const recoloured = edited(bytes, {
      "ppt/slideLayouts/slideLayout1.xml": (xml) => xml.replace('val="accent1"', 'val="accent4"'),
    });

    expect((await check((await build(SHORT_DECK)).bytes, { template })).failed).toEqual({
      "deck.template": expect.stringContaining("its master"),
    });
    expect((await check(recoloured, { template })).failed).toEqual({
      "deck.template": expect.stringMatching(/^Slide 1: its layout/),
    });
  });
});

test.runIf(installed.office)(
  "every slide is rendered and kept, a hidden one too, and a linked picture is not fetched",
  async () => {
    const web = await startWeb({});
    const { bytes } = await build(withCover("## Pier\n\n![A pier](p.png)\n\nNotes: Look."), {
      files: { "p.png": picture(1) },
    });
    const linked = edited(bytes, {
      [SLIDE]: (xml) => xml.replace("<p:sld ", '<p:sld show="0" ').replace("r:embed", "r:link"),
      [SLIDE_LINKS]: (xml) =>
        xml.replace(/Target="..\/media[^"]*"/, `Target="${web.url("/p.png")}" TargetMode="External"`),
    });
    const context = await contextWith();

    const render = (await deckKind.checkTarget(saved(linked, "deck.pptx"), context)).find(
      ({ id }) => id === "deck.render",
    );

    expect(render).toMatchObject({ state: "passed", measured: "2 of 2 slides" });
    const view = await context.records.readJson(deckViewRecord(render.files[0].sha256));
    expect(view.slides[1]).toMatchObject({ title: "Pier", notes: "Look.", picture: render.pictures[1].record });
    expect((await context.records.readText(view.pdf)).slice(0, 4)).toBe("%PDF");
    expect(web.requests).toEqual([]);
  },
);
