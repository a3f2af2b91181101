import { ChartBlock } from "./chart/block.ts";
import { annotationsOf, namedIn } from "./chart/emphasis.ts";
import { badChart, CHART_TYPES, type Chart, isRound } from "./chart/model.ts";
import { placesOf } from "./chart/names.ts";
import { styleOfCells } from "./chart/numbers.ts";
import { tableOf } from "./chart/table.ts";
import { balanced } from "./chart/waterfall.ts";

export { CHART_EXAMPLE, CHART_GUIDE } from "./chart/guide.ts";
export { CHART_TYPES, type Chart } from "./chart/model.ts";

const LABELS = { true: "all", yes: "all", value: "all", values: "all", false: "none", no: "none" } as const;
const STACKINGS = { yes: "true", no: "false", "100": "percent", "100%": "percent", "100 %": "percent" } as const;

/** Reads a fenced `chart` block: a few `name: value` lines, then a table whose first column names the categories. */
export function parseChart(text: string, shown = (label: string) => label): Chart {
  const block = new ChartBlock(text, shown);
  const type = block.choice("type", CHART_TYPES, { donut: "doughnut", bridge: "waterfall" }) ?? "column";
  const listed = (name: string) => block.all(name).map(shown).join(",");
  const figures = { type, ...tableOf(block, type, shown) };
  // Areas that are not stacked would hide one another.
  const table = { ...figures, stacked: block.attempt(() => stackingOf(block, figures)) || type === "area" };
  refuseMisleading(table);
  const { categories } = table;
  const totals =
    type === "waterfall" ? [0, ...placesOf("totals", listed("totals"), categories), categories.length - 1] : [];
  const lastDigit =
    10 **
    -styleOfCells(
      block.rows.slice(1).map(([, cell = ""]) => cell),
      "",
    ).decimals;
  const series = table.series.map((each) => (totals.length > 0 ? balanced(each, categories, totals, lastDigit) : each));
  const highlight = block.attempt(() => namedIn("highlight", listed("highlight"), table)) ?? {
    series: [],
    categories: [],
  };
  const source = block.one("source");
  return {
    ...table,
    title: shown(block.one("title")),
    source: /\]\(<?(.+?)>?\)\.?$/.exec(source)?.[1] ?? source,
    series,
    highlight,
    ...annotationsOf(block, { ...table, series, highlight }, shown),
    labels: block.attempt(() => block.choice("labels", ["auto", "all", "ends", "none"], LABELS)) ?? "auto",
    totals,
    rows: block.rows,
    remarks: block.remarks,
  };
}

/** What the figures are in, which for one series is also said by its name. Nothing is said twice. */
export function subtitleOf({ title, unit, series }: Chart): string {
  const own = series.length === 1 ? (series[0]?.name ?? "") : "";
  const name = says(title, own) || says(unit, own) ? "" : own;
  return [name, says(name, unit) ? "" : unit].filter(Boolean).join(", ");
}

/** Whether `part` stands in `whole` as words of its own. */
export function says(whole: string, part: string): boolean {
  const spaced = (text: string) =>
    ` ${text
      .toLowerCase()
      .replace(/[\s(),（）]+/g, " ")
      .trim()} `;
  return spaced(whole).includes(spaced(part));
}

type Figures = Pick<Chart, "type" | "series">;

function stackingOf(block: ChartBlock, { type, series }: Figures): Chart["stacked"] {
  const written = block.choice("stacked", ["true", "percent", "false"], STACKINGS) ?? "false";
  if (written === "false") return false;
  if (type !== "column" && type !== "bar" && type !== "area")
    throw badChart(`is a ${type} chart, which cannot be stacked`, "Leave out `stacked:`, or use columns or areas.");
  if (written === "percent" && !areShares(series))
    throw badChart("is a 100% stack whose figures are not shares of a whole", "Leave out `stacked:`.");
  return written === "true" || written;
}

function areShares(series: Chart["series"]): boolean {
  const parts = series.flatMap(({ values, line }) => (line ? [] : values.map((value) => value ?? 0)));
  return parts.every((value) => value >= 0) && parts.some((value) => value > 0);
}

function refuseMisleading({ type, series }: Figures): void {
  const values = series.flatMap(({ values }) => values.filter((value) => value !== null));
  if (values.length === 0) throw badChart("has no figures", "Fill in its table.");
  if (isRound({ type }) && !areShares(series))
    throw badChart(`is a ${type} whose figures are not shares of a whole`, "Use a plain column chart.");
  if (type === "area" && series.length > 1 && values.some((value) => value < 0))
    throw badChart("stacks areas with negative figures", "Use a line chart or stacked columns.");
  if ((type === "area" || type === "scatter") && values.length < series.length * (series[0]?.values.length ?? 0))
    throw badChart(
      `has an empty cell, which ${type === "area" ? "an area" : "a scatter"} chart cannot show`,
      "Fill it in, leave its row out, or use a line chart.",
    );
}
