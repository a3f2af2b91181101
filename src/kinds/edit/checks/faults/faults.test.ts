import { describe, expect, test } from "vitest";
import { contextWith } from "../../../../../test/support/contexts.ts";
import { build, drawn, edited, withCover } from "../../../../../test/support/decks.ts";
import { field, paragraph, run, set, tag, wordOf } from "../../../../../test/support/word.ts";
import { workbookOf } from "../../../../../test/support/workbooks.ts";
import { openPackage } from "../../../../formats/ooxml/open-package.ts";
import { slidesEditor } from "../../make/slides/index.ts";
import { checkFaults } from "./index.ts";
import { comparePackages } from "./package.ts";
import { changedSlidesIn } from "./rendering.ts";
import { compareSlides } from "./slides.ts";

async function check(path, original, now) {
  return checkFaults({ path, original, edited: now }, await contextWith(), { target: path, files: [] });
}

/** The problems that each failed check found. */
const problemsIn = (results) =>
  Object.fromEntries(
    results.flatMap(({ id, state, findings }) =>
      state === "failed" ? [[id, findings.map(({ problem }) => problem)]] : [],
    ),
  );
const blocks = (results) => results.some(({ required, state }) => required && state !== "passed");

describe("a Word file", () => {
  const level = (depth, format, text) => tag(`lvl w:ilvl="${depth}"`, set({ start: 1, numFmt: format, lvlText: text }));
  const levels = [level(0, "decimal", "%1."), level(1, "decimal", "%1.%2"), level(2, "lowerLetter", "(%3)")];
  const numbering =
    tag('abstractNum w:abstractNumId="1"', ...levels) + tag('num w:numId="1"', set({ abstractNumId: 1 }));
  const contract = (...paragraphs) => wordOf(paragraphs.join(""), { numbering });
  const clause = (ilvl, content) => paragraph(content, { numPr: { ilvl, numId: 1 } });
  let revision = 100;
  const tracked = (name, ...inner) => tag(`${name} w:id="${revision++}" w:author="Handover"`, ...inner);
  const struck = (text) => tracked("del", run(tag("delText", text)));
  const whole = (name, ilvl, ...content) =>
    tag("p", tag("pPr", set({ numPr: { ilvl, numId: 1 } }), tag("rPr", tracked(name))), ...content);
  const marked = (name, inner) => tag(`bookmarkStart w:id="1" w:name="${name}"`) + inner + tag('bookmarkEnd w:id="1"');
  const [PAYMENT, FEES, INTEREST] = [
    clause(0, "Payment"),
    clause(1, "Fees are due monthly."),
    clause(1, "Interest runs."),
  ];
  const inserted = () => whole("ins", 1, tracked("ins", run("Invoices are sent by post.")));

  test("deleting a clause that a field refers to blocks, and a reference that led nowhere before does not", async () => {
    const references = paragraph([
      run("See "),
      field(" REF _Ref1 \\h ", run("Fees")),
      field(" PAGEREF lost ", run("3")),
    ]);
    const original = contract(PAYMENT, clause(1, marked("_Ref1", run("Fees."))), references);

    const untouched = await check("a.docx", original, original);
    const deleted = await check(
      "a.docx",
      original,
      contract(PAYMENT, whole("del", 1, marked("_Ref1", struck("Fees."))), references),
    );
    const reworded = contract(
      PAYMENT,
      clause(1, marked("_Ref1", struck("Fees.") + tracked("ins", run("Costs.")))),
      references,
    );

    expect(blocks(untouched)).toBe(false);
    expect(untouched.at(-1)).toMatchObject({
      id: "edit.old-faults",
      state: "failed",
      required: false,
      repairable: false,
    });
    expect(blocks(deleted)).toBe(true);
    expect(problemsIn(deleted)).toEqual({
      "edit.cross-references": ['"See Fees3" refers to a place that is gone (the bookmark _Ref1).'],
      "edit.old-faults": ['"See Fees3" refers to a place that is gone (the bookmark lost).'],
    });
    expect(blocks(await check("a.docx", original, reworded))).toBe(false);
  });

  test("a deleted heading that the table of contents lists is a warning", async () => {
    const entry = paragraph(tag('hyperlink w:anchor="_Toc1"', run("Fees "), field(" PAGEREF _Toc1 ", run("2"))));
    const original = contract(entry, clause(0, marked("_Toc1", run("Fees"))));

    const results = await check("a.docx", original, contract(entry, whole("del", 0, marked("_Toc1", struck("Fees")))));

    expect(blocks(results)).toBe(false);
    expect(problemsIn(results)).toEqual({
      "edit.clause-numbers": ['The table of contents lists "Fees 2", which is gone.'],
    });
  });

  test("an inserted clause warns of each typed reference that it renumbers, and of no other", async () => {
    const rest = [INTEREST, clause(2, "at 4%"), clause(0, "Term")];
    const citing = clause(
      1,
      "Clauses 1.1 and 1.2(a) survive, as do clause 2, section 1.2 of the Rent Act and Article 1.2 GDPR.",
    );

    const results = await check(
      "a.docx",
      contract(PAYMENT, FEES, ...rest, citing),
      contract(PAYMENT, FEES, inserted(), ...rest, citing),
    );

    expect(blocks(results)).toBe(false);
    expect(problemsIn(results)).toEqual({
      "edit.clause-numbers": ['Clause 2.1 refers to 1.2(a), "at 4%", which is now 1.3(a).'],
    });
  });

  test("a reference that was renumbered along with its clause is right, and one to a deleted clause is not", async () => {
    const original = contract(PAYMENT, FEES, INTEREST, paragraph("See clause 1.1 and clause 1.2."));
    const renumbered = [
      run("See clause "),
      struck("1.1"),
      tracked("ins", run("1.2")),
      run(" and clause "),
      struck("1.2"),
      tracked("ins", run("1.3")),
      run("."),
    ];

    const mended = await check(
      "a.docx",
      original,
      contract(PAYMENT, inserted(), FEES, INTEREST, paragraph(renumbered)),
    );
    const cut = contract(
      PAYMENT,
      FEES,
      whole("del", 1, struck("Interest runs.")),
      paragraph("See clause 1.1 and clause 1.2."),
    );

    expect(problemsIn(mended)).toEqual({});
    expect(problemsIn(await check("a.docx", original, cut))["edit.clause-numbers"]).toEqual([
      '"See clause 1.1 and clause 1.2." refers to 1.2, "Interest runs.", which was deleted.',
    ]);
  });

  test("a repeated id, a comment that is missing and a file that does not open all block", async () => {
    const twice = paragraph(tracked("ins", run("New")));
    const original = contract(PAYMENT);

    const results = await check(
      "a.docx",
      original,
      contract(twice, twice, paragraph(run('<w:commentReference w:id="7"/>'))),
    );

    expect(problemsIn(results)["edit.package"]).toEqual([
      `Two tracked changes have the id ${revision - 1}.`,
      "The commentReference with the id 7 has no comment.",
    ]);
    expect(blocks(await check("a.docx", original, original.subarray(0, 99)))).toBe(true);
  });
});

describe("a deck", () => {
  const DECK = withCover("## Fares\n\n- Up\n\n## Piers\n\n- Two\n\n## Boats\n\n- Five");
  const LONG = "Every ferry ran late through the whole of the winter. ";
  const withShape = (shape) => (xml) => xml.replace("</p:spTree>", `${shape}</p:spTree>`);
  const overfull = withShape(drawn([700, 400, 150, 30], { fill: "EEEEEE", text: LONG }));
  const lastFirst = (xml) => xml.replace(/(<p:sldIdLst[^>]*>)(.*)(<p:sldId [^>]*>)/, "$1$3$2");
  const faultsOf = async (original, edits) => {
    const { compared } = await compareSlides({ path: "a.pptx", original, edited: edited(original, edits) });
    const problems = (sort) => compared.flatMap(({ outcome }) => outcome[sort].map(({ problem }) => problem));
    return { added: problems("added"), old: problems("old") };
  };

  test("text that overflowed before is old wherever its slide goes, and new once it is longer", async () => {
    const original = edited((await build(DECK)).bytes, { "ppt/slides/slide4.xml": overfull });

    const moved = await faultsOf(original, { "ppt/presentation.xml": lastFirst });
    const longer = await faultsOf(original, { "ppt/slides/slide4.xml": (xml) => xml.replace(LONG, LONG.repeat(2)) });
    const elsewhere = await faultsOf(original, { "ppt/slides/slide2.xml": overfull });

    expect(moved).toEqual({ added: [], old: [expect.stringMatching(/^Slide 1: "Every ferry.* needs/)] });
    expect(longer).toEqual({ added: [expect.stringMatching(/^Slide 4: "Every ferry/)], old: [] });
    expect(elsewhere).toEqual({ added: [expect.stringMatching(/^Slide 2/)], old: [expect.stringMatching(/^Slide 4/)] });
  });

  test("the copy of a faulty slide brings no new fault", async () => {
    const twice = (xml) => overfull(overfull(xml));
    const original = edited((await build(DECK)).bytes, { "ppt/slides/slide2.xml": twice });
    const draft = await slidesEditor.open(openPackage(original, "a.pptx"), { author: "", date: "", files: new Map() });
    await draft.apply("c1", { op: "copy", at: "s2" });
    const versions = { path: "a.pptx", original, edited: (await draft.save()).bytes };

    const [inPackage, { compared }] = [comparePackages("slides", versions), await compareSlides(versions)];

    expect(inPackage).toMatchObject({ added: [], old: { length: 2 } });
    expect(compared[0].outcome).toMatchObject({ added: [], old: { length: 4 } });
  });

  test("an emptied placeholder and a character without a font are new, and one that the deck had is old", async () => {
    const original = (await build(DECK.replace("Five", "Five \u{13460}"))).bytes;

    const { added, old } = await faultsOf(original, {
      "ppt/slides/slide2.xml": (xml) => xml.replace(">Up<", "><"),
      "ppt/slides/slide3.xml": (xml) => xml.replace(">Two<", ">Two \u{13461}<"),
    });

    expect(added).toEqual([
      "Slide 2: its content placeholder is empty.",
      expect.stringMatching(/^Slide 3: .*U\+13461/),
    ]);
    expect(old).toEqual([expect.stringMatching(/^Slide 4: .*U\+13460/)]);
  });

  test("only the slides that look different are pictured, before and after, and an old stray part does not block", async () => {
    const original = edited((await build(DECK)).bytes, { "ppt/stray.xml": "<a/>" });
    const now = edited(original, {
      "ppt/presentation.xml": lastFirst,
      "ppt/slides/slide2.xml": (xml) => xml.replace(">Up<", ">Down<"),
    });

    const results = await check("a.pptx", original, now);

    expect(blocks(results)).toBe(false);
    expect(problemsIn(results)).toEqual({
      "edit.old-faults": ["ppt/stray.xml is in the file, but nothing refers to it."],
    });
    expect(changedSlidesIn(results, "a.pptx")).toEqual([
      { number: 3, before: expect.stringMatching(/slide-2\.png$/), after: expect.stringMatching(/slide-3\.png$/) },
    ]);
  });
});

describe("a workbook", () => {
  test("two sheets of one name and a missing part block", async () => {
    const original = workbookOf({ Sales: [[1]], Costs: [[2]] });
    const now = edited(original, { "xl/workbook.xml": (xml) => xml.replace("Costs", "SALES"), "xl/styles.xml": null });

    expect(problemsIn(await check("a.xlsx", original, now))["edit.package"]).toEqual([
      "Two sheets have the name sales.",
      "xl/workbook.xml refers to xl/styles.xml, which is missing.",
    ]);
  });

  const formula = (text, stored = "") => ({ xml: `<f>${text}</f>${stored === "" ? "" : `<v>${stored}</v>`}` });
  const failing = (text) => ({ ...formula(text, "#DIV/0!"), type: "e" });
  const cellsIn = (results) =>
    Object.fromEntries(results.map(({ id, findings }) => [id, findings.map(({ at }) => at.cell)]));

  test("an error and a stale result stay old when rows are inserted above them and their sheet is renamed", async () => {
    const original = workbookOf({ Sales: [[4, 0, failing("A1/B1"), formula("A1*2", 7), formula("TODAY()", 1)]] });
    const now = workbookOf({ Income: [["New"], [4, 0, failing("A2/B2"), formula("A2*2", 7), formula("TODAY()")]] });

    const results = await check("a.xlsx", original, now);

    expect(blocks(results)).toBe(false);
    expect(cellsIn(results)["edit.old-faults"]).toEqual(["Income!C2", "Income!D2"]);
    expect(results.find(({ id }) => id === "edit.uncomputed")).toMatchObject({ state: "not-run", required: false });
  });

  test("a new error beside an old one, a cycle, and a result that did not follow its input all block", async () => {
    const old = [4, 0, failing("A2/B2")];
    const original = workbookOf({ Sales: [[4, 2, formula("A1/B1", 2)], old, [formula("A1+B1", 6)]] });
    const now = workbookOf({ Sales: [[4, 0, failing("A1/B1")], old, [formula("A1+B1", 6), formula("B3+1", 0)]] });

    const { "edit.errors": errors, ...others } = cellsIn(await check("a.xlsx", original, now));

    expect(errors.sort()).toEqual(["Sales!B3", "Sales!C1"]);
    expect(others).toEqual({ "edit.package": [], "edit.values": ["Sales!A3"], "edit.old-faults": ["Sales!C2"] });
  });
});
