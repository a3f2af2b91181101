import { truncate } from "../../../../core/words.ts";
import type { Content } from "./read-content.ts";

/** Less detail than one short word has. */
const ANY_INK = 12;
/** More than a spinner or an icon has. */
const DRAWING = 250;
const SENTENCE = 40;
const WAITING =
  /^\P{L}*((still |now )?(loading|fetching|initiali[sz]ing|connecting|please wait|one moment|just a moment|cargando|carregando|chargement|caricamento|wird geladen|laden|загрузка)( [\p{L}' ,]{1,30})?|(正在)?加载中?|読み込み中|로딩 ?중)\P{L}*$/iu;

/** Why a reader would find nothing on the page, or null. `detail` comes from its screenshot. */
export function blanknessOf(content: Content, detail: number): string | null {
  const { blocks, objects, canvases, hasEmptyMain } = content;
  if (blocks.length === 0) return showsMoreThanText(content, detail) ? null : "shows nothing";
  if (detail < ANY_INK && !canvases.includes("drawn")) return "has text in its markup, but nothing can be seen";
  if (objects + canvases.length > 0) return null;

  const body = blocks.filter(({ inFrame }) => !inFrame);
  const waiting = body.find(({ text }) => WAITING.test(text));
  if (waiting && body.every(({ text, tag }) => WAITING.test(text) || tag === "h1")) {
    return `never gets past “${truncate(waiting.text, 60)}”`;
  }
  if (body.length > 0) return null;
  const saysSomething = blocks.some(({ tag, text }) => tag === "p" && text.length >= SENTENCE && !text.includes("©"));
  return saysSomething && !hasEmptyMain ? null : "shows a header, menu or footer, and no content";
}

function showsMoreThanText({ objects, canvases }: Content, detail: number): boolean {
  return canvases.includes("drawn") || detail >= (objects > 0 ? 1 : DRAWING);
}
