import type { Chart, NumberStyle } from "../../../core/chart/model.ts";
import { formatCodeOf, printed, sumOf } from "../../../core/chart/numbers.ts";
import { SHARE_STYLE, showsShares, totalOf } from "../../../core/chart-plan/figures.ts";
import type { ChartPlan, Mark } from "../../../core/chart-plan/plan.ts";
import { columnLetters } from "../../column-letters.ts";
import type { SheetCell, Worksheet } from "../workbook.ts";
import { type Markup, xml } from "../xml.ts";

/** A column of the chart's workbook. `texts` are its cells as they are shown. */
export type Column = {
  letter: string;
  name: string;
  values: (number | null)[];
  texts: string[];
  cells: SheetCell[];
  link?: Link;
};

/** References to the cells of a name and of its values, in the workbook that holds the chart, and the values' format. */
export type Link = { name?: string; values: string; format?: string };
export type Links = { names: Link; series: Link[] };

type Derived = { value: number | null; formula?: string; style?: NumberStyle };

const SHEET_NAME = "Sheet1";

/** What "Edit Data" opens: the table, then the columns that only serve the drawing, as formulas over it. */
export class ChartData {
  readonly names: Column;
  readonly series: Column[];
  readonly #chart: Chart;
  readonly #columns: Column[] = [];

  constructor(chart: Chart, links?: Links) {
    const { categories, rows, series, type, totals } = chart;
    this.#chart = chart;
    const heading = (rows[0]?.length ?? 0) > series.length ? (rows[0]?.[0] ?? "") : "";
    this.names = { letter: "A", name: heading, values: [], texts: categories, cells: categories, link: links?.names };
    this.#columns.push(this.names);
    this.series = series.map(({ name, values, style }) =>
      this.add(name, (at) => ({
        value: values[at] ?? null,
        style: type === "waterfall" ? { ...style, signed: !totals.includes(at) } : undefined,
      })),
    );
    for (const [at, column] of this.series.entries()) column.link = links?.series[at];
  }

  /** `derive` is given a category and its row in the sheet. */
  add(name: string, derive: (category: number, row: number, letter: string) => Derived): Column {
    const letter = columnLetters(this.#columns.length);
    const all = this.#chart.categories.map((_, at) => derive(at, at + 2, letter));
    const texts = all.map(({ value, style }) => (value === null ? "" : style ? printed(value, style) : String(value)));
    const cells = all.map(({ value, formula, style }, at) =>
      value === null ? "" : { value, formula, format: style && formatCodeOf(style), written: texts[at] ?? "" },
    );
    const column = { letter, name, values: all.map(({ value }) => value), texts, cells };
    this.#columns.push(column);
    return column;
  }

  #sumOfStack(row: number): string {
    const parts = this.series.filter((_, at) => !this.#chart.series[at]?.line);
    return `SUM(${parts.map(({ letter }) => `${letter}${row}`).join(",")})`;
  }

  addTotals(style: NumberStyle): Column {
    return this.add("Total", (at, row) => ({ value: totalOf(this.#chart, at), formula: this.#sumOfStack(row), style }));
  }

  /** The shares that label a series of a 100% stack, if its table does not give them. */
  addShares(series: number): Column | undefined {
    const column = this.series[series];
    if (!column || !showsShares(this.#chart) || this.#chart.series[series]?.line) return undefined;
    return this.add(`${column.name} %`, (at, row) => {
      const value = column.values[at] ?? null;
      const formula = `IFERROR(100*${column.letter}${row}/${this.#sumOfStack(row)},0)`;
      return { value: value && (value / (totalOf(this.#chart, at) || 1)) * 100, formula, style: SHARE_STYLE };
    });
  }

  /** A waterfall is stacked columns on an unpainted base. A step across zero has a part on either side. */
  addWaterfall({ marks, labels }: ChartPlan) {
    const isTotal = (at: number) => this.#chart.totals.includes(at);
    const end = this.add("End", (at, row, own) => ({
      value: marks[at]?.to ?? 0,
      formula: isTotal(at) ? `B${row}` : `${own}${row - 1}+B${row}`,
    }));
    const part = (
      name: string,
      value: (low: number, high: number, at: number) => number,
      formula: (low: string, high: string, at: number) => string,
    ) =>
      this.add(name, (at, row) => {
        const { from, to } = marks[at] as Mark;
        const ends = `${isTotal(at) ? 0 : `${end.letter}${row - 1}`},${end.letter}${row}`;
        return {
          value: sumOf([value(Math.min(from, to), Math.max(from, to), at)]),
          formula: formula(`MIN(${ends})`, `MAX(${ends})`, at),
        };
      });
    const isBelow = (at: number) => labels.some(({ category, side }) => category === at && side === "below");
    return {
      base: part(
        "Base",
        (low, high) => Math.max(low, 0) + Math.min(high, 0),
        (low, high) => `MAX(${low},0)+MIN(${high},0)`,
      ),
      above: part(
        "Above zero",
        (low, high) => Math.max(high, 0) - Math.max(low, 0),
        (low, high) => `MAX(${high},0)-MAX(${low},0)`,
      ),
      below: part(
        "Below zero",
        (low, high) => Math.min(low, 0) - Math.min(high, 0),
        (low, high) => `MIN(${low},0)-MIN(${high},0)`,
      ),
      label: part(
        "Label",
        (low, high, at) => (isBelow(at) ? low : high),
        (low, high, at) => (isBelow(at) ? low : high),
      ),
    };
  }

  worksheet(): Worksheet {
    const body = this.#chart.categories.map((_, at) => this.#columns.map(({ cells }) => cells[at] ?? ""));
    return { name: SHEET_NAME, rows: [this.#columns.map(({ name }) => name), ...body], header: 0, remarks: [] };
  }
}

export const rangeOf = ({ letter, cells, link }: Column) =>
  link?.values ?? `${SHEET_NAME}!$${letter}$2:$${letter}$${cells.length + 1}`;

export function cacheOf(items: (string | number | null)[]): Markup {
  return xml`<c:ptCount val="${items.length}"/>${items.map((item, at) => item !== null && xml`<c:pt idx="${at}"><c:v>${item}</c:v></c:pt>`)}`;
}

export const nameMarkup = ({ letter, name, link }: Column) =>
  xml`<c:tx><c:strRef><c:f>${link?.name ?? `${SHEET_NAME}!$${letter}$1`}</c:f><c:strCache>${cacheOf([name])}</c:strCache></c:strRef></c:tx>`;

export const textsMarkup = (column: Column) =>
  xml`<c:strRef><c:f>${rangeOf(column)}</c:f><c:strCache>${cacheOf(column.texts)}</c:strCache></c:strRef>`;

export const valuesMarkup = (column: Column) =>
  xml`<c:numRef><c:f>${rangeOf(column)}</c:f><c:numCache><c:formatCode>${column.link?.format ?? "General"}</c:formatCode>${cacheOf(column.values)}</c:numCache></c:numRef>`;
