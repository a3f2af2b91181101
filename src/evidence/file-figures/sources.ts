import { setImmediate } from "node:timers/promises";
import { HandoverError } from "../../core/errors.ts";
import type { SourcePart } from "../../core/source.ts";
import { listOf } from "../../core/words.ts";
import { inThread } from "../../formats/in-thread.ts";
import { SourceText } from "../../sources/source-text.ts";
import { statementsOf } from "../../sources/statements.ts";
import { sha256 } from "../../store/hash.ts";

export type NamedBytes = { name: string; bytes: Uint8Array };

/** A user's file as a source that is stored nowhere. `notes` say what of it could not be read. */
export async function readSource(
  { name, bytes }: NamedBytes,
  signal: AbortSignal,
): Promise<{ text: SourceText; notes: string[] }> {
  const { parts, scans, notes, mediaType } = await inThread("readFile", [name, bytes], signal);
  if (parts.every(({ locator }) => scans.includes(Number(locator.replace("page=", ""))))) {
    throw new HandoverError({
      code: "no-text",
      problem: `${name} is ${mediaType.startsWith("image/") ? "a picture" : "a scan"}, with no text in which to look for figures.`,
      fix: "Use the file that it was made from, or run text recognition (OCR) on it first.",
    });
  }
  // A large workbook takes seconds, in which a server has requests to answer.
  for (const part of parts) {
    for (const statement of statementsOf(part)) void statement.figures;
    await setImmediate();
    signal.throwIfAborted();
  }
  const unread = scans.length > 0 ? [`Scanned pages (${listOf(scans.map(String))}) were not searched.`] : [];
  // What was left out of queries is searched all the same.
  const own = notes.filter((note) => !/\bqueries\b|NULL\.$|since it mixes/.test(note));
  return { text: textOf(name, parts, mediaType), notes: [...unread, ...own].map((note) => `${name}: ${note}`) };
}

export function textOf(title: string, parts: SourcePart[], mediaType = "text/plain"): SourceText {
  const text = parts.map((part) => part.text).join("\n\n");
  const about = { title, mediaType, aliases: [], fetchedAt: "", sha256: sha256(text), characters: text.length };
  const address = `attachment:${title.replace(/[%#?]/g, encodeURIComponent)}`;
  return new SourceText({ ...about, id: sha256(`${address}\n${text}`), kind: "attachment", address }, parts);
}
