import { formatNumber } from "../../../../core/words.ts";
import { scaffoldOf } from "../../../../formats/ooxml/chart-scaffold.ts";
import type { Package } from "../../../../formats/ooxml/package.ts";
import { child, descendants, type Element, numberAttribute } from "../../../../formats/ooxml/xml.ts";
import {
  categoriesIn,
  gridOf,
  labelsIn,
  labelsOf,
  MAX_POINTS,
  seriesNamesIn,
  seriesOf,
} from "../../addresses/slides/chart-data.ts";
import { textOf } from "../../addresses/slides/letters.ts";
import { targetsOf } from "./animations.ts";
import type { Entry } from "./deck.ts";

/** Why a chart would be wrong with this data, if it would. `isReshaped` is whether series or categories come, go or move. */
export function obstacleTo(file: Package, chart: Entry, grid: string[][], isReshaped: boolean): string | undefined {
  const [part = ""] = chart.parts;
  const root = file.xml(part);
  const drawings = file.related(part, "chartUserShapes").filter((one) => file.has(one));
  const drawnOver = drawings.flatMap((one) => descendants(file.xml(one), "p").map(textOf));
  return (
    obstacleIn(root, isReshaped) ??
    animationInTheWay(chart, grid) ??
    namesDrawnOver(drawnOver, gridOf(chart.data?.chart ?? root))
  );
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

function animationInTheWay(chart: Entry, grid: string[][]): string | undefined {
  const counts = { seriesIdx: seriesNamesIn(grid).length, categoryIdx: labelsIn(grid).length };
  const steps = targetsOf(chart).flatMap((target) => descendants(target, "chart"));
  const isLost = steps.some((step) =>
    Object.entries(counts).some(([name, count]) => (numberAttribute(step, name) ?? -1) >= count),
  );
  return isLost
    ? "an animation shows it step by step, and would point at a series or category that is gone"
    : undefined;
}

function namesDrawnOver(texts: string[], grid: string[][]): string | undefined {
  const name = [...seriesNamesIn(grid), ...labelsIn(grid)].find(
    (one) => one !== "" && texts.some((text) => text.trim() === one),
  );
  return name && `names such as “${name}” are drawn over it at fixed places, and would point at the wrong data`;
}
