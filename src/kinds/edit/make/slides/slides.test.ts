import { describe, expect, test } from "vitest";
import { build, chartOf, edited, partsOf, withCover } from "../../../../../test/support/decks.ts";
import { awkwardDeck } from "../../../../../test/support/edits/awkward-deck.ts";
import { draftOf, editDeck, straysOf } from "../../../../../test/support/edits/slides.ts";
import { schemaErrorsOf } from "../../../../../test/support/files.ts";
import { logo, photo } from "../../../../../test/support/photos.ts";
import { box, pptxOf } from "../../../../../test/support/slides.ts";
import { readBook } from "../../../../formats/calc/read.ts";
import { openPackage } from "../../../../formats/ooxml/open-package.ts";
import { attribute, child, children, descendants } from "../../../../formats/ooxml/xml.ts";
import { slidePartsOf } from "../../../../formats/pptx/presentation.ts";
import { differingEntries } from "../../checks/scope.ts";

/** Every result is held to the proof. */
async function changed(operations, { original, ...options } = {}) {
  const bytes = original ?? (await awkwardDeck());
  const result = await editDeck(bytes, operations, options);
  expect(await straysOf(bytes, result.bytes, result.changes)).toEqual([]);
  const file = openPackage(result.bytes, "deck.pptx");
  return {
    ...result,
    file,
    effects: result.changes.map(({ effect }) => effect),
    touched: differingEntries({ original: openPackage(bytes, "deck.pptx"), edited: file }).sort(),
    slide: (number) => file.xml(slidePartsOf(file)[number - 1]),
    texts: (address) => result.draft.read(address).map(({ text }) => text),
  };
}

const refused = async (...operations) =>
  editDeck(await awkwardDeck(), operations).then(
    () => "It was not refused.",
    ({ problem, fix }) => `${problem} ${fix}`,
  );
const values = (root, name, of) =>
  descendants(root, name).map((element) => (of ? attribute(element, of) : element.textContent));
const paragraph = (root, words) => descendants(root, "p").find(({ textContent }) => textContent.includes(words));
/** With *bold* and [linked] runs. */
const marked = (line) =>
  children(line, "r")
    .map((run) =>
      child(run, "rPr", "hlinkClick")
        ? `[${run.textContent}]`
        : attribute(child(run, "rPr"), "b")
          ? `*${run.textContent}*`
          : run.textContent,
    )
    .join("")
    .replace(/\*\*|\]\[/g, "");

test("an edit of nothing gives the same entries", async () => {
  expect((await changed([])).touched).toEqual([]);
});

test("a long deck is outlined in ranges that can be opened", async () => {
  const draft = await draftOf(pptxOf(Array.from({ length: 300 }, (_, at) => box(`Topic ${at + 1}`))));

  expect(draft.outline()).toHaveLength(20);
  expect(draft.outline(draft.outline()[1].address)[0]).toEqual({ address: "s16", what: "slide", text: "Topic 16" });
  expect(draft.find("topic 212")).toEqual([{ address: "s212.1", what: "text box", text: "Topic 212" }]);
});

describe("text", () => {
  test("words are replaced across runs, and a bold figure stays bold", async () => {
    const operation = { op: "replace", find: "rose 12%  in Q3, the team's", with: "fell by 9.5% in Q4, the team’s" };

    const { slide, effects, touched } = await changed([operation]);

    expect(marked(paragraph(slide(1), "Revenue"))).toBe("Revenue fell by *9.5%* in Q4, the team’s best since 2012");
    expect(effects).toMatchObject([
      { address: "s1.2.p1", lead: "Revenue ", before: "rose 12% in Q3, the team’s", slide: { before: 1, after: 1 } },
    ]);
    expect(touched).toEqual(["ppt/slides/slide1.xml"]);
  });

  test("a link keeps its words as they change, does not spread, and is told of when it goes", async () => {
    const kept = await changed([
      { op: "replace", at: "s1.2.p2", find: "Q3", with: "Q4" },
      { op: "replace", find: "report", with: "report today" },
    ]);
    const lost = await changed([{ op: "delete", at: "s1.2.p2" }]);

    expect(marked(paragraph(kept.slide(1), "Read"))).toBe("Read the [Q4 report] today");
    expect(lost.notes).toEqual([expect.stringContaining("https://example.org/report")]);
    expect(partsOf(lost.bytes)["ppt/slides/_rels/slide1.xml.rels"]).not.toContain("example.org");
  });

  test("a field stays a field, and cannot be typed over", async () => {
    const { slide } = await changed([{ op: "set", at: "s1.3", text: "Slide 1 of five" }]);

    expect(children(paragraph(slide(1), "five")).map(({ localName }) => localName)).toEqual(["pPr", "r", "fld", "r"]);
    expect(await refused({ op: "set", at: "s1.3", text: "Acme" })).toContain("is a field");
  });

  test("an ambiguous match is refused with the candidates, and part of a number is no match", async () => {
    expect(await refused({ op: "replace", at: "s1", find: "Q3", with: "Q4" })).toMatch(
      /3 places:\ns1.1.p1: Acme Q3 review\ns1.2.p1: .*\ns1.2.p2: /,
    );
    expect(await refused({ op: "replace", at: "s1", find: "201", with: "202" })).toMatch(/nearest are:\ns1.2.p1/);
    expect(await refused({ op: "set", at: "s1.9", text: "" })).toContain("s1 has s1.1, s1.2, s1.3");
  });

  test("all matches are replaced, in SmartArt's data and drawing too, and those that cannot be are named", async () => {
    const { file, effects, notes } = await changed([
      { op: "replace", find: "Acme", with: "Apex", all: true },
      { op: "replace", find: "Sales", with: "Income", all: true },
    ]);

    expect(effects[0].where).toBe("Slides 1 and 5 (3 places)");
    for (const part of ["Data", "Drawing"])
      expect(values(file.xml(`ppt/diagrams/${part}1.xml`), "t")).toContain("Apex ships");
    expect(notes).toEqual([
      expect.stringContaining("left in s5.4.p1"),
      expect.stringContaining("categories in s4.2 and s4.3"),
    ]);
    expect(await refused({ op: "insert", after: "s5.2.n1.p1", text: "More" })).toContain("only PowerPoint can lay out");
  });

  test("text that is stored twice is changed in both places", async () => {
    const { slide } = await changed([{ op: "set", at: "s5.3", text: "One\nTwo" }]);

    expect(["Choice", "Fallback"].map((name) => values(descendants(slide(5), name)[0], "t"))).toEqual([
      ["One", "Two"],
      ["One", "Two"],
    ]);
  });

  test("a shape's new text keeps each line that stays as it was, line breaks included", async () => {
    const { slide, texts } = await changed([
      { op: "set", at: "s1.2", text: "First <b> & more\u0007\r\nRead the Q3 report\nOutlook: better\n売上高は増加" },
    ]);

    expect(texts("s1.2")).toEqual(["First <b> & more", "Read the Q3 report", "Outlook: better\n売上高は増加"]);
    expect(marked(paragraph(slide(1), "Read"))).toBe("Read the [Q3 report]");
  });

  test("a new paragraph looks like its neighbour, or like the nearest of its level", async () => {
    const { slide, texts } = await changed([
      { op: "insert", after: "s1.2.p4", text: "Risk: rates" },
      { op: "insert", after: "s1.2.p2", text: "Plain" },
      { op: "insert", after: "s2.2.p4", text: "Travel\nRent", level: 2 },
    ]);

    expect(["Risk", "Plain"].map((words) => marked(paragraph(slide(1), words)))).toEqual(["*Risk: *rates", "Plain"]);
    expect(attribute(child(paragraph(slide(2), "Rent"), "pPr"), "lvl")).toBe("1");
    expect(texts("c3.p2")).toEqual(["Rent"]);
  });

  test("a change needs an earlier one only if it builds on it", async () => {
    const { effects } = await changed([
      { op: "replace", find: "12%", with: "14%" },
      { op: "replace", find: "2012", with: "2015" },
      { op: "replace", find: "14% in", with: "14% during" },
      { op: "delete", at: "s4" },
      { op: "replace", find: "costs", with: "rent" },
    ]);

    expect(effects.map(({ needs }) => needs)).toEqual([[], [], ["c1"], [], ["c4"]]);
  });

  test("notes are written in a deck that has no notes master", async () => {
    const { file, bytes, texts } = await changed([
      { op: "set", at: "s2.notes", text: "Pause.\nAsk." },
      { op: "copy", at: "s2" },
      { op: "replace", at: "c2", find: "Ask", with: "Wait" },
    ]);

    expect([texts("s2.notes"), texts("c2.notes")]).toEqual([
      ["Pause.", "Ask."],
      ["Pause.", "Wait."],
    ]);
    expect(file.related(file.related(slidePartsOf(file)[2], "notesSlide")[0], "slide")).toEqual([
      slidePartsOf(file)[2],
    ]);
    expect(descendants(file.xml("ppt/presentation.xml"), "notesMasterId")).toHaveLength(1);
    expect(await schemaErrorsOf("a.pptx", bytes)).toEqual([]);
  });
});

describe("animations", () => {
  const ranges = (slide) =>
    descendants(slide, "pRg").map((range) => `${attribute(range, "st")}-${attribute(range, "end")}`);

  test("they follow their paragraphs, and go with those that are deleted", async () => {
    const { slide, notes } = await changed([
      { op: "insert", before: "s2.2.p1", text: "First" },
      { op: "delete", at: "s2.2.p3" },
    ]);

    expect(ranges(slide(2))).toEqual(["1-2", "3-3"]);
    expect(values(slide(2), "cond", "delay").filter((delay) => delay === "indefinite")).toHaveLength(3);
    expect(notes).toEqual([
      expect.stringContaining("no animation of their own"),
      expect.stringContaining("went with it"),
    ]);
  });

  test("a deleted shape takes its animations and its picture with it, and one with a connector stays", async () => {
    const some = await changed([{ op: "delete", at: "s2.2" }]);
    const all = await changed(["s2.2", "s2.6"].map((at) => ({ op: "delete", at })));

    expect([values(some.slide(2), "spTgt", "spid"), descendants(some.slide(2), "bldLst")]).toEqual([["8"], []]);
    expect([child(all.slide(2), "timing"), all.file.has("ppt/media/image1.png")]).toEqual([undefined, false]);
    expect(await refused({ op: "delete", at: "s2.3" })).toContain("connector s2.5");
  });

  test("text whose letters an animation counts is refused", async () => {
    const original = edited(await awkwardDeck(), {
      "ppt/slides/slide2.xml": (xml) => xml.replace("<p:pRg", "<p:charRg"),
    });

    await expect(editDeck(original, [{ op: "set", at: "s2.2.p1", text: "Hire" }])).rejects.toThrow(
      "counts its letters",
    );
  });
});

describe("tables", () => {
  test("a new quarter goes under its year, and the table keeps its width", async () => {
    const { slide, texts, effects } = await changed([
      { op: "insert_column", after: "s3.2.D", cells: ["", "Q4", 13, 23, 36] },
      { op: "set", at: "s3.2.r3.c1", text: "14" },
    ]);

    expect(texts("s3.2.r1-s3.2.r3")).toEqual([
      "Region | 2025 | (merged) | (merged) | (merged)",
      "(merged) | Q1 | Q2 | Q3 | Q4",
      "North | 10 | 11 | 12 | 14",
    ]);
    expect(values(slide(3), "tc", "gridSpan").filter(Boolean)).toEqual(["4"]);
    expect(values(slide(3), "gridCol", "w")).toEqual(Array(5).fill("2032000"));
    expect(marked(paragraph(slide(3), "36"))).toBe("*36*");
    expect(effects[1].needs).toEqual(["c1"]);
  });

  test("a row above the total looks like the body, and the frame grows with it", async () => {
    const { slide, texts } = await changed([
      { op: "insert_row", before: "s3.2.r5", cells: ["East", "1", "2", "3"] },
      { op: "delete", at: "s3.2.C" },
    ]);

    expect(texts("c1")).toEqual(["East | 1 | 3"]);
    expect(marked(paragraph(slide(3), "East"))).toBe("East");
    expect(attribute(child(descendants(slide(3), "graphicFrame")[0], "xfrm", "ext"), "cy")).toBe(String(6 * 508_000));
  });

  test.each([
    [{ op: "set", at: "s3.2.r1.C", text: "x" }, "covered by a merged cell"],
    [{ op: "insert_column", after: "s3.2.B", cells: ["Hidden", "", "", "", ""] }, "under a merged cell"],
    [{ op: "delete", at: "s3.2.B" }, "its text would be lost"],
    [{ op: "insert_row", after: "s3.2.r3", cells: ["East"] }, "has 4 columns"],
  ])("%j is refused", async (operation, cause) => {
    expect(await refused(operation)).toContain(cause);
  });
});

describe("charts", () => {
  const NEXT = [
    ["", "Sales", "Costs", "=Profit"],
    ["Q2", 32, 16, 16],
    ["Q3", 35, 17, 18],
    ["Q4", 52, null, 52],
    ["Q5", 9, 1, 8],
  ];
  const BOOK = "ppt/embeddings/book1.xlsx";
  const cellsOf = async (file, part = BOOK) => {
    const { sheets, tables } = await readBook(part, file.bytes(part));
    return {
      tables,
      cells: Object.fromEntries(
        [...sheets[0].cells].map(([address, { value, formula }]) => [address, formula ?? value]),
      ),
    };
  };

  test("more categories and series reach the chart, its workbook and the table in that", async () => {
    const { file, bytes, effects, notes } = await changed([{ op: "chart", at: "s4.2", rows: NEXT }]);

    const chart = file.xml("ppt/charts/chart1.xml");
    const { cells, tables } = await cellsOf(file);
    expect(effects[0].grid.after).toEqual(NEXT.map((row) => row.map((cell) => String(cell ?? ""))));
    expect(values(chart, "f").slice(-3)).toEqual(["'Q data'!$D$1", "'Q data'!$A$2:$A$5", "'Q data'!$D$2:$D$5"]);
    expect(cells).toMatchObject({
      A1: "Quarter",
      D1: "=Profit",
      A2: "Q2",
      C2: 16,
      B3: 35,
      D5: 8,
      A6: "From the ledger",
    });
    expect(cells.C4).toBeUndefined();
    expect(tables).toMatchObject([
      { columns: ["Quarter", "Sales", "Costs", "=Profit"], range: { bottom: 4, right: 3 } },
    ]);
    expect(values(chart, "schemeClr", "val")).toEqual(["accent1", "accent6", "accent2", "accent3"]);
    expect(attribute(child(descendants(chart, "dPt")[0], "idx"), "val")).toBe("1");
    expect([values(chart, "max", "val"), values(chart, "min", "val")]).toEqual([[], ["0"]]);
    expect(notes.join("\n")).toMatch(/formulas in C2, C3.*maximum of 40.*s4.2.label1 still says “Record: 34”/s);
    expect(await schemaErrorsOf("a.pptx", bytes)).toEqual([]);
    expect(await schemaErrorsOf("a.xlsx", file.bytes(BOOK))).toEqual([]);
  });

  test("fewer leave nothing behind, and a bound that still fits stays", async () => {
    const { file } = await changed([
      {
        op: "chart",
        at: "s4.2",
        rows: [
          ["", "Costs"],
          ["Q1", 5],
        ],
      },
    ]);

    expect((await cellsOf(file)).cells).toEqual({ A1: "Quarter", B1: "Costs", A2: "Q1", B2: 5, A6: "From the ledger" });
    const chart = file.xml("ppt/charts/chart1.xml");
    expect([values(chart, "schemeClr", "val"), values(chart, "max", "val")]).toEqual([["accent2"], ["40"]]);
  });

  test("a linked workbook is said to be unchanged, and a chart without a title gets one", async () => {
    const { notes, texts, touched } = await changed([
      { op: "chart", at: "s4.3", rows: NEXT },
      { op: "set", at: "s4.3.label1", text: "Record: 35" },
      { op: "set", at: "s4.3.title", text: "Next year" },
    ]);

    expect(notes[0]).toContain("linked to file:///C:/Sales.xlsx, which was not changed");
    expect(notes.join()).not.toContain("still says");
    expect([texts("s4.3.title"), touched]).toEqual([["Next year"], ["ppt/charts/chart2.xml"]]);
  });

  test("a copy's chart and workbook are its own", async () => {
    const { file, touched } = await changed([
      { op: "copy", at: "s4" },
      { op: "chart", at: "c1.2", rows: NEXT },
    ]);

    const [chart] = file.related(slidePartsOf(file)[4], "chart");
    expect((await cellsOf(file, file.related(chart, "package")[0])).cells.B4).toBe(52);
    expect(touched).not.toContain(BOOK);
    expect(touched).not.toContain("ppt/charts/chart1.xml");
  });

  test("the label at a line's end moves to its new end, and a new point among labelled ones gets a label", async () => {
    const label = (at) => `<c:dLbl><c:idx val="${at}"/><c:showVal val="1"/></c:dLbl>`;
    const labelled = async (plot, places) => {
      const original = edited(await awkwardDeck(), {
        "ppt/charts/chart2.xml": (xml) =>
          xml.replaceAll("barChart", plot).replace(/<c:dLbl>.*<\/c:dLbl>/s, places.map(label).join("")),
      });
      const { file } = await changed([{ op: "chart", at: "s4.3", rows: NEXT }], { original });
      return descendants(file.xml("ppt/charts/chart2.xml"), "dLbl")
        .map((one) => attribute(child(one, "idx"), "val"))
        .join();
    };

    expect([
      await labelled("lineChart", [2]),
      await labelled("barChart", [2]),
      await labelled("barChart", [0, 1, 2]),
    ]).toEqual(["3", "1", "0,1,2,3"]);
  });

  test("a chart whose names are drawn over it is refused", async () => {
    const original = (await build(withCover(`## Trips\n\n${chartOf("type: pie")}`))).bytes;
    const operation = {
      op: "chart",
      at: "s2.2",
      rows: [
        ["", "Trips"],
        ["Q1", 9],
        ["Q2", 1],
      ],
    };

    await expect(editDeck(original, [operation])).rejects.toThrow("drawn over it at fixed places");
  });

  test("dates and categories of two levels are read and written as such", async () => {
    const point = (text, at) => `<c:pt idx="${at}"><c:v>${text}</c:v></c:pt>`;
    const withLabels = async (labels) =>
      edited(await awkwardDeck(), {
        "ppt/charts/chart2.xml": (xml) => xml.replace(/<c:cat>.*?<\/c:cat>/gs, `<c:cat>${labels}</c:cat>`),
      });
    const dated = await withLabels(
      `<c:numLit><c:formatCode>mmm yy</c:formatCode>${[45658, 45689, 45717].map(point).join("")}</c:numLit>`,
    );
    const levelled = await withLabels(`<c:multiLvlStrRef><c:f>S!$A$2:$B$4</c:f><c:multiLvlStrCache><c:ptCount val="3"/>
      <c:lvl>${["H1", "H2", "H1"].map(point).join("")}</c:lvl><c:lvl>${point("2024", 0)}${point("2025", 2)}</c:lvl></c:multiLvlStrCache></c:multiLvlStrRef>`);
    const labelsOf = async (original, ...labels) => {
      const { file, effects } = await changed(
        [{ op: "chart", at: "s4.3", rows: [["", "Sales"], ...labels.map((label) => [label, 1])] }],
        { original },
      );
      return [effects[0].grid.before[2][0], ...values(descendants(file.xml("ppt/charts/chart2.xml"), "cat")[0], "v")];
    };

    expect(await labelsOf(dated, "2025-04-01")).toEqual(["2025-02-01", "45748"]);
    expect(await labelsOf(levelled, "2025 › H1", "2025 › H2")).toEqual(["2024 › H2", "H1", "H2", "2025"]);
  });

  test.each([
    [
      [
        ["", "Sales"],
        ["Q1", "1,240"],
      ],
      "not a plain number",
    ],
    [
      [
        ["", "Sales", "Costs"],
        ["Q1", 1],
      ],
      "Row 2 has 2 cells",
    ],
    [
      [
        ["", "Sales", "sales"],
        ["Q1", 1, 2],
      ],
      "must all differ",
    ],
  ])("the data %j is refused", async (rows, cause) => {
    expect(await refused({ op: "chart", at: "s4.2", rows })).toContain(cause);
  });
});

test("a photo is cropped to its frame, and a logo is shown whole within it", async () => {
  const files = new Map([
    ["team.jpg", await photo(600, 300).jpeg().toBuffer()],
    ["logo.svg", Buffer.from(logo().toString().replace('width="160"', 'width="320"'))],
  ]);
  const cropOf = async (file) => {
    const { slide, effects, file: saved } = await changed([{ op: "picture", at: "s2.6", file, alt: "Us" }], { files });
    expect(effects).toMatchObject([{ before: "The old office", after: "Us" }]);
    expect(saved.has("ppt/media/image1.png")).toBe(false);
    const [left, top, right, bottom] = [..."ltrb"].map((side) => Number(values(slide(2), "srcRect", side)[0]));
    return [left + right, top + bottom];
  };

  expect([await cropOf("team.jpg"), await cropOf("logo.svg")]).toEqual([
    [50_000, 0],
    [0, -100_000],
  ]);
});

test("slides are copied, moved and removed, and sections, custom shows and links follow", async () => {
  const { file, bytes, draft, slide, effects, notes } = await changed([
    { op: "set", at: "s5.1", text: "How" },
    { op: "copy", at: "s2", after: "end" },
    { op: "move", at: "s5", after: "s1" },
    { op: "delete", at: "s3" },
  ]);

  const main = file.xml("ppt/presentation.xml");
  expect(draft.outline().map(({ address }) => address)).toEqual(["s1", "s5", "s2", "s4", "c2"]);
  expect(effects.map((effect) => effect.slide)).toEqual([
    { before: 5, after: 2 },
    { after: 5 },
    { before: 5, after: 2 },
    { before: 3 },
  ]);
  expect(descendants(main, "section").map((section) => values(section, "sldId", "id").join())).toEqual([
    "300,304,301",
    "303,305",
  ]);
  expect(descendants(main, "sld")).toHaveLength(1);
  expect(marked(paragraph(slide(1), "See"))).toBe("See the table");
  expect(notes).toContain("Slide 1 lost 1 link to a slide that was removed.");
  expect([descendants(slide(5), "pRg").length, file.related(slidePartsOf(file)[4], "comments")]).toEqual([3, []]);
  expect(["slides/slide3.xml", "vbaProject.bin", "orphan.xml"].map((part) => file.has(`ppt/${part}`))).toEqual([
    false,
    true,
    true,
  ]);
  expect(await schemaErrorsOf("a.pptx", bytes)).toEqual([]);
  expect(await refused({ op: "delete", at: "s3" }, { op: "set", at: "s3.1", text: "x" })).toContain("removed by c1");
});

test("a slide that stays in its place can join the section before it", async () => {
  const { file } = await changed([{ op: "move", at: "s3", after: "s2" }]);

  expect(values(descendants(file.xml("ppt/presentation.xml"), "section")[0], "sldId", "id")).toEqual([
    "300",
    "301",
    "302",
  ]);
});
