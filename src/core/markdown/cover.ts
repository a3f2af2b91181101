import { isPictureName } from "../picture-names.ts";
import { parseLine } from "./parse.ts";

/** A picture as Markdown names it. `alt` is empty if nobody described it. */
export type NamedPicture = { url: string; alt: string };

/** The fields of front matter that give the cover picture. */
export const COVER_FIELDS = ["cover", "cover-alt"];

/**
 * The cover picture that front matter names: `cover: "![alt](photo.jpg)"`, `cover: photo.jpg` with `cover-alt`, or
 * `cover: { image, alt }` as site generators have it. Any other value, such as `cover: false`, names none.
 */
export function coverPictureOf({ cover, "cover-alt": alt }: Record<string, unknown>): NamedPicture | undefined {
  if (typeof cover === "object" && cover !== null) {
    const fields: Record<string, unknown> = { ...cover };
    return coverPictureOf({ cover: fields.image ?? fields.src, "cover-alt": fields.alt ?? alt });
  }
  if (typeof cover !== "string") return undefined;
  const [written, described] = [cover.trim(), typeof alt === "string" ? alt.trim() : ""];
  // The brackets let a name keep its spaces.
  const [image] = parseLine(written.replace(/\]\(([^<>"]+)\)$/, "](<$1>)"));
  if (image?.type === "image") return { url: image.url, alt: image.alt || described };
  return isPictureName(written) ? { url: written, alt: described } : undefined;
}

/** People leave `cover: ![alt](photo.jpg)` unquoted, and YAML would read the "!" as a tag. */
export function withCoverQuoted(yaml: string): string {
  return yaml.replace(/^(cover:[ \t]+)(!\[.*\))[ \t]*$/m, (_, key, image) => key + JSON.stringify(image));
}
