import type { Evidence } from "../../core/ask.ts";
import { truncate } from "../../core/words.ts";
import type { WorkPart } from "../../kinds/accounting.ts";
import { sha256 } from "../../store/hash.ts";
import { quotesIn, type Span } from "../asks/quotes.ts";

/** In bytes, because two or three Chinese characters say as much as a word or two. */
const MIN_EVIDENCE_BYTES = 6;
const MAX_EVIDENCE_CHARACTERS = 400;

/** `section` is the hash of the section, slide or screen around the passage. */
export type Located = Evidence & { section: string };

export type FindPassage = (quote: string) => Located | null;

/** Finds what a model has quoted. A part's label quotes the part as a whole, as for a picture. */
export function passagesIn(parts: WorkPart[]): FindPassage {
  const finders = parts.map((part) => ({ part, find: quotesIn(part.text) }));
  return (quote) => {
    const whole = parts.find(({ label, picture }) => picture && label === quote.trim());
    if (whole) return { at: whole.at, text: whole.label, section: sha256(`${whole.text}${whole.picture}`) };
    for (const { part, find } of finders) {
      const span = find(quote);
      if (!span || !isTelling(part.text, span)) continue;
      const { at, text } = part;
      const line = at.line && at.line + text.slice(0, span.start).split("\n").length - 1;
      return {
        at: { ...at, ...(line && { line }) },
        text: truncate(text.slice(span.start, span.end), MAX_EVIDENCE_CHARACTERS),
        section: sha256(sectionAround(text, span.start, span.end)),
      };
    }
    return null;
  };
}

/** A few letters stand in any text, so they count only as a line of their own, as a short heading is. */
function isTelling(text: string, { start, end }: Span): boolean {
  const letters = (piece: string) => piece.replace(/[^\p{L}\p{N}]/gu, "");
  const quoted = letters(text.slice(start, end));
  if (Buffer.byteLength(quoted) >= MIN_EVIDENCE_BYTES) return true;
  const line = text.slice(text.lastIndexOf("\n", start) + 1, end) + text.slice(end, end + 200).split("\n", 1)[0];
  return letters(line) === quoted;
}

function sectionAround(text: string, start: number, end: number): string {
  const headings = [...text.matchAll(/^#{1,6} /gm)].map(({ index }) => index);
  const from = headings.findLast((index) => index <= start) ?? 0;
  return text
    .slice(
      from,
      headings.find((index) => index >= end),
    )
    .trim();
}
