import type { Paragraph } from "../content/content.ts";
import { romanOf } from "../numerals.ts";
import { lettersOf } from "./symbol-fonts.ts";
import { attribute, children, type Element, numberAttribute } from "./xml.ts";

/** Bullets that say something of their item, unlike dots, dashes and arrows. */
const TELLING = /[☐☑☒✓✔✗✘✕✖✅❌🗴🗵🗶🗷🗸🗹⮽\p{N}]/u;
/** The greatest start that the format allows. */
const LAST_START = 32_767;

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
      const sign = lettersOf(attribute(bullet, "char") ?? "", attribute(stated(/^buFont(Tx)?$/), "typeface"));
      return TELLING.test(sign) ? { level, label: sign } : { level };
    }
    const scheme = attribute(bullet, "type") ?? "arabicPeriod";
    const start = Math.min(Math.max(Math.trunc(numberAttribute(bullet, "startAt") ?? 1), 1), LAST_START);
    const list = `${scheme} ${start}`;
    const number = before?.list === list ? before.number + 1 : start;
    counts[level] = { list, number };
    return { level, label: labelOf(number, scheme) };
  };
}

/** A scheme's name holds its numerals and its punctuation, as in "alphaLcParenBoth". */
function labelOf(number: number, scheme: string): string {
  const numeral = scheme.includes("Uc") ? numeralOf(number, scheme).toUpperCase() : numeralOf(number, scheme);
  if (scheme.endsWith("ParenBoth")) return `(${numeral})`;
  if (scheme.endsWith("ParenR")) return `${numeral})`;
  return scheme.endsWith("Plain") ? numeral : `${numeral}.`;
}

function numeralOf(number: number, scheme: string): string {
  if (scheme.startsWith("alpha")) return String.fromCharCode(97 + ((number - 1) % 26)).repeat(Math.ceil(number / 26));
  if (scheme.startsWith("circle") && number <= 20) return String.fromCharCode("①".charCodeAt(0) + number - 1);
  if (scheme.startsWith("ea1") && number <= 10) return "一二三四五六七八九十".charAt(number - 1);
  return scheme.startsWith("roman") ? romanOf(number) : String(number);
}
