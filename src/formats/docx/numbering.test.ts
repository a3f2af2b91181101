import { expect, test } from "vitest";
import { paragraph, row, set, style, tag, wordOf } from "../../../test/support/word.ts";
import { textOfBlocks } from "../content/text.ts";
import { numeralOf } from "../ooxml/list-numerals.ts";
import { portionsOf } from "../portions.ts";
import { readDocument } from "./document.ts";

const level = (depth, numFmt, lvlText, more = {}) =>
  tag(`lvl w:ilvl="${depth}"`, set({ start: 1, numFmt, lvlText, ...more }));
const definition = (id, ...inner) => tag(`abstractNum w:abstractNumId="${id}"`, ...inner);
const list = (id, abstractNumId, override = "") => tag(`num w:numId="${id}"`, set({ abstractNumId }), override);
const item = (numId, ilvl, more = {}) => paragraph("Words", { numPr: { ilvl, numId }, ...more });
const labelsOf = (body, numbering, styles = "") =>
  readDocument("a.docx", wordOf(body.join(""), { numbering, styles }))
    .blocks.map(({ label }) => label ?? "none")
    .join(" ");
const CLAUSES =
  definition(
    1,
    level(0, "decimal", "%1", { start: 7 }),
    level(1, "decimal", "%1.%2"),
    level(2, "lowerLetter", "(%3)"),
  ) + list(1, 1);

test("clauses count on across other text, and start again under a higher one", () => {
  const body = [
    item(1, 0),
    item(1, 1),
    item(1, 2),
    item(1, 2),
    paragraph("Aside"),
    item(1, 1),
    item(1, 2),
    item(1, 0),
    item(1, 1),
  ];

  expect(labelsOf(body, CLAUSES)).toBe("7 7.1 (a) (b) none 7.2 (a) 8 8.1");
});

test("a level that is skipped counts as begun", () => {
  expect(labelsOf([item(1, 1), item(1, 0)], CLAUSES)).toBe("7.1 8");
});

test("a second list goes on with the first, unless it says where to start or how to count", () => {
  const override = (inner) => tag('lvlOverride w:ilvl="0"', inner);
  const lists =
    list(2, 1) + list(3, 1, override(set({ startOverride: 1 }))) + list(4, 1, override(level(0, "upperRoman", "%1.")));

  expect(
    labelsOf(
      [1, 2, 3, 3, 4].map((id) => item(id, 0)),
      CLAUSES + lists,
    ),
  ).toBe("7 8 1 2 III.");
});

test("a level may never start again, and may write those above it in digits", () => {
  const levels = [level(0, "upperRoman", "Art.%1"), level(1, "decimalZero", "%1.%2", { lvlRestart: 0, isLgl: true })];

  expect(
    labelsOf(
      [0, 1, 0, 1].map((depth) => item(1, depth)),
      definition(1, ...levels) + list(1, 1),
    ),
  ).toBe("Art.I 1.01 Art.II 2.02");
});

test("styles number their paragraphs, also through a list style, until a paragraph opts out", () => {
  const numbering =
    definition(1, level(0, "decimal", "%1"), level(1, "decimal", "%1.%2", { pStyle: "Sub" })) +
    definition(2, set({ numStyleLink: "Legal" })) +
    list(1, 1) +
    list(2, 2);
  const styles =
    style("numbering", "Legal", { pPr: { numPr: { numId: 1 } } }) +
    style("paragraph", "Top", { pPr: { numPr: { numId: 2 } } }) +
    style("paragraph", "Sub", { basedOn: "Top" });
  const body = [{ pStyle: "Top" }, { pStyle: "Sub" }, { pStyle: "Sub", numPr: { numId: 0 } }, { pStyle: "Sub" }];

  expect(
    labelsOf(
      body.map((one) => paragraph("Words", one)),
      numbering,
      styles,
    ),
  ).toBe("1 1.1 none 1.2");
});

test("a deleted or hidden clause takes no number", () => {
  const gone = (rPr) => paragraph([], { numPr: { ilvl: 0, numId: 1 }, rPr });

  expect(labelsOf([item(1, 0), gone({ del: true }), item(1, 0), gone({ vanish: true }), item(1, 0)], CLAUSES)).toBe(
    "7 8 9",
  );
});

test("a column of empty items numbers a table's rows", () => {
  const rows = ["Tea", "Jam"].map((name) => row([paragraph([], { numPr: { numId: 1 } }), name]));
  const { blocks } = readDocument("a.docx", wordOf(tag("tbl", ...rows), { numbering: CLAUSES }));

  expect(textOfBlocks(blocks)).toBe("| 7 | Tea |\n| 8 | Jam |");
});

test("the numbers of clauses are no figures of the file", async () => {
  const clause = (ilvl, words) => paragraph(words, { numPr: { ilvl, numId: 1 } });
  const file = wordOf(clause(0, "Payment") + clause(1, "Pay in 30 days."), { numbering: CLAUSES });
  const { portions } = await portionsOf("a.docx", file);

  expect(portions[0].markdown.match(/\d+/g)).toEqual(["30"]);
});

test("a box for a bullet is kept, and a dot is not", () => {
  expect(
    labelsOf([item(1, 0), item(1, 1)], definition(1, level(0, "bullet", "☐"), level(1, "bullet", "•")) + list(1, 1)),
  ).toBe("☐ none");
});

test.each([
  ["lowerRoman", 49, "xlix"],
  ["upperLetter", 28, "BB"],
  ["upperLetter", 2e9, "2000000000"],
  ["ordinal", 12, "12th"],
  ["ordinal", 23, "23rd"],
  ["cardinalText", 121, "One hundred twenty-one"],
  ["ordinalText", 20, "Twentieth"],
  ["chineseCounting", 12, "十二"],
  ["chineseCountingThousand", 101, "一百零一"],
  ["japaneseCounting", 110, "百十"],
  ["decimalEnclosedCircle", 3, "③"],
  ["decimalFullWidth", 10, "１０"],
  ["russianLower", 3, "в"],
])("in %s, %i is %s", (format, number, numeral) => {
  expect(numeralOf(number, format)).toBe(numeral);
});
