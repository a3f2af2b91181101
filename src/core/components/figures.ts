import type { Canvas } from "../drawing/canvas.ts";
import { type Drawing, plain } from "../drawing/drawing.ts";
import { firstThatFits } from "../drawing/fit.ts";
import { iconPaths } from "../drawing/icons.ts";
import {
  badComponent,
  type Content,
  defineComponent,
  type Entry,
  highlightedIn,
  type LoadedIcon,
  type Stress,
  stressed,
} from "./component.ts";
import { wordsOf } from "./entry-lines.ts";
import { type Comparison, cardFor, type Figure } from "./figure-card.ts";
import { type Status, statusOf } from "./status.ts";
import { quoted, refuseUnplacedEntries } from "./unplaced.ts";

/** Digits, with a currency and a unit at most. "Revenue: £4.2m" has its value last. */
const AMOUNT = /^(?:\P{L}*|\p{Lu}{1,3}\p{Sc}? ?|[約约])\p{Nd}\P{L}*\S{0,8}$/u;
const YEAR = /^(?:19|20)\d\d(?=[ 年])/;
/** A sign, and not the dash of 10–12 or COVID-19. */
const SIGNED = /(?<![\p{Nd}\p{sc=Latin}%])([-−–－+＋])\p{Sc}?\p{Nd}/u;
/** For those who cannot tell the colours apart. A good rise or a bad fall needs none. */
const VERDICTS: Partial<Record<Status, string>> = { good: "circle-check", warning: "circle-alert", bad: "circle-x" };
const MOST_ACROSS = 5;
const MOST_COMPARISONS = 2;
/** In ems. */
const NARROWEST_CARD = 9.5;

export const figures = defineComponent({
  name: "figures",
  use: "Key figures. Each value is in bold, then what it measures; below it may stand its change, with a sign, and a benchmark. Give all figures the same lines, and open those with 🟢 if good or 🔴 if bad.",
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
    const cards = stressed(all, chosen);
    return (canvas) => {
      const roomFor = Math.max(1, Math.floor(canvas.width / canvas.small / NARROWEST_CARD));
      const down = Math.ceil(all.length / Math.min(MOST_ACROSS, roomFor));
      const inRows = (rows: number) => () => gridOf(cards, Math.ceil(all.length / rows), canvas);
      return firstThatFits(canvas, [inRows(down), inRows(down + 1)]);
    };
  },
});

async function figureOf(
  { icon, head, text, entries }: Entry<LoadedIcon>,
  content: Content<unknown>,
): Promise<Omit<Figure, keyof Stress>> {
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
  const arrow = sign === undefined ? undefined : /[+＋]/.test(sign) ? "up" : "down";
  const isAsExpected = status === (arrow === "up" ? "good" : "bad") && arrow !== undefined;
  const name = status && !isAsExpected && VERDICTS[status];
  return {
    words,
    status,
    arrow,
    verdict: name ? { name, paths: await iconPaths(name) } : undefined,
  };
}

/** Narrow cards take the smaller text. A last row that is not full is centred. */
function gridOf(all: Figure[], across: number, canvas: Canvas): Drawing {
  const [down, gap] = [Math.ceil(all.length / across), canvas.size * 0.9];
  const [width, height] = [(canvas.width + gap) / across - gap, (canvas.height + gap) / down - gap];
  const size = width < NARROWEST_CARD * canvas.size ? canvas.small : canvas.size;
  const card = cardFor(all, { ...canvas, width, height, size });
  const parts = all.flatMap((figure, index) => {
    const row = Math.floor(index / across);
    const missing = Math.max(0, (row + 1) * across - all.length);
    return card.draw(figure, { x: ((index % across) + missing / 2) * (width + gap), y: row * (card.height + gap) });
  });
  return { width: canvas.width, height: down * (card.height + gap) - gap, parts };
}
