import { apart, type Block, endOf, labelOf, sorted, stacked } from "./blocks.ts";
import { type Row, shows } from "./rows.ts";

/** Rows are laid out so many at a time. The last few wait for the next turn, since what follows may show what they are. */
export const WINDOW = { rows: 2100, waiting: 100 };
const ROWS_REMEMBERED = 20;
/** "North Total" may stand far from the last row of North. Groups are few, and so come early. */
const MOST_GROUPS = 10_000;

/** A table that goes on. `earlier` are its first rows and its latest, by which later rows are judged. */
type Open = Pick<Block, "lead" | "header"> & { earlier: Row[]; groups: Set<string> };

/** Finds the tables among any number of rows, by the rules of `stacked`. A long one comes as several blocks. */
export class BlockStream {
  readonly #emit: (block: Block) => void;
  #rows: Row[] = [];
  #open?: Open;

  constructor(emit: (block: Block) => void) {
    this.#emit = emit;
  }

  add(row: Row): void {
    if (this.#rows.push(row) < WINDOW.rows) return;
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
    const { lead, header, rows, body } = last;
    this.#rows = [...lead, ...rows];
    if (this.#rows.length < WINDOW.rows / 2) return;
    this.#rows = body.length > 2 * WINDOW.waiting ? rows.slice(-WINDOW.waiting) : [];
    const block = upTo(last, this.#rows[0]);
    this.#emit(block);
    if (body.length === 0) return;
    this.#open = { lead, header, earlier: [...header.slice(-1), ...body.slice(0, ROWS_REMEMBERED)], groups: new Set() };
    remember(this.#open, block);
  }

  #goOn(open: Open, waiting: number): void {
    const { lead, header, earlier, groups } = open;
    const shown = [...earlier, ...this.#rows.filter(shows)];
    const hasGaps = (shown.at(-1)?.line ?? 0) - (shown[0]?.line ?? 0) >= shown.length;
    const end = hasGaps ? Math.max(earlier.length, endOf(shown, 0)) : shown.length;
    const { body, totals } = sorted(header, shown.slice(0, end), groups);
    const next = shown[end] ?? this.#rows[this.#rows.length - waiting];
    const isNew = ({ index }: Row) => index >= (this.#rows[0]?.index ?? Infinity);
    const all = { lead, header, rows: this.#rows, body: body.filter(isNew), totals: totals.filter(isNew) };
    const block = { ...upTo(all, next), continues: true };
    this.#emit(block);
    this.#rows = this.#rows.slice(block.rows.length);
    if (shown[end]) this.#open = undefined;
    else remember(open, block);
  }
}

function upTo(block: Block, next: Row | undefined): Block {
  const before = (rows: Row[]) => (next ? rows.filter(({ index }) => index < next.index) : rows);
  return { ...block, rows: before(block.rows), body: before(block.body), totals: before(block.totals) };
}

function remember(open: Open, { rows }: Block): void {
  for (const row of open.groups.size < MOST_GROUPS ? rows : []) open.groups.add(labelOf(row));
  const latest = rows.findLast(shows);
  if (!latest) return;
  const kept = [...open.earlier.slice(0, ROWS_REMEMBERED + 1), latest];
  // They are renumbered, or the rows between them would look like a gap.
  open.earlier = kept.map((row, at) => ({ ...row, line: latest.line - (kept.length - 1 - at) }));
}
