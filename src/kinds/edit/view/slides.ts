import { knownError } from "../../../core/errors.ts";
import { ownInThread } from "../../../formats/in-thread.ts";
import { attribute, child, children } from "../../../formats/ooxml/xml.ts";
import { mainPartOf, openPresentation } from "../../../formats/pptx/presentation.ts";
import { slideTextsOf } from "../../../formats/pptx/slide-text.ts";
import { viewDeck } from "../../../host/view-deck.ts";
import type { ViewTools } from "../../delivering.ts";
import type { Slide, SlidePair, SlidePairs } from "../spec/before-and-after.ts";
import type { Change } from "../spec/changes.ts";
import type { Versions } from "./versions.ts";

/** Where LibreOffice is missing or fails, the slides come without pictures. */
export async function viewSlides(versions: Versions, tools: ViewTools): Promise<SlidePairs> {
  const { name, original, edited } = versions;
  const pairs = await ownInThread(import.meta.url, slidePairsOf, [versions], tools.signal);
  try {
    const [before, after] = await Promise.all([original, edited].map((bytes) => viewDeck(bytes, name, tools)));
    const pictured = (slide: Slide | undefined, deck: typeof before) =>
      slide && { ...slide, picture: deck?.slides[slide.number - 1]?.picture };
    return {
      format: "slides",
      pairs: pairs.map((pair) => ({
        ...pair,
        before: pictured(pair.before, before),
        after: pictured(pair.after, after),
      })),
    };
  } catch (error) {
    const known = knownError(error);
    if (!known) throw error;
    return { format: "slides", pairs, unrendered: `${known.problem} ${known.fixOnPage ?? known.fix}` };
  }
}

/** A slide keeps its id wherever it is moved. */
export function slidePairsOf({ name, original, edited, list }: Versions): SlidePair[] {
  const [before, after] = [slidesById(original, name), slidesById(edited, name)];
  const pairs = [...after].map(
    ([id, slide]): SlidePair => ({ before: before.get(id), after: slide, moved: false, changes: [] }),
  );
  for (const [id, slide] of before) {
    if (after.has(id)) continue;
    const followed = pairs.findIndex((pair) => pair.before?.number === slide.number - 1);
    pairs.splice(followed + 1, 0, { before: slide, moved: false, changes: [] });
  }
  for (const change of list.changes) {
    const pair = pairs.find((each) => isOn(each, change));
    pair?.changes.push(change.id);
    if (pair && change.effect.action === "move" && !change.dropped) pair.moved = true;
  }
  // A change that adds several slides names only the first.
  for (const [index, pair] of pairs.entries()) {
    const first = pairs.slice(0, index).findLast((each) => !each.before);
    if (!pair.before && pair.changes.length === 0) pair.changes.push(...(first?.changes.slice(0, 1) ?? []));
  }
  return pairs;
}

/** The number that a dropped change's slide once had in the edited deck may now be another's. */
function isOn({ before, after }: SlidePair, { effect: { slide }, dropped }: Change): boolean {
  if (slide?.before !== undefined) return slide.before === before?.number;
  return !dropped && !before && slide?.after === after?.number;
}

function slidesById(bytes: Uint8Array, name: string): Map<string | undefined, Slide> {
  const deck = openPresentation(bytes, name);
  const listed = children(child(deck.xml(mainPartOf(deck)), "sldIdLst"));
  return new Map(slideTextsOf(deck).map(({ hidden, ...slide }, index) => [attribute(listed[index], "id"), slide]));
}
