import { posix } from "node:path";
import { unescape as unescaped } from "node:querystring";
import { HandoverError } from "../core/errors.ts";
import { fileNameOf } from "../core/paths.ts";
import type { Folder } from "../store/folder.ts";

/** Handover loads no picture from "elsewhere". `attached` is an attachment's name. */
export type PicturePlace =
  { file: string } | { attached: string } | { embedded: Uint8Array } | { elsewhere: "web" | "other" };

/** The Markdown at `path` in `folder`. `records` are its project's, and hold the attachments. */
export type PictureHome = { folder: Folder; path: string; records?: Folder };

/** Where a picture of the document at `path` is looked for. A file's path may lead out of the project. */
export function placeOfPicture(address: string, path: string): PicturePlace {
  const [header] = /^data:[^,]*,/i.exec(address) ?? [];
  if (header) {
    const data = address.slice(header.length);
    return { embedded: /;base64,$/i.test(header) ? Buffer.from(data, "base64") : Buffer.from(unescaped(data)) };
  }
  if (/^(?:https?:|\/\/)/i.test(address)) return { elsewhere: "web" };
  const file = unescaped(address.replace(/[?#].*/s, ""));
  if (/^attachment:/i.test(address)) return { attached: file.replace(/^attachment:/i, "").normalize() };
  if (/^[a-z][\w+.-]*:/i.test(address)) return { elsewhere: "other" };
  return { file: posix.join(file.startsWith("/") ? "." : posix.dirname(path), file) };
}

/** Throws unless it is there. `file` is its path in `folder`, if it lies in it. */
export async function readPicture(address: string, home: PictureHome): Promise<{ bytes: Uint8Array; file?: string }> {
  const { folder, path, records } = home;
  const place = placeOfPicture(address, path);
  if ("embedded" in place) return { bytes: place.embedded };
  if ("elsewhere" in place) {
    const problem = "A picture must be a file; none is fetched from an address.";
    throw new HandoverError({ code: "no-such-file", kind: "not-found", problem, fix: "Save it, and attach it." });
  }
  if ("attached" in place && records) return { bytes: await readAttached(place.attached, records) };
  // Outside a project, an attached picture lies beside the Markdown.
  const file = "file" in place ? place.file : posix.join(posix.dirname(path), place.attached);
  return { bytes: await folder.read(file), file };
}

/** In any case, as a citation finds it. */
export async function readAttached(name: string, records: Folder): Promise<Uint8Array> {
  const keyOf = (path: string) => fileNameOf(path).normalize().toLowerCase();
  const record = (await records.list("attachments")).find((each) => keyOf(each) === keyOf(name));
  if (record) return records.read(record);
  const problem = `Nothing called ${name} is attached.`;
  throw new HandoverError({ code: "no-such-file", kind: "not-found", problem, fix: "Name one of the attachments." });
}
