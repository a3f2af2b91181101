import pLimit from "p-limit";
import { HandoverError, messageOf, rethrowIfHalted } from "../../core/errors.ts";
import { pagesIn } from "../../formats/content/places.ts";
import { pagePictures } from "../../formats/page-pictures.ts";
import { preparePicture } from "../../formats/pictures/prepare.ts";
import type { ParsedFile } from "../../formats/read.ts";
import type { Readings } from "../../formats/readings.ts";
import { tidyText } from "../../formats/text.ts";
import type { Models } from "../../model/models.ts";
import { TRANSCRIBE } from "./prompts.ts";

/** Each costs a model call. Scans go first, since nothing else reads them. */
const MOST_PAGES = 40;
const OVER_THE_LIMIT = `the limit is ${MOST_PAGES} scanned pages a file`;
const UNSEEN = "No vision model is set, so this picture can be placed, but nothing in it can be read or cited.";

/** Has the vision model transcribe a file's scans and its pages with uncertain tables or drawn charts. The notes say which scans it did not. */
export async function readScans(
  { name, bytes }: { name: string; bytes: Uint8Array },
  { parts, scans, doubts, mediaType }: Omit<ParsedFile, "tables">,
  { models, signal }: { models?: Models; signal: AbortSignal },
): Promise<{ readings: Readings; notes: string[] }> {
  if (!models) return { readings: {}, notes: unreadScans(scans, "a refresh reads no scans") };
  if (mediaType.startsWith("image/")) {
    const picture = await preparePicture(name, bytes);
    if (!models.has("vision")) return { readings: {}, notes: [UNSEEN] };
    const readings = { 1: await transcribe(picture.bytes, picture.mediaType, models) };
    return { readings, notes: ["A vision model read this picture, and may have misread it."] };
  }
  if (!models.has("vision")) return { readings: {}, notes: unreadScans(scans, "no vision model is set") };
  const pages = [...new Set([...scans, ...doubts])];
  const pictures = await pagePictures(bytes, { width: 1600, pages: pages.slice(0, MOST_PAGES) });
  const readings: Readings = {};
  const failed = new Map<number, string>();
  await pLimit(4).map(pictures, async ({ page, png }) => {
    try {
      readings[page] = await transcribe(png, "image/png", models);
    } catch (error) {
      rethrowIfHalted(error, signal);
      failed.set(page, messageOf(error).replace(/\.$/, ""));
    }
  });
  const [reason = ""] = failed.values();
  const read = scans.filter((page) => page in readings);
  if (parts.length + read.length === 0) {
    const problem = `${name} is a scan, and the vision model could not read it: ${reason}.`;
    const fix = "Try again, or choose another vision model.";
    throw new HandoverError({ code: "scan-unread", kind: "service", problem, fix });
  }
  const missed = (some: number[], why: string) => {
    const tables = some.filter((page) => !scans.includes(page));
    const unchecked =
      tables.length > 0 ? [`No vision model read the uncertain tables or charts on ${pagesIn(tables)}: ${why}.`] : [];
    return [
      ...unreadScans(
        some.filter((page) => scans.includes(page)),
        why,
      ),
      ...unchecked,
    ];
  };
  const notes = [
    ...(read.length > 0 ? [`A vision model read the scanned ${pagesIn(read)}, and may have misread some of it.`] : []),
    ...missed([...failed.keys()], reason),
    ...missed(pages.slice(MOST_PAGES), OVER_THE_LIMIT),
  ];
  return { readings, notes };
}

/** What `readScans` will do, for a file that is looked at before a run. */
export function notesBeforeScans(
  { scans, doubts, mediaType }: Pick<ParsedFile, "scans" | "doubts" | "mediaType">,
  canSee: boolean,
): string[] {
  if (mediaType.startsWith("image/"))
    return [canSee ? "A vision model will read this picture when the run starts." : UNSEEN];
  if (!canSee) return unreadScans(scans, "no vision model is set");
  const tables = doubts.slice(0, Math.max(0, MOST_PAGES - scans.length));
  return [
    ...(scans.length > 0
      ? [`A vision model will read the scanned ${pagesIn(scans.slice(0, MOST_PAGES))} when the run starts.`]
      : []),
    ...(tables.length > 0
      ? [`A vision model will read the uncertain tables or charts on ${pagesIn(tables)} when the run starts.`]
      : []),
    ...unreadScans(scans.slice(MOST_PAGES), OVER_THE_LIMIT),
  ];
}

async function transcribe(data: Uint8Array, mediaType: string, models: Models): Promise<string> {
  const prompt = [{ type: "text", text: TRANSCRIBE.prompt } as const, { type: "image", data, mediaType } as const];
  return tidyText(await models.text({ tier: "vision", system: TRANSCRIBE.system, prompt })).trim();
}

export function unreadScans(pages: number[], reason: string): string[] {
  return pages.length > 0 ? [`The scanned ${pagesIn(pages)} could not be read: ${reason}.`] : [];
}
