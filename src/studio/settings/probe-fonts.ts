import type { Probe } from "../../core/settings-view.ts";
import { listOf, plural } from "../../core/words.ts";
import { installAdvice } from "../../formats/missing-glyphs.ts";
import type { Fonts } from "../../formats/pptx/fonts.ts";

const SAMPLES = Object.entries({
  "Latin letters": "é",
  Chinese: "汉",
  Japanese: "あ",
  Korean: "한",
  Hebrew: "א",
  Arabic: "ع",
  mathematics: "𝒜",
  emoji: "✅",
});

/** Whether PDFs and rendered slides can show what people commonly write. */
export function probeFonts(fonts: Fonts): Probe {
  const missing = SAMPLES.filter(([, sample]) => !fonts.canDraw(sample));
  if (missing.length === 0)
    return {
      available: true,
      detail: `${plural(fonts.count, "font")}, with CJK, Hebrew, Arabic, mathematics and emoji`,
    };
  return {
    available: false,
    problem: `No installed font can draw ${listOf(
      missing.map(([name]) => name),
      "disjunction",
    )} in PDFs and rendered slides.`,
    fix: `${installAdvice(missing.map(([, sample]) => sample))}.`,
  };
}
