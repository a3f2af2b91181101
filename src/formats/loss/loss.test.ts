import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { convertedByLibreOffice, textByLibreOffice } from "../../../test/support/libreoffice.ts";
import { drawnPdf, lines, table } from "../../../test/support/pdf.ts";
import * as slides from "../../../test/support/slides.ts";
import * as word from "../../../test/support/word.ts";
import { shownAs, workbookOf } from "../../../test/support/workbooks.ts";
import { readFile } from "../read.ts";
import { notesOnLoss } from "./index.ts";
import { missingFrom } from "./tally.ts";

const WORDS = ["quay", "Hill", "ferry", "not", "paid", "river", "Mill", "fee"];
const number = fc.integer({ min: 1, max: 9999 }).map(String);
const run = fc.record({
  text: fc.oneof(
    number,
    fc.constantFrom(...WORDS).map((each) => ` ${each} `),
  ),
  mark: fc.constantFrom("plain", "struck", "raised"),
});
const row = fc.tuple(fc.constantFrom(...WORDS), fc.option(number, { nil: "" }), number);
const sample = fc.record({
  paragraphs: fc.array(fc.array(run, { minLength: 1, maxLength: 5 }), { minLength: 1, maxLength: 4 }),
  rows: fc.array(row, { minLength: 2, maxLength: 6 }).map((rows) => [["Shop", "Income", "Costs"], ...rows]),
});

const plainLines = (paragraphs) => paragraphs.map((runs) => runs.map(({ text }) => text.trim()).join(" "));
const marked = (paragraphs, write) =>
  paragraphs.map((runs) => runs.map(({ text, mark }) => write(text, mark)).join(""));

const FILES = {
  "a.docx"({ paragraphs, rows }) {
    const looks = { struck: { strike: true }, raised: { vertAlign: "superscript" } };
    const texts = marked(paragraphs, (text, mark) => word.run(text, looks[mark]));
    const grid = word.tag("tblGrid", '<w:gridCol w:w="2500"/>'.repeat(3));
    return word.wordOf(
      texts.map((runs) => word.paragraph(runs)).join("") +
        word.tag("tbl", grid, ...rows.map((cells) => word.row(cells))),
    );
  },
  "a.pptx"({ paragraphs, rows }) {
    const looks = { struck: 'strike="sngStrike"', raised: 'baseline="30000"' };
    const texts = marked(paragraphs, (text, mark) => slides.run(text, looks[mark]));
    const cards = rows.flatMap((cells, y) =>
      cells.map((cell, x) => slides.box(cell, [50 + x * 200, 50 + y * 60, 150, 40])),
    );
    return slides.pptxOf([slides.box(texts.map((runs) => slides.line(runs)).join("")), cards.join("")]);
  },
  "a.xlsx"({ paragraphs, rows }) {
    const cellOf = (cell) => (/^\d/.test(cell) ? shownAs(Number(cell), '"$"#,##0') : cell || null);
    return workbookOf({
      Shops: [...plainLines(paragraphs).map((line) => [line]), [], ...rows.map((cells) => cells.map(cellOf))],
    });
  },
  "a.csv": ({ paragraphs, rows }) => Buffer.from([...plainLines(paragraphs), "", ...rows].join("\n")),
  "a.html"({ paragraphs, rows }) {
    const tags = { plain: "span", struck: "s", raised: "sup" };
    const texts = marked(paragraphs, (text, mark) => `<${tags[mark]}>${text}</${tags[mark]}> `);
    return Buffer.from(
      `<p>${texts.join("<p>")}<table>${rows.map((cells) => `<tr><td>${cells.join("<td>")}`).join("")}</table>`,
    );
  },
  "a.pdf": ({ paragraphs, rows }) =>
    drawnPdf([[lines(40, 150, plainLines(paragraphs)), table(250, [40, { right: 200 }, { right: 280 }], rows)]]),
};

describe.each(Object.keys(FILES))("%s", (name) => {
  test("is read with every word and number, and a reading that drops one is told on", async () => {
    const property = fc.asyncProperty(sample, async (content) => {
      const bytes = FILES[name]({ ...content, rows: [...content.rows, ["Ford", "77120", "5"]] });
      const read = await readFile(name, bytes);
      const parts = read.parts.map((part) => ({ ...part, text: part.text.replace(/Ford|77,?120/g, "") }));

      expect(read.notes.filter((note) => note.includes("lacks"))).toEqual([]);
      expect(await notesOnLoss(name, bytes, { ...read, parts })).toEqual([
        expect.stringMatching(/holds: the number 77,?120; the word "ford"\./),
      ]);
    });

    await fc.assert(property, { seed: 15, numRuns: 20 });
  });
});

test("a struck number that ran into its neighbour is told on", async () => {
  const bytes = word.wordOf(word.paragraph([word.run("40", { strike: true }), "25 euros"]));
  const read = { ...(await readFile("a.docx", bytes)), parts: [{ locator: "", text: "4025 euros" }] };

  expect(await notesOnLoss("a.docx", bytes, read)).toEqual([expect.stringContaining("the numbers 40 and 25")]);
});

test("text in a place that no reader knows is named in a note", async () => {
  const stray = word.paragraph("Deposit 950");
  const { notes } = await readFile(
    "a.docx",
    word.wordOf(word.paragraph("Rent"), { footnotes: word.tag('footnote w:id="9"', stray) }),
  );

  expect(notes).toContainEqual(expect.stringContaining('the number 950; the word "deposit"'));
});

test("a sign from a symbol font belongs to the word beside it", async () => {
  const micro = word.run(word.tag('sym w:font="Symbol" w:char="F06D"'));
  const { parts, notes } = await readFile("a.docx", word.wordOf(word.paragraph(["50 ", micro, "g"])));

  expect([parts[0].text, notes]).toEqual(["50 μg", []]);
});

test("dates and amounts that are stored in another spelling are no loss", async () => {
  const csv = 'Date,Day,Paid\n15 Jan 25,45306,"$1,200.50"\n1 March 2025,45307,(300.00)\n';

  expect((await readFile("a.csv", Buffer.from(csv))).notes.filter((note) => note.includes("lacks"))).toEqual([]);
});

describe("LibreOffice, as a second witness,", () => {
  const samples = fc.sample(sample, { seed: 15, numRuns: 4 });
  // Its text does not say what is raised, so each run stands apart.
  const spaced = (runs) => runs.map((each) => ({ ...each, text: ` ${each.text} ` }));
  const content = { paragraphs: samples.flatMap(({ paragraphs }) => paragraphs.map(spaced)), rows: samples[0].rows };
  const textOf = async (name, bytes) => (await readFile(name, bytes)).parts.map(({ text }) => text).join("\n");
  const NOTHING = { numbers: [], words: [] };

  test.each(["a.docx", "a.xlsx"])("shows the same words and numbers in %s", async (name) => {
    const bytes = FILES[name](content);
    const [ours, theirs] = [await textOf(name, bytes), await textByLibreOffice(name, bytes)];

    expect(missingFrom(theirs, ours)).toEqual(NOTHING);
    expect(missingFrom(ours, theirs)).toEqual(NOTHING);
  });

  test.each(["pdf", "html", "docx"])("writes a %s that is read with the same words and numbers", async (format) => {
    const original = FILES["a.docx"](content);
    const [bytes] = await convertedByLibreOffice("a.docx", original, format);

    expect(missingFrom(await textOf("a.docx", original), await textOf(`a.${format}`, bytes))).toEqual(NOTHING);
  });
});
