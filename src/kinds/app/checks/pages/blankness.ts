import { truncate } from "../../../../core/words.ts";
import type { Content } from "./read-dom.ts";

/** Fewer than the outline of one short word. */
const ANY_INK = 20;
/** More than a spinner or an icon has. */
const DRAWING = 500;
const SENTENCE = 40;
const WAITING =
  /^\P{L}*((still |now )?(loading|fetching|initiali[sz]ing|connecting|please wait|one moment|just a moment|cargando|carregando|chargement|caricamento|wird geladen|laden|загрузка)( [\p{L}' ,]{1,30})?|(正在)?加载中?|読み込み中|로딩 ?중)\P{L}*$/iu;

/** Why a reader would find nothing on the page, or null. `edges` comes from its screenshot. */
export function blanknessOf({ blocks, objects, hasEmptyMain }: Content, edges: number): string | null {
  const body = blocks.filter(({ inFrame }) => !inFrame);
  if (edges < ANY_INK) {
    // A photograph or a painted canvas can be all soft tones, but so is one that was never drawn on.
    return blocks.length > 0 ? "has text in its markup, but nothing can be seen" : "shows nothing";
  }
  if (objects > 0) return null;
  const waiting = body.find(({ text }) => WAITING.test(text));
  const isTitle = ({ tag }: { tag: string }) => tag === "h1";
  if (waiting && body.every((block) => WAITING.test(block.text) || isTitle(block)) && !isTitle(waiting)) {
    return `never gets past “${truncate(waiting.text, 60)}”`;
  }
  if (waiting && body.length === 1) return `never gets past “${truncate(waiting.text, 60)}”`;
  if (body.length > 0) return null;
  if (blocks.length === 0) return edges < DRAWING ? "shows no text, picture or control" : null;
  const saysSomething = blocks.some(({ tag, text }) => tag === "p" && text.length >= SENTENCE && !/©/.test(text));
  return saysSomething && !hasEmptyMain ? null : "shows a header, menu or footer, and no content";
}
