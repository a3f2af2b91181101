import { child, type Element, numberAttribute, remove, xml } from "../../../../formats/ooxml/xml.ts";
import { contentOf, isComputed, textOf } from "../../addresses/slides/letters.ts";
import { paragraphsFor } from "../../addresses/slides/pairs.ts";
import { refusal } from "../refusal.ts";
import { refuseLetterAnimation } from "./animations.ts";
import { createTitle } from "./chart-title.ts";
import {
  change,
  type Deck,
  type Entry,
  entryAt,
  entryOf,
  lineageOf,
  living,
  refuseLocked,
  shapersOf,
  wordsOf,
} from "./deck.ts";
import { type Outcome, outcomeAt } from "./effects.ts";
import { anchorOf, keeperOf, type Side } from "./neighbours.ts";
import { createNotes } from "./notes.ts";
import type { OperationOf } from "./operations.ts";
import { elementFor, insertBeside } from "./parts.ts";
import { paragraphLike } from "./rewrite.ts";
import { isCovered, labelsOfCell } from "./tables.ts";
import { exchange, rewriteParagraph } from "./text.ts";

/** Half an inch, as in PowerPoint. */
const LEVEL_INDENT = 457_200;

export function setText(deck: Deck, id: string, { at, text }: OperationOf<"set">): Outcome {
  const entry = entryAt(deck, at);
  if (!["text", "cell", "paragraph"].includes(entry.sort)) {
    const [inner] = living(entry.members).filter(({ sort }) => sort !== "column");
    throw refusal(
      `${entry.address} is a ${entry.what}, which has no text of its own.`,
      `Give the address of a text, a cell or a paragraph${inner ? `, such as ${inner.address}` : ""}.`,
    );
  }
  refuseCovered(entry);
  const before = wordsOf(entry);
  const paragraphs = entry.sort === "paragraph" ? [entry] : entry.members;
  // Which line goes where, and whether a field stays, depends on the text as it is now.
  const isPlain =
    paragraphs.length === 1 && !text.includes("\n") && !contentOf(paragraphs[0]?.elements[0]).some(isComputed);
  const needs = isPlain
    ? []
    : [...shapersOf(paragraphs), ...paragraphs.flatMap(({ rewrites }) => rewrites.map((one) => one.id))];
  const lead = labelsOfCell(entry);
  if (entry.sort === "paragraph") rewriteParagraph(deck, id, entry, { start: 0, end: before.length }, text);
  else setParagraphs(deck, id, entry, text);
  return outcomeAt(entry, { ...exchange(before, text), ...(lead && { lead }), needs });
}

export function insertParagraphs(deck: Deck, id: string, operation: OperationOf<"insert">): Outcome {
  const { anchor, side, holder } = anchorOf(deck, operation, "paragraph");
  refuseCovered(anchor);
  const peers = living(holder.members);
  const distance = (peer: Entry) => Math.abs(peers.indexOf(peer) - peers.indexOf(anchor));
  const level = operation.level ?? levelOf(anchor);
  // An empty paragraph is spacing, and often much smaller than the text.
  const [model = anchor] = peers
    .filter((peer) => levelOf(peer) === level && wordsOf(peer).trim())
    .sort((one, other) => distance(one) - distance(other));
  const added = operation.text
    .split("\n")
    .map((line, index) => paragraphAfterModel(model, line, `${id}.p${index + 1}`, id));
  if (levelOf(model) !== level)
    for (const element of added.flatMap(({ elements }) => elements)) setLevel(element, level);
  for (const paragraph of side === "after" ? added.toReversed() : added) put(deck, paragraph, anchor, side);
  return outcomeAt(added[0] ?? anchor, {
    action: "insert",
    before: "",
    after: operation.text,
    needs: shapersOf([anchor]),
  });
}

export function removeParagraph(deck: Deck, id: string, paragraph: Entry): Outcome {
  const needs = keeperOf(paragraph, 'Set its text to "", or delete the shape.');
  const outcome = outcomeAt(paragraph, { action: "delete", before: wordsOf(paragraph), after: "", needs });
  take(deck, id, paragraph);
  return outcome;
}

function setParagraphs(deck: Deck, id: string, body: Entry, text: string): void {
  if (body.members.length === 0) createBody(deck, id, body);
  const old = living(body.members);
  const wanted = paragraphsFor(
    old.map(({ elements }) => textOf(elements[0])),
    text,
  );
  let previous: Entry | undefined;
  for (const [index, { text: line, was }] of wanted.entries()) {
    const kept = was === undefined ? undefined : old[was];
    const anchor = previous ?? old[0];
    if (kept) rewriteParagraph(deck, id, kept, { start: 0, end: wordsOf(kept).length }, line);
    else if (anchor) {
      const added = paragraphAfterModel(anchor, line, `${id}.p${index + 1}`, id);
      put(deck, added, anchor, previous ? "after" : "before");
      previous = added;
    }
    previous = kept ?? previous;
  }
  for (const [index, paragraph] of old.entries())
    if (!wanted.some(({ was }) => was === index)) take(deck, id, paragraph);
}

/** Notes and a chart's title have an address before they exist. */
function createBody(deck: Deck, id: string, body: Entry): void {
  const { parent } = body;
  if (!parent || body.sort === "cell") throw refusal(`${body.address} cannot hold text.`, "Leave it empty.");
  refuseLocked(body);
  const item = parent.sort === "chart" ? createTitle(deck, parent, body.address) : createNotes(deck, parent);
  const members = item.members.map((member) => entryOf(member, body, undefined, [id]));
  Object.assign(body, { ...item, members });
}

function paragraphAfterModel(model: Entry, text: string, address: string, id: string): Entry {
  const elements = model.elements.map((element) => paragraphLike(element, text));
  const item = { address, sort: model.sort, what: model.what, part: model.part, elements, parts: [], members: [] };
  return entryOf(item, model.parent, undefined, [id]);
}

function put(deck: Deck, paragraph: Entry, anchor: Entry, side: Side): void {
  prepare(deck, anchor);
  for (const [copy, element] of anchor.elements.entries()) {
    const added = paragraph.elements[copy];
    if (added) insertBeside(element, side, added);
  }
  const peers = anchor.parent?.members ?? [];
  peers.splice(peers.indexOf(anchor) + (side === "after" ? 1 : 0), 0, paragraph);
}

function take(deck: Deck, id: string, paragraph: Entry): void {
  prepare(deck, paragraph);
  for (const element of paragraph.elements) remove(element);
  paragraph.removedBy = id;
}

function prepare(deck: Deck, paragraph: Entry): void {
  if (lineageOf(paragraph).some(({ sort }) => sort === "smartart")) {
    throw refusal(
      `${paragraph.address} is in SmartArt, which only PowerPoint can lay out again with more or fewer paragraphs.`,
      "Change the words of its paragraphs instead.",
    );
  }
  change(deck, paragraph);
  refuseLetterAnimation(paragraph);
}

function refuseCovered(entry: Entry): void {
  const cell = lineageOf(entry).find(isCovered);
  if (cell)
    throw refusal(
      `${cell.address} is covered by a merged cell, so its text would not show.`,
      "Change the first cell of the merge.",
    );
}

function levelOf({ elements: [element] }: Entry): number {
  return (numberAttribute(child(element, "pPr"), "lvl") ?? 0) + 1;
}

/** Indents that a paragraph states for itself are moved with it, since they outrank those of its level. */
function setLevel(paragraph: Element, level: number): void {
  const properties = child(paragraph, "pPr") ?? elementFor(paragraph, xml`<a:pPr/>`);
  if (!properties.parentNode) paragraph.insertBefore(properties, paragraph.firstChild);
  const steps = level - 1 - (numberAttribute(properties, "lvl") ?? 0);
  const margin = numberAttribute(properties, "marL");
  if (margin !== undefined) properties.setAttribute("marL", String(Math.max(0, margin + steps * LEVEL_INDENT)));
  properties.setAttribute("lvl", String(level - 1));
}
