import { type Picture, pictureOf } from "../picture.ts";
import { type PreparedPicture, preparePicture } from "../pictures/prepare.ts";
import type { Design } from "./design.ts";
import type { Manuscript } from "./manuscript.ts";
import type { Pictures } from "./pictures.ts";

/** What a document shows besides its own pictures. `cover` fills the top of the cover, from edge to edge. */
export type Artwork = { logo?: Picture; cover?: Picture };

/** The height of the cover's picture, as a share of the page's width. */
export const COVER_SHAPE = 0.66;
const COVER = { width: 1800, height: 1800 * COVER_SHAPE };
const LOGO = { width: 1200, height: 400 };

export async function artworkOf(
  { cover, design }: Manuscript,
  pictures: Pictures,
  logo?: Uint8Array,
): Promise<Artwork> {
  return {
    logo: logo && (await logoOf(logo)),
    cover: cover ? await coverOf(cover.picture && pictures.get(cover.picture.url), design) : undefined,
  };
}

/** Without the empty margin that would set it off the text's edge. */
async function logoOf(bytes: Uint8Array): Promise<Picture> {
  const { default: sharp } = await import("sharp");
  const logo = await preparePicture("The logo", bytes);
  const trimmed = sharp(logo.bytes).ensureAlpha().trim({ background: "#ffffff00" });
  const smaller = trimmed.resize({ ...LOGO, fit: "inside", withoutEnlargement: true });
  return pictureOf(await smaller.png().toBuffer()) ?? logo;
}

/** A photo cropped to its place, or else arcs in the document's colours. */
async function coverOf(photo: PreparedPicture | undefined, design: Design): Promise<Picture> {
  const { default: sharp } = await import("sharp");
  const image = photo
    ? sharp(photo.bytes)
        .resize({ ...COVER, ...fitOf(photo) })
        .flatten({ background: "#ffffff" })
        .jpeg({ quality: 88 })
    : sharp(Buffer.from(arcsIn(design))).png();
  const format = photo ? { type: "jpg", mediaType: "image/jpeg" } : { type: "png", mediaType: "image/png" };
  return { ...COVER, ...format, bytes: await image.toBuffer() };
}

/** A logo or screenshot shows whole. A portrait keeps its head, and another photo its subject. */
function fitOf({ focus, width, height }: PreparedPicture) {
  if (!focus) return { fit: "contain", background: "#ffffff", withoutEnlargement: true } as const;
  return { fit: "cover", position: height > width ? "top" : "attention" } as const;
}

function arcsIn({ accent, accents: [main = accent, second] }: Design): string {
  const { width, height } = COVER;
  const discs = [1100, 830, 560].map(
    (r) => `<circle cx="${width}" cy="${height}" r="${r}" fill="#fff" opacity=".08"/>`,
  );
  const core = `<circle cx="${width}" cy="${height}" r="290" ${second ? `fill="#${second}"` : 'fill="#fff" opacity=".2"'}/>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><rect width="100%" height="100%" fill="#${main}"/>${discs.join("")}${core}</svg>`;
}
