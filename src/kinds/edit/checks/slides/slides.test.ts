import { expect, test } from "vitest";
import { edited } from "../../../../../test/support/decks.ts";
import { awkwardDeck } from "../../../../../test/support/edits/awkward-deck.ts";
import { editDeck, plantedChanges, randomOperations, straysOf } from "../../../../../test/support/edits/slides.ts";
import { schemaErrorsOf } from "../../../../../test/support/files.ts";
import { withDependents } from "../../../../core/change-needs.ts";
import { openPackage } from "../../../../formats/ooxml/open-package.ts";
import { linksOf } from "../../spec/changes.ts";

const OPERATIONS = [
  { op: "replace", find: "12%", with: "14%" },
  { op: "insert", after: "s2.2.p1", text: "Fresh" },
  { op: "insert_row", after: "s3.2.r3", cells: ["East", "1", "2", "3"] },
  {
    op: "chart",
    at: "s4.2",
    rows: [
      ["", "Sales", "Costs"],
      ["Q1", 31, 15],
      ["Q2", 32, 16],
    ],
  },
  { op: "picture", at: "s2.6", file: "picture.png", alt: "Grey" },
  { op: "set", at: "s1.notes", text: "Welcome" },
  { op: "copy", at: "s5" },
  { op: "delete", at: "s1.2.p5" },
];

test.each([1, 2, 3])("random edits (seed %i) are valid and proved, also with any one of them dropped", async (seed) => {
  const original = await awkwardDeck();
  const operations = await randomOperations(original, seed);

  const { bytes, changes } = await editDeck(original, operations);

  expect(changes).toHaveLength(12);
  expect(await straysOf(original, bytes, changes)).toEqual([]);
  expect(await schemaErrorsOf("a.pptx", bytes)).toEqual([]);
  expect((await editDeck(original, operations)).bytes).toEqual(bytes);
  for (const { id } of changes) {
    const fewer = await editDeck(original, operations, { dropped: withDependents(linksOf(changes), [id]) });
    expect(await straysOf(original, fewer.bytes, fewer.changes), `without ${id}`).toEqual([]);
  }
});

test("every planted change is found", async () => {
  const { bytes, changes } = await editDeck(await awkwardDeck(), OPERATIONS);

  const planted = plantedChanges(bytes, 1);

  expect(planted).toHaveLength(30);
  for (const { what, bytes } of planted)
    expect(await straysOf(await awkwardDeck(), bytes, changes), what).not.toEqual([]);
});

test.each([
  ["the word beside an edit", "slides/slide1", " in Q3", " in Q2", "It says"],
  ["the look of the new words", "slides/slide1", /b="1"( dirty="0")?(?=\/><a:t>14)/, 'u="sng"', "formatting at “14"],
  [
    "an old word that takes its neighbour's look",
    "slides/slide1",
    /(?=\/><a:t>Revenue)/,
    ' b="1"',
    "formatting at “Revenue",
  ],
  ["the look of a new cell", "slides/slide3", /(?=\/><a:t>East)/, ' i="1"', "formatting at “East"],
  ["an animation that did not follow", "slides/slide2", 'st="4" end="4"', 'st="3" end="3"', "animations"],
  ["a stretched picture", "slides/slide2", /<a:srcRect[^>]*>/, "", "proportions"],
  ["a bound that the new data does not pass", "charts/chart1", '<c:max val="40"/>', "", "scale"],
  ["a series' colour", "charts/chart1", "accent2", "accent4", "series' colour"],
  ["a copy that differs", "diagrams/Data2", "Order", "Other", "SmartArt|contents|It says"],
  ["a part that was only written anew", "slides/slide4", "<p:cSld>", "<p:cSld >", "was changed"],
])("it finds %s", async (_, part, from, to, problem) => {
  const { bytes, changes } = await editDeck(await awkwardDeck(), OPERATIONS);

  const strays = await straysOf(
    await awkwardDeck(),
    edited(bytes, { [`ppt/${part}.xml`]: (xml) => xml.replace(from, to) }),
    changes,
  );

  expect(strays[0]?.problem).toMatch(new RegExp(problem));
});

test("it finds a workbook that still has the old figures", async () => {
  const { bytes, changes } = await editDeck(await awkwardDeck(), OPERATIONS);
  const [file, part] = [openPackage(bytes, "a.pptx"), "ppt/embeddings/book1.xlsx"];
  file.write(part, openPackage(await awkwardDeck(), "a.pptx").bytes(part));

  expect(await straysOf(await awkwardDeck(), file.toBytes(), changes)).toMatchObject([
    { slide: 4, problem: expect.stringContaining("q data!B2") },
  ]);
});

test("it finds categories that are shown in another format after their data was set", async () => {
  const [part, years] = ["ppt/charts/chart2.xml", '<c:pt idx="0"><c:v>2025</c:v></c:pt>'];
  const labels = `<c:cat><c:numLit><c:formatCode>0000</c:formatCode>${years}</c:numLit></c:cat>`;
  const original = edited(await awkwardDeck(), { [part]: (xml) => xml.replace(/<c:cat>.*?<\/c:cat>/gs, labels) });
  const rows = [
    ["", "Sales"],
    ["2026", 1],
  ];
  const { bytes, changes } = await editDeck(original, [{ op: "chart", at: "s4.3", rows }]);
  const reformatted = edited(bytes, { [part]: (xml) => xml.replace(">0000<", ">#,##0<") });

  expect(await straysOf(original, bytes, changes)).toEqual([]);
  expect(await straysOf(original, reformatted, changes)).toMatchObject([
    { problem: expect.stringContaining("format of its categories") },
  ]);
});

test("it finds a new notes master that lacks its theme", async () => {
  const { bytes, changes } = await editDeck(await awkwardDeck(), [{ op: "set", at: "s1.notes", text: "Welcome" }]);
  const file = openPackage(bytes, "a.pptx");
  const [theme] = file.related(file.related("ppt/presentation.xml", "notesMaster")[0], "theme");
  file.delete(theme);

  expect(await straysOf(await awkwardDeck(), file.toBytes(), changes)).toMatchObject([{ where: theme }]);
});

test("it finds a change that is not listed, and one that is told wrongly", async () => {
  const { bytes, changes } = await editDeck(await awkwardDeck(), OPERATIONS);

  for (const change of changes) {
    const told = (side) =>
      changes.map((one) => (one === change ? { ...one, effect: { ...one.effect, [side]: "Untrue" } } : one));
    for (const list of [changes.filter((one) => one !== change), told("before"), told("after")]) {
      expect(await straysOf(await awkwardDeck(), bytes, list), change.id).not.toEqual([]);
    }
  }
});
