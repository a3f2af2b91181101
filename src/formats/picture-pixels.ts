import type { Sharp } from "sharp";

/** Rows from the top, four bytes a pixel: red, green, blue and alpha. */
export type Pixels = { width: number; height: number; data: Uint8Array };

export async function pixelsOf(image: Sharp): Promise<Pixels> {
  const rgba = image.toColourspace("srgb").ensureAlpha().raw();
  const { data, info } = await rgba.toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height };
}

/** The formats that sharp's prebuilt binary does not read. These decoders block, so this runs in a thread. */
export function decodePixels(type: "heic" | "bmp", bytes: Uint8Array): Promise<Pixels> {
  return type === "heic" ? decodeHeic(bytes) : decodeBmp(bytes);
}

async function decodeHeic(buffer: Uint8Array): Promise<Pixels> {
  const { default: decode } = await import("heic-decode");
  // libheif prints its errors to standard output, which is for a command's result.
  const { log } = console;
  Object.assign(console, { log() {} });
  const { width, height, data } = await decode({ buffer }).finally(() => Object.assign(console, { log }));
  return { width, height, data: new Uint8Array(data.buffer) };
}

async function decodeBmp(bytes: Uint8Array): Promise<Pixels> {
  const { width, height, data } = (await import("bmp-ts")).decode(Buffer.from(bytes), { toRGBA: true });
  // Most bitmaps have no alpha, and leave its byte at zero.
  if (!data.some((value, at) => at % 4 === 3 && value > 0)) for (let at = 3; at < data.length; at += 4) data[at] = 255;
  return { width, height, data };
}
