import { createHash } from "node:crypto";
import type { SourcePart } from "../../core/source.ts";
import { locatorOf, parseRange, type Range } from "../tables/range.ts";
import type { IndexEntry } from "./files.ts";

/** So many cells of a file are stored as text. A check reads them all as figures in about a second. */
const STORED_CELLS = 20_000;
/** A long cell costs as much as several short ones. */
const CHARACTERS_A_CELL = 20;
const LAST_PARTS = 2;
/** Of a table that has no more parts, too little could be left out. */
const FEW_PARTS = 4;

type Placed = { part: SourcePart; range: Range };

/** One table's parts. `waiting` are those that will be stored, unless more follow. */
type Run = { last: Placed; waiting: Placed[]; cells: number; gap?: { from: number; range: Range; hash: Hash } };
type Hash = ReturnType<typeof createHash>;

/** Passes a file's parts on, but for the middle of each big table. That goes to `write`, and a part stands in its place. */
export class Abridger {
  readonly index: IndexEntry[] = [];
  readonly #parts: SourcePart[] = [];
  readonly #write: (bytes: Uint8Array) => void;
  #room = STORED_CELLS;
  #run?: Run;

  constructor(write: (bytes: Uint8Array) => void) {
    this.#write = write;
  }

  add(part: SourcePart): void {
    const range = parseRange(part.locator);
    if (!range || !this.#run || !continues(this.#run.last, { part, range })) this.#endRun();
    if (!range) return void this.#parts.push(part);
    this.#run ??= { last: { part, range }, waiting: [], cells: 0 };
    const run = this.#run;
    run.last = { part, range };
    run.waiting.push({ part, range });
    const cells = (range.bottom - range.top + 1) * (range.right - range.left + 1);
    run.cells += Math.max(cells, part.text.length / CHARACTERS_A_CELL);
    if (!run.gap && (run.cells <= this.#room || run.waiting.length <= FEW_PARTS)) return;
    if (!run.gap) this.#parts.push((run.waiting.shift() as Placed).part);
    for (const placed of run.waiting.splice(0, run.waiting.length - LAST_PARTS)) this.#leaveOut(placed, run);
  }

  /** The parts that stand for left-out rows have no text yet. */
  end(): SourcePart[] {
    this.#endRun();
    return this.#parts;
  }

  #leaveOut({ part, range }: Placed, run: Run): void {
    const bytes = Buffer.from(`${part.text}\n`);
    run.gap ??= { from: this.index.length, range: { ...range }, hash: createHash("sha256") };
    run.gap.range.bottom = range.bottom;
    run.gap.hash.update(bytes);
    this.index.push([range.top, range.bottom, (this.index.at(-1)?.[2] ?? 0) + bytes.length]);
    this.#write(bytes);
  }

  #endRun(): void {
    const { gap, waiting = [], cells = 0 } = this.#run ?? {};
    if (gap) {
      const omitted = { from: gap.from, to: this.index.length, digest: gap.hash.digest("hex") };
      this.#parts.push({ locator: locatorOf(gap.range), text: "", omitted });
    } else this.#room -= cells;
    for (const { part } of waiting) this.#parts.push(part);
    this.#run = undefined;
  }
}

/** A table's later parts repeat its header. */
function continues(above: Placed, { part, range }: Placed): boolean {
  const { sheet, bottom, left, right } = above.range;
  if (sheet !== range.sheet || left !== range.left || right !== range.right || bottom >= range.top) return false;
  const header = /^\|.*/m.exec(part.text)?.[0];
  return header !== undefined && above.part.text.includes(header);
}
