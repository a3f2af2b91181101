import { listOfFirst, plural, truncate } from "../../../../core/words.ts";
import type { Element } from "../../../../formats/ooxml/xml.ts";
import type { Effect, Place } from "../../spec/changes.ts";
import { refusal } from "../refusal.ts";
import { whereIs } from "./clauses.ts";
import { strikeNote } from "./delete.ts";
import { lockedOut } from "./locks.ts";
import type { Manuscript } from "./manuscript.ts";
import type { OperationOf } from "./operations.ts";
import { markRewording, planRewording, type Rewording } from "./reword.ts";
import {
  changesUnder,
  contextOf,
  isInContents,
  type Match,
  matchesOf,
  onlyMatch,
  patternOf,
  search,
} from "./search.ts";
import { liveSpansOf, noteKeyOf } from "./spans.ts";
import { livingParagraphAt } from "./targets.ts";
import type { Pen } from "./tracking.ts";
import { notesIn, type Phrase, phrasesOf, plainOf, typographyOf, withoutNotation } from "./wording.ts";

const PLACES_NAMED = 3;

type Replace = OperationOf<"replace">;

export function replace(manuscript: Manuscript, operation: Replace, pen: Pen): Effect {
  const { find, at, all } = operation;
  if (find && all) return replaceAll(manuscript, { ...operation, find }, pen);
  const found = find ? search(manuscript, find, at) : undefined;
  const { match: quoted, needs } = found
    ? onlyMatch(manuscript, found, ', or set "all": true')
    : wholeParagraph(manuscript, at);
  const { paragraph } = quoted;
  const [address, where, text] = [
    manuscript.addressOf(paragraph),
    whereIs(manuscript, paragraph),
    manuscript.textOf(paragraph),
  ];
  const { match, phrases } = fitted(manuscript, quoted, operation);
  const plan = planRewording(manuscript, match, phrases);
  if ("cause" in plan) throw lockedOut(address, plan.cause);
  const ownPen = { ...pen, changes: [...pen.changes, ...needs] };
  const notes = notesLeftOut(manuscript, match, operation).flatMap((note) => strikeNote(manuscript, note, ownPen));
  if (plan.length + notes.length === 0) throw unchanged(address);
  const [from, to] = [plan[0]?.from ?? match.from, plan.at(-1)?.to ?? match.from];
  const place = mark(manuscript, match, plan, { from, to }, ownPen);
  const before = [place, ...notes].map((one) => one.before).join("\n");
  const action = before === "" ? "insert" : place.after === "" ? "delete" : "replace";
  return {
    action,
    where,
    address,
    before,
    after: place.after,
    ...contextOf(text, from, to),
    places: [place, ...notes],
    needs,
  };
}

function replaceAll(manuscript: Manuscript, operation: Replace & { find: string }, pen: Pen): Effect {
  const { matches, words } = search(manuscript, operation.find, operation.at);
  const done: { place: Place; needs: string[]; paragraph: Element; text: string }[] = [];
  const causes = new Map<string, string>();
  let shift = 0;
  for (const [index, found] of matches.entries()) {
    const { paragraph } = found;
    if (paragraph !== matches[index - 1]?.paragraph) shift = 0;
    const shifted = { paragraph, from: found.from + shift, to: found.to + shift };
    const { match, phrases } = fitted(manuscript, shifted, operation);
    if (alreadyReads(manuscript.textOf(paragraph), match, plainOf(phrases))) continue;
    const plan = planRewording(manuscript, match, phrases);
    if ("cause" in plan) causes.set(manuscript.addressOf(paragraph), plan.cause);
    if ("cause" in plan || plan.length === 0) continue;
    const [needs, text] = [changesUnder(match).filter((id) => !pen.changes.includes(id)), manuscript.textOf(paragraph)];
    const place = mark(manuscript, match, plan, match, { ...pen, changes: [...pen.changes, ...needs] });
    shift += place.after.length - place.before.length;
    done.push({ place, needs, paragraph, text });
  }
  const [first] = done;
  const [[address, cause] = []] = causes;
  if (!first) throw address && cause ? lockedOut(address, cause) : unchanged(operation.at ?? manuscript.file.name);
  remarkOnRest(manuscript, words, operation, causes);
  const wheres = [...new Set(done.slice(0, PLACES_NAMED).map(({ paragraph }) => whereIs(manuscript, paragraph)))];
  const { before, after, at = 0 } = first.place;
  return {
    action: after.trim() === "" ? "delete" : "replace",
    where:
      done.length === 1
        ? wheres.join()
        : `${plural(done.length, "place")}: ${wheres.join("; ")}${done.length > PLACES_NAMED ? "; …" : ""}`,
    address: first.place.address,
    before,
    after,
    ...contextOf(first.text, at, at + before.length),
    places: done.map(({ place }) => place),
    // One match that rests on nothing is enough to make the change.
    needs: done.some(({ needs }) => needs.length === 0) ? [] : first.needs,
  };
}

/** Renaming "Acme" to "Acme Holdings" leaves alone where that already stands. */
function alreadyReads(text: string, { from, to }: Match, wanted: string): boolean {
  if (wanted.trim().length <= to - from) return false;
  const found = [...text.matchAll(patternOf(wanted))];
  return found.some(({ 0: words, index }) => index <= from && to <= index + words.length);
}

/** What a reader would still find of words that were to go everywhere. */
function remarkOnRest(manuscript: Manuscript, words: string, operation: Replace, causes: Map<string, string>): void {
  manuscript.remarks.set(`rest of ${words}`, () => {
    const rest = matchesOf(manuscript, manuscript.paragraphsAt(operation.at), patternOf(words, { loose: true }));
    const sayings = rest.flatMap(({ paragraph, from, to }) => {
      const [address, text] = [manuscript.addressOf(paragraph), manuscript.textOf(paragraph)];
      if (isInContents(manuscript, paragraph)) return "the table of contents (update it in Word)";
      if (causes.has(address)) return `${address} (${causes.get(address)})`;
      const found = text.slice(from, to);
      const isShouted = found === found.toUpperCase() && found.search(patternOf(words)) < 0;
      return isShouted ? `${address} (as "${found}")` : [];
    });
    if (sayings.length === 0) return undefined;
    return `"${truncate(words, 60)}" still stands in ${listOfFirst([...new Set(sayings)], 6)}.`;
  });
}

function wholeParagraph(manuscript: Manuscript, at: string | undefined) {
  if (at === undefined)
    throw refusal("The change does not say what to replace.", 'Give "find", or a paragraph as "at".');
  const paragraph = livingParagraphAt(manuscript, at);
  const text = manuscript.textOf(paragraph);
  const from = text.trim() ? text.length - text.trimStart().length : 0;
  const match = { paragraph, from, to: text.trim() ? text.trimEnd().length : text.length };
  return { match, needs: changesUnder({ paragraph, from: 0, to: text.length }) };
}

/** The new words in the document's typography, and the match with the spaces that were quoted around it. */
function fitted(
  manuscript: Manuscript,
  match: Match,
  { find = "", with: wanted }: Replace,
): { match: Match; phrases: Phrase[] } {
  const text = manuscript.textOf(match.paragraph);
  const from = match.from - (/^\s/.test(find) ? (/\s*$/.exec(text.slice(0, match.from))?.[0].length ?? 0) : 0);
  const to = match.to + (/\s$/.test(find) ? (/^\s*/.exec(text.slice(match.to))?.[0].length ?? 0) : 0);
  const old = text.slice(from, to);
  // The letter before tells an opening quotation mark from a closing one.
  const lead = /\S/.test(text.charAt(from - 1)) && /[^([—–]/.test(text.charAt(from - 1)) ? "x" : "";
  const typed = typographyOf(manuscript)(
    lead + (old === withoutNotation(old) ? withoutNotation(wanted) : wanted),
  ).slice(lead.length);
  if (/\n\s*\n/.test(typed) || (typed.includes("\n") && !old.includes("\n")))
    throw refusal("A replacement stays within one paragraph.", 'Add further paragraphs with "insert".');
  const hasOwnStars = phrasesOf(old).some(({ b, i }) => b || i);
  return { match: { ...match, from, to }, phrases: hasOwnStars ? [{ text: typed }] : phrasesOf(typed) };
}

/** The notes whose marks were quoted and not kept, or stand amid words that are deleted. */
function notesLeftOut(manuscript: Manuscript, { paragraph, from, to }: Match, operation: Replace): Element[] {
  const [quoted, kept] = [notesIn(operation.find ?? ""), notesIn(operation.with)];
  return liveSpansOf(paragraph).flatMap(({ node, at }) => {
    const note = noteKeyOf(node) && from <= at && at <= to ? manuscript.noteOf(node) : undefined;
    if (!note || kept.includes(manuscript.addressOf(note))) return [];
    return quoted.includes(manuscript.addressOf(note)) || (operation.with === "" && from < at && at < to) ? note : [];
  });
}

/** Makes the rewordings, and tells how the stretch that holds them read before and after. */
function mark(
  manuscript: Manuscript,
  match: Match,
  plan: Rewording[],
  { from, to }: Omit<Match, "paragraph">,
  pen: Pen,
): Place {
  const { paragraph } = match;
  const text = manuscript.textOf(paragraph);
  for (const copy of manuscript.copiesOf(paragraph)) {
    if (manuscript.textOf(copy) !== text)
      throw lockedOut(manuscript.addressOf(paragraph), "its text box is stored in two forms that differ");
    for (const rewording of plan.toReversed()) markRewording(copy, rewording, match, pen);
    manuscript.reworded(copy);
  }
  const now = manuscript.textOf(paragraph);
  const after = now.slice(from, now.length - (text.length - to));
  return { address: manuscript.addressOf(paragraph), at: from, before: text.slice(from, to), after };
}

function unchanged(address: string) {
  return refusal(
    `${address} already reads so.`,
    "Leave this change out. Spacing and the shape of quotes or dashes are not changed.",
  );
}
