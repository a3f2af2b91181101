import type { ChartBlock } from "./block.ts";
import { CHART_EXAMPLE } from "./guide.ts";
import { badChart, CHART_LIMITS, type Chart, type ChartType, isRound, type Series } from "./model.ts";
import { placesOf, unitInName, withoutUnit } from "./names.ts";
import { figureIn, styleOfCells, styleOfPattern, sumOf } from "./numbers.ts";

type Table = Pick<Chart, "unit" | "categories" | "series">;
type Column = { name: string; cells: string[]; line?: Series["line"] };

/** What is left over belongs at the end of a ranking. */
const REST = /^(?:(?:all )?others?|rest(?: of .*)?|sonstige|autres|otros|其[他它]|その他|기타)$/i;
const SCALES = [/\b(?:k|thousands?)\b/i, /\b(?:mn?|millions?)\b/i, /\b(?:bn?|billions?)\b/i];
const SORTS = {
  desc: "descending",
  true: "descending",
  yes: "descending",
  asc: "ascending",
  false: "none",
  no: "none",
} as const;

/** The block's figures, in the order in which they are drawn. */
export function tableOf(block: ChartBlock, type: ChartType, shown: (label: string) => string): Table {
  const [header = [], ...body] = block.rows;
  refuseShape(type, header, body);
  // Points without names need no column for them.
  const first = type === "scatter" && header.length === 2 ? 0 : 1;
  const written: Column[] = header
    .slice(first)
    .map((name, at) => ({ name, cells: body.map((row) => row[at + first] ?? "") }));
  const stated = shown(block.one("unit"));
  const columns =
    block.attempt(() => withLines(written, block.all("line").map(shown).join(","), type, stated)) ?? written;
  const main = columns.filter(({ line }, at) => line !== "own-axis" && (type !== "scatter" || at > 0));
  const [common = "", other] = new Set(main.map(({ name }) => unitInName(name)));
  const repeatsUnit = columns.length > 1 && type !== "scatter" && other === undefined && stated === common;
  const decimals = Math.max(...main.map(({ cells }) => styleOfCells(cells, "").decimals));
  const format = block.attempt(() => formatOf(block.one("format"), stated, main));
  const series = columns.map((column): Series => {
    const { name, cells, line } = column;
    const isMain = main.includes(column);
    const style = styleOfCells(cells, (isMain && stated) || unitInName(name));
    return {
      name: isMain && repeatsUnit && common ? withoutUnit(name) : name,
      values: cells.map(figureIn),
      style: isMain ? { ...style, decimals, ...format } : style,
      ...(line && { line }),
    };
  });
  const table = { unit: stated, categories: body.map((row) => (first ? (row[0] ?? "") : "")), series };
  return block.attempt(() => sorted(table, block, type)) ?? table;
}

function refuseShape(type: ChartType, header: string[], body: string[][]): void {
  if (header.length < 2 || body.length === 0)
    throw badChart("has no table of figures", `Write it so:\n${CHART_EXAMPLE}`);
  const long = body.find((row) => row.length > header.length);
  if (long) throw badChart(`has more cells in its row "${long[0]}" than in its header`, "Give every column a name.");
  if (type === "scatter" && header.length > 3)
    throw badChart(`has ${header.length} columns`, "Give a scatter chart three: each point's name, its x and its y.");
  const rows = isRound({ type }) ? CHART_LIMITS.slices : CHART_LIMITS.categories;
  const series = isRound({ type }) || type === "waterfall" ? 1 : CHART_LIMITS.series;
  if (body.length > rows || header.length - 1 > series) {
    const problem = `has ${body.length} rows and ${header.length - 1} series; a ${type} chart shows at most ${rows} and ${series}`;
    throw badChart(problem, "Group the figures, split the chart, or choose another type.");
  }
}

function withLines(columns: Column[], list: string, type: ChartType, unit: string): Column[] {
  if (!list) return columns;
  if (type !== "column") throw badChart("has a `line:` but no columns to draw it over", "Use `type: column`.");
  const names = columns.map(({ name }) => name);
  const lines = placesOf("line", list, names);
  const bars = columns.find((_, at) => !lines.includes(at));
  if (!bars) throw badChart("draws every series as a line", "Use `type: line`, or leave a series out of `line:`.");
  const unitOf = ({ name, cells }: Column) => unitInName(name) || styleOfCells(cells, "").suffix || unit;
  const others = new Set(columns.filter((_, at) => lines.includes(at)).map(unitOf));
  others.delete(unitOf(bars));
  if (others.size > 1) throw badChart("has figures in three units", "Split it: a chart has two axes at most.");
  return columns.map((column, at) =>
    lines.includes(at) ? { ...column, line: others.has(unitOf(column)) ? "own-axis" : "same-axis" } : column,
  );
}

function formatOf(pattern: string, unit: string, columns: Column[]) {
  const style = pattern ? styleOfPattern(pattern) : {};
  if (!style) throw badChart(`has "${pattern}" under \`format:\``, "Write a pattern such as 0.0, 0%, €0.0m or +0.");
  const [shown, stated] = [style.suffix ?? "", unit].map((words) => SCALES.find((scale) => scale.test(words)));
  if (shown && stated && shown !== stated)
    throw badChart(
      `has the unit "${unit}" but the format "${pattern}"`,
      "A format never scales. Write the table in the unit that the labels show.",
    );
  // A spreadsheet would show 0.25 as 25%.
  const cells = columns.flatMap(({ cells }) => cells);
  const saysPercent = /%|per ?cent/i.test([unit, ...columns.map(({ name }) => name), ...cells].join());
  if (style.suffix?.includes("%") && !saysPercent && cells.every((cell) => !(Math.abs(Number(cell)) >= 2)))
    throw badChart(
      `has fractions under the format "${pattern}"`,
      "A format never scales. Write 25% in the table, not 0.25.",
    );
  return style;
}

/** By the first series, or by the height of a stack. */
function sorted(table: Table, block: ChartBlock, type: ChartType): Table {
  const order = block.choice("sort", ["descending", "ascending", "none"], SORTS) ?? "none";
  if (order === "none") return table;
  if (type !== "column" && type !== "bar" && !isRound({ type }))
    throw badChart(`is a ${type} chart, whose rows cannot be sorted`, "Leave out `sort:`, or use a bar chart.");
  const { categories, series } = table;
  const bars = series.filter(({ line }) => !line);
  const counted = /^(?:true|yes)$/i.test(block.one("stacked")) ? bars : bars.slice(0, 1);
  const sizeOf = (row: number) => sumOf(counted.map(({ values }) => values[row] ?? null));
  const isRest = (row: number) => Number(REST.test(categories[row] ?? ""));
  const rows = [...categories.keys()].sort(
    (one, other) => isRest(one) - isRest(other) || (sizeOf(one) - sizeOf(other)) * (order === "ascending" ? 1 : -1),
  );
  return {
    ...table,
    categories: rows.map((row) => categories[row] ?? ""),
    series: series.map((each) => ({ ...each, values: rows.map((row) => each.values[row] ?? null) })),
  };
}
