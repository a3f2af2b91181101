import { ChartBlock } from "./chart/block.ts";
import { namedIn, notesOf, targetOf } from "./chart/emphasis.ts";
import { badChart, CHART_TYPES, type Chart, isRound } from "./chart/model.ts";
import { placesOf } from "./chart/names.ts";
import { styleOfCells } from "./chart/numbers.ts";
import { tableOf } from "./chart/table.ts";
import { balanced } from "./chart/waterfall.ts";

export { CHART_EXAMPLE, CHART_GUIDE } from "./chart/guide.ts";
export { CHART_LIMITS, CHART_TYPES, type Chart } from "./chart/model.ts";

const LABELS = { true: "all", yes: "all", false: "none", no: "none" } as const;

/** Reads a fenced `chart` block: a few `name: value` lines, then a table whose first column names the categories. */
export function parseChart(text: string, shown = (label: string) => label): Chart {
  const block = new ChartBlock(text, shown);
  const type = block.choice("type", CHART_TYPES, { donut: "doughnut", bridge: "waterfall" }) ?? "column";
  const listed = (name: string) => block.all(name).map(shown).join(",");
  const table = { type, ...tableOf(block, type, shown), stacked: stackingOf(block.one("stacked"), type) };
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
  const highlight = namedIn("highlight", listed("highlight"), table);
  const source = block.one("source");
  return {
    ...table,
    title: shown(block.one("title")),
    source: /\]\(<?(.+?)>?\)\.?$/.exec(source)?.[1] ?? source,
    series,
    highlight,
    notes: notesOf(block.all("note").map(shown), { ...table, series, highlight }),
    target: targetOf(shown(block.one("target")), table),
    labels: block.choice("labels", ["auto", "all", "ends", "none"], LABELS) ?? "auto",
    totals,
    rows: block.rows,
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

function stackingOf(written: string, type: Chart["type"]): Chart["stacked"] {
  if (type !== "column" && type !== "bar" && type !== "area") return false;
  // Areas that are not stacked would hide one another.
  return /^(?:percent|100 ?%?)$/i.test(written) ? "percent" : type === "area" || /^(?:true|yes)$/i.test(written);
}

function refuseMisleading({ type, series, stacked }: Pick<Chart, "type" | "series" | "stacked">): void {
  const values = series.flatMap(({ values }) => values.filter((value) => value !== null));
  if (values.length === 0) throw badChart("has no figures", "Fill in its table.");
  const parts = series.flatMap(({ values, line }) => (line ? [] : values.map((value) => value ?? 0)));
  const isNegative = parts.some((value) => value < 0);
  if ((isRound({ type }) || stacked === "percent") && (isNegative || parts.every((value) => value === 0))) {
    const what = isRound({ type }) ? type : "100% stack";
    throw badChart(`is a ${what} whose figures are not shares of a whole`, "Use a plain column chart.");
  }
  if (type === "area" && series.length > 1 && isNegative)
    throw badChart("stacks areas with negative figures", "Use a line chart or stacked columns.");
  if ((type === "area" || type === "scatter") && values.length < series.length * (series[0]?.values.length ?? 0))
    throw badChart(
      `has an empty cell, which ${type === "area" ? "an area" : "a scatter"} chart cannot show`,
      "Fill it in, leave its row out, or use a line chart.",
    );
}
