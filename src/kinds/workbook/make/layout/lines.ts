import type { Input, Item, Lines, Periods, SheetSource } from "../../source/model.ts";
import { nesting } from "../../source/periods.ts";
import { cellOf, extent, groupingName, lengthOf, type Range, reference } from "../formula/ranges.ts";
import type { Grid, GridRow, Slot } from "./grid.ts";
import { type Plan, tablesIn } from "./plan.ts";

export const CASE = "case";
const [HOLDS, FAILS] = ['"OK"', '"FAIL"'];

/** Sets a sheet's tables of lines in shared columns: label, unit, values and source. */
export class LinesLayout {
  readonly #plan: Plan;
  readonly #sheet: SheetSource;
  readonly #grid: Grid;
  /** The column of the first value. */
  readonly #first: number;
  #header: Range;

  constructor(plan: Plan, sheet: SheetSource, grid: Grid) {
    this.#plan = plan;
    this.#sheet = sheet;
    this.#grid = grid;
    const tables = tablesIn(sheet);
    this.#first = tables.some(({ items }) => items.some(({ unit }) => unit)) ? 2 : 1;
    this.#header = this.#next();
  }

  /** The cell that chooses which case's inputs are in use. */
  caseSwitch(line: number): void {
    const { source, words } = this.#plan;
    const cell = this.#next();
    this.#plan.define({ ...cell, name: CASE, label: words.case, unit: "", line });
    this.#add({ kind: "item", line }, words.case, "", [
      { role: "input", value: source.cases.chosen, choosesCase: true },
    ]);
    this.#grid.choice = { cell, from: "" };
  }

  /** `tables` are those that stand under it. */
  header(title: string, tables: [Lines, ...Lines[]]): void {
    const { words, source } = this.#plan;
    const [{ across, line }] = tables;
    this.#header = { ...this.#next(), along: periodsOf(tables[0]) };
    const periods = periodsOf(tables[0]);
    const isHome =
      periods && this.#plan.homeOf(periods) === this.#sheet && this.#plan.ranges.find(periods.name)?.along !== periods;
    const isTests = tables.every(({ items }) => items.every(({ role }) => role === "test" || role === "heading"));
    const texts = across === "cases" ? [words.inUse, ...source.cases.names] : [isTests ? "" : words.value];
    const slots = periods
      ? this.#headings(periods, Boolean(isHome))
      : texts.map((value): Slot => ({ role: "result", value }));
    const hasRemarks = tables.some(({ items }) => items.some(({ remark }) => remark));
    const remark = tables.some(({ hasSources }) => hasSources) ? words.source : words.note;
    this.#add({ kind: "header", line }, title, isTests ? "" : words.unit, slots, hasRemarks ? remark : "");
    if (across) for (const at of slots.keys()) this.#grid.evenColumns.add(this.#first + at);
    if (across === "cases" && this.#grid.choice) this.#grid.choice.from ||= this.#cases(this.#header.row);
    if (periods && isHome) this.#guides(periods);
  }

  item(item: Item, table: Lines): void {
    const { line, label, name, unit, format, remark, emphasis } = item;
    if (item.role === "heading") {
      this.#grid.rows.push({ kind: "section", line, slots: [{ role: "label", value: label }] });
      return;
    }
    const range = { ...this.#next(), along: periodsOf(table) };
    if (name) this.#plan.define({ ...range, name, label, unit, line });
    if (item.role === "test") this.#grid.checks.push(range);
    const measure = { unit, format };
    const slots = item.role === "input" ? this.#inputs(item.values, table) : this.#workings(item, range);
    const measured = slots.map((slot, at) => ({ ...slot, measure, at: range.along?.labels[at]?.text }));
    this.#add({ kind: "item", line, emphasis }, label, unit, measured, remark);
  }

  /** One cell for all the workbook's checks. An error in any of them fails it. */
  overallCheck(name: string, line: number): void {
    const { grids, words } = this.#plan;
    const cell = this.#next();
    const working = () => {
      const all = grids.flatMap(({ checks }) => checks).filter((range) => range !== cell);
      const ranges = all.map((range) => extent(range, cell.sheet));
      return `IF(${ranges.map((range) => `COUNTIF(${range},${HOLDS})`).join("+")}=COUNTA(${ranges.join(",")}),${HOLDS},${FAILS})`;
    };
    this.#plan.define({ ...cell, name, label: words.allChecks, unit: "", line });
    this.#grid.checks.push(cell);
    this.#add({ kind: "item", line, emphasis: "total" }, words.allChecks, "", [{ role: "check", working }]);
  }

  #headings(periods: Periods, isHome: boolean): Slot[] {
    const { ranges } = this.#plan;
    if (isHome) this.#plan.define({ ...this.#header, name: periods.name, label: periods.name, unit: "", line: 1 });
    return periods.labels.map(({ value, format }, at) => ({
      role: "result",
      value,
      format,
      working: isHome ? undefined : () => reference(cellOf(ranges.get(periods.name), at), this.#grid.name, "row"),
    }));
  }

  /** The rows by which a formula knows the first period, and which months make up a year. */
  #guides(periods: Periods): void {
    const { source, ranges, words } = this.#plan;
    const add = (label: string, values: Partial<Slot>[]) =>
      this.#add(
        { kind: "item", emphasis: "aside" },
        label,
        "",
        values.map(({ value }) => ({ role: "guide", value, format: "0" })),
      );
    if (this.#plan.isCounted(periods)) {
      ranges.counters.set(periods, { ...this.#next(), along: periods });
      add(
        words.period,
        periods.labels.map((_, at) => ({ value: at + 1 })),
      );
    }
    for (const longer of source.periods.filter((other) => this.#plan.homeOf(other))) {
      const places = nesting(periods, longer);
      if (!places) continue;
      const label = longer.name.replaceAll("_", " ").replace(/^./, (letter) => letter.toUpperCase());
      this.#plan.define({
        ...this.#next(),
        along: periods,
        name: groupingName(periods, longer),
        label,
        unit: "",
        line: 1,
      });
      add(
        label,
        places.map((place) => longer.labels[place] ?? {}),
      );
    }
  }

  #inputs(values: (Input | undefined)[], { across }: Lines): Slot[] {
    const typed = values.map((input): Slot => ({ role: "input", value: input?.value, format: input?.format, input }));
    if (across !== "cases") return typed;
    const [own, headings] = [this.#cases(this.#next().row).replaceAll("$", ""), this.#cases(this.#header.row)];
    const format = values.find((input) => input?.format)?.format;
    return [{ role: "result", format, working: () => `INDEX(${own},MATCH(${CASE},${headings},0))` }, ...typed];
  }

  #workings({ role, formula }: { role: string; formula: string }, range: Range): Slot[] {
    const header = this.#header;
    return Array.from({ length: lengthOf(range) }, (_, index): Slot => {
      const site = { sheet: range.sheet, along: range.along, index, header };
      return role === "test"
        ? { role: "check", working: () => `IF(${this.#plan.test(formula, site)},${HOLDS},${FAILS})` }
        : { role: "result", working: () => this.#plan.formula(formula, site) };
    });
  }

  /** The cells of the cases in one row, which follow that of the case in use. */
  #cases(row: number): string {
    const first = { sheet: this.#grid.name, row, column: this.#first + 1 };
    return extent(first, first.sheet, cellOf(first, this.#plan.source.cases.names.length - 1));
  }

  /** The first value of the row that comes next. */
  #next(): Range {
    return { sheet: this.#grid.name, row: this.#grid.rows.length, column: this.#first };
  }

  #add(row: Omit<GridRow, "slots">, label: string, unit: string, values: Slot[], remark = ""): void {
    const slots: GridRow["slots"] = [{ role: "label", value: label }];
    if (this.#first > 1) slots.push({ role: "unit", value: unit });
    slots.push(...values);
    if (remark) slots.push({ role: "remark", value: remark });
    this.#grid.rows.push({ ...row, slots });
  }
}

const periodsOf = ({ across }: Lines) => (across === "cases" ? undefined : across);
