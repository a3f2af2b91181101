import { mkdir } from "node:fs/promises";
import { setImmediate } from "node:timers/promises";
import { HandoverError } from "../../core/errors.ts";
import type { SourcePart } from "../../core/source.ts";
import { listOf } from "../../core/words.ts";
import { inThread } from "../../formats/in-thread.ts";
import { keptFiles } from "../../formats/kept/files.ts";
import type { SoughtNumber } from "../../formats/kept/find-rows.ts";
import { AbridgedText, sourceTextOf } from "../../sources/abridged-text.ts";
import { SourceText } from "../../sources/source-text.ts";
import { statementsOf } from "../../sources/statements.ts";
import { sha256 } from "../../store/hash.ts";
import { newId } from "../../store/ids.ts";
import type { Records } from "../../store/records.ts";
import type { Written } from "./written.ts";

export type NamedFile = { name: string; location: string; sha256: string };

/**
 * A user's file as a source of no project. Of a big table it has the rows that are likeliest to hold `figures`.
 * `notes` say what of it could not be read.
 */
export async function readSource(
  { name, location }: NamedFile,
  figures: SoughtNumber[],
  { records, signal }: { records: Records; signal: AbortSignal },
): Promise<{ text: SourceText; notes: string[] }> {
  const files = keptFiles(await records.resolve(newId("source")));
  await mkdir(records.root, { recursive: true });
  const { parts, scans, notes, mediaType } = await inThread("loadFile", [name, location, files], signal);
  if (parts.every(({ locator }) => scans.includes(Number(locator.replace("page=", ""))))) {
    throw new HandoverError({
      code: "no-text",
      problem: `${name} is ${mediaType.startsWith("image/") ? "a picture" : "a scan"}, with no text in which to look for figures.`,
      fix: "Use the file that it was made from, or run text recognition (OCR) on it first.",
    });
  }
  const text = sourceTextOf(textOf(name, parts, mediaType).source, parts, files);
  if (text instanceof AbridgedText) await text.openNumbers(figures, signal);
  // A long document takes seconds, in which a server has requests to answer.
  for (const part of text.parts) {
    for (const statement of statementsOf(part)) void statement.figures;
    await setImmediate();
    signal.throwIfAborted();
  }
  const unread = scans.length > 0 ? [`Scanned pages (${listOf(scans.map(String))}) were not searched.`] : [];
  // What was left out of queries is searched all the same.
  const own = notes.filter((note) => !/\bqueries\b|NULL\.$|since it mixes|All can be found/.test(note));
  return { text, notes: [...unread, ...own].map((note) => `${name}: ${note}`) };
}

export function soughtOf({ figure: { value, step }, claim }: Written): SoughtNumber {
  const words = `${claim.context} ${claim.text}`.toLowerCase().match(/[\p{L}\p{N}][\p{L}\p{N}-]{2,}/gu);
  return { value, step, words: [...new Set(words)] };
}

export function textOf(title: string, parts: SourcePart[], mediaType = "text/plain"): SourceText {
  const text = parts.map((part) => part.text).join("\n\n");
  const about = { title, mediaType, aliases: [], fetchedAt: "", sha256: sha256(text), characters: text.length };
  const address = `attachment:${title.replace(/[%#?]/g, encodeURIComponent)}`;
  return new SourceText({ ...about, id: sha256(`${address}\n${text}`), kind: "attachment", address }, parts);
}
