import { groupBy } from "../../../../core/group-by.ts";
import { listOfFirst, plural, truncate } from "../../../../core/words.ts";
import { descendants } from "../../../../formats/ooxml/xml.ts";
import { gridOf } from "../../addresses/slides/chart-data.ts";
import { everyItem } from "../../addresses/slides/items.ts";
import { isComputed, lettersOf, textOf } from "../../addresses/slides/letters.ts";
import { matcherOf, type Span } from "../../addresses/slides/matches.ts";
import { refusal } from "../refusal.ts";
import { refuseLetterAnimation } from "./animations.ts";
import {
  change,
  type Deck,
  type Entry,
  entryAt,
  lineageOf,
  living,
  livingUnder,
  lockOf,
  makersOf,
  removerOf,
  slideOf,
} from "./deck.ts";
import { nameOfSlide, type Outcome, outcomeAt, whereOf } from "./effects.ts";
import type { OperationOf } from "./operations.ts";
import { rewrite } from "./rewrite.ts";
import { isCovered, labelsOfCell } from "./tables.ts";

type Match = Span & { paragraph: Entry; text: string };
type Matcher = ReturnType<typeof matcherOf>;

const MOST_NAMED = 12;

export function replaceWords(deck: Deck, id: string, operation: OperationOf<"replace">): Outcome {
  const scope = operation.at === undefined ? undefined : entryAt(deck, operation.at);
  const paragraphs = (scope ? [scope] : deck.slides).flatMap(everyItem).filter(({ sort }) => sort === "paragraph");
  const matcher = matcherOf(operation.find);
  const matches = matchesIn(paragraphs, matcher);
  const [match] = matches;
  if (!match) throw notFound(paragraphs, operation);
  if (operation.all) return replaceEvery(deck, id, operation, matches, scope);
  if (matches.length > 1) {
    throw refusal(
      `“${operation.find}” stands in ${matches.length} places:\n${candidatesOf(matches)}`,
      'Give "at" or more of the words, or set "all" to true.',
    );
  }
  const { paragraph, text, start, end } = match;
  // Without a change that took another match away, these words would be ambiguous.
  const narrowers = paragraphs.flatMap((other) => [
    ...other.rewrites
      .filter(({ before, after }) => matcher(before).length !== matcher(after).length)
      .map((one) => one.id),
    ...(matcher(textOf(other.elements[0])).length > 0
      ? lineageOf(other).flatMap(({ removedBy }) => removedBy ?? [])
      : []),
  ]);
  const needs = [...writersOf(match), ...narrowers];
  const lead =
    labelsOfCell(paragraph) +
    (/[^.!?。]*(?:[.!?]\S[^.!?。]*)*$/.exec(text.slice(Math.max(0, start - 300), start))?.[0] ?? "").trimStart();
  const tail = /^.*?(?:[.!?](?=\s)|。|$)/s.exec(text.slice(end))?.[0];
  rewriteParagraph(deck, id, paragraph, match, operation.with);
  return outcomeAt(paragraph, { ...exchange(text.slice(start, end), operation.with), lead, tail, needs });
}

export function exchange(before: string, after: string) {
  const action = before === "" ? "insert" : after === "" ? "delete" : "replace";
  return { action, before, after } as const;
}

/** Changes a paragraph and its copies, and remembers where, for the changes that build on this one. */
export function rewriteParagraph(deck: Deck, id: string, paragraph: Entry, span: Span, replacement: string): void {
  change(deck, paragraph);
  refuseLetterAnimation(paragraph);
  const before = textOf(paragraph.elements[0]);
  for (const element of paragraph.elements) rewrite(element, span, replacement);
  const end = span.start + replacement.length;
  const moved = (at: number) => (at <= span.start ? at : Math.max(end, at + end - span.end));
  paragraph.rewrites = [
    ...paragraph.rewrites.map((earlier) => ({ ...earlier, start: moved(earlier.start), end: moved(earlier.end) })),
    { id, start: span.start, end, before, after: textOf(paragraph.elements[0]) },
  ];
}

function replaceEvery(
  deck: Deck,
  id: string,
  operation: OperationOf<"replace">,
  matches: Match[],
  scope: Entry | undefined,
): Outcome {
  const causeOf = ({ paragraph, start, end }: Match) =>
    lockOf(paragraph) ??
    (lettersOf(paragraph.elements[0])
      .slice(start, end)
      .some(({ source }) => isComputed(source))
      ? "it is a field, which PowerPoint fills in"
      : undefined);
  const open = matches.filter((match) => !causeOf(match));
  const left = [...groupBy(matches, causeOf)].flatMap(([cause, group]) =>
    cause ? `“${operation.find}” was left in ${addressesOf(group.map(({ paragraph }) => paragraph))}: ${cause}.` : [],
  );
  const [first] = open;
  if (!first) throw refusal(left.join(" "), "Leave it as it is, and tell the user what to change there.");
  for (const note of [...left, ...leftElsewhere(deck, operation.find, scope)]) deck.notes.add(note);
  // It can be made as long as any one match is there.
  const [needs = []] = open
    .map((match) => [...makersOf(match.paragraph), ...writersOf(match)])
    .sort((one, other) => one.length - other.length);
  for (const match of open.toReversed()) rewriteParagraph(deck, id, match.paragraph, match, operation.with);
  const slides = [...new Set(open.map(({ paragraph }) => slideOf(paragraph)))];
  const numbers = slides.flatMap(({ origin }) => (origin === undefined ? [] : String(origin + 1)));
  const where =
    open.length === 1
      ? whereOf(first.paragraph)
      : `${slides.length > 1 && numbers.length === slides.length ? `Slides ${listOfFirst(numbers, MOST_NAMED)}` : listOfFirst(slides.map(nameOfSlide), MOST_NAMED)} (${plural(open.length, "place")})`;
  const told = exchange(first.text.slice(first.start, first.end), operation.with);
  return { effect: { ...told, where, address: scope?.address ?? "deck", needs }, slide: slides[0] };
}

/** Where the words stand outside the slides' text, so that no one takes "all" to include them. */
function leftElsewhere({ file, slides }: Deck, words: string, scope: Entry | undefined): string[] {
  const holds = (text: string) => matcherOf(words)(text).length > 0;
  const charts = living(living(scope ? [scope] : slides).flatMap(livingUnder), "chart").filter(({ parts: [part] }) => {
    const [names = [], ...rows] = part ? gridOf(file.xml(part)) : [];
    return [...names, ...rows.map(([label = ""]) => label)].some(holds);
  });
  const layouts = scope ? [] : living(slides).flatMap(({ part }) => file.related(part, "slideLayout"));
  const sheets = new Set([...layouts, ...layouts.flatMap((layout) => file.related(layout, "slideMaster"))]);
  const isInDesign = [...sheets].some(
    (part) => file.has(part) && descendants(file.xml(part), "p").map(textOf).some(holds),
  );
  return [
    ...(charts.length > 0
      ? [`“${words}” was not replaced in the names of series and categories in ${addressesOf(charts)}.`]
      : []),
    ...(isInDesign ? [`“${words}” also stands in the deck's master or layouts, which were not changed.`] : []),
  ];
}

function addressesOf(entries: Entry[]): string {
  return listOfFirst([...new Set(entries.map(({ address }) => address))], MOST_NAMED);
}

function matchesIn(paragraphs: Entry[], matcher: Matcher): Match[] {
  return paragraphs.flatMap((paragraph) => {
    const text = textOf(paragraph.elements[0]);
    const spans = removerOf(paragraph) ? [] : matcher(text);
    return spans.length > 0 && lineageOf(paragraph).some(isCovered)
      ? []
      : spans.map((span) => ({ ...span, paragraph, text }));
  });
}

/** The changes that wrote any of a match, or brought its words together. */
function writersOf({ paragraph, start, end }: Match): string[] {
  return paragraph.rewrites.filter((earlier) => earlier.start <= end && start <= earlier.end).map(({ id }) => id);
}

function notFound(paragraphs: Entry[], { find, at }: OperationOf<"replace">) {
  const words = find.trim().split(/\s+/);
  const guesses = [find, words.slice(0, 3).join(" "), words.slice(-3).join(" ")];
  const within: Matcher = (text) =>
    text.includes(find) ? [{ start: text.indexOf(find), end: text.indexOf(find) + find.length }] : [];
  const near = [within, ...guesses.map((guess) => matcherOf(guess, { anyCase: true }))]
    .map((matcher) => matchesIn(paragraphs, matcher))
    .find(({ length }) => length > 0);
  return refusal(
    `No paragraph of ${at ?? "the deck"} has the words “${find}”.${near ? ` The nearest are:\n${candidatesOf(near)}` : ""}`,
    "Quote whole words and numbers from one paragraph. A chart's data is changed with the operation chart.",
  );
}

function candidatesOf(matches: Match[]): string {
  const lines = matches.slice(0, MOST_NAMED).map(({ paragraph, text, start }) => {
    const from = Math.max(0, start - 40);
    return `${paragraph.address}: ${from > 0 ? "…" : ""}${truncate(text.slice(from), 120)}`;
  });
  return [...lines, ...(matches.length > lines.length ? [`and ${matches.length - lines.length} more`] : [])].join("\n");
}
