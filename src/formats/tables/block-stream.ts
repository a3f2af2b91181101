import { apart, type Block, endOf, sorted, stacked } from "./blocks.ts";
import { type Row, shows, usedColumns } from "./rows.ts";
import { labelOf } from "./totals.ts";

/**
 * Rows are laid out so many at a time, and fewer once a table is known to go on, which is quicker. The last ones wait
 * for the next turn, since what follows may show what they are.
 */
export const WINDOW = { rows: 2060, later: 460, waiting: 60 };
const ROWS_REMEMBERED = 20;
/** "North Total" may stand far from the last row of North. Groups are few, and so come early. */
const MOST_GROUPS = 10_000;

/** A table that goes on. `earlier` are its first rows and its latest, by which later rows are judged. */
type Open = Pick<Block, "lead" | "sharedTitles" | "header"> & { earlier: Row[]; groups: Set<string>; used: number[] };

/** Finds the tables among any number of rows, by the rules of `stacked`. A long one comes as several blocks. */
export class BlockStream {
  readonly #emit: (block: Block) => void;
  #rows: Row[] = [];
  #open?: Open;

  constructor(emit: (block: Block) => void) {
    this.#emit = emit;
  }

  add(row: Row): void {
    if (this.#rows.push(row) < (this.#open ? WINDOW.later : WINDOW.rows)) return;
    if (this.#open) this.#goOn(this.#open, WINDOW.waiting);
    else this.#begin();
  }

  end(): void {
    if (this.#open) this.#goOn(this.#open, 0);
    for (const block of stacked(this.#rows).flatMap(apart)) this.#emit(block);
  }

  #begin(): void {
    const blocks = stacked(this.#rows);
    const last = blocks.pop() as Block;
    for (const block of blocks.flatMap(apart)) this.#emit(block);
    const { lead, sharedTitles, header, rows, body, totals } = last;
    this.#rows = [...lead, ...rows];
    if (this.#rows.length < WINDOW.rows / 2) return;
    this.#rows = body.length > 2 * WINDOW.waiting ? rows.slice(-WINDOW.waiting) : [];
    const isTaken = between(rows[0], this.#rows[0]);
    const block = { ...last, rows: rows.filter(isTaken), body: body.filter(isTaken), totals: totals.filter(isTaken) };
    this.#emit(block);
    if (body.length === 0) return;
    this.#open = {
      lead,
      sharedTitles,
      header,
      earlier: [...header.slice(-1), ...body.slice(0, ROWS_REMEMBERED)],
      groups: new Set(),
      used: [],
    };
    remember(this.#open, block);
  }

  #goOn(open: Open, waiting: number): void {
    const { lead, sharedTitles, header, earlier, groups, used } = open;
    const shown = [...earlier, ...this.#rows.filter(shows)];
    const hasGaps = (shown.at(-1)?.line ?? 0) - (shown[0]?.line ?? 0) >= shown.length;
    const end = hasGaps
      ? Math.max(earlier.length, endOf([...lead, ...shown], lead.length) - lead.length)
      : shown.length;
    const { body, totals } = sorted(header, shown.slice(0, end), groups);
    const next = shown[end] ?? this.#rows[this.#rows.length - waiting];
    const isTaken = between(this.#rows[0], next);
    const rows = this.#rows.filter(isTaken);
    const block = {
      lead,
      sharedTitles,
      header,
      rows,
      body: body.filter(isTaken),
      totals: totals.filter(isTaken),
      continues: true,
      used,
    };
    this.#emit(block);
    this.#rows = this.#rows.slice(block.rows.length);
    if (shown[end]) this.#open = undefined;
    else remember(open, block);
  }
}

function between(first: Row | undefined, next: Row | undefined): (row: Row) => boolean {
  const [from, to] = [first?.index ?? Infinity, next?.index ?? Infinity];
  return ({ index }) => index >= from && index < to;
}

function remember(open: Open, { rows }: Block): void {
  for (const row of open.groups.size < MOST_GROUPS ? rows : []) open.groups.add(labelOf(row));
  open.used = usedColumns(rows, "cells", open.used);
  const latest = rows.findLast(shows);
  if (!latest) return;
  const kept = [...open.earlier.slice(0, ROWS_REMEMBERED + 1), latest];
  // They are renumbered, or the rows between them would look like a gap.
  open.earlier = kept.map((row, at) => ({ ...row, line: latest.line - (kept.length - 1 - at) }));
}
