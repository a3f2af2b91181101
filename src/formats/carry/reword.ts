import type { Change } from "./changes.ts";
import { type Span, spansOf } from "./origins.ts";
import { CELL, isWord, MARK, tokensOf } from "./passage.ts";
import { type Block, lettersOf, type Piece, wordingOf } from "./source-blocks.ts";

/** Letters from `start` up to `end` go, and `text` stands before piece `at`. */
export type Splice = { start: number; end: number; at: number; text: string; dropsNotes?: boolean };

/** A passage's tokens, and where its block spells them. */
export type Alignment = { tokens: string[]; spans: (Span | undefined)[]; pieces: Piece[] };

export function alignmentOf(text: string, block: Block): Alignment {
  return { tokens: tokensOf(text), spans: spansOf(text, block), pieces: block.pieces };
}

/** Nothing, when the change touches words that the export made. */
export function splicesOf(
  alignment: Alignment,
  change: Pick<Change, "was" | "now">,
  from: number,
  to: number,
): Splice[] {
  const { tokens, spans, pieces } = alignment;
  const { was, now: text } = change;
  if (text.includes(MARK) || (was + text).includes(CELL)) return [];
  if (from === to) return insertion(alignment, from, text);
  const own = spans.slice(from, to).filter((_, index) => tokens[from + index] !== MARK);
  if (own.length === 0 || !own.every((span, index): span is Span => follows(own[index - 1], span, pieces))) return [];
  const dropsNotes = was.includes(MARK);
  const [olds, news] = [tokens.slice(from, to), tokensOf(text)];
  // Word for word, each keeps its own emphasis or link.
  if (!dropsNotes && olds.map(isWord).join() === news.map(isWord).join()) {
    return own.flatMap(({ first, last }, index) =>
      olds[index] === news[index] ? [] : { start: first, end: last + 1, at: first, text: news[index] ?? "" },
    );
  }
  let [start, end] = [own[0]?.first ?? 0, (own.at(-1)?.last ?? 0) + 1];
  // While a citation's mark stays, its link needs words.
  const linked = pieces.slice(start, end).findIndex(({ within }) => within === "link");
  const at = dropsNotes ? beforeMarkup(pieces, start) : start + Math.max(0, linked);
  if (was.endsWith(MARK)) end = pastMarkup(pieces, end);
  if (was.startsWith(MARK)) while (pieces[start - 1]?.is === "note") start--;
  // An export shows one mark for several, and those that it left out go with their words.
  const takesUnseen = !isWord(text) && isWord(was) && tokens[to] !== MARK;
  if (takesUnseen && !dropsNotes) while (pieces[end]?.is === "note") end++;
  return [{ start, end, at, text, dropsNotes: dropsNotes || takesUnseen }];
}

function follows(before: Span | undefined, span: Span | undefined, pieces: Piece[]): boolean {
  return span !== undefined && !(before && isWord(wordingOf(pieces.slice(before.last + 1, span.first))));
}

function insertion({ tokens, spans, pieces }: Alignment, index: number, text: string): Splice[] {
  const before = tokens.findLastIndex((token, other) => other < index && token !== MARK);
  const after = tokens.findIndex((token, other) => other >= index && token !== MARK);
  const [left, right] = [spans[before], spans[after]];
  if ((before >= 0 && !left) || (after >= 0 && !follows(left, right, pieces)) || !(left ?? right)) return [];
  let at = left ? left.last + 1 : beforeMarkup(pieces, right?.first ?? 0);
  if (left && tokens[index] !== MARK) at = pastMarkup(pieces, at, tokens[index - 1] === MARK);
  return [{ start: at, end: at, at, text }];
}

function beforeMarkup(pieces: Piece[], index: number): number {
  return pieces[index - 1]?.is === "open" ? beforeMarkup(pieces, index - 1) : index;
}

function pastMarkup(pieces: Piece[], index: number, notes = true): number {
  const is = pieces[index]?.is;
  return is === "close" || (notes && is === "note") ? pastMarkup(pieces, index + 1, notes) : index;
}

export function spliced(pieces: Piece[], splices: Splice[]): Piece[] {
  const slots = [...pieces.map((piece) => [piece]), []];
  for (const { start, end, dropsNotes } of splices) {
    for (let index = start; index < end; index++)
      if (pieces[index]?.text || (dropsNotes && pieces[index]?.is === "note")) slots[index] = [];
  }
  for (const { at, text } of splices.toReversed())
    slots[at] = [...(pieces[at]?.within === "code" ? lettersOf(text) : typed(text)), ...(slots[at] ?? [])];
  return mended(slots.flat());
}

/** Signs that could be markup where they stand. "R&D", "C#" and "snake_case" cannot. */
const MARKUP = /[\\`*[\]<|]|(?<![\p{L}\d])_|_(?![\p{L}\d])|&(?=#?\w+;)|~(?!\w)|(?<!\w)#(?!\w)/uy;

/** What the user typed, spelt so that it stays text. */
export function typed(text: string): Piece[] {
  let offset = 0;
  return [...text].map((letter) => {
    MARKUP.lastIndex = offset;
    offset += letter.length;
    return { raw: MARKUP.test(text) ? `\\${letter}` : letter, text: letter };
  });
}

/** Emphasis may not be empty, nor begin or end with a space. No line may open like a list, nor a link like a picture. */
export function mended(pieces: Piece[]): Piece[] {
  const result: Piece[] = [];
  const isSpace = (piece?: Piece) => /\s/.test(piece?.text ?? "") && piece?.within !== "code";
  for (const piece of pieces) {
    let at = result.length;
    if (piece.is === "close") while (isSpace(result[at - 1])) at--;
    if (isSpace(piece)) while (result[at - 1]?.is === "open") at--;
    if (piece.is === "close" && result[at - 1]?.is === "open") result.splice(at - 1, 1);
    else if (!isSpace(piece) || at > 0) result.splice(at, 0, piece);
  }
  for (const [index, { text }] of result.entries()) {
    if (text === "!" && result[index + 1]?.raw.startsWith("[")) result[index] = { raw: "\\!", text };
    if (index > 0 && !result[index - 1]?.raw.includes("\n")) continue;
    const opening = result.slice(index, index + 12).map(({ raw, text }) => (raw === text ? raw : "\0"));
    const [sign] = /^(\d+[.)](?=\s|$)|[-+](?=[-\s]|$)|#(?=[#\s]|$)|[>=])/.exec(opening.join("")) ?? [];
    if (sign) result[index + sign.length - 1] = { raw: `\\${sign.at(-1)}`, text: sign.slice(-1) };
  }
  return result;
}

export const spellingOf = (pieces: Piece[]) => pieces.map(({ raw }) => raw).join("");
