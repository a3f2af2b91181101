import { groupBy } from "../../core/group-by.ts";
import type { SourcePart } from "../../core/source.ts";
import { listOfFirst, truncate } from "../../core/words.ts";
import { JOINT, type OwnText } from "./own-text.ts";
import { isNumber, Tally, tokensOf } from "./tally.ts";

const MOST = { places: 5, examples: 8 };

/** Notes on the numbers and words that a file holds and its reading lacks. */
export function notesOnUnread({ stretches, isLoose, respellingsOf }: OwnText, parts: readonly SourcePart[]): string[] {
  const partsAt = groupBy(parts, ({ locator }) => locator);
  const losses = [...groupBy(stretches, ({ locator }) => locator)].flatMap(([locator, own]) => {
    const read = new Tally();
    for (const { text } of locator ? (partsAt.get(locator) ?? []) : parts) read.add(text);
    const missing = own.flatMap(({ text }) =>
      respellingsOf?.(text).some((other) => read.takeAll([...tokensOf(other)])) ? [] : takeFrom(read, text),
    );
    const lost = isLoose ? withoutRedivided(missing, read) : missing;
    return lost.length > 0 ? { place: locator?.replace("=", " "), lost } : [];
  });
  const further = losses.slice(MOST.places).map(({ place = "" }) => place);
  return [
    ...losses.slice(0, MOST.places).map(({ place, lost }) => noteOn(place, lost)),
    ...(further.length > 0 ? [`Text is also missing from ${examplesOf(further)}.`] : []),
  ];
}

/** Returns what was not there to take. */
function takeFrom(read: Tally, text: string): string[] {
  return text.split(/[ \t\n]+/).flatMap((word) => {
    const whole = [...tokensOf(word.replaceAll(JOINT, ""))];
    if (read.takeAll(whole) || (word.includes(JOINT) && read.takeAll([...tokensOf(word)]))) return [];
    return whole.filter((token) => !read.take(token));
  });
}

/** A word that was only divided otherwise, as at the end of a line, has its letters among those left over. */
function withoutRedivided(missing: string[], read: Tally): string[] {
  if (missing.length === 0) return missing;
  const signsOf = (token: string) => [...token.replace(/[.,]/g, "")];
  const spare = new Tally();
  for (const token of read.left()) for (const sign of signsOf(token)) spare.count(sign);
  return missing.filter((token) => !spare.takeAll(signsOf(token)));
}

function noteOn(place: string | undefined, lost: string[]): string {
  const numbers = lost.filter(isNumber);
  const words = lost.filter((token) => !isNumber(token)).map((word) => `"${word}"`);
  const named = Object.entries({ number: numbers, word: words })
    .filter(([, tokens]) => tokens.length > 0)
    .map(([noun, tokens]) => `the ${noun}${new Set(tokens).size > 1 ? "s" : ""} ${examplesOf(tokens)}`);
  return `The reading lacks text that ${place ?? "the file"} holds: ${named.join("; ")}. Look at the original before relying on it.`;
}

function examplesOf(all: string[]): string {
  const shortened = [...new Set(all)].map((each) => truncate(each, 40));
  return listOfFirst(shortened, MOST.examples);
}
