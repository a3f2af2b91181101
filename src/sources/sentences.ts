export type Span = { start: number; end: number };

const MARKS = /[“”"「」『』]|[。！？]+|[.!?؟।]+/g;
const CLOSERS = /[”"’'」』)）\]*_]*/y;
const ABBREVIATION =
  /(?:^|[\s(])(?:[A-Z]|(?:[A-Za-z]\.)+[A-Za-z]|Mrs?|Ms|Dr|Prof|St|Mt|Jr|Sr|Gen|Gov|Sen|Rep|v|Nos?|Figs?|Vol|Art|Rs|Mio|Mrd|Tsd|Nr|bzw|vs|al|approx|ca?|cf|est|pp?|Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec)$/;
const AFTER_AN_ORDINAL =
  /^ (?:Januar|Februar|März|April|Mai|Juni|Juli|August|September|Oktober|November|Dezember|Quartal|Halbjahr|Platz)\b/;
const LONGEST_QUOTATION = 1200;

/** The sentences of one paragraph. With `keepQuotations`, none ends inside quotation marks. */
export function sentencesOf(text: string, { keepQuotations = false } = {}): Span[] {
  const spans: Span[] = [];
  let start = 0;
  let quotedUntil = 0;
  for (const { 0: mark, index } of text.matchAll(MARKS)) {
    if (/[“”"「」『』]/.test(mark)) {
      if (keepQuotations && index >= quotedUntil) quotedUntil = endOfQuotation(text, index);
      continue;
    }
    CLOSERS.lastIndex = index + mark.length;
    const end = index + mark.length + (CLOSERS.exec(text)?.[0].length ?? 0);
    if (end < quotedUntil || !endsSentence(text, mark, index, end)) continue;
    spans.push({ start, end });
    start = end;
  }
  spans.push({ start, end: text.length });
  return spans.map((span) => trimmed(text, span)).filter((span) => span.end > span.start);
}

function endsSentence(text: string, mark: string, index: number, end: number): boolean {
  if (/[。！？]/.test(mark)) return true;
  if (!/^\s+[^\s\p{Ll}]/u.test(text.slice(end, end + 12))) return false;
  if (/\b\d\d?$/.test(text.slice(Math.max(0, index - 3), index)) && AFTER_AN_ORDINAL.test(text.slice(end, end + 12)))
    return false;
  return mark !== "." || !ABBREVIATION.test(text.slice(Math.max(0, index - 12), index));
}

function endOfQuotation(text: string, index: number): number {
  const closer = { "“": "”", '"': '"', "「": "」", "『": "』" }[text.charAt(index)];
  if (!closer || /\d"/.test(text.slice(Math.max(0, index - 1), index + 1))) return 0;
  const length = text.slice(index + 1, index + LONGEST_QUOTATION).indexOf(closer);
  return length < 0 ? 0 : index + length + 2;
}

export function trimmed(text: string, { start, end }: Span): Span {
  const piece = text.slice(start, end);
  return { start: end - piece.trimStart().length, end: start + piece.trimEnd().length };
}
