import { diffArrays } from "diff";
import { child, children, type Element, remove, xml } from "../../../../formats/ooxml/xml.ts";
import { contentOf, isComputed, type Letter, lettersOf, textOf } from "../../addresses/slides/letters.ts";
import { narrowed, type Span, tokensOf } from "../../addresses/slides/matches.ts";
import { refusal } from "../refusal.ts";
import { cloneOf, elementFor, insertBeside, replaceElement } from "./parts.ts";

/** A letter that is typed takes the look of its source, and no more. */
type Written = Letter & { isTyped?: boolean; isUnlinked?: boolean };

const LINKS = ["hlinkClick", "hlinkMouseOver"];

/** Replaces a span of a paragraph. Words that stay keep their runs, and a new word looks like the one that it replaces. */
export function rewrite(paragraph: Element, span: Span, replacement: string): void {
  const letters = lettersOf(paragraph);
  const { start, end, text } = narrowed(textOf(paragraph), span, replacement);
  if (start === end && text === "") return;
  if (letters.length === 0) {
    fill(paragraph, text);
    return;
  }
  const middle =
    start === end ? inserted(text, letters[start - 1], letters[start]) : aligned(letters.slice(start, end), text);
  const written: Written[] = [...letters.slice(0, start), ...middle, ...letters.slice(end)];
  for (const source of new Set(letters.map((letter) => letter.source))) {
    const own = written.filter((letter) => letter.source === source);
    const had = letters.filter((letter) => letter.source === source);
    if (own.length === had.length && own.every(({ isTyped }) => !isTyped)) continue;
    if (isComputed(source)) keepComputed(source, had, own);
    // An empty run keeps the paragraph's look for whoever types there next.
    else if (written.length === 0 && source === letters[0]?.source) replaceElement(source, runLike(source, "", true));
    else replaceElement(source, ...runsOf(own));
  }
}

/** A paragraph with these words that looks like `model`, as most of its text does. A lead-in up to a colon keeps its look. */
export function paragraphLike(model: Element, text: string): Element {
  const paragraph = cloneOf(model);
  const letters = lettersOf(paragraph);
  const [leadIn = 0, newLeadIn = 0] = [textOf(model), text].map(
    (words) => /^[^:：\n]{1,60}(?:: |：)(?=.)/.exec(words)?.[0].length ?? 0,
  );
  const [cut, newCut] = leadIn && newLeadIn ? [leadIn, newLeadIn] : [0, 0];
  const old = contentOf(paragraph);
  const [first] = old;
  if (!first || letters.length === 0) {
    fill(paragraph, text);
    return paragraph;
  }
  const lead = typed(text.slice(0, newCut), commonest(letters.slice(0, cut)), true);
  const rest = commonest(letters.slice(cut)) ?? first;
  const runs = text ? runsOf([...lead, ...typed(text.slice(newCut), rest, true)]) : [runLike(rest, "", true)];
  replaceElement(first, ...runs);
  for (const source of old) remove(source);
  return paragraph;
}

function fill(paragraph: Element, text: string): void {
  const end = child(paragraph, "endParaRPr");
  const empty = children(paragraph, "r");
  for (const run of runsOf(typed(text, empty[0] ?? paragraph, true))) paragraph.insertBefore(run, end ?? null);
  if (text) for (const run of empty) remove(run);
}

/** Words that are typed at the edge of a link do not lengthen it. */
function inserted(text: string, left: Letter | undefined, right: Letter | undefined): Written[] {
  const sides = [left, right].flatMap((letter) => letter?.source ?? []);
  const isWithinLink = sides.length === 2 && sides.every(isLinked);
  return typed(text, sides.find((source) => !isLinked(source)) ?? sides[0], !isWithinLink);
}

/** A figure is paired with a figure, so that a bold one stays bold. Spaces pair with nothing, since any two texts share them. */
function aligned(letters: Letter[], text: string): Written[] {
  const isFigure = (token: string) => /^\d/.test(token);
  const comparator = (one: string, other: string) =>
    (one === other && one.trim() !== "") || (isFigure(one) && isFigure(other));
  const [before, after] = [tokensOf(letters.map(({ character }) => character).join("")), tokensOf(text)];
  const waiting = [...letters];
  const old = before.map((token) => waiting.splice(0, token.length));
  const written: Written[] = [];
  let gone: Letter[][] = [];
  let come: string[] = [];
  const flush = () => {
    const near = [written.at(-1), old[0]?.[0]].flatMap((letter) => letter?.source ?? []);
    written.push(...exchanged(gone, come, near.find((source) => !isLinked(source)) ?? near[0]));
    [gone, come] = [[], []];
  };
  for (const { added, removed, count } of diffArrays(before, after, { comparator })) {
    if (removed) gone.push(...old.splice(0, count));
    else if (added) come.push(...after.splice(0, count));
    else {
      flush();
      written.push(...exchanged(old.splice(0, count), after.splice(0, count), undefined));
    }
  }
  flush();
  return written;
}

function exchanged(gone: Letter[][], come: string[], near: Element | undefined): Written[] {
  const isSame = (letters: Letter[] | undefined, token: string | undefined) =>
    token !== undefined && letters?.map(({ character }) => character).join("") === token;
  if (gone.length === come.length) {
    return gone.flatMap((letters, at) =>
      isSame(letters, come[at]) ? letters : typed(come[at] ?? "", commonest(letters)),
    );
  }
  if (isSame(gone[0], come[0]))
    return [...(gone[0] ?? []), ...exchanged(gone.slice(1), come.slice(1), gone[0]?.at(-1)?.source)];
  const last = gone.at(-1) ?? [];
  if (isSame(last, come.at(-1))) return [...exchanged(gone.slice(0, -1), come.slice(0, -1), last[0]?.source), ...last];
  return typed(come.join(""), commonest(gone.flat()) ?? near);
}

function typed(text: string, source: Element | undefined, isUnlinked = false): Written[] {
  return source ? text.split("").map((character) => ({ character, source, isTyped: true, isUnlinked })) : [];
}

function commonest(letters: Letter[]): Element | undefined {
  const counts = new Map<Element, number>();
  for (const { source, character } of letters)
    counts.set(source, (counts.get(source) ?? 0) + (character.trim() ? 1 : 0));
  return [...counts].sort((one, other) => other[1] - one[1])[0]?.[0];
}

function keepComputed(source: Element, had: Letter[], own: Written[]): void {
  const first = own.findIndex(({ isTyped }) => !isTyped);
  if (first < 0 || had.some((letter, index) => own[first + index] !== letter)) {
    throw refusal(
      `“${had.map(({ character }) => character).join("")}” is a field, such as a date or a slide's number, which PowerPoint fills in.`,
      "Leave those characters as they are, or delete the whole shape.",
    );
  }
  for (const run of runsOf(own.slice(0, first))) insertBeside(source, "before", run);
  for (const run of runsOf(own.slice(first + had.length)).reverse()) insertBeside(source, "after", run);
}

function runsOf(letters: Written[]): Element[] {
  const stretches: Written[] = [];
  for (const letter of letters) {
    const last = stretches.at(-1);
    const joins = last?.source === letter.source && last.character !== "\n" && letter.character !== "\n";
    if (joins && isUnlinking(last) === isUnlinking(letter)) last.character += letter.character;
    else stretches.push({ ...letter });
  }
  return stretches.map(({ source, character, isUnlinked }) => runLike(source, character, isUnlinked));
}

function runLike(source: Element, text: string, isUnlinked = false): Element {
  const run = elementFor(source, text === "\n" ? xml`<a:br/>` : xml`<a:r><a:t>${text}</a:t></a:r>`);
  const model = child(source, "rPr") ?? child(source, "endParaRPr");
  if (!model) return run;
  const properties = elementFor(source, xml`<a:rPr/>`);
  for (const { namespaceURI, name, value } of model.attributes) properties.setAttributeNS(namespaceURI, name, value);
  for (const property of children(model)) {
    if (!(isUnlinked && LINKS.includes(property.localName ?? ""))) properties.appendChild(cloneOf(property));
  }
  run.insertBefore(properties, run.firstChild);
  return run;
}

function isLinked(source: Element): boolean {
  return LINKS.some((name) => child(source, "rPr", name));
}

function isUnlinking({ source, isUnlinked }: Written): boolean {
  return isUnlinked === true && isLinked(source);
}
