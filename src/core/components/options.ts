import { cutAt } from "../cut-spans.ts";
import { type Canvas, label, tallest } from "../drawing/canvas.ts";
import { type Line, type Part, type Point, plain, type Shape, type Words } from "../drawing/drawing.ts";
import { levelled, narrowest, snug, sum } from "../drawing/fit.ts";
import { iconPaths } from "../drawing/icons.ts";
import type { Paint } from "../drawing/palette.ts";
import { rowsFor, ruleAt } from "../drawing/rows.ts";
import { type Box, columnsOf, inset } from "../geometry.ts";
import { badComponent, type Content, defineComponent, highlightedIn } from "./component.ts";
import { ARROW } from "./signs.ts";
import { quoted, tableOf } from "./unplaced.ts";

type Rating = { points: number; outOf: number };
/** A cell may have words after its rating, or words alone. */
type Cell = { rating?: Rating; words: Words };

const BALLS = "○◔◑◕●";
/** "3/4" and "3/4 Cheap to run", but not "3/4 of them". */
const FRACTION = /^(\d|10) ?\/ ?(10|[2-5])(?=$|\s*[:：—–(（]|\s+[^\s\p{Ll}\d])/u;
const RATING = /^(?:[◔◕◑◐]|[●★]+[○☆]*|[○☆]+)[\s:：—–-]*/u;

export const options = defineComponent({
  name: "options",
  use: "Options against criteria. A rating from 0/4 to 4/4 is drawn as a Harvey ball and needs no source; other cells stay words. Highlight the choice.",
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
    if (!body.flat().some(({ rating }) => rating))
      throw badComponent(content, "has no rating", 'Write ratings from "0/4" to "4/4", or use an ordinary table.');
    const names = rows.map(([name = []]) => name);
    // Options may also run across, with the criteria down the side.
    const chosen = highlightedIn(content, [...names, ...header.slice(1)]);
    const chosenColumn = chosen < rows.length ? -1 : chosen - rows.length + 1;
    const key = keyOf(content);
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
      const legend = key && keyParts(canvas, key);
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
          const cells = rows.map((_, row) => lead + widthOf(textAt(row, column)));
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
          const text = label(textBox(column, y, height), textAt(row, column), { anchor: "middle" });
          if (!rating) return [text];
          const corner = { x: box.x + (isCentred[column] ? (box.width - ball) / 2 : 0), y: y + (height - ball) / 2 };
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

function inDots(cell: string): string {
  return cell.replace(FRACTION, (written, points, outOf) =>
    Number(points) > Number(outOf) ? written : "●".repeat(points).padEnd(outOf, "○"),
  );
}

function cellOf(words: Words): Cell {
  const [first, ...rest] = words;
  const [written] = RATING.exec(first?.text ?? "") ?? [];
  if (!first || !written) return { words };
  const signs = written.replace("◐", "◑").match(/[○◔◑◕●★☆]/gu) ?? [];
  const quarters = signs.length === 1 ? BALLS.indexOf(signs[0]) : -1;
  const rating =
    quarters >= 0
      ? { points: quarters, outOf: 4 }
      : { points: signs.filter((sign) => "●★".includes(sign)).length, outOf: signs.length };
  return { rating, words: [{ ...first, text: first.text.slice(written.length) }, ...rest] };
}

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

function ballOf({ points, outOf }: Rating, corner: Point, size: number, paint: Paint, description?: string): Shape[] {
  const [box, share] = [{ ...corner, width: size, height: size }, points / outOf];
  const ring: Shape = {
    type: "shape",
    box,
    outline: { preset: "ellipse" },
    fill: share < 1 ? "ground" : paint,
    stroke: { paint, width: 1.25 },
    description,
  };
  return share > 0 && share < 1
    ? [ring, { type: "shape", box, outline: { preset: "pie", share }, fill: paint }]
    : [ring];
}

/** What an empty and a full ball mean. */
function keyOf(content: Content<unknown>): Words[] | undefined {
  const { key } = content.settings;
  const ends = key && cutAt(key, ARROW).map(({ spans }) => spans);
  if (!key || ends?.length === 2) return ends;
  throw badComponent(content, `has a key that it cannot read, ${quoted(key)}`, 'Write it as "key: Weak -> Strong".');
}

function keyParts(canvas: Canvas, [empty = [], full = []]: Words[]): { height: number; draw(y: number): Part[] } {
  const { width, small } = canvas;
  const lines = (words: Words, align: Line["align"]): Line[] => [{ words, size: small, paint: "muted", align }];
  const [low, high] = [lines(empty, "end"), lines(full, "start")];
  const [before, after] = [snug(canvas, low, width / 3), snug(canvas, high, width / 3)];
  const [height, pitch] = [Math.max(before.height, after.height), small * 1.4];
  const start = width - after.width - BALLS.length * pitch - small * 0.2;
  return {
    height,
    draw: (y) => [
      label({ x: start - small * 0.6 - before.width, y, width: before.width, height }, low, { anchor: "middle" }),
      ...[...BALLS].flatMap((_, points) =>
        ballOf({ points, outOf: 4 }, { x: start + points * pitch, y: y + (height - small) / 2 }, small, "grey"),
      ),
      label({ x: width - after.width, y, width: after.width, height }, high, { anchor: "middle" }),
    ],
  };
}
