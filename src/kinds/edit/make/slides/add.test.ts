import { expect, test } from "vitest";
import {
  build,
  chartOf,
  drawn,
  drawnSlide,
  edited,
  partsOf,
  picture,
  withCover,
} from "../../../../../test/support/decks.ts";
import { schemaErrorsOf } from "../../../../../test/support/files.ts";
import { hexOf } from "../../../../core/colour.ts";
import { gallerySlides } from "../../../../core/components/guide.ts";
import { COMPONENTS } from "../../../../core/components/list.ts";
import { paragraphsIn } from "../../../../formats/ooxml/drawing-text.ts";
import { Markup } from "../../../../formats/ooxml/xml.ts";
import { deckPackageFaults } from "../../../../formats/pptx/package-faults.ts";
import { backgroundColourOf, shapeFill } from "../../../../formats/pptx/paint.ts";
import { openPresentation } from "../../../../formats/pptx/presentation.ts";
import { isTitle, masterOf, slidesOf } from "../../../../formats/pptx/sheet.ts";
import { slideTextsOf } from "../../../../formats/pptx/slide-text.ts";
import { paragraphsOf } from "../../../../formats/pptx/text.ts";
import { differingEntries } from "../../checks/scope.ts";
import { slidesScope } from "../../checks/slides/index.ts";
import { slidesEditor } from "./index.ts";

const BOOKKEEPING = ["[Content_Types].xml", "ppt/_rels/presentation.xml.rels", "ppt/presentation.xml"];
const POINT = "## Churn fell\n\n- Retail led the way";
const open = (bytes) => openPresentation(bytes, "a.pptx");
const plainDeck = async (notes = "") =>
  (await build(withCover(`## Fares\n\n- Up${notes}\n\n## Piers\n\n- Two\n\n## Boats\n\n- Five`))).bytes;
const draftOf = (bytes) =>
  slidesEditor.open(open(bytes), { author: "Handover", date: "", files: new Map([["team.png", picture(90)]]) });

/** Makes the changes, and holds every result to the proof. */
async function changed(bytes, ...operations) {
  const draft = await draftOf(bytes);
  const changes = [];
  for (const [index, operation] of operations.entries())
    changes.push({ id: `c${index + 1}`, operation, ask: "a", effect: await draft.apply(`c${index + 1}`, operation) });
  const saved = await draft.save();
  const [original, deck] = [open(bytes), open(saved.bytes)];
  expect(await slidesScope({ original, edited: deck, author: "Handover", changes })).toEqual([]);
  expect(deckPackageFaults(deck)).toEqual([]);
  const touched = differingEntries({ original, edited: deck }).filter((entry) => original.has(entry));
  return { ...saved, changes, touched: touched.sort(), slides: slidesOf(deck), texts: slideTextsOf(deck) };
}

const add = (markdown, after?) => ({ op: "add", markdown, after });
const saying = (slide, words) => slide.shapes.find(({ element }) => paragraphsIn(element).join().includes(words));
const runOf = (shape) => paragraphsOf(shape)[0].runs[0];

test("every component, a table, a picture, a divider and notes are added, and only the bookkeeping changes", async () => {
  const more =
    "# Next\n\n## Team\n\n![The team](team.png)\n\nNotes: Smile.\n\n## Rent\n\n| Site | Rent |\n|---|---|\n| Pier | 9 |";
  const operation = add(`${more}\n\n${gallerySlides()}`, "s2");

  const { bytes, texts, touched } = await changed(await plainDeck(), operation);

  expect(slidesEditor.filesOf(operation)).toEqual(["team.png"]);
  expect(texts.map(({ title }) => title).slice(1)).toEqual([
    "Fares",
    "Next",
    "Team",
    "Rent",
    ...COMPONENTS.map(({ example }) => example.claim),
    "Piers",
    "Boats",
  ]);
  expect(texts[3].notes).toBe("Smile.");
  expect(touched).toEqual(BOOKKEEPING);
  expect(await schemaErrorsOf("a.pptx", bytes)).toEqual([]);
});

test("a new slide has its neighbours' layout, their footer as it now reads, its own number and the deck's notes master", async () => {
  const original = await plainDeck("\n\nNotes: Old.");
  const operations = [
    { op: "replace", find: "Harbour", with: "River", all: true },
    add(`${POINT}\n\nNotes: New.`, "s3"),
  ];

  const { bytes, slides } = await changed(original, ...operations);

  const ofType = (type) => slides[3].shapes.find(({ placeholder }) => placeholder?.type === type);
  expect(slides[3].parent.part).toBe(slides[2].parent.part);
  expect([ofType("ftr"), ofType("sldNum")].map(({ element }) => element.textContent)).toEqual([
    "River ferry plan",
    "4",
  ]);
  expect(Object.keys(partsOf(bytes)).filter((part) => /notesMaster\d+\.xml$/.test(part))).toHaveLength(1);
  expect((await changed(original, ...operations)).bytes).toEqual(bytes);
});

test("it has no footer or number where its neighbours have none, and takes what they changed on the layout", async () => {
  const moved = '<p:spPr><a:xfrm><a:off x="1270000" y="254000"/><a:ext cx="8890000" cy="762000"/></a:xfrm></p:spPr>';
  const restyle = (xml) =>
    xml
      .replace(/<p:sp><p:nvSpPr><p:cNvPr id="\d+" name="(Footer|Slide number)".*?<\/p:sp>/g, "")
      .replace("<p:spPr></p:spPr>", moved)
      .replace(
        /<a:rPr[^>]*><\/a:rPr>/g,
        '<a:rPr sz="1900"><a:solidFill><a:srgbClr val="7F1D1D"/></a:solidFill><a:latin typeface="Courier New"/></a:rPr>',
      );
  const original = edited(await plainDeck(), { "ppt/slides/slide2.xml": restyle, "ppt/slides/slide3.xml": restyle });

  const { slides, texts } = await changed(original, add(POINT, "s2"));

  const [title, body, ...others] = slides[2].shapes;
  expect(texts[2].title).toBe("Churn fell");
  expect(others).toEqual([]);
  expect(title.box).toMatchObject({ x: 100, y: 20 });
  expect([isTitle(title), body.placeholder.type]).toEqual([true, "obj"]);
  for (const run of [title, body].map(runOf))
    expect([run.size, hexOf(run.colour), run.typeface.family]).toEqual([19, "7F1D1D", "Courier New"]);
});

test("a design that is drawn on the slides is drawn on the new one, without their content or their source", async () => {
  const slide = (number, title, panel) => () =>
    drawnSlide(
      "FFF7ED",
      drawn([0, 0, 960, 90], { fill: "C2410C" }),
      drawn([50, 22, 860, 50], { text: title, size: 21, colour: "FFFFFF" }),
      drawn([panel, 150, 300, 200], { fill: "00AA77", text: "Margins held steady" }),
      drawn([50, 480, 300, 20], { text: "Source: Old survey", size: 9 }),
      drawn([50, 510, 300, 20], { text: "Confidential, phase 3", size: 9 }),
      drawn([860, 510, 80, 20], { text: `Q3 review | p.${number}`, size: 9 }),
    );
  const original = edited(await plainDeck(), {
    "ppt/slides/slide2.xml": slide(2, "Sales rose", 100),
    "ppt/slides/slide3.xml": slide(3, "Costs fell", 500),
    "ppt/slides/slide4.xml": slide(4, "Staff grew", 300),
  });

  const { bytes, slides, touched } = await changed(original, add(POINT, "s3"));

  const [band, ...worded] = slides[3].shapes;
  expect([backgroundColourOf(slides[3]), shapeFill(band)].map(hexOf)).toEqual(["FFF7ED", "C2410C"]);
  expect(worded.map(({ element }) => element.textContent)).toEqual([
    "Churn fell",
    "Retail led the way",
    "Confidential, phase 3",
    "Q3 review | p.4",
  ]);
  expect([runOf(worded[0]).size, hexOf(runOf(worded[0]).colour)]).toEqual([21, "FFFFFF"]);
  expect(partsOf(bytes)[slides[3].part]).toMatch(/p\.<.*type="slidenum"/);
  expect(touched).toEqual(BOOKKEEPING);
  expect(await schemaErrorsOf("a.pptx", bytes)).toEqual([]);
});

test("of several masters, it takes that of the slide which it follows", async () => {
  const deck = open(await plainDeck());
  const last = slidesOf(deck)[3];
  const [master, layout] = ["ppt/slideMasters/second.xml", "ppt/slideLayouts/second.xml"];
  const rewritten = (part, to, edit) =>
    deck.write(
      to,
      new Markup(
        edit(
          Buffer.from(deck.bytes(part))
            .toString()
            .replace(/<\?xml.*?>/, ""),
        ),
      ),
      deck.contentType(part),
    );
  const first = masterOf(last).part;
  const listed = `<p:sldLayoutIdLst><p:sldLayoutId id="2147484001" r:id="${deck.relate(master, "slideLayout", layout)}"/>`;
  rewritten(first, master, (xml) => xml.replace(/<p:sldLayoutIdLst>.*(?=<\/p:sldLayoutIdLst>)/, listed));
  rewritten(last.parent.part, layout, (xml) => xml);
  deck.relate(master, "theme", deck.related(first, "theme")[0]);
  deck.relate(layout, "slideMaster", master);
  deck.relationships(last.part)[0].target = layout;
  const entry = `<p:sldMasterId id="2147484000" r:id="${deck.relate("ppt/presentation.xml", "slideMaster", master)}"/>`;
  rewritten("ppt/presentation.xml", "ppt/presentation.xml", (xml) => xml.replace("</p:sldMasterIdLst>", `${entry}$&`));

  const { slides } = await changed(deck.toBytes(), add(POINT, "s3"), add(POINT));

  expect([slides[3], slides[5]].map((slide) => masterOf(slide).part)).toEqual([first, master]);
});

test.each([
  ["only a cover", (xml) => xml],
  ["no slide at all", (xml) => xml.replace(/<p:sldIdLst.*<\/p:sldIdLst>/, "")],
])("a deck with %s takes slides on its content layout", async (_, edit) => {
  const deck = open((await build(withCover(""))).bytes);
  deck.write("ppt/presentation.xml", Buffer.from(edit(Buffer.from(deck.bytes("ppt/presentation.xml")).toString())));
  const draft = await draftOf(deck.toBytes());

  await draft.apply("c1", add(POINT));

  const { shapes } = slidesOf(open((await draft.save()).bytes)).at(-1);
  expect(shapes.map(({ placeholder }) => placeholder.type)).toEqual(["title", "obj"]);
});

test("its sources are named at its foot in the deck's language, with no slide of sources", async () => {
  const inGerman = (xml) => xml.replaceAll("en-US", "de-DE");
  const original = edited(
    await plainDeck(),
    Object.fromEntries([1, 2, 3, 4].map((at) => [`ppt/slides/slide${at}.xml`, inGerman])),
  );
  const markdown = `---\nfiles: { q3.xlsx: Quartalszahlen }\n---\n\n## Umsatz\n\n- 120[^a]\n- 4%[^b]\n\n[^a]: [q3.xlsx](attachment:q3.xlsx#Q3!C7)\n[^b]: [Markt](https://example.org/markt#:~:text=4%25)`;

  const { slides, texts, changes } = await changed(original, add(markdown));

  expect(texts).toHaveLength(5);
  expect(paragraphsIn(saying(slides[4], "Quellen").element)).toEqual(["Quellen: Quartalszahlen, Blatt Q3; [1] Markt"]);
  expect(texts[4].notes).toBe("Quelle: https://example.org/markt");
  expect(changes[0].effect).toMatchObject({ markdown, slide: { after: 5 } });
});

test("a list that is too long continues, and the agent is told", async () => {
  const points = Array.from({ length: 24 }, (_, at) => `- Point ${at}`).join("\n");

  const { texts, notes } = await changed(await plainDeck(), add(`## Points\n\n${points}`));

  expect(texts.at(-1).title).toBe("Points (continued)");
  expect(notes).toEqual([expect.stringMatching(/^New slide “Points”: It was too full, and continues/)]);
});

test.each([
  ["- No title", /does not begin with a slide's title/],
  ["## Sales\n\n- 12[^kqfbt9]", /Line 3: \[\^kqfbt9\] is no place in a source/],
  [`## ${"Very long ".repeat(60)}\n\n- Up`, /The title of slide 1 .* does not fit/],
  [`## Trips\n\n${chartOf("type: spiral")}`, /^Line 3/],
])("Markdown that cannot become a good slide is refused with the cause: %#", async (markdown, problem) => {
  const draft = await draftOf(await plainDeck());

  await expect(draft.apply("c1", add(markdown))).rejects.toMatchObject({ problem: expect.stringMatching(problem) });
});

test("a block's example is read only when it is wanted, and can be added as it is", async () => {
  const original = await plainDeck();
  const [{ text }] = await (await draftOf(original)).read("block.timeline");

  const { texts } = await changed(original, add(`## Dates\n\n${text.slice(text.indexOf("```"))}`));

  expect(slidesEditor.guide).not.toContain("```timeline");
  expect(texts[4].text.split("\n").length).toBeGreaterThan(3);
});
