// Loads a usual file and one ten times as large, and fails if the time grows much faster than the file.
// Usage: npm run bench -- reading
import { join } from "node:path";
import { parseMarkdown } from "../dist/core/markdown/parse.js";
import { keptFiles } from "../dist/formats/kept/files.js";
import { loadFile } from "../dist/formats/load.js";
import { writeXlsx } from "../dist/formats/ooxml/workbook.js";
import { queryTables } from "../dist/formats/sql/query.js";
import { buildDeck } from "../dist/kinds/deck/make/build-deck.js";
import { Folder } from "../dist/store/folder.js";
import { docxOf, pdfOf } from "../test/support/files.ts";
import { scratchFolder } from "./scale/processes.ts";

const WORST_GROWTH = 15;
const folder = new Folder(scratchFolder());
const files = keptFiles(join(folder.root, "kept"));

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const joined = (count, make, between = "\n") => many(count, make).join(between);
const sentence = (index) => `In week ${index} the warehouse shipped ${(index * 37) % 1000} pallets to its dealers.`;
const paragraph = (index) => joined(6, (line) => sentence(index + line), " ");
const HEADER = ["Order", "Region", "Day", "Revenue"];
const row = (index) => [`A-${index}`, `Region ${index % 7}`, `2024-03-${10 + (index % 19)}`, `${index % 977}.5`];
const tableOf = (rows) => [HEADER, ...many(rows, row)];
const linesOf = (rows, write) => tableOf(rows).map(write).join("\n");
const wrapped = (cells, before, after) => cells.map((cell) => before + cell + after).join("");
const wordParagraph = (text) => `<w:p><w:r><w:t>${text}</w:t></w:r></w:p>`;
const wordRow = (cells) => `<w:tr>${wrapped(cells.map(wordParagraph), "<w:tc>", "</w:tc>")}</w:tr>`;
const markedUp = (index) => `## Week ${index}\n\n${paragraph(index)}\n\n- **Late**: ~~4~~ 3\n- [Plan](plan.md)`;

async function deckOf(slides) {
  const slide = (index) => `## Week ${index}\n\n${joined(4, (line) => `- ${sentence(index + line)}`)}`;
  await folder.write("deck.md", `---\ntitle: Pallets\n---\n\n${joined(slides, slide, "\n\n")}\n`);
  const request = { folder, source: "deck.md", template: null, purpose: "final", mostSlides: Infinity };
  return (await buildDeck(request)).bytes;
}

const FILES = [
  ["pdf", 50, "pages", (pages) => pdfOf(many(pages, (page) => joined(40, (line) => sentence(page + line))))],
  ["docx", 1000, "paragraphs", (count) => docxOf(joined(count, (index) => wordParagraph(paragraph(index))))],
  ["docx", 500, "rows", (rows) => docxOf(`<w:tbl>${linesOf(rows, wordRow)}</w:tbl>`)],
  ["pptx", 15, "slides", deckOf],
  ["xlsx", 1000, "rows", (rows) => writeXlsx([{ name: "Orders", rows: tableOf(rows), header: 0, remarks: [] }])],
  ["xlsx", 20_000, "rows", (rows) => writeXlsx([{ name: "Orders", rows: tableOf(rows), header: 0, remarks: [] }])],
  ["csv", 300, "rows", (rows) => linesOf(rows, String)],
  ["csv", 20_000, "rows", (rows) => linesOf(rows, String)],
  ["html", 1000, "paragraphs", (count) => joined(count, (index) => `<p>${paragraph(index)}</p>`)],
  ["html", 1000, "rows", (rows) => `<table>${linesOf(rows, (cells) => `<tr>${wrapped(cells, "<td>", "")}`)}</table>`],
  ["md", 500, "sections", (count) => joined(count, markedUp, "\n\n")],
  ["md", 1000, "list items", (count) => joined(count, (index) => `- *${sentence(index)}*`)],
  ["md", 1000, "rows", (rows) => linesOf(rows, (cells) => `|${cells.join("|")}|`).replace("\n", "\n|-|-|-|-|\n")],
  ["txt", 5000, "paragraphs", (count) => joined(count, paragraph, "\n\n")],
  ["json", 20_000, "rows", (rows) => JSON.stringify(tableOf(rows))],
];

/** Processor time for one run, which other work on the machine stretches least. */
async function secondsFor(work, runs) {
  const before = process.cpuUsage();
  for (let run = 0; run < runs; run++) await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6 / runs;
}

async function compare(subject, usual, prepare) {
  const usualWork = await prepare(usual);
  // Otherwise the small runs would pay for compiling the reader, and flatter the ratio.
  const first = await secondsFor(usualWork, 5);
  // Quick work is repeated, or one collection of garbage would decide its ratio.
  const rounds = Math.ceil(0.1 / first);
  // Ten small runs make as much garbage as one large, so both pay for collecting it.
  const small = await secondsFor(usualWork, 10 * rounds);
  const large = await secondsFor(await prepare(usual * 10), rounds);
  console.log(`| ${subject} | ${small.toFixed(3)} s | ${large.toFixed(3)} s | ${(large / small).toFixed(1)} |`);
  if (large / small > WORST_GROWTH) process.exitCode = 1;
}

console.log("| Input | Usual | Ten times | Ratio |\n|---|---|---|---|");
for (const [extension, usual, unit, make] of FILES) {
  await compare(`${extension.toUpperCase()}, ${usual} ${unit}`, usual, async (size) => {
    const bytes = Buffer.from(await make(size));
    return () => loadFile(`a.${extension}`, bytes, files);
  });
}
// An attachment in Markdown is stored as it is written. A document is parsed whole, for its checks and exports.
for (const [, usual, unit, make] of FILES.filter(([extension]) => extension === "md")) {
  await compare(`Parsing Markdown, ${usual} ${unit}`, usual, async (size) => {
    const text = make(size);
    let edits = 0;
    return () => parseMarkdown(`${edits++}\n\n${text}`);
  });
}
await compare("A grouped query, 20000 rows", 20_000, async (rows) => {
  const { tables } = await loadFile("a.csv", Buffer.from(linesOf(rows, String)), files);
  const named = tables.map((table) => ({ ...table, name: "orders", database: files.database }));
  return () => queryTables("SELECT Region, SUM(Revenue) FROM orders GROUP BY 1", named);
});
