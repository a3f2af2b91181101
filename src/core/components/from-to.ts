import { label, tallest } from "../drawing/canvas.ts";
import { type Line, type Part, plain, type Shape, type Words } from "../drawing/drawing.ts";
import { columnFor, rowsFor, ruleAt } from "../drawing/rows.ts";
import { badComponent, defineComponent, highlightedIn } from "./component.ts";
import { quoted, tableOf } from "./unplaced.ts";

export const fromTo = defineComponent({
  name: "from-to",
  use: "What changes. Each row has the old state and the new, and may open with its topic.",
  holds: { in: "table", noun: "row", least: 2, most: 6 },
  lengths: "3 words a topic and 12 a state",
  example: {
    claim: "Booking ahead is the largest of four changes",
    text: `highlight: Arrival

| | Today | From spring |
|---|---|---|
| Arrival | Visitors queue from eight | Visitors book a slot |
| Benches | Whoever is free takes the next item | Each bench has its trade |
| Parts | Ordered after the visit | Common ones are in stock |
| Records | Paper forms in a box | One log that all can search |`,
  },
  prepare(content) {
    const table = tableOf(content, { least: 2, most: 3 });
    const header = changeOf(table.header);
    const changes = table.rows.map(changeOf);
    const half = changes.find(({ from, to }) => !plain(from) || !plain(to));
    if (half)
      throw badComponent(
        content,
        `has an empty state in the row ${quoted(Object.values(half).find(plain) ?? [])}`,
        "Say what it is before and after.",
      );
    const isByNewState = changes.some(({ to }) => plain(to) === content.highlight);
    const chosen = highlightedIn(
      content,
      table.rows.map((row) => row.at(isByNewState ? -1 : 0) ?? []),
    );
    return (canvas) => {
      const { width, size } = canvas;
      const [arrow, seam, padding] = [size * 2.4, size * 0.5, { x: size * 0.9, y: 0 }];
      const linesOf = ({ topic, from, to }: Change, index: number): Record<keyof Change, Line[]> => ({
        topic: [{ words: topic, size, bold: true, paint: index === chosen ? "accentInk" : "ink" }],
        from: [{ words: from, size }],
        to: [{ words: to, size, bold: index === chosen, paint: index === chosen ? "onAccent" : "ink" }],
      });
      const texts = changes.map(linesOf);
      const headings: Record<keyof Change, Line[]> = {
        topic: [{ words: header.topic, size, bold: true, paint: "muted" }],
        from: [{ words: header.from, size, bold: true, paint: "muted" }],
        to: [{ words: header.to, size, bold: true, paint: "accentInk" }],
      };
      const topicWidth = columnFor(
        canvas,
        [headings, ...texts].flatMap(({ topic }) => topic),
        width * 0.18,
      );
      const start = topicWidth > 0 ? topicWidth + size * 1.4 : 0;
      const stateWidth = (width - start - arrow) / 2;
      const columns = {
        topic: { x: 0, width: topicWidth },
        from: { x: start, width: stateWidth },
        to: { x: width - stateWidth, width: stateWidth },
      };
      const heightOf = ({ topic, from, to }: typeof headings) =>
        Math.max(tallest(canvas, [topic], topicWidth), tallest(canvas, [from, to], stateWidth - 2 * padding.x));
      const headRow = { y: 0, height: heightOf(headings) };
      const top = headRow.height > 0 ? headRow.height + size * 0.4 : 0;
      const { rows, bottom } = rowsFor(canvas, texts.map(heightOf), { top, least: 1.2, most: 4.2 });
      const head: Part[] =
        top === 0
          ? []
          : [
              label({ ...columns.topic, ...headRow }, headings.topic, { anchor: "bottom" }),
              label({ ...columns.from, ...headRow }, headings.from, { anchor: "bottom", padding }),
              label({ ...columns.to, ...headRow }, headings.to, { anchor: "bottom", padding }),
              ruleAt({ ...columns.from, y: top }, { paint: "grey", width: 1.5 }),
              ruleAt({ ...columns.to, y: top }, { paint: "accent", width: 1.5 }),
            ];
      const body = rows.flatMap(({ y, height }, index): Part[] => {
        const text = texts[index];
        if (!text) return [];
        const row = { y: y + seam, height: height - seam };
        const state = (side: "from" | "to", fill: Shape["fill"]): Shape => ({
          ...label({ ...columns[side], ...row }, text[side], { anchor: "middle", padding }),
          fill,
        });
        const middle = row.y + row.height / 2;
        return [
          label({ ...columns.topic, ...row }, text.topic, { anchor: "middle" }),
          state("from", "wash"),
          state("to", index === chosen ? "accent" : "tint"),
          {
            type: "shape",
            box: {
              x: start + stateWidth + (arrow - size) / 2,
              y: middle - size * 0.7,
              width: size,
              height: size * 1.4,
            },
            outline: { preset: "chevron", tip: size * 0.62 },
            fill: chosen < 0 || index === chosen ? "accent" : "grey",
          },
        ];
      });
      return { width, height: bottom, parts: [...head, ...body] };
    };
  },
});

type Change = Record<"topic" | "from" | "to", Words>;

function changeOf(cells: Words[]): Change {
  const [to = [], from = [], topic = []] = cells.toReversed();
  return { topic, from, to };
}
