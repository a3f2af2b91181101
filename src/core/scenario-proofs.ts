import { comparable, mentions } from "./terms.ts";
import { listOf } from "./words.ts";

/** What the scenarios of every kind have. `proves` holds the words of the asks that one shows to be met. */
export type NamedScenario = { name: string; proves?: string[] };

/** An entry with more words than this, or with a list or a second sentence in it, holds more than one wish. */
const MAX_WORDS = 12;
const BREAK = /[,;、。](?!\d)|[.!?]\s|\n/;
/** Listed, not measured: "no", "all" and "CSV" are as short, and change what is asked. */
const SMALL_WORDS = new Set(["a", "an", "the", "and", "also", "with", "to", "please"]);
/** Nothing longer is split into words, which is slow on long texts. */
const MAX_CHARACTERS = 1000;

/** Whether an entry of a scenario's `proves` stands in this text. */
export function isQuotedFrom(text: string, entry: string): boolean {
  const phrase = comparable(entry).trim();
  return phrase !== "" && phrase.length <= MAX_CHARACTERS && mentions(comparable(text), phrase, "whole");
}

/** Whether an entry takes in all of an ask. In doubt it does not, and the ask is left to a model. */
function takesIn(entry: string, { text, quote }: { text: string; quote: string | null }): boolean {
  const [claimed, asked] = [wordsOf(entry), wordsOf(quote ?? text)];
  const gist = gistOf(asked);
  if (gist === "") return false;
  const isSame = gist === gistOf(claimed);
  // A text is one ask however long it is, whereas several asks may quote one sentence.
  if (quote === null && isSame) return true;
  const isOneWish = claimed.length <= MAX_WORDS && !BREAK.test(entry.normalize("NFKC").trim().slice(0, -1));
  return isOneWish && (isSame || ` ${claimed.join(" ")} `.includes(` ${asked.join(" ")} `));
}

function wordsOf(text: string): string[] {
  if (text.length > MAX_CHARACTERS) return [];
  const segments = new Intl.Segmenter("en", { granularity: "word" }).segment(comparable(text));
  return [...segments].map(({ segment }) => segment).filter((segment) => !/^[\s.,;:!?'"“”()、。]+$/.test(segment));
}

/** The words without the small ones at either end. */
function gistOf(words: string[]): string {
  const matters = (word: string) => !SMALL_WORDS.has(word);
  return words.slice(words.findIndex(matters), words.findLastIndex(matters) + 1).join(" ");
}

/** One sentence, or none for a scenario that proves no ask. */
export function provesInWords({ proves = [] }: NamedScenario): string[] {
  return proves.length > 0 ? [`The scenario proves ${listOf(proves.map((entry) => `“${entry}”`))}.`] : [];
}

/** The scenarios that name an ask, as items of the check that runs them. */
export function proofsAmong(scenarios: NamedScenario[], check: string, ask: { text: string; quote: string | null }) {
  const proving = scenarios.filter(({ proves = [] }) => proves.some((entry) => takesIn(entry, ask)));
  return proving.length > 0 ? [{ check, items: proving.map(({ name }) => name) }] : [];
}
