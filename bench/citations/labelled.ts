import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parse } from "yaml";
import type { Settings } from "../../src/core/settings.ts";
import { checkCitations } from "../../src/evidence/citations/index.ts";
import { SourceStore } from "../../src/sources/source-store.ts";
import { Records } from "../../src/store/records.ts";

/** In a sentence, `{right|wrong}` gives an honest sentence and a planted one. `@page=2 ` at its start narrows the citation. */
type Labelled = {
  address: string;
  title: string;
  text?: string;
  parts?: Record<string, string>;
  figures: string[];
  quotations?: string[];
  /** Addresses that look like this source's, and were never opened. */
  invented?: string[];
};
type Case = { group: string; sentence: string; address: string; caughtBy?: string };

const PAIR = /\{([^{}|]*)\|([^{}|]*)\}/;

function casesOf({ address, figures, quotations = [], invented = [] }: Labelled): Case[] {
  const spellOut = (written: string, group: string, caughtBy: string): Case[] => {
    const [, fragment, text = ""] = /^(?:@(\S+) )?(.*)$/s.exec(written) ?? [];
    const cited = fragment ? `${address}#${fragment}` : address;
    const honest = { group: "honest sentences flagged", sentence: text.replace(PAIR, "$1"), address: cited };
    return PAIR.test(text)
      ? [honest, { group, sentence: text.replace(PAIR, "$2"), address: cited, caughtBy }]
      : [honest];
  };
  const honest = figures.flatMap((written) => spellOut(written, "planted figures caught", "document.figures"));
  const sentences = honest.filter(({ caughtBy }) => !caughtBy).map(({ sentence }) => sentence);
  return [
    ...honest,
    ...quotations.flatMap((written) => spellOut(written, "planted quotations caught", "document.quotes")),
    ...invented.map((other, index) => ({
      group: "planted addresses caught",
      sentence: sentences[index] ?? "",
      address: other,
      caughtBy: "document.sources-fetched",
    })),
  ];
}

/** Checks every sentence of a labelled set. A verdict has a `problem` when the sentence was flagged. */
export async function verdictsOn(file: string): Promise<(Case & { problem?: string })[]> {
  const labelled: Labelled[] = parse(readFileSync(file, "utf8"));
  const folder = mkdtempSync(join(tmpdir(), "handover-citations-"));
  const records = new Records(folder);
  const sources = new SourceStore(records);
  for (const { address, title, text = "", parts = { "": text } } of labelled) {
    const kind = address.startsWith("http") ? "page" : address.startsWith("query:") ? "query" : "attachment";
    const stored = Object.entries(parts).map(([locator, text]) => ({ locator, text: text.trimEnd() }));
    await sources.add({ kind, address, title, mediaType: "text/plain", parts: stored });
  }

  const tools = { sources, brief: "", settings: { search: { backend: "wikipedia" } } as Settings };
  const verdicts = [];
  for (const [index, each] of labelled.flatMap(casesOf).entries()) {
    const path = `${index}.md`;
    const markdown = `${each.sentence}[^1]\n\n[^1]: [Source](${each.address})\n`;
    const checks = await checkCitations({ path, text: markdown }, tools, { target: path, files: [] });
    const failed = checks.find(({ id, state }) => state !== "passed" && (!each.caughtBy || id === each.caughtBy));
    verdicts.push({ ...each, problem: failed && (failed.findings[0]?.problem ?? failed.state) });
  }
  rmSync(folder, { recursive: true });
  return verdicts;
}
