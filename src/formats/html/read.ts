import { decodeBuffer } from "encoding-sniffer";
import type { Content } from "../content/content.ts";
import { FILE_LIMITS, refuseOver, refuseOverBytes } from "../limits.ts";
import type { Origin, Reader } from "../reader.ts";
import { notUtf8, tidyText } from "../text.ts";
import { blocksOf } from "./blocks.ts";
import { removeHidden } from "./hidden.ts";
import { replaceMath } from "./mathml.ts";
import { documentOf, htmlOfXhtml } from "./parse.ts";
import { inlineStyles } from "./styles.ts";
import { notesOnFile, notesOnUnread } from "./unread.ts";

/** Browsers forgive a stray byte in a page, but more than these mean that its encoding is not the declared one. */
const STRAY_BYTES = 3;
/** A few spans can cover any number of cells. */
const MOST_CELLS = 2_000_000;

export const readHtml: Reader = async (name, bytes, origin) =>
  contentOfHtml(name, htmlOf(name, bytes, origin), origin.url);

export function htmlOf(name: string, bytes: Uint8Array, { charset, url, mediaType = "" }: Origin): string {
  refuseOverBytes(name, bytes.length, FILE_LIMITS.htmlBytes, "HTML");
  const html = decodeBuffer(Buffer.from(bytes), { transportLayerEncodingLabel: charset, defaultEncoding: "utf-8" });
  const strays = html.match(/[\ufffd\0]/g)?.length ?? 0;
  if (strays > (url ? STRAY_BYTES : 0)) throw notUtf8(name);
  const isXml = mediaType.includes("xhtml") || /\.xhtml$/i.test(name);
  return isXml ? htmlOfXhtml(html) : html;
}

/** A user's own file is read whole. Of a page that was fetched from `url`, only the article is. */
export async function contentOfHtml(name: string, html: string, url?: string): Promise<Content> {
  const document = documentOf(name, html);
  const title = tidyText(document.querySelector("head > title")?.textContent ?? "").trim();
  const notes = url ? [] : notesOnFile(document);
  const hasOtherStyles = document.querySelector("link[rel~=stylesheet]") !== null;
  if (!inlineStyles(document))
    notes.push("It has too many style rules to apply, so struck or hidden text may read as plain.");
  if (removeHidden(document) && !url) notes.push("Text that the page hides was left out.");
  replaceMath(document);
  const article = url
    ? await (await import("./article.ts")).articleOf(name, document, url)
    : { title, body: document.body };
  let cells = 0;
  const countCells = (places: number) => {
    cells += places;
    refuseOver(name, cells, MOST_CELLS, "cells");
  };
  return {
    title: tidyText(article.title) || title,
    divisions: [{ place: {}, blocks: blocksOf(article.body, { hasOtherStyles, countCells }) }],
    notes: [...notes, ...notesOnUnread(url ? article.body : document)],
  };
}
