import { MOST } from "../../../../formats/xlsx/outline.ts";
import { type Area, AXES, type Axis, type Span } from "../../addresses/sheets/areas.ts";
import type { Layout, Lines } from "../../addresses/sheets/layout.ts";

export type Side = "before" | "after";

/**
 * The rows and columns that a sheet has at two moments. Counted in these alone, a place has the same number at both, so
 * the proof needs none of the editor's rules for moving references: it leaves out what was inserted or deleted.
 */
export class CommonLines {
  static readonly #known = new WeakMap<Layout, WeakMap<Layout, CommonLines>>();
  readonly #spans: Record<Axis, Record<Side, Span[]>>;
  readonly #after: Layout;

  static of(before: Layout, after: Layout): CommonLines {
    const known = CommonLines.#known.get(before) ?? new WeakMap<Layout, CommonLines>();
    const lines = known.get(after) ?? new CommonLines(before, after);
    CommonLines.#known.set(before, known.set(after, lines));
    return lines;
  }

  private constructor(before: Layout, after: Layout) {
    const spansOf = (axis: Axis) => ({
      before: shared(before[axis], after[axis]),
      after: shared(after[axis], before[axis]),
    });
    this.#spans = { rows: spansOf("rows"), columns: spansOf("columns") };
    this.#after = after;
  }

  /** How many of them stand before a line. */
  rank(side: Side, axis: Axis, line: number): number {
    let count = 0;
    for (const [first, last] of this.#spans[axis][side]) count += Math.max(0, Math.min(line, last + 1) - first);
    return count;
  }

  count(side: Side, axis: Axis, [first, last]: Span): number {
    return this.rank(side, axis, last + 1) - this.rank(side, axis, first);
  }

  has(side: Side, axis: Axis, line: number): boolean {
    return this.count(side, axis, [line, line]) === 1;
  }

  cellsIn(side: Side, area: Area): number {
    return this.count(side, "rows", area.rows) * this.count(side, "columns", area.columns);
  }

  isSamePlace(axis: Axis, before: number, after: number): boolean {
    return this.rank("before", axis, before) === this.rank("after", axis, after);
  }

  /** An end that is at the sheet's edge, or was pushed to it, stays there. */
  isSameEnd(axis: Axis, before: number, after: number): boolean {
    return this.isSamePlace(axis, before + 1, after + 1) || (after === MOST[axis] - 1 && this.isNearEdge(axis, before));
  }

  isNearEdge(axis: Axis, line: number): boolean {
    return line + this.#after[axis].everInserted >= MOST[axis] - 1;
  }

  isSameArea(before: Area, after: Area): boolean {
    return AXES.every(
      (axis) =>
        this.isSamePlace(axis, before[axis][0], after[axis][0]) &&
        this.isSameEnd(axis, before[axis][1], after[axis][1]),
    );
  }
}

/** Where the lines that `other` has too stand in `own`. */
function shared(own: Lines, other: Lines): Span[] {
  return own.standing.flatMap((run) =>
    other.standing.flatMap((twin): Span[] => {
      const [from, to] = [Math.max(run.from, twin.from), Math.min(run.from + run.count, twin.from + twin.count)];
      return run.by === twin.by && from < to ? [[run.span[0] + from - run.from, run.span[0] + to - run.from - 1]] : [];
    }),
  );
}
