import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import sqlite from "node-sqlite3-wasm";
import { expect, test } from "vitest";
import { temporaryFolder } from "../../test/support/contexts.ts";
import { linesOf, orderIn, ordersCsv } from "../../test/support/tables.ts";
import { keptFiles, storedName } from "./kept/files.ts";
import { loadFile } from "./load.ts";
import { writeXlsx } from "./ooxml/workbook.ts";
import { readFile } from "./read.ts";

/** What was streamed to disk, in the shape in which a file is read into memory. */
async function streamed(name, bytes) {
  const files = keptFiles(join(temporaryFolder(), "kept"));
  const { parts, tables, notes } = await loadFile(name, bytes, files);
  const [index, text] = [JSON.parse(readFileSync(files.index, "utf8")), readFileSync(files.rows)];
  const opened = ({ locator, omitted: { from, to } }) =>
    index.slice(from, to).map(([top, bottom, end], at) => ({
      locator: locator.replace(/\d+(:[A-Z]+)\d+$/, `${top + 1}$1${bottom + 1}`),
      text: text.toString("utf8", index[from + at - 1]?.[2] ?? 0, end - 1),
    }));
  const database = new sqlite.Database(files.database);
  const rowsOf = ({ number, columns }) =>
    database.all(`SELECT * FROM ${storedName(number)}`).map((row) => columns.map(({ name }) => row[name]));
  const whole = tables.map((table) => ({ ...table, rows: rowsOf(table) }));
  database.close();
  return {
    parts: parts.flatMap((part) => (part.omitted ? opened(part) : part)),
    tables: whole,
    notes: notes.filter((note) => !note.includes("only its first and last")),
  };
}

const comparable = ({ parts, tables, notes }) => ({
  notes,
  tables: tables.map(({ range, columns, notes, rows }) => ({ range, columns, notes, rows: JSON.stringify(rows) })),
  lines: linesOf(parts),
});

async function expectAlike(name, content) {
  const bytes = Buffer.from(content);
  const [long, short] = [await streamed(name, bytes), await readFile(name, bytes)];
  expect(comparable(long)).toEqual(comparable(short));
  return long;
}

const SURPRISES = {
  "a word among numbers": "A-1,North,2024-03-10,pending,5",
  "a code among numbers": "A-1,North,2024-03-10,007,5",
  "a word among dates": "A-1,North,soon,4,5",
  "a date that could be day or month first": "A-1,North,01/02/2024,4,5",
  "a date that is month first": "A-1,North,1/31/2024,4,5",
  "a currency": "A-1,North,2024-03-10,4,$5",
  "a decimal comma": 'A-1,North,2024-03-10,"4,5",5',
  "an error": "A-1,North,2024-03-10,#DIV/0!,5",
  "a cell too many": "A-1,North,2024-03-10,4,1,200",
  "a total": "Total,,,400,500",
  "a group's total": "A-100007 Total,,,400,500",
  "the header again": "\nOrder,Region,Day,Units,Revenue",
  "a remark": "Note: counted by hand",
  "empty rows": "\n\n",
  "another table": "\nStaff\nTeam,Site,Since,People,Pay",
};

test.each(Object.entries(SURPRISES))("%s far down a long table is read as in a short one", async (_, surprise) => {
  await expectAlike(
    "orders.csv",
    ordersCsv((row, line) => (row === 4500 ? [line, surprise] : line)),
  );
});

test("surprises are read alike wherever the rows are cut to be laid out", async () => {
  const nearACut = fc.tuple(fc.constantFrom(2000, 2060, 2400, 2460), fc.integer({ min: -4, max: 4 }));
  const surprises = fc.array(fc.tuple(nearACut, fc.constantFrom(...Object.values(SURPRISES))), { minLength: 2 });
  await fc.assert(
    fc.asyncProperty(surprises, async (some) => {
      const added = new Map(some.map(([[cut, beside], surprise]) => [cut + beside, surprise]));
      const text = ordersCsv((row, line) => [line].concat(added.get(row) ?? []), 5000);
      await expectAlike("orders.csv", `In euros\n\n${text}\nPrepared in March\n`);
    }),
    { seed: 1, numRuns: 12, endOnFailure: true },
  );
});

test("long tables side by side are two tables", async () => {
  const shops = (row, line) => `${line},,Shop ${row},${row * 3}`;

  const { tables } = await expectAlike("orders.csv", ordersCsv(shops).replace("Revenue", "Revenue,,Shop,Rent"));

  expect(tables.map(({ range }) => range)).toEqual(["A1:E6001", "G1:H6001"]);
});

test("a long workbook is read as a short one is", async () => {
  const orders = Array.from({ length: 16_000 }, (_, at) => {
    const [order, region, day, units, revenue] = orderIn(at + 2);
    const euros = { value: revenue, format: '"€"#,##0.00', written: String(revenue) };
    return [order, region, day, at === 15_000 ? "pending" : String(units), euros];
  });
  const sheet = (name, rows) => ({ name, rows, header: 0, remarks: [] });
  const sheets = [
    sheet("Orders", [["Order", "Region", "Day", "Units", "Revenue"], ...orders]),
    sheet("Staff", ["Team,People".split(","), "Sales,4".split(",")]),
  ];

  const { tables } = await expectAlike("orders.xlsx", writeXlsx(sheets));

  expect(tables.map(({ range }) => range)).toEqual(["Orders!A1:E16001", "Staff!A1:B2"]);
});

test("a cell too many in every thousandth row does not make a long table be stored as text", async () => {
  const text = ordersCsv((row, line) => (row % 1000 === 0 ? `${line},late` : line), 20_000);

  const { parts } = await loadFile("orders.csv", Buffer.from(text));

  expect(parts.map(({ omitted }) => Boolean(omitted))).toEqual([false, true, false, false]);
});

const BIG = ordersCsv((_, line) => `${line},${"Packed by hand ".repeat(50)}`).replace("Revenue", "Revenue,Remark");

test("a file so big that a second thread writes it is read alike, with a late surprise and a second table", async () => {
  const { tables } = await expectAlike(
    "orders.csv",
    `${BIG}A-1,North,soon,4,5,None\n\nStaff\nTeam,Site,Since,People,Pay\nSales,Bonn,May,4,5\n`,
  );

  expect(tables.map(({ range }) => range)).toEqual(["A1:F6002", "A6005:E6006"]);
});

test("a big file is refused if it cannot be read to its end, or cannot be written", async () => {
  const load = (text, folder) => loadFile("orders.csv", Buffer.from(text), keptFiles(join(temporaryFolder(), folder)));

  await expect(load(`${BIG}"Tax,6\n`, "kept")).rejects.toThrow("row 6002 that is never closed");
  await expect(load(BIG, "missing/kept")).rejects.toThrow(/open the database/);
});
