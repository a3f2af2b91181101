import type { Page } from "playwright-core";
import { visit } from "unist-util-visit";
import { HandoverError } from "../../core/errors.ts";
import { PICTURE_FORMATS } from "../../core/picture-names.ts";
import { truncate } from "../../core/words.ts";
import type { Picture } from "../picture.ts";
import { type PictureHome, readPicture } from "../picture-address.ts";
import { isPicture } from "../picture-header.ts";
import { forBrowser, needsBrowser, type PreparedPicture, preparePicture } from "../pictures/prepare.ts";
import type { Manuscript } from "./manuscript.ts";

/** Lends a page that runs no script and reaches no address. */
export type WithBlankPage = <Result>(use: (page: Page) => Promise<Result>) => Promise<Result>;

/** By the address that the document gives them. */
export type Pictures = Map<string, PreparedPicture>;

/** Nothing is fetched, and nothing is read outside `home`. What is left out is said in `notes`; a damaged picture is refused. */
export async function picturesOf(
  { blocks, notes: footnotes, cover }: Manuscript,
  home: PictureHome,
  notes: string[],
): Promise<Pictures> {
  const urls = new Set(cover?.picture && [cover.picture.url]);
  visit({ type: "root", children: [...blocks, ...footnotes.flat()] }, "image", ({ url }) => void urls.add(url));
  const pictures: Pictures = new Map();
  for (const url of urls) {
    const bytes = await bytesAt(url, home);
    if (bytes && isPicture(bytes)) pictures.set(url, await preparePicture(truncate(url, 80), bytes));
    else
      notes.push(
        `The picture ${truncate(url, 80)} is left out: it is not ${bytes ? `a ${PICTURE_FORMATS}` : "among the document's files"}.`,
      );
  }
  return pictures;
}

async function bytesAt(url: string, home: PictureHome): Promise<Uint8Array | null> {
  try {
    return (await readPicture(url, home)).bytes;
  } catch (error) {
    // Missing, or outside the folder. A disk that fails is no reason to leave a picture out.
    if (error instanceof HandoverError) return null;
    throw error;
  }
}

export function dataUrlOf(picture: PreparedPicture): string {
  const { mediaType, bytes } = forBrowser(picture);
  return `data:${mediaType};base64,${Buffer.from(bytes).toString("base64")}`;
}

export function fitted({ width, height }: Picture, most: { width: number; height: number }) {
  const scale = Math.min(1, most.width / width, most.height / height);
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}

/** Word gets bitmaps, since not every version shows SVG. */
export async function forWord(pictures: Pictures, withPage: WithBlankPage, notes: string[]): Promise<Pictures> {
  const redrawn = new Map(pictures);
  for (const [url, picture] of [...pictures].filter(([, one]) => needsBrowser(one))) {
    try {
      redrawn.set(url, await asPng(picture, withPage));
    } catch (error) {
      if (!(error instanceof HandoverError)) throw error;
      notes.push(`The picture ${truncate(url, 80)} may lack parts that only a browser draws. ${error.problem}`);
    }
  }
  return redrawn;
}

function asPng(picture: PreparedPicture, withPage: WithBlankPage): Promise<Picture> {
  const size = fitted(picture, { width: 800, height: 1000 });
  const [width, height] = [size.width * 2, size.height * 2];
  return withPage(async (page) => {
    await page.setViewportSize({ width, height });
    await page.setContent(
      `<body style="margin:0"><img style="display:block" width="${width}" height="${height}" src="${dataUrlOf(picture)}">`,
    );
    return { ...size, bytes: await page.screenshot({ omitBackground: true }), type: "png", mediaType: "image/png" };
  });
}
