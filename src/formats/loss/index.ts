import type { ParsedFile } from "../reader.ts";
import type { Witness } from "./own-text.ts";
import { notesOnUnread } from "./unread.ts";

/** By media type. Markdown and plain text are stored as they are written. */
const WITNESSES: [RegExp, () => Promise<Witness>][] = [
  [/pdf$/, async () => (await import("./pdf.ts")).pdfText],
  [/wordprocessingml/, async () => (await import("./office.ts")).wordText],
  [/presentationml/, async () => (await import("./office.ts")).deckText],
  [/spreadsheetml/, async () => (await import("./sheets.ts")).workbookText],
  [/csv|tab-separated/, async () => (await import("./sheets.ts")).csvText],
  [/html/, async () => (await import("./html.ts")).htmlText],
];

/** Holds what was read of a file against the file's own text, and says what is missing. */
export async function notesOnLoss(
  name: string,
  bytes: Uint8Array,
  { mediaType, parts, scans }: Pick<ParsedFile, "mediaType" | "parts" | "scans">,
): Promise<string[]> {
  const witness = await WITNESSES.find(([type]) => type.test(mediaType))?.[1]();
  if (!witness) return [];
  const own = await witness(name, bytes);
  const scanned = new Set(scans.map((page) => `page=${page}`));
  return notesOnUnread({ ...own, stretches: own.stretches.filter(({ locator = "" }) => !scanned.has(locator)) }, parts);
}
