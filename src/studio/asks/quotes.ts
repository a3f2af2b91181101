export type Span = { start: number; end: number };

const ELLIPSIS = /\s*(?:\[?…\]?|\[?\.{3}\]?)\s*/;
/** Shorter pieces between ellipses could be picked out of any text. */
const MIN_PIECE_BYTES = 4;

/** A text's letters and digits, without case or width, and where each of them stands. */
function lettersOf(text: string): { letters: string; spans: Span[] } {
  const spans: Span[] = [];
  let letters = "";
  for (const { 0: written, index: start } of text.matchAll(/[\p{L}\p{N}]\p{M}*/gu)) {
    const plain = written.normalize("NFKC").toLowerCase();
    letters += plain;
    for (let unit = 0; unit < plain.length; unit++) spans.push({ start, end: start + written.length });
  }
  return { letters, spans };
}

/**
 * Finds quotations in a text. Models copy words faithfully, but not spaces, punctuation or markup, so those may differ.
 * Words that are left out must be marked with an ellipsis.
 */
export function quotesIn(text: string): (quote: string) => Span | null {
  let index: ReturnType<typeof lettersOf> | undefined;
  return (written) => {
    const quote = written.trim();
    const exact = quote ? text.indexOf(quote) : -1;
    if (exact >= 0) return { start: exact, end: exact + quote.length };

    index ??= lettersOf(text);
    const { letters, spans } = index;
    const pieces = quote.split(ELLIPSIS).flatMap((piece) => lettersOf(piece).letters || []);
    if (pieces.length > 1 && pieces.some((piece) => Buffer.byteLength(piece) < MIN_PIECE_BYTES)) return null;
    let first: number | undefined;
    let next = 0;
    for (const piece of pieces) {
      const at = letters.indexOf(piece, next);
      if (at < 0) return null;
      first ??= at;
      next = at + piece.length;
    }
    const [from, to] = [spans[first ?? -1], spans[next - 1]];
    return from && to ? { start: from.start, end: to.end } : null;
  };
}

/** The quotation as the text itself spells it, or null. */
export function asWrittenIn(text: string): (quote: string) => string | null {
  const find = quotesIn(text);
  return (quote) => {
    const span = find(quote);
    return span && text.slice(span.start, span.end);
  };
}
