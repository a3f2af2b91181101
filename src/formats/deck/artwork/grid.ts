import { type Box, bottom, right } from "../../../core/geometry.ts";
import type { Point } from "./outline.ts";

const COLUMNS = 320;

/** A page cut into square cells, which are numbered row by row. */
export class Grid {
  readonly columns = COLUMNS;
  readonly rows: number;
  /** A cell's side, in points. */
  readonly side: number;

  constructor(page: Box) {
    this.side = page.width / COLUMNS;
    this.rows = Math.min(Math.ceil(page.height / this.side), COLUMNS * 4);
  }

  get size(): number {
    return this.columns * this.rows;
  }

  /** The columns and rows whose middles lie in the box. The ends are past the last. */
  span(box: Box): Record<"left" | "right" | "top" | "bottom", number> {
    const line = (at: number, most: number) => Math.min(most, Math.max(0, Math.round(at / this.side)));
    const [left, top] = [line(box.x, this.columns), line(box.y, this.rows)];
    return {
      left,
      top,
      right: Math.max(left, line(right(box), this.columns)),
      bottom: Math.max(top, line(bottom(box), this.rows)),
    };
  }

  cellsIn(box: Box): number[] {
    const span = this.span(box);
    const cells: number[] = [];
    for (let row = span.top; row < span.bottom; row++)
      for (let column = span.left; column < span.right; column++) cells.push(row * this.columns + column);
    return cells;
  }

  middleOf(cell: number): Point {
    return [((cell % this.columns) + 0.5) * this.side, (Math.floor(cell / this.columns) + 0.5) * this.side];
  }

  /** By the even-odd rule. */
  cellsInside(polygons: Point[][]): number[] {
    const crossings = Array.from({ length: this.rows }, (): number[] => []);
    for (const points of polygons) {
      for (const [index, [x, y]] of points.entries()) {
        const [fromX, fromY] = points.at(index - 1) ?? [x, y];
        const { top, bottom: end } = this.span({ x: 0, y: Math.min(y, fromY), width: 0, height: Math.abs(y - fromY) });
        for (let row = top; row < end; row++)
          crossings[row]?.push(fromX + (((row + 0.5) * this.side - fromY) * (x - fromX)) / (y - fromY));
      }
    }
    return crossings.flatMap((places, row) =>
      places
        .sort((a, b) => a - b)
        .flatMap((x, index) =>
          index % 2
            ? []
            : this.cellsIn({ x, y: row * this.side, width: (places[index + 1] ?? x) - x, height: this.side }),
        ),
    );
  }

  cellsAlong(polygons: Point[][]): number[] {
    const cells = new Set<number>();
    for (const points of polygons) {
      for (const [index, [x, y]] of points.slice(1).entries()) {
        const [fromX, fromY] = points[index] ?? [x, y];
        const steps = Math.min(Math.ceil(Math.hypot(x - fromX, y - fromY) / this.side), COLUMNS * 4);
        for (let step = 0; step < steps; step++) {
          const column = Math.floor((fromX + ((x - fromX) * step) / steps) / this.side);
          const row = Math.floor((fromY + ((y - fromY) * step) / steps) / this.side);
          if (column >= 0 && column < this.columns && row >= 0 && row < this.rows)
            cells.add(row * this.columns + column);
        }
      }
    }
    return [...cells];
  }

  /**
   * The rectangle in `box` that is worth most, of those that hold no blocked cell and cannot be widened or raised.
   * Sides that were not moved stay exactly where they were.
   */
  bestFreeBox(box: Box, isBlocked: (cell: number) => boolean, worth: (box: Box) => number): Box | undefined {
    const span = this.span(box);
    const place = (line: number, first: number, last: number, start: number, end: number) =>
      line === first ? start : line === last ? end : line * this.side;
    const across = (column: number) => place(column, span.left, span.right, box.x, right(box));
    const down = (row: number) => place(row, span.top, span.bottom, box.y, bottom(box));
    const heights = new Uint16Array(this.columns + 1);
    let best: { box?: Box; worth: number } = { worth: 0 };
    for (let row = span.top; row < span.bottom; row++) {
      const open: { column: number; height: number }[] = [];
      for (let column = span.left; column <= span.right; column++) {
        const isFree = column < span.right && !isBlocked(row * this.columns + column);
        const height = isFree ? (heights[column] ?? 0) + 1 : 0;
        heights[column] = height;
        let start = column;
        for (let last = open.at(-1); last && last.height >= height; last = open.at(-1)) {
          open.pop();
          start = last.column;
          if (last.height === height) continue;
          const [x, y] = [across(start), down(row + 1 - last.height)];
          const free = { x, y, width: across(column) - x, height: down(row + 1) - y };
          if (worth(free) > best.worth) best = { box: free, worth: worth(free) };
        }
        open.push({ column: start, height });
      }
    }
    return best.box;
  }

  /** A test of whether a cell lies within `across` and `down` points of one of `cells`. */
  near(cells: number[], across: number, down = across): (cell: number) => boolean {
    const marked = new Uint8Array(this.size);
    const [reachX, reachY] = [Math.round(across / this.side), Math.round(down / this.side)];
    for (const cell of cells) {
      const [column, row] = [cell % this.columns, Math.floor(cell / this.columns)];
      const [from, to] = [Math.max(0, column - reachX), Math.min(this.columns, column + reachX + 1)];
      for (let line = Math.max(0, row - reachY); line <= row + reachY; line++)
        marked.fill(1, line * this.columns + from, line * this.columns + to);
    }
    return (cell) => marked[cell] === 1;
  }
}
