import { listOf, truncate } from "../../../core/words.ts";
import { defineCheck } from "../../../evidence/check.ts";
import { tokensOf, weightOf } from "../../../evidence/flaws/tokens.ts";
import { paragraphsIn } from "../../../formats/ooxml/drawing-text.ts";
import { referencesIn } from "../../../formats/ooxml/package.ts";
import { descendants } from "../../../formats/ooxml/xml.ts";
import { isFurniture, isTitle, type Shape, type Sheet } from "../../../formats/pptx/sheet.ts";
import { graphicLines } from "../../../formats/pptx/slide-text.ts";
import { fingerprint } from "./phrases.ts";
import type { Subject } from "./subject.ts";

/** Fewer words may fairly stand under several titles, as the answers of a poll do. */
const OWN_BODY_WORDS = 12;

export const repetition = defineCheck<Subject>({
  id: "deck.repetition",
  claim: "It is not padded with repeated slides",
  inspect({ path, slides, texts }) {
    const shown = slides.flatMap((slide, index) =>
      texts[index]?.hidden ? [] : { number: index + 1, key: keyOf(slide) },
    );
    const keys = shown.map(({ key }) => key);
    const distinct = new Set(keys);
    const inARow = new Set(keys.filter((key, place) => key === keys[place + 1] && key === keys[place + 2]));
    // An agenda that returns before each section stays below half, however short the sections are.
    const isMostlyCopies = keys.length - distinct.size >= Math.max(2, keys.length / 2);
    return [...(isMostlyCopies ? distinct : inARow)].flatMap((repeated) => {
      const numbers = shown.filter(({ key }) => key === repeated).map(({ number }) => number);
      if (numbers.length < 2) return [];
      return {
        at: { path, slide: numbers[1] },
        problem: `Slides ${truncate(listOf(numbers.map(String)), 80)} show the same thing.`,
        fix: "Keep one of them. If the deck needs more slides, give each a point of its own.",
      };
    });
  },
});

/** Equal for slides that look the same. Those of a build-up differ, if only in what they highlight. */
function keyOf(slide: Sheet): string {
  const content = slide.shapes.filter((shape) => !isFurniture(shape));
  const body = content.filter((shape) => !isTitle(shape));
  const words = weightOf(tokensOf(body.flatMap(({ element }) => paragraphsIn(element)).join(" ")));
  return fingerprint(JSON.stringify((words >= OWN_BODY_WORDS ? body : content).map(appearanceOf)));
}

function appearanceOf({ element, sheet: { deck, part } }: Shape): string[] {
  const styles = ["spPr", "rPr"].flatMap((name) => descendants(element, name).map(String));
  const linked = referencesIn(element)
    .flatMap(({ id }) => deck.target(part, id) ?? [])
    .filter((target) => deck.has(target))
    .flatMap((target) =>
      /chart\+xml$/.test(deck.contentType(target) ?? "") ? graphicLines(deck, target) : fingerprint(deck.bytes(target)),
    );
  return [...paragraphsIn(element), ...styles, ...linked];
}
