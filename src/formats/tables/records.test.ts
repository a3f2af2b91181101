import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseCsv } from "./csv.ts";
import { recordsIn } from "./records.ts";

const textOf = (...signs) => fc.string({ unit: fc.constantFrom(...signs), maxLength: 6 });

test("records are split as a widely used library splits them", () => {
  const quoted = textOf("a", ",", '""', "\n", " ").map((text) => `"${text}"`);
  const field = fc.oneof(
    quoted,
    textOf("a", "é", '"').map((text) => `b${text}`),
    quoted.map((text) => `"a${text.slice(1)} inch`),
    fc.constant(""),
  );
  fc.assert(
    fc.property(fc.array(fc.array(field, { minLength: 1 }), { minLength: 1 }), (rows) => {
      const text = `${rows.join("\n")}\n`;
      const records = parse(text, { relax_column_count: true, relax_quotes: true, record_delimiter: "\n" });
      expect(recordsIn(text, ",")).toEqual({ records, rest: "" });
    }),
    { seed: 1 },
  );
});

test.each([
  ["UTF-8", (text) => Buffer.from(text)],
  ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
])("a long file in %s loses nothing where it is cut into chunks", (_, encode) => {
  const rows = Array.from({ length: 12_000 }, (_, row) => [`Cafe\u0301 😀 ${row}`, `two\r\nlines, "${row}"`]);
  const text = rows.map(([name, note]) => `${name},"${note.replaceAll('"', '""')}"\r\n`).join("");

  expect(parseCsv("a.csv", encode(text)).sheet.rows).toEqual(
    rows.map((cells) => cells.map((cell) => cell.normalize().replace("\r", ""))),
  );
});

test("a quotation mark that is never closed is named by its row, however long the file", () => {
  const text = `Name,Cost\n${"Rent,5\n".repeat(40_000)}"Tax,6\n${"Rent,5\n".repeat(40_000)}`;

  expect(() => parseCsv("a.csv", Buffer.from(text))).toThrow("in row 40002 that is never closed");
});

test("a file with too many cells is refused by their count, before it is read", () => {
  expect(() => parseCsv("a.csv", Buffer.from("1,2,3,4,5,6,7,8,9,0\n".repeat(1_000_001)))).toThrow(
    "a.csv has 10,000,010 cells; the limit is 10,000,000.",
  );
});
