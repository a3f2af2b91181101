// How the citation checks grow with ten times the input: npx tsx bench/citations/growth.ts
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Settings } from "../../src/core/settings.ts";
import { checkCitations } from "../../src/evidence/citations/index.ts";
import { SourceStore } from "../../src/sources/source-store.ts";
import { Records } from "../../src/store/records.ts";

const SENTENCES_A_PAGE = 30;
const CLAIMS_A_PAGE = 2;

const nameOf = (index: number) =>
  `Port${index.toString(26).replace(/\d/g, (digit) => "qrstuvwxyz".charAt(Number(digit)))}ia`;
const fact = (index: number) =>
  `The harbour of ${nameOf(index)} handled ${1000 + index * 7} ships, and its pilots called the season calm.`;
const claim = (index: number) =>
  `Some ${1000 + index * 7} ships used ${nameOf(index)}, and “its pilots called the season calm”.[^1]`;

/** Processor time in milliseconds, which other programs on the machine disturb less than the clock's. */
async function timeFor(pages: number): Promise<number> {
  const folder = mkdtempSync(join(tmpdir(), "handover-growth-"));
  const records = new Records(folder);
  const sources = new SourceStore(records);
  const parts = Array.from({ length: pages }, (_, page) => ({
    locator: `page=${page + 1}`,
    text: Array.from({ length: SENTENCES_A_PAGE }, (_, line) => fact(page * SENTENCES_A_PAGE + line)).join(" "),
  }));
  await sources.add({
    kind: "attachment",
    address: "attachment:ports.pdf",
    title: "Ports",
    mediaType: "application/pdf",
    parts,
  });
  const claims = Array.from({ length: pages * CLAIMS_A_PAGE }, (_, index) =>
    claim((index * SENTENCES_A_PAGE) / CLAIMS_A_PAGE),
  );
  const markdown = `${claims.join("\n\n")}\n\n[^1]: [Ports](attachment:ports.pdf)\n`;
  const tools = { sources, brief: "", settings: { search: { backend: "none" } } as Settings };
  const before = process.cpuUsage();
  const checks = await checkCitations({ path: "a.md", text: markdown }, tools, { target: "a.md", files: [] });
  const { user, system } = process.cpuUsage(before);
  rmSync(folder, { recursive: true });
  if (checks.some(({ state }) => state !== "passed")) throw new Error("An honest document failed.");
  return (user + system) / 1000;
}

await timeFor(30);
const [usual, tenfold] = [await timeFor(30), await timeFor(300)];
console.log(`30 pages, 60 claims: ${usual.toFixed(0)} ms. 300 pages, 600 claims: ${tenfold.toFixed(0)} ms.`);
console.log(`Ten times the input takes ${(tenfold / usual).toFixed(1)} times as long.`);
