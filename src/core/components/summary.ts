import { label, tallest, worded } from "../drawing/canvas.ts";
import type { Line, Part } from "../drawing/drawing.ts";
import { rowsFor, ruleAt } from "../drawing/rows.ts";
import { sum } from "../sum.ts";
import { defineComponent, highlightedIn } from "./component.ts";
import { detailOf } from "./entry-lines.ts";
import { markerOf } from "./marker.ts";
import { refuseUnplacedEntries } from "./unplaced.ts";

/** In ems. In less, the evidence goes below its claim. */
const WIDE = 38;
/** Of the width, for the claims. The one that makes the fewest lines is taken, and the first among equals. */
const CLAIMS_SHARES = [0.4, 0.35, 0.45, 0.5];

export const summary = defineComponent({
  name: "summary",
  use: "The argument on one page. Each claim is in bold, then its evidence, in a sentence or as bullets.",
  holds: { in: "list", noun: "claim", least: 2, most: 5 },
  lengths: "10 words a claim and 24 of evidence",
  example: {
    claim: "The café has outgrown its hall, and should open a second day",
    text: `highlight: 3

- **Demand has outgrown Saturdays** We turned away 310 visitors this year, most of them before noon
- **Benches are the limit, not people** All 8 benches are full by ten, while 14 trained volunteers wait for a shift
- **A second day pays for itself** Rent and insurance cost £4,200 a year, and gifts should bring in £5,600`,
  },
  prepare(content) {
    refuseUnplacedEntries(content);
    const { entries } = content;
    const chosen = highlightedIn(content);
    return (canvas) => {
      const { width, size } = canvas;
      const [edge, marker, gap] = [chosen < 0 ? 0 : size * 0.8, size * 2.1, size * 1.6];
      const start = edge + marker + size;
      const room = width - start - edge;
      const claims = entries.map((entry, index) => ({
        claim: {
          words: entry.head,
          size: size * 1.12,
          bold: true,
          paint: index === chosen ? "accentInk" : "ink",
        } satisfies Line,
        evidence: worded(detailOf(entry, { size })),
      }));
      const isBeside = width >= WIDE * size && claims.some(({ evidence }) => evidence.length > 0);
      const texts = claims.map(({ claim, evidence }): Line[][] =>
        isBeside ? [[claim], evidence] : [[claim, ...evidence.map((line) => ({ spaceBefore: size * 0.25, ...line }))]],
      );
      const layouts = CLAIMS_SHARES.map((share) => {
        const claimWidth = isBeside ? (room - gap) * share : room;
        const columns = [
          { x: start, width: claimWidth },
          { x: start + claimWidth + gap, width: room - gap - claimWidth },
        ];
        const cells = texts.map((row) => row.map((lines, at) => tallest(canvas, [lines], columns[at]?.width ?? 0)));
        const depth = Math.round(sum(cells.flat()));
        return { columns, depth, heights: cells.map((row) => Math.max(marker, ...row)) };
      });
      const { columns, heights } = layouts.reduce((best, layout) => (layout.depth < best.depth ? layout : best));
      const { rows, bottom } = rowsFor(canvas, heights, { least: 1, most: 4.6 });
      const parts = rows.flatMap((row, index): Part[] => [
        ...(index === chosen ? [{ type: "shape", box: { x: 0, width, ...row }, fill: "tint" } as const] : []),
        ...(index > 0 && index !== chosen && index !== chosen + 1 ? [ruleAt({ y: row.y, width })] : []),
        markerOf(
          entries[index]?.icon ?? index + 1,
          { x: edge, y: row.y + (row.height - marker) / 2, side: marker },
          { size, isStrong: chosen < 0 || index === chosen },
        ),
        ...columns.flatMap((column, at) => {
          const lines = texts[index]?.[at] ?? [];
          return lines.length > 0 ? label({ ...column, ...row }, lines, { anchor: "middle" }) : [];
        }),
      ]);
      return { width, height: bottom, parts };
    };
  },
});
