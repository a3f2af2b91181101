import { seriesColoursOf } from "../../../core/chart/colours.ts";
import { type Chart, isRound } from "../../../core/chart/model.ts";
import { parseChart } from "../../../core/chart.ts";
import type { ChartPlan, Label } from "../../../core/chart-plan/plan.ts";
import { planChart } from "../../../core/chart-plan.ts";
import { sum } from "../../../core/sum.ts";
import { listOf } from "../../../core/words.ts";
import { addLiveChart } from "../../../formats/ooxml/chart.ts";
import type { Links } from "../../../formats/ooxml/native-chart/data.ts";
import { LINE_HEIGHT } from "../../../formats/ooxml/spreadsheet/measure.ts";
import type { PlacedChart } from "../../../formats/ooxml/spreadsheet/model.ts";
import { fault } from "../source/faults.ts";
import type { ChartOrder } from "../source/model.ts";
import { cellOf, extent, isList, type NamedRange, type Range } from "./formula/ranges.ts";
import { type Slot, shownOf, slotsOf } from "./layout/grid.ts";
import { CHART_ROWS } from "./layout/index.ts";
import type { Plan } from "./layout/plan.ts";
import type { Look } from "./look.ts";

/** In points. */
const SIZES = { text: 9, narrowest: 430, widest: 720, character: 5.3 };
/** More figures than this would crowd the marks. */
const MOST_LABELS = 12;

/** Cells in one line, wherever they lie. */
type Cells = { slots: (Slot | undefined)[]; address: string };
type Series = Cells & { name: string; unit: string; heading?: Range };
type Drawn = { chart: Chart; links: Links };

/** Each sheet's charts, as wide as its columns allow. A series has one colour throughout. */
export function placeCharts(plan: Plan, widths: number[][], look: Look): PlacedChart[][] {
  const sheets = plan.grids.map(({ charts }) =>
    charts.flatMap(({ order, row }) => plan.faults.at(order.line, () => ({ row, ...drawnFrom(order, plan) })) ?? []),
  );
  plan.faults.throwIfAny();
  const colours = seriesColoursOf(sheets.flat().map(({ chart }) => chart));
  return sheets.map((charts, sheet) =>
    charts.map(({ row, chart, links }) => {
      const width = Math.min(SIZES.widest, Math.max(SIZES.narrowest, sum(widths[sheet] ?? []) * SIZES.character));
      const height = CHART_ROWS * LINE_HEIGHT;
      const planned = planChart(chart, { width, height, size: SIZES.text, smallest: SIZES.text, colours });
      return {
        row,
        width,
        height,
        title: chart.title,
        add: (file) => addLiveChart(file, labelled(planned), look.chart, links),
      };
    }),
  );
}

/** The order becomes an ordinary chart block, so that it is held to the same rules as any other. */
function drawnFrom(order: ChartOrder, plan: Plan): Drawn {
  const { categories, series } = cellsFor(order, plan);
  const isNumber = (slot: Slot | undefined) => typeof slot?.value === "number";
  const headings = series.map(({ unit }, at) => `s${at} (${unit.replace(/[|()]/g, " ").trim() || "count"})`);
  const overlaid = order.overlaid.map((name) => headings[order.series.indexOf(name)]);
  const rows = categories.slots.map((_, at) => [
    at,
    ...series.map(({ slots }) => (isNumber(slots[at]) ? Number(slots[at]?.value).toFixed(4) : "")),
  ]);
  const table = [["name", ...headings], ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  const read = parseChart([...order.settings, ...overlaid.map((heading) => `line: ${heading}`), ...table].join("\n"));
  const [remark] = read.remarks;
  if (remark) throw fault(remark.replace(" It is drawn without that.", ""), "");
  const title = read.title || listOf(series.map(({ name }) => name));
  const chart: Chart = {
    ...read,
    title: read.unit ? `${title} (${read.unit})` : title,
    labels: "none",
    categories: categories.slots.map((slot) => (slot ? shownOf(slot) : "")),
    series: read.series.map((each, at) => {
      const { name = "", slots = [] } = series[at] ?? {};
      return { ...each, name, values: slots.map((slot) => (isNumber(slot) ? Number(slot?.value) : null)) };
    }),
  };
  const links = series.map(({ heading, address, slots }) => ({
    name: heading && extent(heading),
    values: address,
    format: slots.find(isNumber)?.format,
  }));
  return {
    chart,
    links: { names: { values: categories.address, format: categories.slots[0]?.format }, series: links },
  };
}

function cellsFor(order: ChartOrder, { ranges, grids }: Plan): { categories: Cells; series: Series[] } {
  const named = order.series.map((name) => ranges.get(name));
  const [first] = named as [NamedRange];
  const { along } = first;
  const cellsOf = (range: Range): Cells => ({ slots: slotsOf(grids, range), address: extent(range) });
  const names = order.categories ? ranges.get(order.categories) : undefined;
  if ([...named, names ?? first].some((range) => range.along !== along))
    throw fault(
      "The chart's series are not of the same periods or the same list.",
      "Give each sort a chart of its own.",
    );
  if (along) {
    const series = named.map((range) => {
      const heading = isList(along) ? cellOf(range, -1) : { sheet: range.sheet, row: range.row, column: 0 };
      return { ...cellsOf(range), name: range.label, unit: range.unit, heading };
    });
    return { categories: cellsOf(names ?? (isList(along) ? { ...first, column: 0 } : ranges.get(along.name))), series };
  }
  if (
    named.some(
      ({ sheet, row, column }, at) => sheet !== first.sheet || row !== first.row + at || column !== first.column,
    )
  )
    throw fault(
      "The chart's single values do not stand in rows one below the other.",
      "Give them a table, in the chart's order.",
    );
  const down = (column: number): Cells => ({
    slots: named.flatMap((range) => slotsOf(grids, { ...range, column })),
    address: extent({ ...first, column }, undefined, { ...first, column, row: first.row + named.length - 1 }),
  });
  return { categories: down(0), series: [{ ...down(first.column), name: "", unit: first.unit }] };
}

/** A figure on every bar or slice, where there are few. Office places each, wherever its mark moves. */
function labelled(plan: ChartPlan): ChartPlan {
  const { chart, marks } = plan;
  const isBars =
    (chart.type === "column" || chart.type === "bar") && !chart.stacked && !chart.series.some(({ line }) => line);
  if ((!isBars && !isRound(chart)) || marks.length > MOST_LABELS) return { ...plan, labels: [] };
  const labels = marks.map(
    ({ series, category, box, tone }): Label => ({
      series,
      category,
      box,
      lines: [],
      align: "middle",
      ink: chart.type === "doughnut" ? { on: tone } : "plain",
      side: "outside",
      says: "value",
    }),
  );
  return { ...plan, labels };
}
