import type { Manuscript } from "./manuscript.ts";

const EMPHASIS = /\\\*|(?<![*\p{sc=Latin}\p{N}])(\*{1,3})(?![\s*])((?:\\\*|[^*])+?)(?<!\s)\1(?![*\p{N}])/gu;
const NOT_XML = /[^\t\n\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;
const NOTE_MARK = /\[\^((?:c\d+\.)?(?:foot|end)note\d+)\]/g;
/** What reading adds to a paragraph's text, and a model may quote with it. */
const NOTATION = /\{-.*?-\}|\{\+|\+\}|\[(?:picture|text box|page break|(?:equation|ruby):[^\]]*)\]/gs;

/** New words, which may be bold or italic. */
export type Phrase = { text: string; b?: boolean; i?: boolean };

export const plainOf = (phrases: Phrase[]) => phrases.map(({ text }) => text).join("");
export const notesIn = (quote: string) => [...quote.matchAll(NOTE_MARK)].map(([, address = ""]) => address);
export const withoutNotation = (quote: string) => quote.replace(NOTATION, "").replace(NOTE_MARK, "");

export function cleaned(text: string): string {
  return text.replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, "\n").replace(NOT_XML, "");
}

export function phrasesOf(text: string): Phrase[] {
  const phrases: Phrase[] = [];
  let at = 0;
  for (const { 0: whole, 1: stars = "", 2: inner = "*", index } of text.matchAll(EMPHASIS)) {
    const marked = { text: inner.replaceAll("\\*", "*"), b: stars.length > 1, i: stars.length % 2 === 1 };
    phrases.push({ text: text.slice(at, index) }, marked);
    at = index + whole.length;
  }
  return [...phrases, { text: text.slice(at) }].filter((phrase) => phrase.text);
}

export function sliceOf(phrases: Phrase[], from: number, to: number): Phrase[] {
  let end = 0;
  return phrases.flatMap((phrase) => {
    const start = end;
    end += phrase.text.length;
    const text = phrase.text.slice(Math.max(from - start, 0), Math.max(to - start, 0));
    return text ? { ...phrase, text } : [];
  });
}

const typographies = new WeakMap<Manuscript, (text: string) => string>();

/** Sets quotation marks as the original mostly does. Word's own typing does the same. */
export function typographyOf(manuscript: Manuscript): (text: string) => string {
  const known = typographies.get(manuscript);
  if (known) return known;
  const all = manuscript.paragraphs.map((paragraph) => manuscript.textOf(paragraph)).join("");
  const count = (marks: RegExp) => all.match(marks)?.length ?? 0;
  const [curly, straight] = [count(/[‘’“”„]/g), count(/['"]/g)];
  const [open, close] = count(/„/g) > 0 ? ["„", count(/”/g) > count(/“/g) ? "”" : "“"] : ["“", "”"];
  const curled = (text: string) =>
    text
      .replace(/(?<=^|[\s([—–])(\**)"(?=\S)/g, `$1${open}`)
      .replaceAll('"', close)
      .replace(/(?<=^|[\s([—–“])(\**)'(?=\p{L})/gu, "$1‘")
      .replaceAll("'", "’");
  const straightened = (text: string) => text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
  const typography = (text: string) =>
    (curly > straight ? curled : curly === 0 && straight > 0 ? straightened : String)(cleaned(text));
  typographies.set(manuscript, typography);
  return typography;
}
