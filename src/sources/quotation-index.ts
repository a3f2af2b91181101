import type { SourcePart } from "../core/source.ts";
import type { Span } from "./sentences.ts";
import { withoutMarkup } from "./statements.ts";

export const OMISSION = /\[[^\]]*\]|\.\s?\.\s?\.|…+/;
/** How many letters an ellipsis may leave out. */
const LONGEST_OMISSION = 600;
const SPACED_LETTER = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\d]/u;

/** Finds quotations letter for letter. Case, spacing, punctuation and a page's hyphens and line breaks do not count. */
export class QuotationIndex {
  readonly #parts: readonly SourcePart[];
  readonly #text: string;
  readonly #letters: string;
  readonly #offsets: number[];

  constructor(parts: readonly SourcePart[]) {
    this.#parts = parts;
    this.#text = parts.map(({ text }) => withoutMarkup(text)).join("\n");
    ({ letters: this.#letters, offsets: this.#offsets } = lettersOf(this.#text));
  }

  /** An ellipsis or [an editor's brackets] may stand for words left out, if the rest follows in order. */
  find(quotation: string): (Span & { part: SourcePart }) | null {
    const [first, ...rest] = quotation
      .split(OMISSION)
      .map((piece) => lettersOf(piece).letters)
      .filter(Boolean);
    if (!first) return null;
    const isWhole = !OMISSION.test(quotation);
    for (let at = this.#letters.indexOf(first); at >= 0; at = this.#letters.indexOf(first, at + 1)) {
      const after = this.#follow(rest, at + first.length);
      if (after === null) continue;
      const span = { start: this.#offsets[at] ?? 0, end: (this.#offsets[after - 1] ?? 0) + 1 };
      // "able to pay" is not in "unable to pay".
      if (!isWhole || (this.#isEdge(span.start) && this.#isEdge(span.end))) return this.#inPart(span);
    }
    return null;
  }

  #follow(pieces: string[], from: number): number | null {
    let after = from;
    for (const piece of pieces) {
      const gap = this.#letters.slice(after, after + LONGEST_OMISSION + piece.length).indexOf(piece);
      if (gap < 0) return null;
      after += gap + piece.length;
    }
    return after;
  }

  #isEdge(offset: number): boolean {
    return !SPACED_LETTER.test(this.#text.charAt(offset - 1)) || !SPACED_LETTER.test(this.#text.charAt(offset));
  }

  #inPart({ start, end }: Span): (Span & { part: SourcePart }) | null {
    let offset = 0;
    for (const part of this.#parts) {
      const { length } = part.text;
      if (start < offset + length) return { part, start: start - offset, end: Math.min(length, end - offset) };
      offset += length + 1;
    }
    return null;
  }
}

function lettersOf(text: string): { letters: string; offsets: number[] } {
  const pieces: string[] = [];
  const offsets: number[] = [];
  for (const { 0: run, index } of text.matchAll(/(?:[\p{L}\p{M}\p{N}]|(?<=\d)\.(?=\d))+/gu)) {
    const folded = run.normalize("NFKC").toLowerCase();
    pieces.push(folded);
    for (let at = 0; at < folded.length; at++) {
      offsets.push(index + (at === folded.length - 1 ? run.length - 1 : Math.min(at, run.length - 1)));
    }
  }
  return { letters: pieces.join(""), offsets };
}
