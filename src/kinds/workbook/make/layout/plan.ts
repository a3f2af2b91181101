import type { Expression } from "../../../../formats/calc/syntax.ts";
import type { Faults } from "../../source/faults.ts";
import type { Lines, Periods, SheetSource, WorkbookSource } from "../../source/model.ts";
import { PERIOD } from "../../source/names.ts";
import { type NamedRange, Ranges } from "../formula/ranges.ts";
import type { Site } from "../formula/references.ts";
import { Translation } from "../formula/translate.ts";
import { parseWritten } from "../formula/written.ts";
import { type Grid, slotsOf } from "./grid.ts";
import { type Words, wordsFor } from "./words.ts";

const COUNTS_PERIODS = new RegExp(String.raw`\b(?:prev|${PERIOD})\b`, "i");

export const tablesIn = ({ blocks }: SheetSource) => blocks.filter((block) => block.type === "lines");

/** What all sheets of one build share while they are laid out. */
export class Plan {
  readonly source: WorkbookSource;
  readonly faults: Faults;
  readonly words: Words;
  readonly ranges = new Ranges();
  readonly grids: Grid[] = [];
  readonly #parsed = new Map<string, Expression>();

  constructor(source: WorkbookSource, faults: Faults) {
    this.source = source;
    this.faults = faults;
    this.words = wordsFor(source.language);
  }

  define(range: NamedRange): void {
    this.faults.at(range.line, () => this.ranges.define(range));
  }

  formula(written: string, site: Site): string {
    return new Translation(this.ranges, site).formula(this.#parse(written));
  }

  test(written: string, site: Site): string {
    const isText = (range: NamedRange) => typeof slotsOf(this.grids, range)[0]?.value === "string";
    return new Translation(this.ranges, site).test(this.#parse(written), isText);
  }

  /** The sheet that holds these periods' own headings, to which the others refer: the one that calculates most by them. */
  homeOf(periods: Periods): SheetSource | undefined {
    const sheets = this.source.sheets.filter((sheet) => tablesIn(sheet).some(({ across }) => across === periods));
    const weightOf = (sheet: SheetSource) => formulasBy(periods, tablesIn(sheet)).join().length;
    return sheets.toSorted((one, other) => weightOf(other) - weightOf(one))[0];
  }

  isCounted(periods: Periods): boolean {
    return formulasBy(periods, this.source.sheets.flatMap(tablesIn)).some((formula) => COUNTS_PERIODS.test(formula));
  }

  #parse(written: string): Expression {
    const parsed = this.#parsed.get(written) ?? parseWritten(written);
    this.#parsed.set(written, parsed);
    return parsed;
  }
}

function formulasBy(periods: Periods, tables: Lines[]): string[] {
  return tables.flatMap(({ across, items }) =>
    across === periods ? items.flatMap((item) => ("formula" in item ? item.formula : [])) : [],
  );
}
