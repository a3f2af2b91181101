import { extensionOf } from "./paths.ts";

export const PICTURE_EXTENSIONS = [
  "png",
  "jpg",
  "jpeg",
  "gif",
  "webp",
  "avif",
  "heic",
  "heif",
  "tif",
  "tiff",
  "bmp",
  "svg",
];

/** For messages. */
export const PICTURE_FORMATS = "JPEG, PNG, GIF, WebP, AVIF, HEIC, TIFF, BMP or SVG";

export function isPictureName(path: string): boolean {
  return PICTURE_EXTENSIONS.includes(extensionOf(path));
}

export function isPictureType({ mediaType }: { mediaType: string }): boolean {
  return mediaType.startsWith("image/");
}
