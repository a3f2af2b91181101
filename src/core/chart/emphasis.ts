import { truncate } from "../words.ts";
import type { ChartBlock } from "./block.ts";
import { badChart, CHART_LIMITS, type Chart, isRound } from "./model.ts";
import { endOfNames, placesOf } from "./names.ts";
import { levelIn } from "./numbers.ts";

type Named = Pick<Chart, "type" | "categories" | "series">;
type Noted = Named & Pick<Chart, "highlight" | "stacked">;

/** The series and the categories that a list names. */
export function namedIn(setting: string, list: string, { type, categories, series }: Named): Chart["highlight"] {
  const names = type === "scatter" ? [] : series.map(({ name }) => name);
  const places = placesOf(setting, list, [...categories, ...names]);
  return {
    categories: places.filter((at) => at < categories.length),
    series: places.filter((at) => at >= categories.length).map((at) => at - categories.length),
  };
}

/** A note or a target that cannot be pinned to a figure keeps its words, as a note on the whole chart. */
export function annotationsOf(
  block: ChartBlock,
  chart: Noted,
  shown: (label: string) => string,
): Pick<Chart, "notes" | "target"> {
  const outcome = "Its words stand above the plot.";
  const notes: Chart["notes"] = [];
  for (const text of block.all("note").map(shown))
    notes.push(block.attempt(() => noteOf(text, chart, notes), outcome) ?? { text });
  const text = shown(block.one("target"));
  const target = text ? block.attempt(() => targetOf(text, chart), outcome) : undefined;
  return { notes: text && !target ? [...notes, { text }] : notes, target };
}

/** "Q3: words" is about that row's figure in the highlighted or else the highest series; "Q3, North: words" says which. */
function noteOf(note: string, chart: Noted, earlier: Chart["notes"]): Chart["notes"][number] {
  const { type, categories, series, highlight, stacked } = chart;
  const colon = endOfNames(note, [...categories, ...series.map(({ name }) => name)]);
  const text = note.slice(colon + 1).trim();
  if (colon < 0) return { text };
  const named = namedIn("note", note.slice(0, colon), chart);
  if (earlier.filter(({ point }) => point).length === CHART_LIMITS.notes)
    throw badChart(
      `has a call-out too many, "${truncate(note, 40)}"`,
      `Keep the ${CHART_LIMITS.notes} that matter most.`,
    );
  if (!text || text.length > CHART_LIMITS.noteLength)
    throw badChart(
      `has a note of ${text.length} characters, "${truncate(note, 40)}"`,
      `Give it a few words, up to ${CHART_LIMITS.noteLength} characters.`,
    );
  const meant = type === "scatter" ? 1 : (named.series[0] ?? highlight.series[0]);
  const category = named.categories[0] ?? series[meant ?? 0]?.values.findLastIndex((value) => value !== null) ?? 0;
  const values = series.map(({ values, line }) => (line ? null : values[category]) ?? -Infinity);
  const isPiled = stacked || type === "area";
  const highest = isPiled ? values.findLastIndex(Number.isFinite) : values.indexOf(Math.max(...values));
  const point = { series: meant ?? highest, category };
  if ((series[point.series]?.values[category] ?? null) === null)
    throw badChart(`has a note on "${note.slice(0, colon)}", where it has no figure`, "Put it on a figure.");
  return { text, point };
}

function targetOf(text: string, { type, stacked }: Pick<Chart, "type" | "stacked">): Chart["target"] {
  if (isRound({ type })) throw badChart(`is a ${type}, which has no axis for a target`, "Use a bar chart.");
  const level = levelIn(text);
  if (!level || text.length > CHART_LIMITS.noteLength)
    throw badChart(
      `has the target "${truncate(text, 40)}"`,
      "Give it a word or two and a number: `target: Plan 1,200`.",
    );
  if (stacked === "percent" && (level.value < 0 || level.value > 100))
    throw badChart(`is a 100% stack with the target "${text}"`, "Give the target as a share, from 0 to 100%.");
  return { value: level.value, text };
}
