import { posix } from "node:path";
import { unescape as unescaped } from "node:querystring";

/** Handover loads no picture from "elsewhere": neither from the web nor from an address such as `attachment:`. */
export type PicturePlace = { file: string } | { embedded: Uint8Array } | { elsewhere: "web" | "other" };

/** Where a picture of the document at `path` is looked for. A file's path may lead out of the project. */
export function placeOfPicture(address: string, path: string): PicturePlace {
  const [header] = /^data:[^,]*,/i.exec(address) ?? [];
  if (header) {
    const data = address.slice(header.length);
    return { embedded: /;base64,$/i.test(header) ? Buffer.from(data, "base64") : Buffer.from(unescaped(data)) };
  }
  if (/^(?:https?:|\/\/)/i.test(address)) return { elsewhere: "web" };
  if (/^[a-z][\w+.-]*:/i.test(address)) return { elsewhere: "other" };
  const file = unescaped(address.replace(/[?#].*/s, ""));
  return { file: posix.join(file.startsWith("/") ? "." : posix.dirname(path), file) };
}
