import { byLeft, widthOf } from "./text/geometry.ts";
import { pairsOf, runsOf } from "./text/lists.ts";
import type { Glyph } from "./text/words.ts";

export function withoutClutter(glyphs: Glyph[]): Glyph[] {
  return withoutDoubles(withoutBlanks(glyphs));
}

/** A line of underscores is there to be written on, and would be shuffled with what was. */
function withoutBlanks(glyphs: Glyph[]): Glyph[] {
  if (!glyphs.some(({ text }) => text === "_")) return glyphs;
  return runsOf(glyphs, (glyph, last) => glyph.text === "_" && last.text === "_").flatMap((run) =>
    run.length > 3 ? [] : run,
  );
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
