import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import type * as IronCalc from "@ironcalc/wasm";
import { addressOf, isErrorValue, type Position, positionsIn, sizeOf, type Value } from "./book.ts";
import type { Formula } from "./graph.ts";
import { engineSheet } from "./ranges.ts";

export type Held = Position & { value: Value | null };

/** A value for each cell that the formula fills, or why there is none. */
export type Computed = Value[] | { unknown: string };

const TYPE = { number: 1, logical: 4, error: 16 };
const OWN_ERRORS = new Set(["#ERROR!", "#N/IMPL!", "#N/IMPL", "#CIRC!", "#SPILL!"]);
export const CANNOT = { unknown: "has a formula that Handover cannot compute" };

let library: Promise<typeof IronCalc> | undefined;
let loads = 0;

/** A crash leaves the engine's memory unusable, so each load is a module of its own. */
async function load(): Promise<typeof IronCalc> {
  const script = pathToFileURL(createRequire(import.meta.url).resolve("@ironcalc/wasm"));
  const loaded: typeof IronCalc = await import(`${script}?load=${loads++}`);
  loaded.initSync({ module: readFileSync(new URL("wasm_bg.wasm", script)) });
  return loaded;
}

/** IronCalc, used for one step at a time: it holds values, and computes formulas that read nothing but those. */
export class Engine {
  readonly held = new Set<Held>();
  readonly #model: IronCalc.Model;
  readonly #sheets: Map<string, number>;

  private constructor(model: IronCalc.Model, sheets: string[]) {
    this.#model = model;
    this.#sheets = new Map(sheets.map((name, index) => [name, index]));
    model.pauseEvaluation();
    // Each sheet has a twin, in which its results are turned into text: nothing else gives all their digits.
    for (let index = 0; index < sheets.length * 2; index++) {
      if (index > 0) model.newSheet();
      model.renameSheet(index, engineSheet(index));
    }
  }

  static async start(sheets: string[]): Promise<Engine> {
    library ??= load();
    return new Engine(new (await library).Model("book", "en", "UTC", "en"), sheets);
  }

  hold(cell: Held): void {
    if (cell.value === null || this.held.has(cell)) return;
    this.held.add(cell);
    this.#model.setUserInput(this.#indexOf(cell), cell.row + 1, cell.column + 1, typed(cell.value));
  }

  compute(formulas: Formula[]): Computed[] {
    for (const formula of formulas) this.#enter(formula);
    this.#model.evaluate();
    const results = formulas.map((formula) => this.#resultOf(formula));
    for (const formula of formulas) {
      const { top, left, bottom, right } = formula.range;
      for (const sheet of [this.#indexOf(formula), this.#twinOf(formula)])
        this.#model.rangeClearContents(sheet, top + 1, left + 1, bottom + 1, right + 1);
    }
    return results;
  }

  end({ crashed = false } = {}): void {
    if (crashed) library = undefined;
    try {
      this.#model.free();
    } catch {
      // What has crashed cannot be freed, but the attempt keeps the garbage collector from trying.
    }
  }

  #indexOf({ sheet }: Position): number {
    return this.#sheets.get(sheet) ?? 0;
  }

  #twinOf(position: Position): number {
    return this.#indexOf(position) + this.#sheets.size;
  }

  #enter(formula: Formula): void {
    const { row, column, text, range, cell } = formula;
    const sheet = this.#indexOf(formula);
    if (cell.array && !cell.array.dynamic) {
      const [width, height] = [range.right - column + 1, range.bottom - row + 1];
      this.#model.setUserArrayFormula(sheet, row + 1, column + 1, width, height, `=${text}`);
    } else this.#model.setUserInput(sheet, row + 1, column + 1, `=${text}`);
    for (const at of positionsIn(range))
      this.#model.setUserInput(
        this.#twinOf(at),
        at.row + 1,
        at.column + 1,
        `=${engineSheet(sheet)}!${addressOf(at)}&""`,
      );
  }

  #resultOf(formula: Formula): Computed {
    const shape = this.#model.getCellArrayStructure(this.#indexOf(formula), formula.row + 1, formula.column + 1);
    const spill = typeof shape === "object" && "DynamicAnchor" in shape ? shape.DynamicAnchor : undefined;
    if (spill && spill[0] * spill[1] !== sizeOf(formula.range))
      return { unknown: "gives more or fewer values than the file has cells for" };
    const values = [...positionsIn(formula.range)].map((position) => this.#valueAt(position));
    return values.some((value) => isErrorValue(value) && OWN_ERRORS.has(value.error)) ? CANNOT : values;
  }

  #valueAt(position: Position): Value {
    const [row, column] = [position.row + 1, position.column + 1];
    const type = this.#model.getCellType(this.#indexOf(position), row, column);
    const text = this.#model.getFormattedCellValue(this.#twinOf(position), row, column);
    if (type === TYPE.number) return Number.isFinite(Number(text)) ? Number(text) + 0 : { error: "#NUM!" };
    if (type === TYPE.logical) return text.toUpperCase() === "TRUE";
    return type === TYPE.error ? { error: text } : text;
  }
}

function typed(value: Value): string {
  if (isErrorValue(value)) return value.error;
  return typeof value === "string" ? `'${value}` : String(value).toUpperCase();
}
