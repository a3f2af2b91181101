// Reads a usual file and one ten times as large, and fails if the time grows much faster than the file.
// Usage: npx tsx bench/reading.ts
import { writeXlsx } from "../src/formats/ooxml/workbook.ts";
import { readFile } from "../src/formats/read.ts";
import { queryTables } from "../src/formats/sql/query.ts";
import { docxOf, pdfOf } from "../test/support/files.ts";

const WORST_GROWTH = 15;

const many = <Item>(count: number, make: (index: number) => Item) =>
  Array.from({ length: count }, (_, index) => make(index));
const sentence = (index: number) =>
  `In week ${index} the warehouse shipped ${(index * 37) % 1000} pallets to its dealers.`;
const paragraph = (index: number) => many(6, (line) => sentence(index + line)).join(" ");
const HEADER = ["Order", "Region", "Day", "Revenue"];
const row = (index: number) => [
  `A-${index}`,
  `Region ${index % 7}`,
  `2024-03-${10 + (index % 19)}`,
  `${index % 977}.5`,
];
const csvOf = (rows: number) => Buffer.from([HEADER, ...many(rows, row)].join("\n"));

const FILES: [name: string, usual: number, unit: string, make: (size: number) => Uint8Array][] = [
  [
    "a.pdf",
    300,
    "pages",
    (pages) => pdfOf(many(pages, (page) => many(40, (line) => sentence(page + line)).join("\n"))),
  ],
  [
    "a.docx",
    1000,
    "paragraphs",
    (count) => docxOf(many(count, (index) => `<w:p><w:r><w:t>${paragraph(index)}</w:t></w:r></w:p>`).join("")),
  ],
  [
    "a.xlsx",
    10_000,
    "rows",
    (rows) => writeXlsx([{ name: "Orders", rows: [HEADER, ...many(rows, row)], header: 0, remarks: [] }]),
  ],
  ["a.csv", 10_000, "rows", csvOf],
  [
    "a.html",
    1000,
    "paragraphs",
    (count) => Buffer.from(many(count, (index) => `<p>${paragraph(index)}</p>`).join("\n")),
  ],
  ["a.md", 10_000, "paragraphs", (count) => Buffer.from(many(count, paragraph).join("\n\n"))],
];

/** Processor time for one run, which other work on the machine does not stretch. */
async function secondsFor(work: () => Promise<unknown>, runs: number): Promise<number> {
  const before = process.cpuUsage();
  for (let run = 0; run < runs; run++) await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6 / runs;
}

async function compare(subject: string, usual: number, prepare: (size: number) => Promise<() => Promise<unknown>>) {
  const usualWork = await prepare(usual);
  await usualWork();
  // Ten small runs make as much garbage as one large, so both pay for collecting it.
  const small = await secondsFor(usualWork, 10);
  const large = await secondsFor(await prepare(usual * 10), 1);
  console.log(`| ${subject} | ${small.toFixed(2)} s | ${large.toFixed(2)} s | ${(large / small).toFixed(1)} |`);
  if (large / small > WORST_GROWTH) process.exitCode = 1;
}

console.log("| Input | Usual | Ten times | Ratio |\n|---|---|---|---|");
for (const [name, usual, unit, make] of FILES) {
  await compare(`${name.slice(2).toUpperCase()}, ${usual} ${unit}`, usual, async (size) => {
    const bytes = make(size);
    return () => readFile(name, bytes);
  });
}
await compare("A grouped query, 10000 rows", 10_000, async (rows) => {
  const tables = (await readFile("a.csv", csvOf(rows))).tables.map((table) => ({ ...table, name: "orders" }));
  return () => queryTables("SELECT Region, SUM(Revenue) FROM orders GROUP BY 1", tables);
});
