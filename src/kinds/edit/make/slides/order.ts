import { RELATIONSHIPS } from "../../../../formats/ooxml/package.ts";
import { attribute, child, children, descendants, type Element, remove } from "../../../../formats/ooxml/xml.ts";
import { mainPartOf } from "../../../../formats/pptx/presentation.ts";
import { addressInCopy, addressOfAdded, slideItem } from "../../addresses/slides/items.ts";
import { refusal } from "../refusal.ts";
import { type Deck, type Entry, entryAt, entryOf, living, makersOf } from "./deck.ts";
import { linesOf, nameOfSlide, type Outcome, outcomeAt, titleOf } from "./effects.ts";
import { copyPart } from "./parts.ts";

const ADDED = "it is on a slide that was added from Markdown, so add the slide again with the Markdown changed";

/** Notes each slide's id and section, before any is moved. */
export function readListing({ file, slides }: Deck): void {
  const main = mainPartOf(file);
  const listed = children(child(file.xml(main), "sldIdLst"));
  const ids = new Map(
    listed.map((entry) => [file.target(main, entry.getAttributeNS(RELATIONSHIPS, "id")), attribute(entry, "id")]),
  );
  const sections = descendants(file.xml(main), "section").map((section) =>
    descendants(section, "sldId").map((entry) => attribute(entry, "id")),
  );
  for (const slide of slides) {
    const id = ids.get(slide.part);
    const section = sections.findIndex((members) => members.includes(id));
    slide.listing = { id, section: section < 0 ? undefined : section };
  }
}

/**
 * Puts slides that were written to `deck.file` into the deck: after a slide, at the "start", or else at the end.
 * The outcome tells their words, with an empty line between two slides.
 */
export function addSlides(deck: Deck, id: string, parts: string[], after?: string): Outcome {
  const slides = parts.map((part, index) => {
    const item = slideItem(deck.file, { address: addressOfAdded(id, index), part });
    return entryOf({ ...item, locked: ADDED }, undefined, undefined, [id]);
  });
  const [first] = slides;
  if (!first) throw refusal("There is no slide to add.", "Begin each slide with a ## heading.");
  const needs = place(deck, slides, after);
  return outcomeAt(first, { action: "insert", before: "", after: slides.map(linesOf).join("\n\n"), needs });
}

export function copySlide(deck: Deck, id: string, address: string, after?: string): Outcome {
  const slide = slideAt(deck, address);
  if (slide.locked) throw refusal(`${slide.address} was added from Markdown, and cannot be copied.`, "Add it again.");
  const { file } = deck;
  const names = copyPart(file, slide.part, deck.changedParts);
  const twins = new Map<Element, Element>();
  for (const part of partsUnder(slide)) {
    const name = names.get(part) ?? part;
    const [from, to] = [file.xml(part), file.xml(name)].map((root) => [root, ...descendants(root)]);
    for (const [index, element] of from?.entries() ?? []) twins.set(element, to?.[index] ?? element);
    if (deck.changedParts.has(part)) deck.changedParts.add(name);
  }
  const copied = (entry: Entry, parent: Entry | undefined): Entry => {
    const copy: Entry = {
      ...entry,
      parent,
      address: addressInCopy(entry.address, slide.address, id),
      part: names.get(entry.part) ?? entry.part,
      parts: entry.parts.map((part) => names.get(part) ?? part),
      elements: entry.elements.map((element) => twins.get(element) ?? element),
    };
    copy.members = entry.members.map((member) => copied(member, copy));
    return copy;
  };
  const copy = Object.assign(copied(slide, undefined), { origin: undefined, madeBy: [id], listing: undefined });
  forgetIdentity(deck, copy);
  const needs = [...makersOf(slide), ...place(deck, [copy], after ?? slide.address)];
  const where = `Copy of ${nameOfSlide(slide).replace(/^./, (first) => first.toLowerCase())}`;
  return outcomeAt(copy, { action: "insert", where, before: "", after: titleOf(copy), needs });
}

export function moveSlide(deck: Deck, address: string, after: string): Outcome {
  const slide = slideAt(deck, address);
  if (after.trim().toLowerCase() === slide.address) {
    throw refusal(`${slide.address} cannot follow itself.`, 'Give the slide that it is to follow, or "start".');
  }
  deck.slides.splice(deck.slides.indexOf(slide), 1);
  const needs = place(deck, [slide], after);
  return outcomeAt(slide, { action: "move", before: titleOf(slide), after: titleOf(slide), needs });
}

export function removeSlide(deck: Deck, id: string, slide: Entry): Outcome {
  const zooms = deck.slides.filter(
    (other) =>
      other !== slide &&
      descendants(other.elements[0], "sldZmObj").some((zoom) => attribute(zoom, "sldId") === slide.listing?.id),
  );
  const [holder] = living(zooms);
  if (holder)
    throw refusal(
      `${holder.address} has a zoom that leads to ${slide.address}.`,
      "Remove that slide first, or leave this one.",
    );
  const needs = zooms.flatMap(({ removedBy }) => removedBy ?? []);
  const outcome = outcomeAt(slide, { action: "delete", before: linesOf(slide), after: "", needs });
  slide.removedBy = id;
  return outcome;
}

function slideAt(deck: Deck, address: string): Entry {
  const entry = entryAt(deck, address);
  if (entry.sort !== "slide") throw refusal(`${entry.address} is no slide.`, "Give a slide's address, such as s3.");
  return entry;
}

/** The place in `deck.slides` that follows a slide, the "start" or the "end". */
export function indexAfter(deck: Deck, after = "end"): number {
  const anchor = anchorOf(deck, after);
  return anchor ? deck.slides.indexOf(anchor) + 1 : /start/i.test(after) ? 0 : deck.slides.length;
}

function anchorOf(deck: Deck, after: string): Entry | undefined {
  return /^(start|end)$/i.test(after.trim()) ? undefined : slideAt(deck, after);
}

/** They join the section of the slide that they follow. Gives the changes that the place depends on. */
function place(deck: Deck, slides: Entry[], after = "end"): string[] {
  const anchor = anchorOf(deck, after);
  const index = indexAfter(deck, after);
  const neighbour = living(deck.slides.slice(0, index)).at(-1) ?? living(deck.slides)[0];
  for (const slide of slides)
    slide.listing = { id: slide.listing?.id, section: neighbour?.listing?.section, isPlaced: true };
  deck.slides.splice(index, 0, ...slides);
  return anchor ? makersOf(anchor) : [];
}

function partsUnder(entry: Entry): string[] {
  return [...entry.parts, ...living(entry.members).flatMap(partsUnder)].filter((part) => part !== undefined);
}

/** PowerPoint tells slides apart by a creation id, which it gives anew where there is none. */
function forgetIdentity(deck: Deck, { elements: [root], part }: Entry): void {
  const extensions = [child(root, "cSld", "extLst"), child(root, "extLst")].flatMap((list) => children(list, "ext"));
  for (const extension of extensions.filter((one) => child(one, "creationId") ?? child(one, "commentRel"))) {
    remove(extension);
    deck.changedParts.add(part);
  }
}
