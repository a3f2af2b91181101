import { label, tallest } from "../drawing/canvas.ts";
import { type Line, type Part, plain } from "../drawing/drawing.ts";
import { levelled, narrowest, snug } from "../drawing/fit.ts";
import { iconPaths } from "../drawing/icons.ts";
import { rowsFor, ruleAt } from "../drawing/rows.ts";
import { type Box, columnsOf, inset } from "../geometry.ts";
import { sum } from "../sum.ts";
import { defineComponent, highlightedIn } from "./component.ts";
import { keyOf } from "./options/key.ts";
import { ballOf, type Cell, cellOf, inDots } from "./options/rating.ts";
import { ARROW } from "./signs.ts";
import { tableOf } from "./unplaced.ts";

export const options = defineComponent({
  name: "options",
  use: "Options against criteria. A rating from 0/4 to 4/4 is drawn as a Harvey ball and needs no source; other cells stay words, and all may be. Highlight the choice.",
  holds: { in: "table", noun: "option", least: 2, most: 6 },
  lengths: "6 criteria of 3 words, 4 words a name, and 10 words in one column of remarks",
  settings: ["key"],
  respell: (rows) =>
    rows.map((cells, row) => cells.map((cell, column) => (row > 0 && column > 0 ? inDots(cell) : cell))),
  partedBy: ARROW,
  example: {
    claim: "The old bakery is the best home for the workshop",
    text: `key: Weak -> Strong
highlight: Old bakery

| Site | Rent | Space | Access | Verdict |
|---|---|---|---|---|
| Library | 4/4 | 1/4 | 3/4 | Nowhere to keep tools |
| Old bakery | 3/4 | 4/4 | 4/4 | Room to grow, on a bus route |
| Trading estate | 2/4 | 4/4 | 0/4 | Out of reach without a car |`,
  },
  async prepare(content) {
    const { header, rows } = tableOf(content, { least: 2, most: 7 });
    const body = rows.map((row) => row.map((words, column): Cell => (column > 0 ? cellOf(words) : { words })));
    const hasBalls = body.flat().some(({ rating }) => rating);
    const names = rows.map(([name = []]) => name);
    // Options may also run across, with the criteria down the side.
    const chosen = highlightedIn(content, [...names, ...header.slice(1)]);
    const chosenColumn = chosen < rows.length ? -1 : chosen - rows.length + 1;
    const { key } = content.settings;
    const tick = {
      type: "icon",
      name: "circle-check",
      paths: await iconPaths("circle-check"),
      paint: "accentInk",
    } as const;
    const isCentred = header.map((_, column) => column > 0 && body.every((row) => !plain(row[column]?.words ?? [])));

    return (canvas) => {
      const { width, size } = canvas;
      const [margin, tickSize] = [size * 0.6, size * 1.3];
      const legend = key && keyOf(canvas, key, hasBalls);
      const foot = legend ? legend.height + size * 0.8 : 0;
      const ball = Math.max(size * 1.3, Math.min(size * 2.1, ((canvas.height - foot) / (rows.length + 1)) * 0.48));
      const leads = header.map((_, column) => {
        if (column === 0) return chosen >= 0 && chosenColumn < 0 ? tickSize + margin : 0;
        return body.some((row) => row[column]?.rating) ? ball + (isCentred[column] ? 0 : margin) : 0;
      });
      const heads = header.map((words, column): Line[] => [
        {
          words,
          size,
          bold: true,
          paint: column === chosenColumn ? "accentInk" : "muted",
          align: isCentred[column] ? "centre" : "start",
        },
      ]);
      const textAt = (row: number, column: number): Line[] => {
        const words = body[row]?.[column]?.words ?? [];
        const isName = column === 0 && !words.some(({ bold }) => bold);
        return [{ words, size, bold: isName, paint: isName && row === chosen ? "accentInk" : "ink" }];
      };
      const widthsBy = (widthOf: (lines: Line[]) => number, ofHead = widthOf) =>
        heads.map((head, column) => {
          const lead = leads[column] ?? 0;
          const sides = isCentred[column] ? 2 : 1;
          const cells = rows.map((_, row) => lead + sides * widthOf(textAt(row, column)));
          return Math.max(ofHead(head) + (column === 0 ? lead : 0), ...cells) + 2 * margin;
        });
      const least = widthsBy(
        (lines) => narrowest(canvas, lines),
        (head) => snug(canvas, head, size * 4.6).width,
      );
      const unwrapped = widthsBy((lines) => snug(canvas, lines).width);
      const columns = columnsOf({ x: 0, y: 0, width, height: 0 }, widthsOf(least, unwrapped, isCentred, width), 0);
      const textBox = (column: number, y: number, height: number, lead = leads[column] ?? 0): Box => {
        const box = inset({ x: 0, width: 0, ...columns[column], y, height }, margin, 0);
        return { ...box, x: box.x + lead, width: box.width - lead };
      };
      const headBox = (column: number, y: number, height: number) =>
        textBox(column, y, height, column === 0 ? leads[0] : 0);
      const headTop = chosenColumn < 0 ? 0 : tickSize + margin * 1.4;
      const headHeight = Math.max(...heads.map((head, column) => tallest(canvas, [head], headBox(column, 0, 0).width)));
      const top = headTop + headHeight + size * 0.5;
      const contents = rows.map((_, row) =>
        Math.max(
          ball,
          ...header.map((_, column) => tallest(canvas, [textAt(row, column)], textBox(column, 0, 0).width)),
        ),
      );
      const placed = rowsFor({ ...canvas, height: canvas.height - foot }, contents, { top, least: 0.5, most: 3 });

      const [band, strip] = [placed.rows[chosen], columns[chosenColumn]];
      const marked = band ? { x: 0, width, ...band } : strip && { ...strip, height: placed.bottom };
      const choice: Part[] = [];
      if (marked) {
        const description = `✓ ${plain(names[chosen] ?? header[chosenColumn] ?? [])}`;
        const x = marked.x + (band || !isCentred[chosenColumn] ? margin : (marked.width - tickSize) / 2);
        const y = band ? band.y + (band.height - tickSize) / 2 : margin;
        choice.push(
          { type: "shape", box: marked, fill: "tint", description },
          { ...tick, box: { x, y, width: tickSize, height: tickSize } },
        );
      }
      const cells = placed.rows.flatMap(({ y, height }, row) => [
        ...header.flatMap((criterion, column): Part[] => {
          const box = textBox(column, y, height, 0);
          const { rating } = body[row]?.[column] ?? {};
          if (!rating)
            return [label(column > 0 ? box : textBox(column, y, height), textAt(row, column), { anchor: "middle" })];
          const indent = isCentred[column] ? (box.width - ball) / 2 : 0;
          const corner = { x: box.x + indent, y: y + (height - ball) / 2 };
          const beside = textBox(column, y, height, indent + (leads[column] ?? 0));
          // Beside a ball in the middle of its column there is only a note's mark, which may reach into the margin.
          const room = { ...beside, width: beside.width + (isCentred[column] ? margin : 0) };
          const text = label(room, textAt(row, column), { anchor: "middle" });
          const paint = chosen < 0 || row === chosen || column === chosenColumn ? "accent" : "grey";
          const description = `${plain(names[row] ?? [])}, ${plain(criterion)}: ${rating.points}/${rating.outOf}`;
          return [...ballOf(rating, corner, ball, paint, description), text];
        }),
        ruleAt({ y: y + height, width }),
      ]);
      return {
        width,
        height: placed.bottom + foot,
        parts: [
          ...choice,
          ...heads.map((head, column) => label(headBox(column, headTop, headHeight), head, { anchor: "bottom" })),
          ruleAt({ y: top, width }, { paint: "ink", width: 1 }),
          ...cells,
          ...(legend?.draw(placed.bottom + foot - legend.height) ?? []),
        ],
      };
    };
  },
});

/** Columns of balls are equally wide. Words wrap only once every column is down to its share. */
function widthsOf(least: number[], unwrapped: number[], isCentred: boolean[], width: number): number[] {
  const evened = (widths: number[]) =>
    widths.map((own, at) => (isCentred[at] ? Math.max(...widths.filter((_, other) => isCentred[other])) : own));
  if (sum(evened(unwrapped)) <= width) return levelled(evened(unwrapped), width, width);
  const narrow = sum(evened(least)) <= width * 0.8 ? evened(least) : least;
  const worded = levelled(
    narrow,
    width,
    unwrapped.map((most, at) => (isCentred[at] ? 0 : most)),
  );
  return levelled(worded, width, width);
}
