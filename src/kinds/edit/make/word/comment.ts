import { listOfFirst } from "../../../../core/words.ts";
import { descendants, type Element, localAttribute } from "../../../../formats/ooxml/xml.ts";
import type { Effect } from "../../spec/changes.ts";
import { refusal } from "../refusal.ts";
import { whereIs } from "./clauses.ts";
import type { CommentParts } from "./comment-parts.ts";
import { closest, contentOf, create, lineageOf, parentOf, put } from "./elements.ts";
import { fieldsOf, isComputed } from "./fields.ts";
import { linesOf } from "./insert.ts";
import type { Manuscript } from "./manuscript.ts";
import type { OperationOf } from "./operations.ts";
import { contextOf, type Match, onlyMatch, search } from "./search.ts";
import { cutAt, liveSpansOf, noteKeyOf, type Span, spansBetween, spansOf } from "./spans.ts";
import { paragraphAt } from "./targets.ts";
import { changesOf, isolated, MADE_BY, type Pen, putOutside } from "./tracking.ts";
import { phrasesOf, plainOf } from "./wording.ts";

const ANCHORS = ["commentRangeStart", "commentRangeEnd", "commentReference"] as const;

export function comment(
  manuscript: Manuscript,
  parts: CommentParts,
  { at, on, text }: OperationOf<"comment">,
  pen: Pen,
): Effect {
  const { match, needs } = on ? onlyMatch(manuscript, search(manuscript, on, at)) : wholeParagraph(manuscript, at);
  const mark = markOfNote(manuscript, match.paragraph);
  const { paragraph, from, to } = mark ?? match;
  const [address, words] = [manuscript.addressOf(paragraph), manuscript.textOf(paragraph)];
  if (closest(paragraph, "hdr", "ftr", "txbxContent"))
    throw refusal(
      `${address} is in a header, a footer or a text box, where Word takes no comments.`,
      "Comment on a paragraph of the body near it.",
    );
  const quoted = mark && on ? `"${manuscript.textOf(match.paragraph).slice(match.from, match.to)}": ` : "";
  const lines = linesOf(manuscript, quoted + text).map(phrasesOf);
  const [start, end, reference] = anchorsOf(paragraph, parts, parts.add(lines, pen));
  if (mark) enclose(mark.node, mark.node, start, end);
  else if (on) surround(match, start, end);
  else {
    paragraph.insertBefore(start, contentOf(paragraph)[0] ?? null);
    paragraph.appendChild(end);
  }
  put(reference, "after", lineageOf(end).find((one) => parentOf(one) === paragraph) ?? end);
  manuscript.reworded(paragraph);
  const [before, after] = [words.slice(from, to), lines.map(plainOf).join("\n")];
  const where = whereIs(manuscript, match.paragraph);
  return {
    action: "comment",
    where,
    address,
    before,
    after,
    ...contextOf(words, from, to),
    places: [{ address, at: from, before, after }],
    needs,
  };
}

export function reply(
  manuscript: Manuscript,
  parts: CommentParts,
  { to, text }: OperationOf<"reply">,
  pen: Pen,
): Effect {
  const all = parts.all();
  const address = to.toLowerCase();
  const answered = all.get(address);
  if (!answered)
    throw refusal(
      `There is no comment "${to}".`,
      all.size > 0 ? `There are ${listOfFirst([...all.keys()], 12)}.` : 'Use "comment" for a new one.',
    );
  // Word's threads are flat: each reply answers the first comment, and is anchored behind the last.
  const first = answered.parent ?? answered;
  const thread = [...all.values()].filter((one) => one === first || one.parent === first).map(({ id }) => id);
  const [starts, ends, references] = ANCHORS.map((name) =>
    anchorsIn(manuscript, name).filter((one) => thread.includes(localAttribute(one, "id") ?? "")),
  );
  const last = references?.at(-1);
  const paragraph = last && closest(last, "p");
  if (!last || !paragraph)
    throw refusal(`${to} is not anchored in the text, and Word does not show it.`, 'Use "comment".');
  const lines = linesOf(manuscript, text).map(phrasesOf);
  const [start, end, reference] = anchorsOf(paragraph, parts, parts.add(lines, pen, first));
  const [lastStart, lastEnd] = [starts?.at(-1), ends?.at(-1)];
  if (lastStart && lastEnd) {
    putOutside(start, "after", lastStart);
    putOutside(end, "after", lastEnd);
  }
  putOutside(reference, "after", isolated(last));
  manuscript.reworded(paragraph);
  const [before, after] = [answered.text, lines.map(plainOf).join("\n")];
  const where = `${whereIs(manuscript, paragraph)}, reply to ${answered.author || "a comment"}`;
  return {
    action: "comment",
    where,
    address,
    before,
    after,
    places: [{ address, before, after }],
    needs: [],
  };
}

function anchorsIn({ stories }: Manuscript, name: string): Element[] {
  return stories.flatMap(({ root }) => descendants(root, name));
}

/** A deleted paragraph can be commented on too, as when a comment says why it went. */
function wholeParagraph(manuscript: Manuscript, at: string | undefined): { match: Match; needs: string[] } {
  if (at === undefined) throw refusal("The comment does not say what it is on.", 'Give "at", or quote words as "on".');
  const [first] = manuscript.paragraphsAt(at);
  const paragraph = first ?? paragraphAt(manuscript, at);
  const needs = changesOf(paragraph, MADE_BY);
  return { match: { paragraph, from: 0, to: manuscript.textOf(paragraph).length }, needs };
}

function anchorsOf(near: Element, parts: CommentParts, id: string): [Element, Element, Element] {
  const [start, end, mark] = ANCHORS.map((name) => create(near, name, { id })) as [Element, Element, Element];
  return [start, end, create(near, "r", {}, parts.styled(near, "rStyle", "annotation reference"), mark)];
}

/** What is within a field is lost when Word updates it, so a field at either end is taken in with its code. */
function surround({ paragraph, from, to }: Match, start: Element, end: Element): void {
  cutAt(paragraph, from, to);
  const spans = liveSpansOf(paragraph);
  const fields = fieldsOf(spans).filter(
    (field) => isComputed(field) && from <= field.from && field.to <= to && field.from < field.to,
  );
  const covered = new Set([...spansBetween(spans, from, to), ...fields.flatMap((field) => field.spans)]);
  const [first, last] = [spans.find((one) => covered.has(one)), spans.findLast((one) => covered.has(one))] as [
    Span,
    Span,
  ];
  enclose(first.node, last.node, start, end);
}

function enclose(first: Element, last: Element, start: Element, end: Element): void {
  putOutside(start, "before", isolated(first));
  putOutside(end, "after", isolated(last));
}

/** Not every program keeps a comment within a note, so it goes on the note's mark. */
function markOfNote(manuscript: Manuscript, within: Element): (Match & { node: Element }) | undefined {
  const note = closest(within, "footnote", "endnote");
  if (!note) return undefined;
  for (const paragraph of manuscript.paragraphsAt("body")) {
    const span = spansOf(paragraph).find(({ node }) => noteKeyOf(node) === noteKeyOf(note));
    if (span) return { paragraph, from: span.at, to: span.at, node: span.node };
  }
  throw refusal(
    `${manuscript.addressOf(note)} has no mark in the text, and Word does not show it.`,
    "Leave it as it is.",
  );
}
