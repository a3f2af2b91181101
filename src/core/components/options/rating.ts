import type { Point, Shape, Words } from "../../drawing/drawing.ts";
import type { Paint } from "../../drawing/palette.ts";

type Rating = { points: number; outOf: number };
/** A cell may have words after its rating, or words alone. */
export type Cell = { rating?: Rating; words: Words };

export const BALLS = "○◔◑◕●";
/** "3/4" and "3/4 Cheap to run", but not "3/4 of them". */
const FRACTION = /^(\d|10) ?\/ ?(10|[2-5])(?=$|\s*[:：—–(（]|\s+[^\s\p{Ll}\d])/u;
const RATING = /^(?:[◔◕◑◐]|[●★]+[○☆]*|[○☆]+)[\s:：—–-]*/u;

export function inDots(cell: string): string {
  return cell.replace(FRACTION, (written, points, outOf) =>
    Number(points) > Number(outOf) ? written : "●".repeat(points).padEnd(outOf, "○"),
  );
}

export function cellOf(words: Words): Cell {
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

export function ballOf(
  { points, outOf }: Rating,
  corner: Point,
  size: number,
  paint: Paint,
  description?: string,
): Shape[] {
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
