import type { Paragraph } from "../content/content.ts";
import { numeralOf } from "./list-numerals.ts";
import { lettersOf } from "./symbol-fonts.ts";
import { attribute, children, type Element, numberAttribute } from "./xml.ts";

/** Bullets that say something of their item, unlike dots, dashes and arrows. */
const TELLING = /[☐☑☒✓✔✗✘✕✖✅❌🗴🗵🗶🗷🗸🗹⮽\p{N}]/u;
/** The greatest start that the format allows. */
const LAST_START = 32_767;
const FORMATS = { alpha: "lowerLetter", roman: "lowerRoman", circle: "decimalEnclosedCircle", ea1: "chineseCounting" };

type Mark = Pick<Paragraph, "level" | "label">;

/** Gives each paragraph of one text body, in turn, its bullet or automatic number. `styles` come nearest first. */
export function listMarker(): (level: number, styles: (Element | undefined)[]) => Mark {
  const counts: ({ list: string; number: number } | undefined)[] = [];
  return (level, styles) => {
    const settings = styles.flatMap((style) => children(style));
    const stated = (name: RegExp) => settings.find(({ localName }) => name.test(localName ?? ""));
    const bullet = stated(/^bu(None|Char|AutoNum|Blip)$/);
    const before = counts[level];
    // A list goes on across deeper paragraphs only.
    counts.length = level;
    if (!bullet || bullet.localName === "buNone") return {};
    if (bullet.localName !== "buAutoNum") {
      const font = attribute(stated(/^buFont(Tx)?$/), "typeface");
      return { level, ...labelOfBullet(attribute(bullet, "char") ?? "", font) };
    }
    const scheme = attribute(bullet, "type") ?? "arabicPeriod";
    const start = Math.min(Math.max(Math.trunc(numberAttribute(bullet, "startAt") ?? 1), 1), LAST_START);
    const list = `${scheme} ${start}`;
    const number = before?.list === list ? before.number + 1 : start;
    counts[level] = { list, number };
    return { level, label: labelOf(number, scheme) };
  };
}

export function labelOfBullet(character: string, font: string | undefined): Pick<Paragraph, "label"> {
  const sign = lettersOf(character, font);
  return TELLING.test(sign) ? { label: sign } : {};
}

/** A scheme's name holds its numerals and its punctuation, as in "alphaLcParenBoth". */
function labelOf(number: number, scheme: string): string {
  const format = Object.entries(FORMATS).find(([start]) => scheme.startsWith(start))?.[1] ?? "decimal";
  const lower = numeralOf(number, format) ?? "";
  const numeral = scheme.includes("Uc") ? lower.toUpperCase() : lower;
  if (scheme.endsWith("ParenBoth")) return `(${numeral})`;
  if (scheme.endsWith("ParenR")) return `${numeral})`;
  return scheme.endsWith("Plain") ? numeral : `${numeral}.`;
}
