import { type Package, RELATIONSHIPS } from "../../../../formats/ooxml/package.ts";
import { attribute, child, children } from "../../../../formats/ooxml/xml.ts";
import { mainPartOf } from "../../../../formats/pptx/presentation.ts";

/** A slide's number in the original and in the edited deck. One that was added or removed lacks either. */
export type SlidePair = { before?: number; after?: number; looksChanged: boolean };

/** What a slide leads to without showing it. */
const UNSEEN = new Set(["slide", "slideLayout", "notesSlide", "comments"]);

/** The edited deck's slides in order, then those that were removed. A slide keeps its id wherever it is moved. */
export function pairSlides(original: Package, edited: Package): SlidePair[] {
  const [before, after] = [slidesById(original), slidesById(edited)];
  const kept = [...after].map(([id, { number, part }]): SlidePair => {
    const old = before.get(id);
    const [was, is] = [old ? shownBytes(original, old.part) : [], shownBytes(edited, part)];
    const isSame = was.length === is.length && was.every((bytes, at) => is[at] && Buffer.compare(bytes, is[at]) === 0);
    return { before: old?.number, after: number, looksChanged: !isSame };
  });
  const removed = [...before].flatMap(([id, { number }]) =>
    after.has(id) ? [] : { before: number, looksChanged: true },
  );
  return [...kept, ...removed];
}

function slidesById(deck: Package): Map<string, { number: number; part: string }> {
  const main = mainPartOf(deck);
  const listed = children(child(deck.xml(main), "sldIdLst")).flatMap((entry) => {
    const part = deck.target(main, entry.getAttributeNS(RELATIONSHIPS, "id"));
    return part && deck.has(part) ? { id: `${attribute(entry, "id")} ${part}`, part } : [];
  });
  return new Map(listed.map(({ id, part }, index) => [id, { number: index + 1, part }]));
}

/** The slide's own part, with its charts and pictures. */
function shownBytes(deck: Package, slide: string): Uint8Array[] {
  const shown = deck
    .relationships(slide)
    .filter(({ external, kind, target }) => !external && !UNSEEN.has(kind) && deck.has(target));
  return [slide, ...shown.map(({ target }) => target)].map((part) => deck.bytes(part));
}
