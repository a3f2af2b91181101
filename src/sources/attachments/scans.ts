import pLimit from "p-limit";
import { HandoverError, messageOf, rethrowIfHalted } from "../../core/errors.ts";
import type { SourcePart } from "../../core/source.ts";
import { TRANSCRIBED_MARK } from "../../core/stored-marks.ts";
import { listOf } from "../../core/words.ts";
import { pagePictures } from "../../formats/page-pictures.ts";
import type { ParsedFile } from "../../formats/read.ts";
import { tidyText } from "../../formats/text.ts";
import type { Models } from "../../model/models.ts";
import { TRANSCRIBE } from "./prompts.ts";

/** Each costs a model call. */
export const MAX_SCANNED_PAGES = 40;

type Context = { models: Models; signal: AbortSignal };

/** The file's parts with its scanned pages transcribed, and notes on which were and which were not. */
export async function readScans(
  { name, bytes }: { name: string; bytes: Uint8Array },
  { parts, scans, mediaType }: Omit<ParsedFile, "tables">,
  { models, signal }: { models?: Models; signal: AbortSignal },
): Promise<{ parts: SourcePart[]; notes: string[] }> {
  if (scans.length === 0) return { parts, notes: [] };
  if (!models) return { parts, notes: [unread(scans, "a refresh reads no scans")] };
  const context = { models, signal };
  if (mediaType.startsWith("image/")) {
    const text = await transcribe(bytes, mediaType, context);
    return { parts: [{ locator: "", text }], notes: ["A vision model read this picture, and may have misread it."] };
  }
  if (!context.models.has("vision")) return { parts, notes: [unread(scans, "no vision model is set")] };
  const pictures = await pagePictures(bytes, { width: 1600, pages: scans.slice(0, MAX_SCANNED_PAGES) });
  const read = new Map<number, string>();
  const failed = new Map<number, string>();
  await pLimit(4).map(pictures, async ({ page, png }) => {
    try {
      read.set(page, await transcribe(png, "image/png", context));
    } catch (error) {
      rethrowIfHalted(error, context.signal);
      failed.set(page, messageOf(error).replace(/\.$/, ""));
    }
  });
  const [reason = ""] = failed.values();
  const pages = new Map([
    ...parts.map(({ locator, text }) => [Number(locator.slice("page=".length)), text] as const),
    ...read,
  ]);
  if (pages.size === 0) {
    const problem = `${name} is a scan, and the vision model could not read it: ${reason}.`;
    throw new HandoverError({
      code: "scan-unread",
      kind: "service",
      problem,
      fix: "Try again, or choose another vision model.",
    });
  }
  const beyond = scans.slice(MAX_SCANNED_PAGES);
  return {
    parts: [...pages].sort(([a], [b]) => a - b).map(([page, text]) => ({ locator: `page=${page}`, text })),
    notes: [
      read.size > 0 && `A vision model read the scanned ${pagesIn([...read.keys()])}, and may have misread some of it.`,
      failed.size > 0 && unread([...failed.keys()], reason),
      beyond.length > 0 && unread(beyond, `the limit is ${MAX_SCANNED_PAGES} scanned pages a file`),
    ].filter((note) => note !== false),
  };
}

/** What `readScans` will do, for a file that is looked at before a run. */
export function notesBeforeScans(
  { scans, mediaType }: Pick<ParsedFile, "scans" | "mediaType">,
  canSee: boolean,
): string[] {
  if (scans.length === 0) return [];
  if (mediaType.startsWith("image/")) return ["A vision model will read this picture when the run starts."];
  if (!canSee) return [unread(scans, "no vision model is set")];
  const beyond = scans.slice(MAX_SCANNED_PAGES);
  return [
    `A vision model will read the scanned ${pagesIn(scans.slice(0, MAX_SCANNED_PAGES))} when the run starts.`,
    ...(beyond.length > 0 ? [unread(beyond, `the limit is ${MAX_SCANNED_PAGES} scanned pages a file`)] : []),
  ];
}

async function transcribe(data: Uint8Array, mediaType: string, { models }: Context): Promise<string> {
  const prompt = [{ type: "text", text: TRANSCRIBE.prompt } as const, { type: "image", data, mediaType } as const];
  return `${TRANSCRIBED_MARK}\n${tidyText(await models.text({ tier: "vision", system: TRANSCRIBE.system, prompt })).trim()}`;
}

function unread(pages: number[], reason: string): string {
  return `The scanned ${pagesIn(pages)} could not be read: ${reason}.`;
}

/** "page 3", "pages 1–4 and 9". */
function pagesIn(pages: number[]): string {
  const all = new Set(pages);
  const starts = pages.filter((page) => !all.has(page - 1)).sort((a, b) => a - b);
  const ends = pages.filter((page) => !all.has(page + 1)).sort((a, b) => a - b);
  const runs = starts.map((start, index) => (start === ends[index] ? `${start}` : `${start}–${ends[index]}`));
  return `${pages.length === 1 ? "page" : "pages"} ${listOf(runs)}`;
}
