import { type Axis, lengthOf, meets, type Point, type Span } from "./areas.ts";

/** Lines that came together. `by` is the change that inserted them, and is empty for those of the original. */
type Run = { by: string; from: number; count: number; deletedBy?: string };

/** What a row or a column is, wherever it stands: the original's nth, or the nth that a change inserted. */
export type LineId = { by: string; nth: number };

/** More than a sheet has, so that lines are left however many are deleted. */
const ENDLESS = 2 ** 30;

/** Which row, or which column, stands where. */
export class Lines {
  readonly #runs: Run[];
  /** The runs that are in the sheet, each with the lines where it stands. */
  readonly standing: (Run & { span: Span })[] = [];
  /** Where lines were deleted: `at` is the line after the gap. */
  readonly gaps: { at: number; by: string; deletedBy: string }[] = [];
  readonly everInserted: number = 0;

  constructor(runs: Run[] = [{ by: "", from: 0, count: ENDLESS }]) {
    this.#runs = runs;
    let at = 0;
    for (const run of runs) {
      if (run.by) this.everInserted += run.count;
      if (run.deletedBy) this.gaps.push({ at, by: run.by, deletedBy: run.deletedBy });
      else {
        this.standing.push({ ...run, span: [at, at + run.count - 1] });
        at += run.count;
      }
    }
  }

  /** Reads what `toString` wrote. */
  static parse(text: string): Lines {
    const runs = [...text.matchAll(/(c\d+)?@(\d+)\+(\d+)/g)].map(([, by = "", from, count]) => ({
      by,
      from: Number(from),
      count: Number(count),
    }));
    return new Lines(runs.length > 0 ? runs : undefined);
  }

  toString(): string {
    return this.isAsItWas ? "" : this.standing.map(({ by, from, count }) => `${by}@${from}+${count}`).join(" ");
  }

  get isAsItWas(): boolean {
    return this.#runs.length === 1;
  }

  inserted(span: Span, by: string): Lines {
    const [before, after] = split(this.#runs, span[0]);
    return new Lines([...before, { by, from: 0, count: lengthOf(span) }, ...after]);
  }

  deleted(span: Span, by: string): Lines {
    const [before, rest] = split(this.#runs, span[0]);
    const [gone, after] = split(rest, lengthOf(span));
    return new Lines([...before, ...gone.map((run) => ({ deletedBy: by, ...run })), ...after]);
  }

  idAt(line: number): LineId {
    const run = this.standing.find(({ span }) => line <= span[1]);
    return run ? { by: run.by, nth: run.from + line - run.span[0] } : { by: "", nth: ENDLESS };
  }

  /** Undefined for a line that is not in the sheet. */
  lineOf({ by, nth }: LineId): number | undefined {
    const run = this.standing.find((one) => one.by === by && one.from <= nth && nth < one.from + one.count);
    return run && run.span[0] + nth - run.from;
  }

  /** The changes that inserted these lines, with "" for the original. */
  makersOf(span: Span): string[] {
    return this.standing.filter((run) => meets(run.span, span)).map(({ by }) => by);
  }
}

function split(runs: Run[], line: number): [Run[], Run[]] {
  const [before, after]: [Run[], Run[]] = [[], []];
  let left = line;
  for (const run of runs) {
    const taken = run.deletedBy ? 0 : Math.min(left, run.count);
    if (left === 0) after.push(run);
    else if (run.deletedBy || taken === run.count) before.push(run);
    else {
      before.push({ ...run, count: taken });
      after.push({ ...run, from: run.from + taken, count: run.count - taken });
    }
    left -= taken;
  }
  return [before, after];
}

export type Layout = Readonly<Record<Axis, Lines>>;

export const UNCHANGED: Layout = { rows: new Lines(), columns: new Lines() };

export function isReshaped({ rows, columns }: Layout): boolean {
  return !rows.isAsItWas || !columns.isAsItWas;
}

/** Names a cell wherever it stands. */
export function cellId(layout: Layout, point: Point): string {
  const [row, column] = [layout.rows.idAt(point.rows), layout.columns.idAt(point.columns)];
  return `${row.by},${row.nth},${column.by},${column.nth}`;
}

export function pointOf(layout: Layout, id: string): Point | undefined {
  const [rowBy = "", row, columnBy = "", column] = id.split(",");
  const rows = layout.rows.lineOf({ by: rowBy, nth: Number(row) });
  const columns = layout.columns.lineOf({ by: columnBy, nth: Number(column) });
  return rows === undefined || columns === undefined ? undefined : { rows, columns };
}

/** Where a cell of one layout stands in another. */
export function carried(point: Point, from: Layout, to: Layout): Point | undefined {
  const rows = to.rows.lineOf(from.rows.idAt(point.rows));
  const columns = to.columns.lineOf(from.columns.idAt(point.columns));
  return rows === undefined || columns === undefined ? undefined : { rows, columns };
}
