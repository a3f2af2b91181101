import { HandoverError } from "../core/errors.ts";
import { isPictureType } from "../core/picture-names.ts";
import type { Source } from "../core/source.ts";
import type { Trace } from "../core/trace.ts";
import { plural } from "../core/words.ts";
import { inThread } from "../formats/in-thread.ts";
import { bytesOf, type Input, sizeOf } from "../formats/input.ts";
import type { LoadedFile } from "../formats/load.ts";
import { preparePicture } from "../formats/pictures/prepare.ts";
import { readableFormat } from "../formats/read.ts";
import type { Models } from "../model/models.ts";
import type { Records } from "../store/records.ts";
import { readScans } from "./attachments/scans.ts";
import { withTableFiles } from "./attachments/stored.ts";
import type { SourceStore } from "./source-store.ts";

/** Up to here, a file is read in a moment. */
const SMALL_FILE_BYTES = 512 * 1024;

/** `title` is for a new version, which needs a name of its own and keeps the one that readers know. */
export type Attachment = { name: string; title?: string } & ({ bytes: Uint8Array } | { location: string });

type Context = { sources: SourceStore; records: Records; models?: Models; trace: Trace; signal: AbortSignal };

/** Spaces and brackets would end a Markdown link, and a # would start its fragment. */
export function attachmentAddress(name: string): string {
  return `attachment:${name.normalize().replace(/[ %#?()<>]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`)}`;
}

/** Makes a user's file a stored source. What could not be read is said in the trace, and to every agent that reads it. */
export async function addAttachment(attachment: Attachment, context: Context): Promise<Source> {
  const { sources, records, models, trace } = context;
  const name = attachment.name.normalize();
  const address = attachmentAddress(name);
  try {
    const input = "bytes" in attachment ? attachment.bytes : attachment.location;
    const { source, tables, notes } = await withTableFiles(records, async (files, keep) => {
      const loaded = await inThread("loadFile", [name, input, files], context.signal);
      if (!models && isPictureType(loaded)) throw needsVision(name, "a picture");
      if (!models?.has("vision")) refuseBlind(name, loaded);
      const { readings, notes: onScans } =
        loaded.scans.length + loaded.doubts.length > 0
          ? await readScans({ name, bytes: await bytesOf(input) }, loaded, context)
          : { readings: {}, notes: [] };
      const whole =
        Object.keys(readings).length > 0
          ? await inThread("loadFile", [name, input, files, readings], context.signal)
          : loaded;
      const { mediaType, tables, parts } = whole;
      const aliases = address === `attachment:${name}` ? [] : [`attachment:${name}`];
      const title = attachment.title?.normalize() ?? name;
      const notes = [...onScans, ...whole.notes];
      const source = await sources.add({ kind: "attachment", address, aliases, title, mediaType, parts, notes });
      await keep(source, tables);
      return { source, tables, notes };
    });
    const size = [
      plural(source.characters, "character"),
      ...(tables.length > 0 ? [plural(tables.length, "table")] : []),
    ];
    trace({ kind: "note", message: `Read ${name}: ${size.join(", ")}`, attachment: source.id });
    for (const note of notes) trace({ kind: "note", message: `${name}: ${note}` });
    return source;
  } catch (error) {
    if (error instanceof HandoverError && error.kind !== "budget") await sources.fail(address, error.problem);
    throw error;
  }
}

/**
 * Throws what `addAttachment` would, before a project is made or a model is paid.
 * `atOnce` judges a large file by its name and size alone, unless it is a picture, which is decoded in a moment.
 */
export async function refuseUnreadable(
  name: string,
  input: Input,
  { canSee = true, atOnce = false } = {},
): Promise<void> {
  const size = sizeOf(input);
  const { mediaType } = readableFormat(name, size);
  if (atOnce && size > SMALL_FILE_BYTES && !isPictureType({ mediaType })) return;
  const loaded = await inThread("loadFile", [name, input]);
  if (isPictureType(loaded)) await preparePicture(name, await bytesOf(input));
  if (!canSee) refuseBlind(name, loaded);
}

/** A picture is of use unread, since it can be placed. A scan is not. */
export function refuseBlind(name: string, file: LoadedFile): void {
  const hasText = file.parts.some(({ locator }) => !file.scans.includes(Number(locator.replace("page=", ""))));
  if (!hasText && !isPictureType(file)) throw needsVision(name, "a scan, with no text that can be read");
}

function needsVision(name: string, what: string): HandoverError {
  return new HandoverError({
    code: "needs-vision",
    kind: "setup",
    problem: `${name} is ${what}, and no vision model is set.`,
    fix: "Set HANDOVER_MODEL_VISION to a model that can see, or attach a version with text in it.",
    fixOnPage: "Fill in Vision model in Settings, or attach a version with text in it.",
  });
}
