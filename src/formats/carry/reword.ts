import type { Change } from "./changes.ts";
import { type Span, spansOf } from "./origins.ts";
import { CELL, isWord, MARK, tokensOf } from "./passage.ts";
import { type Block, lettersOf, type Piece, wordingOf } from "./source-blocks.ts";

/** Letters from `start` up to `end` go, and `text` stands before piece `at`. */
export type Splice = { start: number; end: number; at: number; text: string; dropsNotes: boolean };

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
  const typed = tokensOf(text);
  // Word for word, each keeps its own emphasis or link.
  if (
    !dropsNotes &&
    typed.length === own.length &&
    typed.every((token, index) => isWord(token) === isWord(tokens[from + index] ?? ""))
  )
    return own.flatMap(({ first, last }, index) =>
      typed[index] === tokens[from + index]
        ? []
        : { start: first, end: last + 1, at: first, text: typed[index] ?? "", dropsNotes },
    );
  let [start, end] = [own[0]?.first ?? 0, (own.at(-1)?.last ?? 0) + 1];
  const linked = pieces.slice(start, end).findIndex(({ within }) => within === "link");
  const at = start + (dropsNotes ? 0 : Math.max(0, linked));
  if (was.endsWith(MARK)) end = pastMarkup(pieces, end);
  if (was.startsWith(MARK)) while (pieces[start - 1]?.is === "note") start--;
  return [{ start, end, at, text, dropsNotes }];
}

function follows(before: Span | undefined, span: Span | undefined, pieces: Piece[]): boolean {
  return span !== undefined && !(before && isWord(wordingOf(pieces.slice(before.last + 1, span.first))));
}

function insertion({ tokens, spans, pieces }: Alignment, index: number, text: string): Splice[] {
  const before = tokens.findLastIndex((token, other) => other < index && token !== MARK);
  const after = tokens.findIndex((token, other) => other >= index && token !== MARK);
  const [left, right] = [spans[before], spans[after]];
  if ((before >= 0 && !left) || (after >= 0 && !follows(left, right, pieces)) || !(left ?? right)) return [];
  let at = left ? left.last + 1 : (right?.first ?? 0);
  if (!left) while (pieces[at - 1]?.is === "open") at--;
  else if (tokens[index] !== MARK) at = pastMarkup(pieces, at, tokens[index - 1] === MARK);
  return [{ start: at, end: at, at, text, dropsNotes: false }];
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
    slots[at] = [
      ...(pieces[at]?.within === "code" || endsCode(pieces, at) ? lettersOf(text) : typed(text)),
      ...(slots[at] ?? []),
    ];
  return mended(slots.flat());
}

const endsCode = (pieces: Piece[], at: number) => pieces[at - 1]?.within === "code";

/** What the user typed, spelt so that it stays text. */
export function typed(text: string): Piece[] {
  return lettersOf(text).map((piece, index, all) => {
    const [before = "", after = ""] = [all[index - 1]?.text, all[index + 1]?.text];
    const isHarmless =
      piece.text === "_"
        ? isWord(before) && isWord(after)
        : /[&#~]/.test(piece.text) && isPlain(piece.text, before, after);
    return /[\\`*_[\]<|~&#]/.test(piece.text) && !isHarmless ? { ...piece, raw: `\\${piece.raw}` } : piece;
  });
}

function isPlain(sign: string, before: string, after: string): boolean {
  return sign === "&" ? after === " " : isWord(before) || isWord(after) ? before !== sign && after !== sign : false;
}

/** Emphasis may not be empty, nor begin or end with a space; and no line may open like a list or a quotation. */
export function mended(pieces: Piece[]): Piece[] {
  const result: Piece[] = [];
  const isSpace = (piece?: Piece) => /\s/.test(piece?.text ?? "") && piece?.within !== "code";
  for (const piece of pieces) {
    let at = result.length;
    if (piece.is === "close") while (isSpace(result[at - 1])) at--;
    if (isSpace(piece)) while (result[at - 1]?.is === "open") at--;
    if (piece.is === "close" && result[at - 1]?.is === "open") result.splice(at - 1, 1);
    else result.splice(at, 0, piece);
  }
  for (const index of result.keys()) {
    if (index > 0 && !result[index - 1]?.raw.includes("\n")) continue;
    const opening = result.slice(index, index + 12).map(({ raw, text }) => (raw === text ? raw : "\0"));
    const [sign] = /^(\d+[.)](?=\s|$)|[-+](?=[-\s]|$)|#(?=[#\s]|$)|[>=])/.exec(opening.join("")) ?? [];
    if (sign) result[index + sign.length - 1] = { raw: `\\${sign.at(-1)}`, text: sign.slice(-1) };
  }
  return result;
}
