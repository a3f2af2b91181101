import { formatNumber, listOf } from "../../../../core/words.ts";
import { scaffoldOf } from "../../../../formats/ooxml/chart-scaffold.ts";
import type { Package } from "../../../../formats/ooxml/package.ts";
import {
  attribute,
  child,
  descendants,
  type Element,
  markupOf,
  numberAttribute,
  remove,
} from "../../../../formats/ooxml/xml.ts";
import { propertiesOf } from "../../../../formats/pptx/sheet.ts";
import { axesOf, boundOf, passes } from "../../addresses/slides/chart-axes.ts";
import { workbookOf } from "../../addresses/slides/chart-cells.ts";
import { categoriesIn, gridOf, labelsOf, MAX_POINTS, seriesOf, textOfGrid } from "../../addresses/slides/chart-data.ts";
import { marksOf } from "../../addresses/slides/chart-marks.ts";
import { textOf } from "../../addresses/slides/letters.ts";
import { type Pairs, pairsByName, pairsOfSeries } from "../../addresses/slides/pairs.ts";
import { targetsOf } from "./animations.ts";
import { writeCaches } from "./chart-caches.ts";
import { arrangeSeries } from "./chart-series.ts";
import { openChartWorkbook } from "./chart-workbook.ts";
import { change, type Deck, type Entry, entryAt, living, refusal, slideOf, wordsOf } from "./deck.ts";
import { type Outcome, outcomeAt, whereOf } from "./effects.ts";
import type { OperationOf } from "./operations.ts";
import { cloneOf } from "./parts.ts";

const MAX_SERIES = 255;
const BY_HAND = "Add a slide with a new chart in its place, or leave it and tell the user the new figures.";

export async function setChartData(deck: Deck, id: string, { at, rows }: OperationOf<"chart">): Promise<Outcome> {
  const chart = entryAt(deck, at);
  if (chart.sort !== "chart") {
    const others = living(slideOf(chart).members, "chart").map(({ address }) => address);
    throw refusal(
      `${chart.address} is no chart.`,
      others.length > 0 ? `Its slide has ${listOf(others)}.` : "Its slide has none.",
    );
  }
  change(deck, chart);
  const { file } = deck;
  const [part = ""] = chart.parts;
  const root = file.xml(part);
  const [before, after] = [gridOf(root), gridFrom(rows)];
  const series = pairsOfSeries(namesOf(before), namesOf(after));
  const categories = pairsByName(labelsIn(before), labelsIn(after));
  const isReshaped = !isInPlace(series, namesOf(before)) || !isInPlace(categories, labelsIn(before));
  const drawnOver = file
    .related(part, "chartUserShapes")
    .filter((one) => file.has(one))
    .flatMap((one) => descendants(file.xml(one), "p").map(textOf));
  const cause =
    obstacleIn(root, isReshaped) ??
    animationInTheWay(chart, after) ??
    namesDrawnOver(drawnOver, chart.data ? gridOf(chart.data.chart) : before);
  if (cause) throw refusal(`The data of ${chart.address} cannot be set: ${cause}.`, BY_HAND);

  const embedded = workbookOf(file, part);
  const start = chart.data ?? {
    setBy: [],
    chart: cloneOf(root),
    workbook: embedded ? file.bytes(embedded) : undefined,
  };
  const workbook = start.workbook && (await openChartWorkbook(start.workbook, start.chart, chart.address));
  const valuesAtLabels = typedLabels(chart, root, before);
  arrangeSeries(root, series, categories, labelsIn(before).length);
  writeCaches(root, start.chart, after, categories, workbook?.isFree);
  const notes = [...(workbook?.follow(root) ?? [remarkOnSource(file, part)])];
  if (embedded && workbook) file.write(embedded, workbook.toBytes());
  const kept = typedLabels(chart, root, gridOf(root));
  for (const [label, value] of valuesAtLabels) {
    if (!kept.has(label)) label.removedBy = id;
    else if (kept.get(label) !== value) label.staleText = wordsOf(label);
  }
  if (descendants(root, "datalabelsRange").length > 0)
    notes.push("Some of its labels come from other cells of its workbook, and were not changed.");
  if (child(root, "userShapes")) notes.push("It has lines or text drawn over it, which did not move with the data.");
  if (/\d/.test(attribute(chart.elements[0] && propertiesOf(chart.elements[0]), "descr") ?? ""))
    notes.push("Its description for screen readers has figures, and was not changed.");
  const singled = descendants(root, "dPt").length;
  if (
    isReshaped &&
    !child(root, "chart", "plotArea", "lineChart") &&
    singled > 0 &&
    singled < labelsIn(after).length / 2
  )
    notes.push("A point with a colour of its own kept it, and a new category has none.");
  chart.data = { ...start, setBy: [...start.setBy, id], notes };
  const grid = { before, after: gridOf(root) };
  return outcomeAt(chart, {
    action: "replace",
    before: textOfGrid(before),
    after: textOfGrid(grid.after),
    grid,
    needs: start.setBy,
  });
}

/** Lets go of the fixed bounds that the new data passes, and tells what may have gone stale. `file` is the one being saved. */
export function finishChart(file: Package, chart: Entry): string[] {
  const [part] = chart.parts;
  if (!chart.data || !part) return [];
  const root = file.xml(part);
  const released = axesOf(root).flatMap((axis) =>
    (["min", "max"] as const).flatMap((end) => {
      const bound = boundOf(axis, end);
      if (bound === undefined || !passes(axis, end, bound)) return [];
      remove(child(axis, "scaling", end));
      // A step that suited the old range may give hundreds of gridlines.
      if (axis.localName === "valAx") for (const name of ["majorUnit", "minorUnit"]) remove(child(axis, name));
      return `An axis's fixed ${end}imum of ${bound} would have cut off the new data, and is now automatic.`;
    }),
  );
  file.write(part, markupOf(root));
  const stale = living(chart.members)
    .filter(
      (label) =>
        label.staleText === wordsOf(label) &&
        descendants(label.elements[0], "r").some((run) => /\d/.test(run.textContent ?? "")),
    )
    .map((label) => `The typed label ${label.address} still says “${label.staleText}”, though its value changed.`);
  return [...chart.data.notes, ...released, ...stale].map((note) => `${whereOf(chart)}: ${note}`);
}

function gridFrom(rows: OperationOf<"chart">["rows"]): string[][] {
  const width = rows[0]?.length ?? 0;
  if (rows.length - 1 > MAX_POINTS || width - 1 > MAX_SERIES) {
    throw refusal(
      `A chart takes at most ${formatNumber(MAX_POINTS)} categories and ${MAX_SERIES} series.`,
      "Summarise the data.",
    );
  }
  return rows.map((row, index) => {
    if (row.length !== width)
      throw refusal(
        `Row ${index + 1} has ${row.length} cells, and the header ${width}.`,
        "Give each row a label and a value for each series, with null for a gap.",
      );
    return row.map((cell, column) => {
      const text = String(cell ?? "");
      if (index === 0 || column === 0) return index + column === 0 ? "" : text;
      if (text.trim() === "") return "";
      if (/^\s*[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?\s*$/i.test(text) && Number.isFinite(Number(text)))
        return String(Number(text));
      throw refusal(
        `“${text}” in row ${index + 1} is not a plain number.`,
        "Give values without units or separators: 1240, and 0.31 for 31%.",
      );
    });
  });
}

function namesOf(grid: string[][]): string[] {
  return grid[0]?.slice(1) ?? [];
}

function labelsIn(grid: string[][]): string[] {
  return grid.slice(1).map(([label = ""]) => label);
}

function isInPlace(pairs: Pairs, before: string[]): boolean {
  return pairs.length === before.length && pairs.every((pair, index) => pair === index);
}

function obstacleIn(root: Element, isReshaped: boolean): string | undefined {
  const series = seriesOf(root);
  const lists = series.map((one) => labelsOf(root, categoriesIn(one))).filter(({ length }) => length > 0);
  const has = (name: RegExp) => descendants(root).some(({ localName }) => name.test(localName ?? ""));
  if (series.length === 0) return "it has no series to take the look from";
  if (gridOf(root).length - 1 > MAX_POINTS) return `it has more than ${formatNumber(MAX_POINTS)} categories`;
  if (child(root, "pivotSource")) return "it shows a pivot table";
  if (has(/^bubbleChart$/)) return "its bubbles have sizes as well as places";
  if (series.some((one) => scaffoldOf(one) === "waterfall"))
    return "it is a waterfall whose bars are worked out from one another";
  if (new Set(lists.map((labels) => JSON.stringify(labels))).size > 1)
    return "its series do not share their categories";
  if (has(/^fullRef$/) || (isReshaped && has(/^filtered\w+Series$/))) return "a filter hides some of its data";
  if (isReshaped && has(/^(plus|minus|datalabelsRange)$/))
    return "its labels or error bars come from other cells, which would not follow new series or categories";
  return undefined;
}

function namesDrawnOver(texts: string[], grid: string[][]): string | undefined {
  const name = [...namesOf(grid), ...labelsIn(grid)].find(
    (one) => one !== "" && texts.some((text) => text.trim() === one),
  );
  return name && `names such as “${name}” are drawn over it at fixed places, and would point at the wrong data`;
}

function animationInTheWay(chart: Entry, grid: string[][]): string | undefined {
  const counts = { seriesIdx: namesOf(grid).length, categoryIdx: labelsIn(grid).length };
  const steps = targetsOf(chart).flatMap((target) => descendants(target, "chart"));
  const isLost = steps.some((step) =>
    Object.entries(counts).some(([name, count]) => (numberAttribute(step, name) ?? -1) >= count),
  );
  return isLost
    ? "an animation shows it step by step, and would point at a series or category that is gone"
    : undefined;
}

/** Each typed label with the value that it stands at. */
function typedLabels(chart: Entry, root: Element, grid: string[][]): Map<Entry, string | undefined> {
  const marks = marksOf(root);
  return new Map(
    living(chart.members).flatMap((label) => {
      const mark = marks.find(({ element }) => element === label.elements[0]?.parentNode?.parentNode);
      return mark ? [[label, grid[(mark.category ?? 0) + 1]?.[(mark.series ?? 0) + 1]] as const] : [];
    }),
  );
}

function remarkOnSource(file: Package, part: string): string {
  const link = file.relationships(part).find(({ kind, external }) => external && kind !== "hyperlink");
  if (link)
    return `Its data is linked to ${link.target}, which was not changed. Updating the link brings that file's figures back.`;
  return child(file.xml(part), "externalData")
    ? "Its workbook is missing or in an old format, and was not changed. “Edit Data” will not show the new figures."
    : "It has no workbook, so “Edit Data” does not open, as before.";
}
