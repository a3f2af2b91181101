import type { Range } from "../tables/range.ts";
import { agreed, doubtAbout } from "./agreement.ts";
import {
  addressOf,
  type Book,
  cellAt,
  isErrorValue,
  keyOf,
  type Position,
  positionOf,
  positionsIn,
  type Value,
} from "./book.ts";
import { CANNOT, type Computed, Engine, type Held } from "./engine.ts";
import { type Formula, Graph, type Loop } from "./graph.ts";
import { Grid } from "./grid.ts";
import { type Outcome, type Outcomes, type Overrides, valueOfOutcome } from "./outcome.ts";

type Slot = Held & { outcome?: Outcome; staleFrom?: string };

/** A workbook's results, held against those that it stores. */
export type Audit = {
  book: Book;
  formulas: Formula[];
  outcomes: Outcomes;
  /** Each cell whose stored result differs, with the cell where that starts. */
  stale: Map<string, string>;
};

/** The engine passes over all that it holds at each step, so it starts afresh when most of that is not needed. */
const SPARE = { cells: 300, times: 30 };

/**
 * What each formula gives, whatever the file stores. A workbook that is past `CALC_LIMITS` is refused with the code
 * "file-too-large". Run it in a thread, through `inTime`.
 */
export async function calculate(book: Book, overrides: Overrides = new Map()): Promise<Outcomes> {
  return (await new Calculation(overridden(book, overrides), false).run()).outcomes;
}

/** Like `calculate`, but a result that differs from the stored one where programs may differ is unknown. */
export function audit(book: Book): Promise<Audit> {
  return new Calculation(book, true).run();
}

function overridden(book: Book, overrides: Overrides): Book {
  if (overrides.size === 0) return book;
  const sheets = book.sheets.map((sheet) => ({ ...sheet, cells: new Map(sheet.cells) }));
  for (const [key, value] of overrides) {
    const { sheet: title, row, column } = positionOf(key);
    const sheet = sheets.find(({ name }) => name === title);
    if (!sheet) throw new Error(`The workbook has no cell ${key}.`);
    const cell = { row, column, value };
    sheet.cells.set(addressOf(cell), cell);
  }
  return { ...book, sheets };
}

class Calculation {
  readonly #book: Book;
  readonly #graph: Graph;
  readonly #slots = new Grid<Slot>();
  readonly #outcomes: Outcomes = new Map();
  readonly #stale = new Map<string, string>();
  readonly #compares: boolean;
  #engine: Engine | undefined;

  constructor(book: Book, compares: boolean) {
    this.#compares = compares;
    this.#book = book;
    this.#graph = new Graph(book);
    for (const { name: sheet, cells } of book.sheets)
      for (const { row, column, value } of cells.values())
        this.#slots.set({ sheet, row, column }, { sheet, row, column, value });
    for (const { range } of this.#graph.formulas)
      for (const position of positionsIn(range)) this.#slots.set(position, { ...position, value: null });
  }

  async run(): Promise<Audit> {
    for (const { formulas, loops } of this.#graph.levels()) {
      for (const loop of loops) this.#settleLoop(loop);
      const ready: Formula[] = [];
      const blockers = new Map<Range, Outcome | undefined>();
      for (const formula of formulas) {
        const blocker = this.#blockerOf(formula, blockers);
        if (blocker) this.#settle(formula, () => blocker);
        else ready.push(formula);
      }
      await this.#compute(ready);
    }
    this.#engine?.end();
    return { book: this.#book, formulas: this.#graph.formulas, outcomes: this.#outcomes, stale: this.#stale };
  }

  #settleLoop({ formulas, cycles }: Loop): void {
    const reason = this.#book.iterates
      ? "is part of a circle that the workbook solves by iteration"
      : "may depend on itself, by way of a condition or a lookup";
    const root = formulas[0]?.key ?? "";
    for (const formula of formulas) this.#settle(formula, () => ({ state: "unknown", reason, root }));
    if (this.#book.iterates) return;
    for (const cycle of cycles)
      for (const formula of cycle) this.#settle(formula, () => ({ state: "cycle", root: cycle[0]?.key ?? "" }));
  }

  #blockerOf({ unknown, key, reads }: Formula, known: Map<Range, Outcome | undefined>): Outcome | undefined {
    if (unknown) return { state: "unknown", reason: unknown, root: key };
    if (this.#book.roundsAsShown)
      return { state: "unknown", reason: "is in a workbook that rounds every result as it is shown", root: key };
    for (const { range } of reads) {
      if (!known.has(range)) known.set(range, this.#slots.within(range).find(isBlocked)?.outcome);
      if (known.get(range)) return known.get(range);
    }
    return undefined;
  }

  async #compute(formulas: Formula[]): Promise<void> {
    if (formulas.length === 0) return;
    const results = await this.#attempt(formulas);
    if (!results && formulas.length > 1) {
      await this.#compute(formulas.slice(0, formulas.length >> 1));
      return this.#compute(formulas.slice(formulas.length >> 1));
    }
    const failures = formulas
      .map((_, index) => results?.[index] ?? CANNOT)
      .map((result) => ("unknown" in result ? result.unknown : undefined));
    if (results && !failures.some(Boolean)) {
      for (const [index, formula] of formulas.entries())
        this.#settle(formula, (at, place) => this.#judged(formula, at, (results[index] as Value[])[place] ?? 0));
      return;
    }
    for (const [index, formula] of formulas.entries()) {
      const reason = failures[index];
      if (reason) this.#settle(formula, () => ({ state: "unknown", reason, root: formula.key }));
    }
    // One that spilled further than the file says may have filled cells that the others read.
    this.#engine?.end();
    this.#engine = undefined;
    await this.#compute(formulas.filter((_, index) => !failures[index]));
  }

  /** Null if one of the formulas crashes the engine. */
  async #attempt(formulas: Formula[]): Promise<Computed[] | null> {
    const needed = new Set<Slot>();
    for (const range of new Set(formulas.flatMap(({ reads }) => reads.map(({ range }) => range))))
      for (const slot of this.#slots.within(range)) needed.add(slot);
    if (!this.#engine || this.#engine.held.size > SPARE.cells + SPARE.times * needed.size) {
      this.#engine?.end();
      this.#engine = await Engine.start(this.#book.sheets.map(({ name }) => name));
    }
    try {
      for (const slot of needed) this.#engine.hold(slot);
      return this.#engine.compute(formulas);
    } catch {
      this.#engine.end({ crashed: true });
      this.#engine = undefined;
      return null;
    }
  }

  #slotsReadBy({ reads }: Formula): Slot[] {
    return reads.flatMap(({ range }) => this.#slots.within(range));
  }

  #judged(formula: Formula, at: Position, computed: Value): Outcome {
    const stored = this.#compares ? (cellAt(this.#book, at)?.value ?? null) : null;
    if (stored === null) return this.#outcomeOf(formula, computed);
    const operands = () => this.#slotsReadBy(formula).flatMap(({ value }) => value ?? []);
    const same = agreed(stored, computed, formula, operands);
    if (same !== undefined) return this.#outcomeOf(formula, same);
    const earlier = this.#stale.size > 0 && this.#slotsReadBy(formula).find(({ staleFrom }) => staleFrom)?.staleFrom;
    const doubt = earlier ? undefined : doubtAbout(formula, stored, computed, operands());
    if (doubt) return { state: "unknown", reason: doubt, root: formula.key };
    this.#stale.set(keyOf(at), earlier || formula.key);
    return this.#outcomeOf(formula, computed);
  }

  #outcomeOf(formula: Formula, value: Value): Outcome {
    if (!isErrorValue(value)) return { state: "value", value };
    const cause = this.#slotsReadBy(formula).find(
      (slot) => isErrorValue(slot.value) && slot.value.error === value.error,
    );
    const root = cause?.outcome?.state === "error" ? cause.outcome.root : cause ? keyOf(cause) : formula.key;
    return { state: "error", error: value.error, root };
  }

  #settle({ range }: Formula, outcomeAt: (at: Position, place: number) => Outcome): void {
    for (const [place, at] of [...positionsIn(range)].entries()) {
      const outcome = outcomeAt(at, place);
      const key = keyOf(at);
      this.#slots.set(at, { ...at, value: valueOfOutcome(outcome), outcome, staleFrom: this.#stale.get(key) });
      this.#outcomes.set(key, outcome);
    }
  }
}

function isBlocked({ outcome }: Slot): boolean {
  return outcome?.state === "cycle" || outcome?.state === "unknown";
}
