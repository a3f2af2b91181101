import { LRUCache } from "lru-cache";
import type { Sharp } from "sharp";
import type { Colour } from "../../core/colour.ts";
import { HandoverError } from "../../core/errors.ts";
import { sha256 } from "../../store/hash.ts";
import { inThread } from "../in-thread.ts";
import { MEGABYTE } from "../limits.ts";
import type { Picture } from "../picture.ts";
import { damagedPicture, type Header, headerOf, withSvgFirst } from "../picture-header.ts";
import { type Pixels, pixelsOf } from "../picture-pixels.ts";
import { isPhoto, isSeeThrough, outlineColoursOf } from "./appearance.ts";

/** An upright PNG, JPEG or GIF of a sensible size, which Office and every browser show alike. */
export type PreparedPicture = Picture & {
  /** Of a photo, which may be cropped: where its subject is, in shares of its width and height. */
  focus?: { x: number; y: number };
  /** Of a transparent picture: a sample of the colours along its outline. */
  outline?: Colour[];
  /** The drawing that `bytes` were made from. `width` and `height` are then its own, and `bytes` are finer. */
  svg?: Uint8Array;
};

/** Enough for a whole slide on a large screen, or the width of a page at 300 dpi. */
const MAX_SIDE = 2400;
const MAX_UNCHANGED_BYTES = 1.5 * MEGABYTE;
const SAMPLE_SIDE = 256;
const SVG_SCALE = 4;
const TIMEOUT_SECONDS = 60;
/** In both byte orders. */
const GPS_TAGS = [Buffer.of(0x88, 0x25), Buffer.of(0x25, 0x88)];
const SHOWN_EVERYWHERE = ["png", "jpg", "gif"];
const LOSSLESS = ["png", "gif", "bmp"];

/** A picture is asked for again by every build, check, export and view. */
const prepared = new LRUCache<string, PreparedPicture>({
  maxSize: 64 * MEGABYTE,
  sizeCalculation: ({ bytes }) => bytes.length,
});

/** The one way from a user's picture to a slide, a document or the page. Throws if it is damaged or too large. */
export async function preparePicture(name: string, bytes: Uint8Array): Promise<PreparedPicture> {
  const header = headerOf(name, bytes);
  const key = sha256(bytes);
  try {
    const picture = prepared.get(key) ?? (await converted(header, withSvgFirst(bytes)));
    prepared.set(key, picture);
    return picture;
  } catch (cause) {
    if (cause instanceof HandoverError) throw cause;
    throw damagedPicture(name, header.type === "svg" ? "it cannot be drawn" : "it is cut off or corrupt", cause);
  }
}

/** A browser draws an SVG itself, sharp at any size. */
export function forBrowser(picture: PreparedPicture): Picture {
  const { svg, width, height } = picture;
  return svg ? { bytes: svg, type: "svg", mediaType: "image/svg+xml", width, height } : picture;
}

/** What diagram editors put into an SVG, and only a browser draws. */
export function needsBrowser({ svg }: PreparedPicture): boolean {
  return svg !== undefined && /<foreignObject|var\(--/.test(new TextDecoder().decode(svg));
}

async function converted(header: Header, bytes: Uint8Array): Promise<PreparedPicture> {
  const { default: sharp } = await import("sharp");
  const source = (await opened(header, bytes)).timeout({ seconds: TIMEOUT_SECONDS });
  const { exif, orientation = 1, space } = await source.metadata();
  const pixels = await pixelsOf(source.autoOrient().resize(within(MAX_SIDE)));
  const image = () => sharp(pixels.data, { raw: { width: pixels.width, height: pixels.height, channels: 4 } });
  const sample = await pixelsOf(image().resize({ ...within(SAMPLE_SIDE), kernel: "nearest" }));
  const isDrawing = header.type === "svg";
  const photo = !isDrawing && isPhoto(sample, LOSSLESS.includes(header.type));
  const isClear = isSeeThrough(pixels);
  const appearance = {
    ...(photo && { focus: await focusOf(sample) }),
    ...(isClear && { outline: outlineColoursOf(sample) }),
  };

  // EXIF can say where a photo was taken, and Office ignores its word on how to turn one.
  const isPlain =
    !GPS_TAGS.some((tag) => exif?.includes(tag)) &&
    orientation === 1 &&
    space !== "cmyk" &&
    Math.max(header.width, header.height) <= MAX_SIDE;
  const isSmall = bytes.length <= MAX_UNCHANGED_BYTES || header.type === "gif";
  if (SHOWN_EVERYWHERE.includes(header.type) && isPlain && isSmall) return { ...header, bytes, ...appearance };
  const asJpeg = !isClear && (photo || ["jpg", "heic"].includes(header.type));
  const encoded = asJpeg ? image().jpeg({ quality: photo ? 85 : 92 }) : image().png();
  return {
    bytes: await encoded.toBuffer(),
    ...(asJpeg ? { type: "jpg", mediaType: "image/jpeg" } : { type: "png", mediaType: "image/png" }),
    width: (isDrawing ? header : pixels).width,
    height: (isDrawing ? header : pixels).height,
    ...appearance,
    ...(isDrawing && { svg: bytes }),
  };
}

async function opened({ type, width, height }: Header, bytes: Uint8Array): Promise<Sharp> {
  const { default: sharp } = await import("sharp");
  if (type === "heic" || type === "bmp") {
    const { data, ...size } = await inThread("decodePixels", [type, bytes]);
    return sharp(data, { raw: { ...size, channels: 4 } });
  }
  // Cameras write JPEGs with harmless faults. Of a TIFF's missing rows there is only a warning.
  if (type !== "svg") return sharp(bytes, { failOn: type === "jpg" || type === "png" ? "truncated" : "warning" });
  // Read from memory, an SVG can load neither a file nor an address.
  return sharp(bytes, { density: Math.max(1, 72 * Math.min(SVG_SCALE, MAX_SIDE / Math.max(width, height))) });
}

function within(side: number) {
  return { width: side, height: side, fit: "inside", withoutEnlargement: true } as const;
}

/** sharp tells what drew its attention only when it has something to crop. */
async function focusOf({ data, width, height }: Pixels): Promise<{ x: number; y: number }> {
  const { default: sharp } = await import("sharp");
  const { info } = await sharp(data, { raw: { width, height, channels: 4 } })
    .removeAlpha()
    .resize(width, Math.ceil(height / 2), { position: "attention" })
    .toBuffer({ resolveWithObject: true });
  return { x: (info.attentionX ?? width / 2) / width, y: (info.attentionY ?? height / 2) / height };
}
