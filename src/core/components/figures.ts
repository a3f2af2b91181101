import { type Canvas, label, tallest } from "../drawing/canvas.ts";
import { type Line, type Part, plain, type Words } from "../drawing/drawing.ts";
import { sum } from "../drawing/fit.ts";
import { iconPaths } from "../drawing/icons.ts";
import { ruleAt, widthFor } from "../drawing/rows.ts";
import type { Box } from "../geometry.ts";
import {
  badComponent,
  type Content,
  defineComponent,
  type Entry,
  highlightedIn,
  type LoadedIcon,
} from "./component.ts";
import { wordsOf } from "./entry-lines.ts";
import { type Status, statusOf } from "./status.ts";
import { quoted, refuseUnplacedEntries } from "./unplaced.ts";

/** A change or a benchmark. Its sign turns its arrow, but only the writer knows whether a rise is good. */
type Comparison = { words: Words; arrow?: keyof typeof ARROWS; status?: Status; verdict?: LoadedIcon };
type Figure = { icon?: LoadedIcon; value: Words; name: Words; comparisons: Comparison[] };

const ARROWS = {
  up: [
    { x: 0.5, y: 0 },
    { x: 1, y: 1 },
    { x: 0, y: 1 },
  ],
  down: [
    { x: 0, y: 0 },
    { x: 1, y: 0 },
    { x: 0.5, y: 1 },
  ],
};
/** Digits, with a currency and a unit at most. "Revenue: £4.2m" has its value last. */
const AMOUNT = /^(?:\P{L}*|\p{Lu}{1,3}\p{Sc}? ?|[約约])\p{Nd}\P{L}*\S{0,8}$/u;
const YEAR = /^(?:19|20)\d\d(?=[ 年])/;
/** A sign, and not the dash of 10–12 or COVID-19. */
const SIGNED = /(?<![\p{Nd}\p{sc=Latin}%])([-−–－+＋])\p{Sc}?\p{Nd}/u;
/** For those who cannot tell the colours apart. */
const VERDICTS: Partial<Record<Status, string>> = { good: "circle-check", warning: "circle-alert", bad: "circle-x" };
const MOST_COMPARISONS = 2;
/** In ems. */
const NARROWEST_CARD = 9.5;
const VALUE = { least: 1.5, low: 2.4, most: 3.6, alone: 6 };

export const figures = defineComponent({
  name: "figures",
  use: "Key figures. Each value is in bold, then what it measures; below it may stand its change, with a sign, and a benchmark. Open those with 🟢 if good or 🔴 if bad.",
  holds: { in: "list", noun: "figure", least: 1, most: 6 },
  lengths: "8 characters a value, 5 words a name, and 2 lines of 4 words below it",
  example: {
    claim: "We repair more than ever, but visitors wait too long",
    text: `highlight: Average wait

- **1,240** Items repaired
  - 🟢 +18% on last year
  - Target 1,100
- **47 min** Average wait
  - 🔴 +12 min on last year
  - Target 30 min
- **£6.10** Cost of a repair
  - 🟢 −9% on last year
  - Nearby cafés £7.40`,
  },
  async prepare(content) {
    refuseUnplacedEntries(content);
    const all = await Promise.all(content.entries.map((entry) => figureOf(entry, content)));
    const isByValue = all.some(({ value }) => plain(value) === content.highlight);
    const chosen = highlightedIn(
      content,
      all.map(({ value, name }) => (isByValue ? value : name)),
    );
    return (canvas) => {
      const { width, size } = canvas;
      const gap = size * 0.9;
      const down = Math.ceil(all.length / Math.max(1, Math.floor((width + gap) / (NARROWEST_CARD * size + gap))));
      const across = Math.ceil(all.length / down);
      const card = cardFor(all, {
        ...canvas,
        width: (width + gap) / across - gap,
        height: (canvas.height + gap) / down - gap,
      });
      const parts = all.flatMap((figure, index) => {
        const [x, y] = [(index % across) * (card.width + gap), Math.floor(index / across) * (card.height + gap)];
        return card.draw(figure, { x, y, isChosen: index === chosen, isStrong: chosen < 0 || index === chosen });
      });
      return { width, height: down * (card.height + gap) - gap, parts };
    };
  },
});

async function figureOf({ icon, head, text, entries }: Entry<LoadedIcon>, content: Content<unknown>): Promise<Figure> {
  if (!plain(text))
    throw badComponent(
      content,
      `cannot tell the value from its name in ${quoted(head)}`,
      "Write the value in bold, then its name: **1,240** Items repaired",
    );
  if (entries.length > MOST_COMPARISONS)
    throw badComponent(
      content,
      `has ${entries.length} lines below ${quoted(head)}`,
      "Keep one change and one benchmark.",
    );
  const [value, name] =
    AMOUNT.test(plain(text)) && !AMOUNT.test(plain(head).replace(YEAR, "")) ? [text, head] : [head, text];
  return { icon, value, name, comparisons: await Promise.all(entries.map(comparisonOf)) };
}

async function comparisonOf(entry: Entry<unknown>): Promise<Comparison> {
  const { status, words } = statusOf(wordsOf(entry));
  const [, sign] = SIGNED.exec(plain(words)) ?? [];
  const name = status && VERDICTS[status];
  return {
    words,
    status,
    arrow: sign === undefined ? undefined : /[+＋]/.test(sign) ? "up" : "down",
    verdict: name ? { name, paths: await iconPaths(name) } : undefined,
  };
}

/** One layout for all cards, so that their values, names and lines stand level. `canvas` is one card's room. */
function cardFor(all: Figure[], canvas: Canvas) {
  const { width, size, small } = canvas;
  const isLow = canvas.height < size * 13;
  const pad = size * (isLow ? 0.7 : 1.1);
  const inner = width - 2 * pad;
  const comparisons = all.flatMap((figure) => figure.comparisons);
  const arrowRoom = comparisons.some(({ arrow }) => arrow) ? size * 1.1 : 0;
  const verdictRoom = comparisons.some(({ verdict }) => verdict) ? size * 1.35 : 0;
  const nameOf = ({ name }: Figure): Line[] => [{ words: name, size: size * (isLow ? 1 : 1.12), bold: true }];
  const lineOf = ({ words, status, arrow }: Comparison): Line[] => [
    { words, size: isLow || inner < size * 12 ? small : size, paint: status || arrow ? "ink" : "muted" },
  ];
  const roomOf = ({ arrow, verdict }: Comparison) => inner - (arrow ? arrowRoom : 0) - (verdict ? verdictRoom : 0);
  const nameHeight = tallest(canvas, all.map(nameOf), inner);
  const lines = Array.from({ length: Math.max(...all.map((figure) => figure.comparisons.length)) }, (_, row) =>
    Math.max(...all.map(({ comparisons: { [row]: one } }) => (one ? tallest(canvas, [lineOf(one)], roomOf(one)) : 0))),
  );
  const iconSide = all.some(({ icon }) => icon) ? size * (isLow ? 1.6 : 2.2) : 0;
  const [iconAbove, iconBeside] = isLow ? [0, iconSide * 1.3] : [iconSide * 1.3, 0];
  const leastAir = size * 0.25;
  const airs = 2 + lines.length * 2;
  const fixed = pad * 1.2 + iconAbove + nameHeight + sum(lines);

  const valueLineOf = ({ value }: Figure, size: number): Line => ({
    words: value,
    size,
    bold: true,
    inHeadingFont: true,
  });
  const values = (size: number) => all.map((figure) => [valueLineOf(figure, size)]);
  const byWidth = (inner - iconBeside) / widthFor(canvas, values(size).flat());
  const byHeight = (canvas.height - fixed - airs * leastAir) / tallest(canvas, values(size), Infinity);
  const valueSize = Math.floor(
    size *
      Math.max(VALUE.least, Math.min(isLow ? VALUE.low : all.length > 1 ? VALUE.most : VALUE.alone, byWidth, byHeight)),
  );
  const valueHeight = tallest(canvas, values(valueSize), inner - iconBeside);
  const air = Math.max(
    leastAir,
    Math.min(
      size * (lines.length > 1 ? 1.05 : lines.length > 0 ? 1.3 : 2.2),
      (canvas.height - fixed - valueHeight) / airs,
    ),
  );
  const height = fixed + valueHeight + airs * air;

  const draw = (
    figure: Figure,
    { x, y, isChosen, isStrong }: { x: number; y: number; isChosen: boolean; isStrong: boolean },
  ): Part[] => {
    const left = x + pad;
    const top = y + pad * 0.6 + air;
    const nameTop = top + iconAbove + valueHeight;
    const iconBox = {
      x: isLow ? left + inner - iconSide : left,
      y: top + (isLow ? (valueHeight - iconSide) / 2 : 0),
      width: iconSide,
      height: iconSide,
    };
    let next = nameTop + nameHeight + air;
    const below = figure.comparisons.flatMap((comparison, row): Part[] => {
      const box = { x: left, y: next, width: inner, height: (lines[row] ?? 0) + 2 * air };
      next += box.height;
      const place = { ...box, x: left + (comparison.arrow ? arrowRoom : 0), width: roomOf(comparison) };
      return [ruleAt(box), ...signsOf(comparison, box, size), label(place, lineOf(comparison), { anchor: "middle" })];
    });
    return [
      { type: "shape", box: { x, y, width, height }, fill: isChosen ? "tint" : "wash" },
      ...(isStrong ? [{ type: "shape", box: { x, y, width, height: size * 0.2 }, fill: "accent" } as const] : []),
      ...(figure.icon
        ? [{ type: "icon", ...figure.icon, box: iconBox, paint: isStrong ? "accentInk" : "muted" } as const]
        : []),
      label(
        { x: left, y: top + iconAbove, width: inner - iconBeside, height: valueHeight },
        [{ ...valueLineOf(figure, valueSize), paint: isStrong ? "accentInk" : "ink" }],
        { anchor: "bottom" },
      ),
      label({ x: left, y: nameTop, width: inner, height: nameHeight }, nameOf(figure)),
      ...below,
    ];
  };
  return { width, height, draw };
}

/** The arrow at the start of a comparison's row, and the verdict at its end. */
function signsOf({ arrow, status = "grey", verdict }: Comparison, row: Box, size: number): Part[] {
  const centred = (x: number, width: number, height: number) => ({
    x,
    y: row.y + (row.height - height) / 2,
    width,
    height,
  });
  const side = size * 1.1;
  return [
    ...(arrow
      ? [
          {
            type: "shape",
            box: centred(row.x, size * 0.72, size * 0.6),
            outline: { preset: "polygon", corners: ARROWS[arrow] },
            fill: status,
          } as const,
        ]
      : []),
    ...(verdict
      ? [{ type: "icon", ...verdict, box: centred(row.x + row.width - side, side, side), paint: status } as const]
      : []),
  ];
}
