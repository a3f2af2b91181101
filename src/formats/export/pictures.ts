import type { Page } from "playwright-core";
import { visit } from "unist-util-visit";
import { HandoverError } from "../../core/errors.ts";
import { truncate } from "../../core/words.ts";
import type { Folder } from "../../store/folder.ts";
import { type Picture, pictureOf, upright } from "../picture.ts";
import { placeOfPicture } from "../picture-address.ts";
import type { Manuscript } from "./manuscript.ts";

/** Lends a page that runs no script and reaches no address. */
export type WithBlankPage = <Result>(use: (page: Page) => Promise<Result>) => Promise<Result>;

/** By the address that the document gives them. */
export type Pictures = Map<string, Picture>;

/** Nothing is fetched, and nothing is read outside `folder`. What is left out is said in `notes`. */
export async function picturesOf(
  { blocks, notes: footnotes }: Manuscript,
  { folder, path }: { folder: Folder; path: string },
  notes: string[],
): Promise<Pictures> {
  const urls = new Set<string>();
  visit({ type: "root", children: [...blocks, ...footnotes.flat()] }, "image", ({ url }) => void urls.add(url));
  const pictures: Pictures = new Map();
  for (const url of urls) {
    const bytes = await bytesAt(url, folder, path);
    const picture = bytes && pictureOf(bytes);
    if (picture) pictures.set(url, await upright(picture));
    else
      notes.push(
        `The picture ${truncate(url, 80)} is left out: it is not ${bytes ? "a PNG, JPEG, GIF, WebP or SVG" : "among the document's files"}.`,
      );
  }
  return pictures;
}

/** Outside a project, an attached picture lies beside the document. */
async function bytesAt(url: string, folder: Folder, path: string): Promise<Uint8Array | null> {
  const place = placeOfPicture(url.replace(/^attachment:/i, ""), path);
  if (!("file" in place)) return "embedded" in place ? place.embedded : null;
  return folder.read(place.file).catch((error: unknown) => {
    // Missing, or outside the folder. A disk that fails is no reason to leave a picture out.
    if (error instanceof HandoverError) return null;
    throw error;
  });
}

export function dataUrlOf({ mediaType, bytes }: Picture): string {
  return `data:${mediaType};base64,${Buffer.from(bytes).toString("base64")}`;
}

export function fitted({ width, height }: Picture, most: { width: number; height: number }) {
  const scale = Math.min(1, most.width / width, most.height / height);
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}

/** Not every version of Word shows SVG or WebP, so the browser redraws them. */
export async function forWord(pictures: Pictures, withPage: WithBlankPage, notes: string[]): Promise<Pictures> {
  const redrawn: Pictures = new Map();
  for (const [url, picture] of pictures) {
    try {
      redrawn.set(url, ["svg", "webp"].includes(picture.type) ? await asPng(picture, withPage) : picture);
    } catch (error) {
      if (!(error instanceof HandoverError)) throw error;
      notes.push(
        `The picture ${truncate(url, 80)} is left out, since a browser must redraw it for Word. ${error.problem}`,
      );
    }
  }
  return redrawn;
}

function asPng(picture: Picture, withPage: WithBlankPage): Promise<Picture> {
  const size = fitted(picture, { width: 800, height: 1000 });
  const [width, height] = [size.width * 2, size.height * 2];
  return withPage(async (page) => {
    await page.setViewportSize({ width, height });
    await page.setContent(
      `<body style="margin:0"><img style="display:block" width="${width}" height="${height}" src="${dataUrlOf(picture)}">`,
    );
    return { ...size, bytes: await page.screenshot(), type: "png", mediaType: "image/png" };
  });
}
