import { imageSize } from "image-size";
import mime from "mime";
import { HandoverError } from "../core/errors.ts";
import { PICTURE_EXTENSIONS, PICTURE_FORMATS } from "../core/picture-names.ts";
import { formatNumber } from "../core/words.ts";
import { FILE_LIMITS, refuseOverBytes } from "./limits.ts";

/** `type` is the format's usual extension. The size is as stored, before any turning. */
export type Header = { type: string; mediaType: string; width: number; height: number };

/** The brands under which phones store HEIC, and other names of one format. */
const TYPES: Record<string, string> = {
  heix: "heic",
  hevc: "heic",
  hevx: "heic",
  heif: "heic",
  mif1: "heic",
  msf1: "heic",
  bigtiff: "tiff",
};

/** What the bytes are, whatever the file is called. Refuses at a glance what is no picture, or too large to decode. */
export function headerOf(name: string, bytes: Uint8Array): Header {
  refuseOverBytes(name, bytes.length, FILE_LIMITS.documentBytes);
  const header = statedIn(bytes);
  if (!header)
    throw damagedPicture(
      name,
      bytes.length === 0 ? "it is empty" : `it is not a ${PICTURE_FORMATS} picture with a size`,
    );
  const { type, width, height } = header;
  if (type === "svg" || width * height <= FILE_LIMITS.pixels) return header;
  throw new HandoverError({
    code: "file-too-large",
    kind: "too-large",
    problem: `${name} measures ${formatNumber(width)} × ${formatNumber(height)} pixels; the limit is ${FILE_LIMITS.pixels / 1e6} megapixels.`,
    fix: "Save a smaller copy. 2,400 pixels on the longer side are enough.",
  });
}

export function damagedPicture(name: string, why: string, cause?: unknown): HandoverError {
  const fix = "Copy it again from where it came, or open it and save it as .png or .jpg.";
  return new HandoverError({ code: "damaged-file", problem: `${name} is damaged: ${why}.`, fix, cause });
}

export function isPicture(bytes: Uint8Array): boolean {
  return statedIn(bytes) !== null;
}

/** Libraries look for an SVG's root only in the first bytes, as UTF-8, and a licence often stands before it. */
export function withSvgFirst(bytes: Uint8Array): Uint8Array {
  const decoder = new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? "utf-16le" : "utf-8");
  if (!/^\s*</.test(decoder.decode(bytes.subarray(0, 256)))) return bytes;
  const text = decoder.decode(bytes);
  // Text in an older encoding is left to the declaration that names it.
  if (text.includes("\ufffd")) return bytes;
  return Buffer.from(text.replace(/^(?:\s*(?:<\?xml\s[^>]*>|<!--.*?-->))*\s*/s, ""));
}

function statedIn(bytes: Uint8Array): Header | null {
  try {
    const { type: stated = "", width, height } = imageSize(withSvgFirst(bytes));
    const type = TYPES[stated] ?? stated;
    const mediaType = mime.getType(type);
    return mediaType && PICTURE_EXTENSIONS.includes(type) && width > 0 && height > 0
      ? { type, mediaType, width, height }
      : null;
  } catch {
    // The library throws to say that it knows no such format.
    return null;
  }
}
