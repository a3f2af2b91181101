import { expect, test } from "vitest";
import { build, edited, partsOf as filesOf, withCover } from "../../../../test/support/decks.ts";
import { readClaims } from "../../../evidence/citations/claims.ts";
import { partsOf } from "../../../kinds/slide-parts.ts";
import { textOfBlocks } from "../../content/text.ts";
import { parseMarkdown } from "../../markdown.ts";
import { readContent } from "../../read.ts";
import { differencesOf } from "../../read-back/compare.ts";
import { expectedOf } from "../../read-back/expected.ts";

const SLIDE = "ppt/slides/slide2.xml";
const deckWith = (name, text) => withCover(`## A claim\n\n\`\`\`${name}\n${text}\n\`\`\``);
const OPTIONS = deckWith(
  "options",
  "highlight: Shed\n| Site | Rent |\n|---|---|\n| Hall | 1/4 Costs 14 a day |\n| Shed | 3/4 |",
);

test("a rating is no figure, but one in its remark is, at its own place", () => {
  const claims = readClaims(OPTIONS).claims.filter(({ figures }) => figures.length > 0);

  expect(claims.flatMap(({ figures }) => figures.map(({ text }) => text))).toEqual(["14"]);
  expect(claims[0].figures[0].at.start).toBe(OPTIONS.indexOf("14 a day"));
});

test("ratings and the choice reach the judge and the reader of slides as words", async () => {
  const { bytes, differences } = await build(OPTIONS);
  const { divisions } = await readContent("deck.pptx", bytes);

  expect(differences).toEqual([]);
  expect(partsOf(bytes, "deck.pptx")[1].text).toMatch(
    /\[Shape: ✓ Shed].*\[Shape: Hall, Rent: 1\/4].*\[Shape: Shed, Rent: 3\/4]/s,
  );
  expect(JSON.stringify(divisions[1].blocks)).toContain("Shed, Rent: 3/4");
});

const FLOW = deckWith(
  "diagram",
  "- Book in -> Safe?\n- Safe? -> Mend: Yes\n- Mend -> Passes?\n- Passes? -> Go home: Yes\n- Passes? -> Book in: Twice in 9",
);

test("a diagram's straight arrows are glued, and a loop keeps its course as a free form that says what it joins", async () => {
  const { bytes, differences } = await build(deckWith("diagram", "- Safe? -> Mend -> Test\n- Test -> Mend: Fails"));
  const { divisions } = await readContent("deck.pptx", bytes);

  expect(differences).toEqual([]);
  expect(textOfBlocks(divisions[1].blocks)).toContain("Arrow: Safe? → Mend");
  expect(filesOf(bytes)[SLIDE]).toContain('name="Line" descr="Test → Mend: Fails"');
});

test.each([
  ["a name", ">Go home<", "home"],
  ["one of two equal labels", ">Yes<", "yes"],
  ["a label's figure", ">Twice in 9<", "9"],
])("read-back notices that a diagram has lost %s", async (_, lost, token) => {
  const { bytes } = await build(FLOW);
  const damaged = edited(bytes, { [SLIDE]: (xml) => xml.replace(lost, "><").replace(/<a:stCxn [^>]*>/g, "") });
  const expected = { passages: expectedOf(parseMarkdown(FLOW), "pptx"), mayAdd: "1 2" };

  expect(await differencesOf("deck.pptx", damaged, expected)).toContainEqual(expect.objectContaining({ text: token }));
});
