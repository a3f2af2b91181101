import { isUtf8 } from "node:buffer";
import { stripVTControlCharacters } from "node:util";
import { HandoverError } from "../core/errors.ts";

/** A file's text, without a byte-order mark. It is UTF-8 unless a server declared otherwise: a guess could garble it. */
export function decodeText(name: string, bytes: Uint8Array, declared = "utf-8"): string {
  try {
    // No text holds a NUL, but UTF-16 and binary files do, and may pass for UTF-8.
    if (!bytes.includes(0)) return tidyText(new TextDecoder(declared, { fatal: true }).decode(bytes));
  } catch (cause) {
    throw notUtf8(name, cause);
  }
  throw notUtf8(name);
}

export function isUtf8Text(bytes: Uint8Array): boolean {
  return isUtf8(bytes) && !bytes.includes(0);
}

/** Composed accents and LF line ends, without control characters or soft hyphens. */
export function tidyText(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/\r\n?|[\v\f]/g, "\n")
    .replace(/[^\P{Cc}\t\n]|[\u00ad\ufeff\ufffe]/gu, "")
    .normalize("NFC");
}

export function notUtf8(name: string, cause?: unknown): HandoverError {
  return new HandoverError({
    code: "unknown-encoding",
    problem: `${name} is not UTF-8 text. It is in another encoding, such as UTF-16, Windows-1252, Shift-JIS or GBK, or it is not text.`,
    fix: 'Save it as UTF-8 and try again. In Excel, choose Save As, then "CSV UTF-8" or .xlsx; in Notepad, Save As, then Encoding: UTF-8.',
    cause,
  });
}
