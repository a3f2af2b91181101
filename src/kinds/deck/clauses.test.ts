import { expect, test } from "vitest";
import { contextWith, testSettings } from "../../../test/support/contexts.ts";
import { build, chartOf, EXAMPLE, edited, SHORT_DECK, saved, withCover } from "../../../test/support/decks.ts";
import { photo } from "../../../test/support/photos.ts";
import { sha256 } from "../../store/hash.ts";
import { recordBuild } from "./builds.ts";
import { deckKind } from "./index.ts";

const PHOTO = await photo(600, 400).png().toBuffer();
const SOURCE = withCover(`## Rents differ\n\n| Site | Rent |\n|---|---|\n| Annex | 900 |

## Trips rose\n\n${chartOf("type: column\ntitle: Trips a day")}\n\nNotes: Mention the synergy

## The pier\n\n![The old pier](pier.png)

## What riders say\n\n> It is always late.[^a]\n>\n> — A rider\n\n[^a]: [Ferries, piers — a survey](https://a.example/1,2)`);

const built = async (source = SOURCE) => (await build(source, { files: { "pier.png": PHOTO } })).bytes;
const hiding = (bytes, slide) =>
  edited(bytes, { [`ppt/slides/slide${slide}.xml`]: (xml) => xml.replace("<p:sld ", '<p:sld show="0" ') });

/** The result of the one clause that is given. */
async function resultOf(bytes, clauses) {
  const settings = testSettings({ sofficePath: "/nowhere/soffice" });
  const context = await contextWith({}, { settings, contract: deckKind.schema.parse({ kind: "deck", ...clauses }) });
  const checks = await deckKind.checkTarget(saved(bytes, "deck.pptx"), context);
  return checks.find(({ id }) => id === deckKind.provable[Object.keys(clauses)[0]].check);
}

test("every clause that an ask can be bound to takes its own example, and is held by the check that it names", async () => {
  const bytes = await built(`${SHORT_DECK}- We hope for synergy with the buses`);
  for (const [clause, { usage }] of Object.entries(deckKind.provable)) {
    const example = JSON.parse(/^(\{.*?\}|\[.*?\]|".*?")/.exec(usage)[0]);

    expect(await resultOf(bytes, { [clause]: example }), clause).toMatchObject({ state: "failed", required: true });
  }
});

test.each([
  [{ tables: { min: 1 } }, 2],
  [{ charts: { min: 1, type: "bar" } }, 3],
  [{ pictures: { min: 1 } }, 4],
  [{ terms: ["annex"] }, 2],
])("%j is met on slide %i, unless that is hidden", async (clauses, slide) => {
  const bytes = await built();

  expect(await resultOf(bytes, clauses)).toMatchObject({ state: "passed", found: [{ at: { slide } }] });
  expect(await resultOf(hiding(bytes, slide), clauses)).toMatchObject({ state: "failed" });
});

test("a chart of another type does not count", async () => {
  expect(await resultOf(await built(), { charts: { min: 1, type: "pie" } })).toMatchObject({ state: "failed" });
});

test("a logo, and an ornament on every slide, are no pictures", async () => {
  const slide = "## The pier\n\n![](pier.png)\n\n";
  const loose = (xml) => xml.replace(/(<p:pic>.*?)<p:ph[^>]*>/, "$1").concat(" ");
  const small = (xml) => loose(xml).replace(/(<p:pic>.*?<a:ext )[^/]*/, '$1cx="600000" cy="300000"');
  const countIn = async (source, edit, numbers) => {
    const edits = Object.fromEntries(numbers.map((number) => [`ppt/slides/slide${number}.xml`, edit]));
    return (await resultOf(edited(await built(withCover(source)), edits), { pictures: { min: 1 } })).measured;
  };

  expect(await countIn(slide, loose, [2])).toBe("1 picture");
  expect(await countIn(slide, small, [2])).toBe("0 pictures");
  expect(await countIn(slide.repeat(3), loose, [2, 3, 4])).toBe("0 pictures");
});

test("words to avoid are found in tables, charts and notes, but not in what the builder adds", async () => {
  const { findings } = await resultOf(await built(), { avoid: ["annex", "a day", "synergy", ",", "—", "|", ":"] });

  expect(findings.map(({ item, at }) => [item, at.slide])).toEqual([
    ["annex", 2],
    ["a day", 3],
    ["synergy", 3],
  ]);
});

test("a deck's language is told from its short lines, and one that cannot be told does not block", async () => {
  const bytes = await built(EXAMPLE);

  expect(await resultOf(bytes, { language: "en" })).toMatchObject({ state: "passed" });
  expect(await resultOf(bytes, { language: "de" })).toMatchObject({ state: "failed" });
  expect(await resultOf(bytes, { language: "sw" })).toMatchObject({ state: "not-run", required: false });
});

async function shown(contents, checks = []) {
  const context = await contextWith(contents, { contract: { kind: "deck" }, checks });
  const inputs = [{ path: "deck.md", sha256: sha256(SOURCE) }];
  await recordBuild(context.records, sha256(contents["deck.pptx"] ?? ""), { purpose: "final", inputs });
  return deckKind.show({ ...context, read: (path) => context.workspace.read(path) });
}

test("a judge is shown each visible slide as it was built, with its picture", async () => {
  const render = { id: "deck.render", target: "deck.pptx", pictures: [{ label: "Slide 3", record: "three.png" }] };

  const { parts, covers } = await shown({ "deck.md": SOURCE, "deck.pptx": hiding(await built(), 1) }, [render]);

  expect(covers).toEqual(["deck.pptx", "deck.md"]);
  expect(parts.slice(0, 3)).toMatchObject([
    {
      label: "Slide 2",
      at: { path: "deck.pptx", slide: 2 },
      text: expect.stringMatching(/^Rents differ\n.*Annex \| 900/s),
    },
    { picture: "three.png", text: expect.stringMatching(/\[Chart: column\].*Q2 15\.5.*\[Speaker notes.*synergy$/s) },
    { picture: undefined, text: expect.stringContaining("[Picture: The old pier]") },
  ]);
});

test("a deck that is missing or cannot be read is not shown", async () => {
  expect(await shown({ "deck.md": SOURCE })).toBeNull();
  expect(await shown({ "deck.pptx": "no deck" })).toBeNull();
});
