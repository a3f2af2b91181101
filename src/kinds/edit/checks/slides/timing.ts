import {
  attribute,
  child,
  children,
  descendants,
  type Element,
  numberAttribute,
} from "../../../../formats/ooxml/xml.ts";
import type { Fact } from "./facts.ts";

/**
 * A slide's animations, with paragraphs counted as the slide now has them, and without those that only what was deleted had.
 * Of a slide as a file has it, that is simply its animations.
 */
export function animationsOf(slide: Fact): string {
  const asOpened = slide.asOpened ?? slide;
  const shapeOf = (target: Element, { members }: Fact) =>
    members.find(({ ids }) => ids?.includes(attribute(target, "spid") ?? ""));
  const spanOf = (target: Element): number[] | undefined => {
    const range = child(target, "txEl", "pRg");
    if (!range) return undefined;
    const [first = 0, last = 0] = ["st", "end"].map((name) => numberAttribute(range, name));
    if (last >= (shapeOf(target, asOpened)?.members.length ?? 0)) return [first, last];
    const kept =
      shapeOf(target, slide)?.members.flatMap(({ origin = -1 }, index) =>
        first <= origin && origin <= last ? index : [],
      ) ?? [];
    return [...kept.slice(0, 1), ...kept.slice(-1)];
  };
  const isLost = (target: Element) =>
    shapeOf(target, asOpened) !== undefined && (!shapeOf(target, slide) || spanOf(target)?.length === 0);
  const areAllLost = (targets: Element[]) => targets.length > 0 && targets.every(isLost);
  return descendants(slide.element, "timing")
    .map((timing) => {
      const targets = descendants(timing, "spTgt");
      const isGone = (element: Element): boolean => {
        if (element.localName === "bldLst") return targets.some(isLost) && children(element).every(isGone);
        if (element.parentNode?.localName === "bldLst")
          return areAllLost(targets.filter((target) => attribute(target, "spid") === attribute(element, "spid")));
        return /^(par|seq|timing)$/.test(element.localName ?? "") && areAllLost(descendants(element, "spTgt"));
      };
      if (isGone(timing)) return "";
      const markup = slide.describer?.markup(slide.part, timing, {
        element: (element) => element.localName === "pRg" || isGone(element),
      });
      return markup + JSON.stringify(targets.filter((target) => !isLost(target)).map(spanOf));
    })
    .join("");
}
