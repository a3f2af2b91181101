import { type DecimalMark, parseAmount } from "../amounts.ts";
import { plain, type Words } from "../drawing/drawing.ts";
import { scaleOf } from "../scale-words.ts";
import { badComponent, type Content, type Entry } from "./component.ts";
import { quoted } from "./unplaced.ts";

/** Which end of a funnel or pyramid is the wide one. */
export type WideEnd = "top" | "bottom";

/** `share` is of the largest figure. */
export type TierFigure = { name: Words; figure: Words; share: number };

/** A rough amount's sign, a currency, the digits, and what follows. */
const FIGURE =
  /^(?:[~≈<>約约]|c\.|ca\.|about|over|under)? ?(-?(?:\p{Lu}{0,2}\p{Sc}|USD|EUR|GBP|JPY|CHF)?) ?(\d+(?:[.,'’ ]\d+)*)\+? ?(.*)$/u;
const SCALE_WORD = /^(?:[a-z]+\.?|[十百千]?[万萬亿億]|[千兆])/i;
const MARKS: DecimalMark[] = [".", ","];

/** Null if the tiers have no figures. Throws if they have some that cannot be drawn to one scale. */
export function tierFiguresOf(content: Content<unknown>, wideEnd: WideEnd): TierFigure[] | null {
  const read = content.entries.map(readingOf);
  const tiers = read.filter((tier) => tier !== null);
  const [first] = tiers;
  if (!first) return null;
  const without = content.entries[read.indexOf(null)];
  if (without)
    throw badComponent(
      content,
      `has the figure ${quoted(first.figure)}, but none for ${quoted(without.head)}`,
      "Give every item a figure in bold, then its name, or open none with a figure.",
    );
  const odd = tiers.find(({ unit }) => unit !== first.unit);
  if (odd)
    throw badComponent(
      content,
      `cannot draw ${quoted(first.figure)} and ${quoted(odd.figure)} to one scale`,
      "Give all figures one unit, and put each alone in bold: **2,400** Enquiries. Remarks go in a bullet below it.",
    );
  // 2.400 is 2,400 in many languages. The order of the tiers tells which is meant.
  const readings = MARKS.map((mark) =>
    tiers.map(({ digits, scale }) => (parseAmount(digits, mark)?.value ?? Number.NaN) * scale),
  );
  const outOfOrder = (values: number[]) =>
    values.findIndex(
      (value, at) => !(value >= 0) || (value - (values[at - 1] ?? value)) * (wideEnd === "top" ? 1 : -1) > 0,
    );
  const values = readings.find((values) => outOfOrder(values) < 0);
  if (!values) {
    const stray = tiers[Math.max(...readings.map(outOfOrder))] ?? first;
    throw badComponent(
      content,
      `is widest at the ${wideEnd}, and ${quoted(stray.figure)} does not fit that order`,
      "Reorder the items, or show them in a bar chart.",
    );
  }
  const largest = Math.max(...values) || 1;
  return tiers.map(({ name, figure }, at) => ({ name, figure, share: (values[at] ?? 0) / largest }));
}

/** The figure may stand before its name or after it. */
function readingOf({ head, text }: Entry<unknown>) {
  const [inHead, inText] = [amountIn(head), amountIn(text)];
  if (!inHead || (inText && inText.unit.length < inHead.unit.length))
    return inText && { ...inText, figure: text, name: head };
  // A mark that ends the line cites the figure, unless that has its own.
  const end = head.some(({ isMark }) => isMark) ? text.length : text.findLastIndex(({ isMark }) => !isMark) + 1;
  return { ...inHead, figure: [...head, ...text.slice(end)], name: text.slice(0, end) };
}

function amountIn(words: Words): { digits: string; scale: number; unit: string } | null {
  const [, before = "", digits, after = ""] = FIGURE.exec(plain(words).normalize("NFKC").replace("−", "-")) ?? [];
  if (digits === undefined) return null;
  const [word = ""] = SCALE_WORD.exec(after) ?? [];
  const scale = scaleOf(word.replace(".", ""));
  const unit = before.replace("-", "") + after.slice(scale > 1 ? word.length : 0).trim();
  return { digits: before.startsWith("-") ? `-${digits}` : digits, scale, unit: unit.toLowerCase() };
}
