import { isUtf8 } from "node:buffer";
import { stripVTControlCharacters } from "node:util";
import { HandoverError } from "../core/errors.ts";

const BYTE_ORDER_MARKS = { "utf-8": [0xef, 0xbb, 0xbf], "utf-16le": [0xff, 0xfe], "utf-16be": [0xfe, 0xff] };

/** A byte-order mark settles the encoding. Without one it is UTF-8, unless a server declared another: a guess could garble it. */
function encodingOf(opening: Uint8Array, declared = "utf-8"): string {
  const marked = Object.entries(BYTE_ORDER_MARKS).find(([, mark]) => mark.every((byte, at) => opening[at] === byte));
  return marked?.[0] ?? declared;
}

/** A file's text, without its byte-order mark. */
export function decodeText(name: string, bytes: Uint8Array, declared?: string): string {
  return [...textPieces(name, [bytes], declared)].join("");
}

/** The same, piece by piece. Each but the last ends with a line, so that no accent is parted from its letter. */
export function* textPieces(name: string, chunks: Iterable<Uint8Array>, declared?: string): Generator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  const decoded = (chunk?: Uint8Array) => {
    try {
      decoder ??= new TextDecoder(encodingOf(chunk ?? new Uint8Array(), declared), { fatal: true });
      const text = decoder.decode(chunk, { stream: chunk !== undefined });
      // No text holds a NUL, but unmarked UTF-16 and binary files do, and may pass for UTF-8.
      if (!text.includes("\0")) return text;
    } catch (cause) {
      throw notUtf8(name, cause);
    }
    throw notUtf8(name);
  };
  let unread = "";
  for (const chunk of chunks) {
    const text = decoded(chunk);
    const end = text.lastIndexOf("\n") + 1 || text.slice(0, -1).lastIndexOf("\r") + 1;
    if (end > 0) yield tidyText(unread + text.slice(0, end));
    unread = end > 0 ? text.slice(end) : unread + text;
  }
  yield tidyText(unread + decoded());
}

export function isUtf8Text(bytes: Uint8Array): boolean {
  return isUtf8(bytes) && !bytes.includes(0);
}

/** Composed accents and LF line ends, without control characters or soft hyphens. */
export function tidyText(text: string): string {
  if (!/[^\t\n\r -~]/.test(text)) return text.replace(/\r\n?/g, "\n");
  return stripVTControlCharacters(text)
    .replace(/\r\n?|[\v\f]/g, "\n")
    .replace(/[^\P{Cc}\t\n]|[\u00ad\ufeff\ufffe]/gu, "")
    .normalize("NFC");
}

export function notUtf8(name: string, cause?: unknown): HandoverError {
  return new HandoverError({
    code: "unknown-encoding",
    problem: `${name} is not UTF-8 text. It is in another encoding, such as Windows-1252, Shift-JIS, GBK or UTF-16 without a byte-order mark, or it is not text.`,
    fix: 'Save it as UTF-8 and try again. In Excel, choose Save As, then "CSV UTF-8" or .xlsx; in Notepad, Save As, then Encoding: UTF-8.',
    cause,
  });
}
