import {
  attribute,
  child,
  children,
  descendants,
  type Element,
  numberAttribute,
  remove,
} from "../../../../formats/ooxml/xml.ts";
import { refusal } from "../refusal.ts";
import { type Entry, lineageOf, living, slideOf } from "./deck.ts";
import { whereOf } from "./effects.ts";

const CONTAINERS = new Set(["par", "seq", "timing"]);

/** The elements by which animations point at a shape. */
export function targetsOf(shape: Entry): Element[] {
  const targets = descendants(child(slideOf(shape).elements[0], "timing"), "spTgt");
  return targets.filter((target) => attribute(target, "spid") === shape.ids?.[0]);
}

export function refuseLetterAnimation(paragraph: Entry): void {
  const shape = lineageOf(paragraph).find(({ ids }) => ids);
  if (shape && targetsOf(shape).some((target) => child(target, "txEl", "charRg"))) {
    throw refusal(
      `${shape.address} has an animation that counts its letters, and would point at the wrong ones.`,
      "Leave its text as it is, and tell the user what to change there.",
    );
  }
}

/**
 * Until the deck is saved, a slide's animations count paragraphs as the original does. This makes them follow the
 * paragraphs that moved, and removes those of what was deleted. `root` is the slide as it is saved.
 */
export function mendAnimations(root: Element, slide: Entry): string[] {
  const timings = descendants(root, "timing");
  const shapes = slide.members.filter(({ ids }) => ids);
  const present = new Set(living(shapes).flatMap(({ ids = [] }) => ids));
  const notes = new Set<string>();
  const lost = timings
    .flatMap((timing) => descendants(timing, "spTgt"))
    .filter((target) => {
      const id = attribute(target, "spid") ?? "";
      const shape = (present.has(id) ? living(shapes) : shapes).find(({ ids }) => ids?.includes(id));
      if (!shape) return false;
      const range = child(target, "txEl", "pRg");
      if (range && !shape.removedBy && living(shape.members).some(({ origin }) => origin === undefined)) {
        notes.add(
          `${whereOf(shape)} is animated paragraph by paragraph. Its new paragraphs have no animation of their own.`,
        );
      }
      return !present.has(id) || (range !== undefined && !follow(range, shape));
    });
  const stilled = new Set(lost.map((target) => attribute(target, "spid")));
  for (const effect of lost.map((target) => outermostOf(target, lost))) remove(effect);
  for (const timing of timings) {
    for (const target of descendants(timing, "spTgt")) stilled.delete(attribute(target, "spid"));
    const builds = child(timing, "bldLst");
    for (const build of children(builds)) if (stilled.has(attribute(build, "spid"))) remove(build);
    if (lost.length > 0 && children(builds).length === 0) remove(builds);
  }
  if (lost.length > 0) notes.add(`${whereOf(slide)}: the animations of what was deleted went with it.`);
  return [...notes];
}

/** False if none of its paragraphs is left. */
function follow(range: Element, shape: Entry): boolean {
  const [first = 0, last = 0] = ["st", "end"].map((name) => numberAttribute(range, name));
  const isWithin = ({ origin }: Entry) => origin !== undefined && first <= origin && origin <= last;
  // One that already pointed past the text stays as it is.
  if (!shape.members.some(({ origin }) => origin === last)) return true;
  const paragraphs = living(shape.members);
  range.setAttribute("st", String(paragraphs.findIndex(isWithin)));
  range.setAttribute("end", String(paragraphs.findLastIndex(isWithin)));
  return paragraphs.some(isWithin);
}

/** The effect, or the click, sequence or timing that has no other. */
function outermostOf(target: Element, lost: Element[]): Element | undefined {
  let found: Element | undefined;
  for (let node = target; node.parentNode; node = node.parentNode as Element) {
    if (descendants(node, "spTgt").some((other) => !lost.includes(other))) break;
    if (CONTAINERS.has(node.localName ?? "")) found = node;
  }
  return found;
}
