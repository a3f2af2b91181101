import { codePoint } from "dingbat-to-unicode";

const SYMBOL_FONT = /^(?:Symbol|Webdings|Wingdings(?: [23])?)$/i;
/** Office keeps a symbol font's letters in the private area, this far from their codes. */
const PRIVATE_OFFSET = 0xf000;
/** Unicode has signs of their own for these fonts' boxes and ticks, which few fonts draw and few models know. */
const FAMILIAR: Record<string, string> = {
  "🞎": "☐",
  "🞏": "☐",
  "🗹": "☑",
  "🗷": "☒",
  "🗵": "☒",
  "⮽": "☒",
  "⌧": "☒",
  "🗸": "✓",
  "🗶": "✗",
  "🗴": "✗",
};

/** What a text shows in a font such as Symbol or Wingdings, where "m" is μ and "þ" a ticked box. */
export function lettersOf(text: string, font = ""): string {
  if (!SYMBOL_FONT.test(font)) return text;
  return text.replace(/[!-\xff\uf020-\uf0ff]/g, (letter) => {
    const sign = codePoint(font, letter.charCodeAt(0) % PRIVATE_OFFSET)?.string ?? letter;
    return FAMILIAR[sign] ?? sign;
  });
}
