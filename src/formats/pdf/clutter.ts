import { runsOf } from "../runs.ts";
import { byLeft, widthOf } from "./text/geometry.ts";
import { pairsOf } from "./text/lists.ts";
import { type Glyph, gapBetween } from "./text/words.ts";

export function withoutClutter(glyphs: Glyph[]): Glyph[] {
  return withoutDoubles(withoutTypedLines(glyphs));
}

/** A line that is typed, to be written on or to rule a table, would be shuffled with the words on and above it. */
function withoutTypedLines(glyphs: Glyph[]): Glyph[] {
  const goesOn = (glyph: Glyph, last: Glyph) =>
    glyph.text === last.text && "_-=".includes(glyph.text) && Math.abs(gapBetween(last, glyph)) < 0.2;
  return runsOf(glyphs, goesOn).flatMap((run) => (run.length > 3 ? [] : run));
}

/** Bold type and shadows are faked by drawing a text again, slightly moved. */
function withoutDoubles(glyphs: Glyph[]): Glyph[] {
  const doubles = new Set<Glyph>();
  const lines = runsOf(
    glyphs.toSorted((one, other) => one.base - other.base),
    (glyph, _, [first]) => glyph.base - first.base < glyph.size * 0.15,
  );
  for (const line of lines) {
    for (const [one, next] of pairsOf(line.sort(byLeft))) {
      if (one.text !== next.text || next.left - one.left > widthOf(one) * 0.45) continue;
      // Of the two, the same copy must go for every letter.
      doubles.add(doubles.has(one) || one.object < next.object ? next : one);
    }
  }
  return doubles.size === 0 ? glyphs : glyphs.filter((glyph) => !doubles.has(glyph));
}
