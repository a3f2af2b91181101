import { expect, test } from "vitest";
import { run, tag, wordOf } from "../../../test/support/word.ts";
import { readFile } from "../read.ts";

const stopsAt = (kind, ...places) => tag("tabs", ...places.map((at) => `<w:tab w:val="${kind}" w:pos="${at}"/>`));
const typed = (text, properties = "") =>
  tag("p", tag("pPr", properties), ...text.split(/(\t)/).map((part) => run(part === "\t" ? "<w:tab/>" : part)));
const RIGHT = stopsAt("right", 6000, 8000);

async function read(paragraphs, parts?) {
  const { parts: stored, notes, tables } = await readFile("a.docx", wordOf(paragraphs.join(""), parts));
  return { lines: stored[0].text.split("\n").filter(Boolean), notes, tables };
}

test("each figure lies in the column of its tab stop, however many tabs lead there", async () => {
  const { lines, notes, tables } = await read([
    ...["\tNet\tVAT", "Grass\t640\t128", "Staff", "Clerk\t912", "Missed\t\t37"].map((text) => typed(text, RIGHT)),
    typed("Late\t5", stopsAt("right", 8000)),
  ]);

  expect(lines).toEqual([
    "|  | Net | VAT |",
    "| Grass | 640 | 128 |",
    "| Staff |  |  |",
    "| Clerk | 912 |  |",
    "| Missed |  | 37 |",
    "| Late |  | 5 |",
  ]);
  expect(tables[0].rows.at(-1)).toEqual(["Late", null, 5]);
  expect(notes).toEqual([]);
});

test("a style's stops hold unless the paragraph clears them", async () => {
  const styles = tag('style w:type="paragraph" w:styleId="a"', tag("pPr", RIGHT));
  const styled = (text, more = "") => typed(text, `<w:pStyle w:val="a"/>${more}`);
  const body = [styled("Item\tIn\tOut"), styled("Tea\t4"), styled("Jam\t9", stopsAt("clear", 6000))];

  expect((await read(body, { styles })).lines.slice(1)).toEqual(["| Tea | 4 |  |", "| Jam |  | 9 |"]);
});

test("the usual stops serve where none are set", async () => {
  const body = ["Name\t\tIn\tOut", "Alexandra H\t\t300", "Bo\t\t8"].map((text) => typed(text));

  expect((await read(body)).lines.slice(1)).toEqual(["| Alexandra H |  | 300 |", "| Bo | 8 |  |"]);
});

test("lines stay as they are, with a note, if a label runs over a column", async () => {
  const texts = ["Item\tCount\tCost", "A very long name of an item\t40", "Tea\t2\t9"];
  const { lines, notes } = await read(texts.map((text) => typed(text, stopsAt("left", 2000, 5000))));

  expect(lines).toEqual(texts);
  expect(notes).toEqual([expect.stringContaining("set with tabs")]);
});

test.each([
  ["1.\tThe fee is 40.", "2.\tPay in 30 days.", "3.\tThat is all."],
  ["To:\tAna", "Date:\t12 March 2025", "Ref:\t4471"],
])("clauses and a letter's head are no table: %s", async (...texts) => {
  expect(await read(texts.map((text) => typed(text)))).toEqual({ lines: texts, notes: [], tables: [] });
});
