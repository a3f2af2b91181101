// Exports usual Markdown and ten times as much, reading back included, and fails if the time grows much faster.
// A contents list is left out: only the longer text would get one, and Word's has its pages laid out.
// Usage: npx tsx bench/exports.ts [FORMAT…]
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { exportDocument } from "../src/formats/export/index.ts";
import { createHost } from "../src/host/host.ts";
import { convertToPptx } from "../src/kinds/deck/convert.ts";
import { Folder } from "../src/store/folder.ts";

const WORST_GROWTH = 15;

const many = (count, make, between = "\n") => Array.from({ length: count }, (_, index) => make(index)).join(between);
const sentence = (index) => `In week ${index} we shipped **${(index * 37) % 1000}** pallets[^${index}].`;
const notes = (count) =>
  many(count, (index) => `[^${index}]: [Log](attachment:log-${index % 9}.pdf#page=${index + 1})`);
const table = (rows) =>
  `| Order | Region | Revenue |\n|-|-|-|\n${many(rows, (index) => `| A-${index} | Region ${index % 7} | ${index % 977}.5 |`)}`;
const section = (index) => `## Part ${index}\n\n${many(3, (line) => `- ${sentence(index * 3 + line)}`)}\n\n${table(4)}`;

const SHAPES = [
  [
    "sections",
    18,
    ["docx", "pdf", "xlsx", "pptx"],
    (count) => `${many(count, section, "\n\n")}\n\n${notes(count * 3)}`,
  ],
  ["rows of one table", 200, ["docx", "pdf", "xlsx"], table],
  [
    "cited items of one list",
    150,
    ["docx"],
    (count) => `${many(count, (at) => `1. ${sentence(at)}`)}\n\n${notes(count)}`,
  ],
  ["cited sentences of one paragraph", 150, ["docx"], (count) => `${many(count, sentence, " ")}\n\n${notes(count)}`],
];

const folder = new Folder(mkdtempSync(join(tmpdir(), "handover-bench-")));
const host = createHost({ home: folder.root, fetchAllow: [], concurrency: 8, mcpServers: {}, secrets: [] });

/** Processor time, which other work on the machine does not stretch. The browser's is not in it, so a PDF is clocked. */
async function secondsFor(format, markdown, runs) {
  await folder.write("a.md", `---\ncontents: false\n---\n# Shipments\n\n${markdown}\n`);
  const [used, started] = [process.cpuUsage(), performance.now()];
  for (let run = 0; run < runs; run++) {
    if (format === "pptx") await convertToPptx(join(folder.root, "a.md"), {});
    else await exportDocument(format, { folder, path: "a.md", browser: host.browser });
  }
  const { user, system } = process.cpuUsage(used);
  return (format === "pdf" ? (performance.now() - started) / 1e3 : (user + system) / 1e6) / runs;
}

const chosen = process.argv.slice(2);
console.log("| Export | Usual | Ten times | Ratio |\n|---|---|---|---|");
try {
  for (const [unit, usual, formats, make] of SHAPES) {
    for (const format of formats.filter((one) => chosen.length === 0 || chosen.includes(one))) {
      await secondsFor(format, make(usual), 1);
      const small = await secondsFor(format, make(usual), 3);
      const large = await secondsFor(format, make(usual * 10), 1);
      const subject = `${format.toUpperCase()}, ${usual} ${unit}`;
      console.log(`| ${subject} | ${small.toFixed(2)} s | ${large.toFixed(2)} s | ${(large / small).toFixed(1)} |`);
      if (large / small > WORST_GROWTH) process.exitCode = 1;
    }
  }
} finally {
  await host.close();
  rmSync(folder.root, { recursive: true });
}
