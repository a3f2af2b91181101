import { formatNumber, listOf } from "../../../../core/words.ts";
import type { Element } from "../../../../formats/ooxml/xml.ts";
import { workbookOf } from "../../addresses/slides/chart-cells.ts";
import { gridOf, labelsIn, MAX_POINTS, seriesNamesIn, textOfGrid } from "../../addresses/slides/chart-data.ts";
import { marksOf } from "../../addresses/slides/chart-marks.ts";
import { type Pairs, pairsByName, pairsOfSeries } from "../../addresses/slides/pairs.ts";
import { refusal } from "../refusal.ts";
import { writeCaches } from "./chart-caches.ts";
import { obstacleTo } from "./chart-obstacles.ts";
import { remarkOnSource, remarksOnLook } from "./chart-remarks.ts";
import { arrangeSeries } from "./chart-series.ts";
import { openChartWorkbook } from "./chart-workbook.ts";
import { change, type Deck, type Entry, entryAt, living, slideOf, wordsOf } from "./deck.ts";
import { type Outcome, outcomeAt } from "./effects.ts";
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
  const series = pairsOfSeries(seriesNamesIn(before), seriesNamesIn(after));
  const categories = pairsByName(labelsIn(before), labelsIn(after));
  const isReshaped = !isInPlace(series, seriesNamesIn(before)) || !isInPlace(categories, labelsIn(before));
  const cause = obstacleTo(file, chart, after, isReshaped);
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
  const notes = workbook?.follow(root) ?? [remarkOnSource(file, part)];
  if (embedded && workbook) file.write(embedded, workbook.toBytes());
  const kept = typedLabels(chart, root, gridOf(root));
  for (const [label, value] of valuesAtLabels) {
    if (!kept.has(label)) label.removedBy = id;
    else if (kept.get(label) !== value) label.staleText = wordsOf(label);
  }
  notes.push(...remarksOnLook(chart, root, isReshaped));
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

function isInPlace(pairs: Pairs, before: string[]): boolean {
  return pairs.length === before.length && pairs.every((pair, index) => pair === index);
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
