import { imageSize } from "image-size";

export type Picture = { bytes: Uint8Array; type: string; mediaType: string; width: number; height: number };

const MEDIA_TYPES: Record<string, string> = {
  png: "image/png",
  jpg: "image/jpeg",
  gif: "image/gif",
  webp: "image/webp",
  svg: "image/svg+xml",
};

/** What the bytes are, whatever the file is called. Null when they are no picture that a browser shows. */
export function pictureOf(bytes: Uint8Array): Picture | null {
  try {
    const { type = "", width, height } = imageSize(bytes);
    const mediaType = MEDIA_TYPES[type];
    return mediaType && width > 0 && height > 0 ? { bytes, type, mediaType, width, height } : null;
  } catch {
    // The library throws to say that it knows no such format.
    return null;
  }
}
