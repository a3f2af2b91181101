import { plural, truncate } from "../../../../core/words.ts";
import { wordsOf } from "../../../../formats/carry/passage.ts";
import type { Element } from "../../../../formats/ooxml/xml.ts";
import { sentencesOf } from "../../../../sources/sentences.ts";
import { folded, spellingsOf } from "../../addresses/quotations.ts";
import { refusal } from "../refusal.ts";
import { whereIs } from "./clauses.ts";
import { fieldsOf } from "./fields.ts";
import type { Manuscript } from "./manuscript.ts";
import { endOf, type Span, spansOf } from "./spans.ts";
import { changesOf, isStruck, MADE_BY, STRUCK_BY } from "./tracking.ts";
import { phrasesOf, plainOf, withoutNotation } from "./wording.ts";

const CANDIDATES = 8;
const CONTEXT = 160;
const LETTER = String.raw`[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{M}\p{N}]`;

export type Match = { paragraph: Element; from: number; to: number };

/** Matches the words however they are typed. Unless `loose`, capitals count and "30" is not found in "300" or "30.5". */
export function patternOf(words: string, { loose = false } = {}): RegExp {
  const letters = [...folded(words).trim()];
  const edge = (letter: string | undefined, inWord: string, inNumber: string) =>
    loose || !new RegExp(LETTER, "u").test(letter ?? "") ? "" : inWord + (/\d/.test(letter ?? "") ? inNumber : "");
  const start = edge(letters[0], `(?<!${LETTER})`, String.raw`(?<!\d[.,])`);
  const end = edge(letters.at(-1), `(?!${LETTER})`, String.raw`(?![.,]\d)`);
  return new RegExp(start + spellingsOf(words.trim()) + end, loose ? "giu" : "gu");
}

export function matchesOf(manuscript: Manuscript, paragraphs: Element[], pattern: RegExp): Match[] {
  return paragraphs.flatMap((paragraph) => {
    const found = [...manuscript.textOf(paragraph).matchAll(pattern)].filter(([words]) => words);
    if (found.length === 0 || isStruck(paragraph)) return [];
    return found.map(({ 0: words, index }) => ({ paragraph, from: index, to: index + words.length }));
  });
}

/** A quotation as it is typed, and then without the marks that reading adds. */
export function readingsOf(quote: string): string[] {
  return [...new Set([quote, withoutNotation(quote), plainOf(phrasesOf(withoutNotation(quote)))])];
}

/** Every match, of which there is at least one, with the reading that gave them. */
export function search(manuscript: Manuscript, quote: string, at: string | undefined) {
  if (!folded(quote).trim()) throw refusal("There are no words to look for.", "Quote some words of the paragraph.");
  const paragraphs = manuscript.paragraphsAt(at);
  for (const words of readingsOf(quote)) {
    const pattern = patternOf(words);
    const matches = matchesOf(manuscript, paragraphs, pattern);
    if (matches.length > 0) return { matches, words, pattern, paragraphs };
  }
  throw notFound(manuscript, quote, at);
}

/** The one match, and the earlier changes without which there would be none or several. */
export function onlyMatch(manuscript: Manuscript, found: ReturnType<typeof search>, orElse = "") {
  // A table of contents repeats each heading, and is never what is meant.
  const written = found.matches.filter(({ paragraph }) => !isInContents(manuscript, paragraph));
  const matches = written.length > 0 ? written : found.matches;
  const [match] = matches as [Match];
  if (matches.length > 1) {
    const more = matches.length > CANDIDATES ? `\nand ${matches.length - CANDIDATES} more` : "";
    const lines = matches.slice(0, CANDIDATES).map((one) => lineOf(manuscript, one));
    throw refusal(
      `"${truncate(found.words, 80)}" stands in ${plural(matches.length, "place")}:\n${lines.join("\n")}${more}`,
      `Give "at" or quote more words, so that one is meant${orElse}.`,
    );
  }
  const hiding = found.paragraphs
    .filter((paragraph) => manuscript.changed.has(manuscript.storyOf(paragraph).root))
    .flatMap((paragraph) => changesHiding(paragraph, found.pattern));
  return { match, needs: [...changesUnder(match), ...hiding] };
}

export function isInContents(manuscript: Manuscript, paragraph: Element): boolean {
  const { name } = manuscript.styles.ofParagraph(paragraph);
  return (
    /^(?:toc|contents) ?\d/.test(name) ||
    fieldsOf(spansOf(paragraph), manuscript.openFields.get(paragraph)).some((field) => field.name === "TOC")
  );
}

/** The earlier changes that wrote some of these words, or struck some among them. */
export function changesUnder({ paragraph, from, to }: Match): string[] {
  const touches = (span: Span) =>
    span.isDeleted ? from <= span.at && span.at <= to : span.at < to && endOf(span) > from;
  const nodes = spansOf(paragraph)
    .filter(touches)
    .map(({ node }) => node);
  return [...changesOf(paragraph, MADE_BY), ...nodes.flatMap((node) => changesOf(node, MADE_BY, STRUCK_BY))];
}

/** The earlier changes without which the paragraph would hold the words once more. */
function changesHiding(paragraph: Element, pattern: RegExp): string[] {
  const spans = spansOf(paragraph).map((span) => ({
    ...span,
    made: changesOf(span.node, MADE_BY),
    struck: changesOf(span.node, STRUCK_BY),
  }));
  const changes = [...new Set(spans.flatMap(({ made, struck }) => [...made, ...struck]))];
  const countWithout = (dropped: string[]) => {
    const isDropped = (ids: string[]) => ids.some((id) => dropped.includes(id));
    const left = spans.filter(({ made, struck, isDeleted }) => !isDropped(made) && (!isDeleted || isDropped(struck)));
    return [
      ...left
        .map(({ text }) => text)
        .join("")
        .matchAll(pattern),
    ].length;
  };
  if (changes.length === 0) return [];
  const now = countWithout([]);
  const hiding = changes.filter((id) => countWithout([id]) > now);
  return hiding.length === 0 && countWithout(changes) > now ? changes : hiding;
}

/** The rest of the sentence on either side. */
export function contextOf(text: string, from: number, to: number, most = CONTEXT) {
  const sentences = sentencesOf(text);
  const start = Math.min(
    sentences.findLast((one) => one.start < Math.max(to, from + 1) && one.start <= from)?.start ?? 0,
    from,
  );
  const end = Math.max(sentences.find((one) => one.end >= to)?.end ?? text.length, to);
  const [lead, tail] = [text.slice(start, from), text.slice(to, end)];
  return {
    lead: lead.length > most ? `…${lead.slice(-most).replace(/^\S{0,30}\s|^[\udc00-\udfff]/, "")}` : lead,
    tail: tail.length > most ? `${tail.slice(0, most).replace(/\s\S{0,30}$|[\ud800-\udbff]$/, "")}…` : tail,
  };
}

export function excerptOf(manuscript: Manuscript, { paragraph, from, to }: Match, most = 50): string {
  const text = manuscript.textOf(paragraph);
  const { lead, tail } = contextOf(text, from, to, most);
  return lead + truncate(text.slice(from, to), 400) + tail;
}

function lineOf(manuscript: Manuscript, match: Match): string {
  return `${manuscript.addressOf(match.paragraph)} (${whereIs(manuscript, match.paragraph)}): ${excerptOf(manuscript, match)}`;
}

function notFound(manuscript: Manuscript, quote: string, at: string | undefined) {
  const words = readingsOf(quote).at(-1) ?? quote;
  const loosely = (paragraphs: Element[]) => matchesOf(manuscript, paragraphs, patternOf(words, { loose: true }))[0];
  const within = manuscript.paragraphsAt(at);
  const nearest =
    loosely(within) ??
    loosely(manuscript.paragraphs) ??
    likest(manuscript, within, words) ??
    likest(manuscript, manuscript.paragraphs, words);
  const problem = `"${truncate(quote, 120)}" does not stand in ${at ?? manuscript.file.name}.`;
  return refusal(
    nearest ? `${problem} The nearest text is in ${lineOf(manuscript, nearest)}` : problem,
    "Quote whole words of one paragraph as they now read, with their capitals and without the clause's number.",
  );
}

/** The sentence that shares most words with the quotation. */
function likest(manuscript: Manuscript, paragraphs: Element[], quote: string): Match | undefined {
  const wanted = new Set(wordsOf(quote.toLowerCase()));
  let best: { match: Match; score: number } | undefined;
  for (const paragraph of paragraphs.filter((one) => !isStruck(one))) {
    const text = manuscript.textOf(paragraph);
    for (const { start, end } of sentencesOf(text)) {
      const held = new Set(wordsOf(text.slice(start, end).toLowerCase()));
      const shared = [...held].filter((word) => wanted.has(word)).length;
      const score = shared - held.size / 1000;
      if (shared > 0 && score > (best?.score ?? -Infinity))
        best = { match: { paragraph, from: start, to: end }, score };
    }
  }
  return best?.match;
}
