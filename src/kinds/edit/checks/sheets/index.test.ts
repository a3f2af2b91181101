import { expect, test } from "vitest";
import { salesWorkbook } from "../../../../../test/support/edits/sales-workbook.ts";
import {
  editSheets,
  opened,
  plantedChanges,
  randomOperations,
  replaySheets,
  straysOf,
} from "../../../../../test/support/edits/sheets.ts";
import { withDependents } from "../../../../core/change-needs.ts";
import { linksOf } from "../../spec/changes.ts";

const SALES = salesWorkbook();
const SHEET = "xl/worksheets/sheet1.xml";
const OPERATIONS = [
  { op: "insert", at: "Sales!4", formulas: true },
  { op: "set", at: "Sales!A4", values: [["Central", 50, 12]] },
  { op: "set", at: "Sales!C3", value: 21 },
  { op: "delete", at: "Sales!5" },
  { op: "insert", at: "Sales!3" },
];

const problemsOf = async (bytes, changes) =>
  (await straysOf(SALES, bytes, changes)).map(({ where, problem }) => `${where}: ${problem}`).join("\n");

test.each([1, 2])("random changes pass, with any of them dropped, and no planted one does (seed %i)", async (seed) => {
  const { bytes, changes } = await editSheets(SALES, await randomOperations(SALES, seed, 6));

  expect(await problemsOf(bytes, changes)).toBe("");
  for (const { id } of changes) {
    const dropped = withDependents(linksOf(changes), [id]);
    const rest = await replaySheets(
      SALES,
      changes.filter((change) => !dropped.has(change.id)),
    );
    expect(await problemsOf(rest.bytes, rest.changes), `without ${id}`).toBe("");
  }
  const planted = plantedChanges(bytes, seed);
  expect(planted.length).toBeGreaterThan(15);
  for (const { what, bytes: changed } of planted) expect(await problemsOf(changed, changes), what).not.toBe("");
});

test.each([
  ["a reference that did not follow", SHEET, "<f>B6*C6", "<f>B5*C6", /Sales!D6: It held/],
  ["a stale result", SHEET, "<v>1310</v>", "<v>1000</v>", /stored result is "1000", but its formula gives "1310"/],
  [
    "a value that only rounds to the listed one",
    SHEET,
    "<v>21</v>",
    "<v>21.2</v>",
    /sets it to 21, but it stores 21.2/,
  ],
  ["an unlisted value in a new row", SHEET, '<c r="A3"/>', '<c r="A3"><v>1</v></c>', /Sales!A3: It held ""/],
  ["a listed cell's format", SHEET, '<c r="C4" s="2"', '<c r="C4" s="5"', /Sales!C4: Its format/],
  ["a merge that did not follow", SHEET, "B10:C10", "B9:C9", /ref of <mergeCell>/],
  ["a rule's formula", SHEET, "&gt;25", "&gt;26", /<formula> read/],
  ["a column's width", SHEET, 'width="18"', 'width="19"', /column A/],
  ["a page break that did not follow", SHEET, 'id="24"', 'id="23"', /page breaks/],
  ["a comment that did not follow", "xl/comments1.xml", "B6", "B7", /ref of <comment>/],
  ["a comment's box that did not follow", "xl/drawings/vmlDrawing1.vml", "Row>5", "Row>4", /has moved/],
  ["a chart's stale copy", "xl/charts/chart1.xml", "<c:v>210", "<c:v>200", /its copy of Sales!\$D\$3:\$D\$7/],
  [
    "a pivot table that is not refreshed",
    "xl/pivotCache/pivotCacheDefinition1.xml",
    ' refreshOnLoad="1"',
    "",
    /not set to be refreshed/,
  ],
  [
    "a wrong result that no change reaches, put right",
    "xl/worksheets/sheet3.xml",
    "<v>3</v>",
    "<v>2</v>",
    /Summary!B10/,
  ],
  ["a link's address", "xl/worksheets/_rels/sheet1.xml.rels", "example.com", "example.org", /leads elsewhere/],
  ["a new row that is hidden", SHEET, '<row r="3"', '<row r="3" hidden="1"', /height or format has changed/],
  ["a changed macro", "xl/vbaProject.bin", /$/, "x", /vbaProject.bin/],
])("%s is found", async (_, part, from, to, found) => {
  const { bytes, changes } = await editSheets(SALES, OPERATIONS);
  const file = opened(bytes);
  file.write(part, new TextEncoder().encode(new TextDecoder().decode(file.bytes(part)).replace(from, to)));

  expect(await problemsOf(file.toBytes(), changes)).toMatch(found);
});

test("a change that is told otherwise than it was made, or not at all, is found", async () => {
  const { bytes, changes } = await editSheets(SALES, OPERATIONS);
  const toldAs = (index, told) =>
    changes.with(index, { ...changes[index], effect: { ...changes[index].effect, ...told } });

  expect(await problemsOf(bytes, changes)).toBe("");
  expect(await problemsOf(bytes, toldAs(2, { before: "$19" }))).toContain('held "$19", but it held "$20"');
  expect(await problemsOf(bytes, toldAs(2, { after: "$22" }))).toContain('holds "$22", but it holds "$21"');
  expect(await problemsOf(bytes, toldAs(1, { after: "Central" }))).toContain("does not say what its cells held");
  expect(await problemsOf(bytes, toldAs(3, { before: "" }))).toContain("does not say what it deleted");
  expect(await problemsOf(bytes, toldAs(3, { before: "", grid: undefined }))).toContain("does not say what it deleted");
  for (const index of changes.keys()) expect(await problemsOf(bytes, changes.toSpliced(index, 1))).not.toBe("");
  expect(await problemsOf(bytes, [])).toContain("no change is listed");
});
