import { HandoverError } from "./errors.ts";
import { withoutNoteMarks } from "./note-marks.ts";
import { listOf } from "./words.ts";

export const CHART_TYPES = ["column", "bar", "line", "pie"] as const;
export const CHART_LIMITS = { categories: 120, series: 8, slices: 8 };

export type Chart = {
  type: (typeof CHART_TYPES)[number];
  title: string;
  unit: string;
  /** The address that the figures come from, or empty. */
  source: string;
  stacked: boolean;
  categories: string[];
  series: { name: string; values: (number | null)[] }[];
  /** The table as it was written, header first. */
  rows: string[][];
};

export const CHART_EXAMPLE = `\`\`\`chart
type: column
title: The North grew fastest
unit: EUR thousand
source: query:3fa9c1d2

| Region | 2023 | 2024 |
|---|---|---|
| North | 1,200 | 1,350 |
| South | 980 | 1,010 |
\`\`\``;

/** Reads a fenced `chart` block: a few `name: value` lines, then a table whose first column names the categories. */
export function parseChart(text: string, shown = (label: string) => label): Chart {
  const lines = withoutNoteMarks(text)
    .split("\n")
    .map((line) => line.trim());
  const settings = new Map<string, string>();
  const rows: string[][] = [];
  for (const line of lines.filter(Boolean)) {
    const [, name, value = ""] = /^(\w+)\s*[:：]\s*(.*)$/.exec(line) ?? [];
    if (name) settings.set(name.toLowerCase(), value.replace(/^(["'])(.*)\1$/, "$2"));
    else if (!/^[-:|\s]+$/.test(line) && line.includes("|")) rows.push(cellsOf(line).map(shown));
  }
  const written = settings.get("type")?.toLowerCase() ?? "column";
  const type = CHART_TYPES.find((known) => known === written);
  if (!type) throw badChart(`has the type "${written}"`, `Use ${listOf(CHART_TYPES, "disjunction")}.`);
  const [header = [], ...body] = rows;
  if (header.length < 2 || body.length === 0)
    throw badChart("has no table of figures", `Write it so:\n${CHART_EXAMPLE}`);
  const source = settings.get("source") ?? "";
  return checked({
    type,
    title: shown(settings.get("title") ?? ""),
    unit: shown(settings.get("unit") ?? ""),
    source: /\]\(<?(.+?)>?\)\.?$/.exec(source)?.[1] ?? source,
    stacked: /^(true|yes)$/i.test(settings.get("stacked") ?? "") && (type === "column" || type === "bar"),
    categories: body.map(([category = ""]) => category),
    series: header.slice(1).map((name, index) => ({ name, values: body.map((row) => figureIn(row[index + 1] ?? "")) })),
    rows,
  });
}

function cellsOf(line: string): string[] {
  const cells = line.replace(/^\||(?<!\\)\|$/g, "").split(/(?<!\\)\|/);
  return cells.map((cell) => cell.replaceAll("\\|", "|").replaceAll("**", "").trim());
}

function figureIn(cell: string): number | null {
  if (/^([-–—]|n\/a)?$/i.test(cell)) return null;
  const plain = cell.replace(/[\p{Sc}%\s]/gu, "").replace("−", "-");
  if (/^[-+]?(\d+|[1-9]\d{0,2}(,\d{3})+)(\.\d+)?$/.test(plain)) return Number(plain.replaceAll(",", ""));
  throw badChart(
    `has "${cell}" where a number belongs`,
    "Write plain numbers such as 1,200.5, and name their unit under `unit:`.",
  );
}

function checked(chart: Chart): Chart {
  const { type, categories, series, rows } = chart;
  const long = rows.find((row) => row.length > series.length + 1);
  if (long) throw badChart(`has more cells in its row "${long[0]}" than in its header`, "Give every column a name.");
  const values = series.flatMap(({ values }) => values.filter((value) => value !== null));
  if (values.length === 0) throw badChart("has no figures", "Fill in its table.");
  const most =
    type === "pie"
      ? { rows: CHART_LIMITS.slices, series: 1 }
      : { rows: CHART_LIMITS.categories, series: CHART_LIMITS.series };
  if (categories.length > most.rows || series.length > most.series) {
    const problem = `has ${categories.length} rows and ${series.length} series; a ${type} chart shows at most ${most.rows} and ${most.series}`;
    throw badChart(problem, "Group the figures, split the chart, or choose another type.");
  }
  if (type === "pie" && (values.some((value) => value < 0) || values.every((value) => value === 0))) {
    throw badChart("is a pie whose figures are not shares of a whole", "Use a column chart.");
  }
  return chart;
}

function badChart(problem: string, fix: string): HandoverError {
  return new HandoverError({ code: "invalid-chart", problem: `The chart ${problem}.`, fix });
}
