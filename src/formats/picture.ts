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

/** A camera stores a photo as its sensor lay, with an EXIF tag that says how to turn it. Office ignores the tag. */
export async function upright(picture: Picture): Promise<Picture> {
  if (picture.type === "svg" || picture.type === "gif") return picture;
  const { default: sharp } = await import("sharp");
  try {
    const image = sharp(picture.bytes, { failOn: "none" });
    if (((await image.metadata()).orientation ?? 1) === 1) return picture;
    const turned = image.autoOrient().keepIccProfile();
    return pictureOf(await (picture.type === "jpg" ? turned.jpeg({ quality: 92 }) : turned).toBuffer()) ?? picture;
  } catch {
    // A sound header on pixels that cannot be decoded here. Whoever opens the file may still make something of them.
    return picture;
  }
}
