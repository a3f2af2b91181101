import {
  attribute,
  child,
  children,
  descendants,
  type Element,
  flagAttribute,
  numberAttribute,
} from "../../../../formats/ooxml/xml.ts";
import { unescapedExactly } from "../../../../formats/xlsx/escapes.ts";
import { parseArea } from "../../addresses/sheets/areas.ts";
import { type Cache, cachesIn, isCache, levelsOf } from "../../addresses/sheets/chart-caches.ts";
import { prefixOf } from "../../addresses/sheets/formula.ts";
import { cellId } from "../../addresses/sheets/layout.ts";
import type { Reach } from "../../addresses/sheets/reach.ts";
import { columnNameOf, type Workbook } from "../../addresses/sheets/workbook.ts";
import type { ListedSheet } from "./account.ts";
import type { CommonLines, Side } from "./common-lines.ts";
import { isSameFormula, isSameTable, type Passage } from "./same-formula.ts";
import { type Pair, TreeComparison } from "./trees.ts";

/** What parts that draw on cells are compared by. `home` is the sheet that the part belongs to. */
export type Setting = { edited: Workbook; reach: Reach; home?: ListedSheet; passage: Passage; lines: CommonLines };

/** A chart's copy of cells that the changes reach must be what those now hold, and any other must be as it was. */
export function chartDifference(pair: Pair, { edited, reach, passage, lines }: Setting): string | undefined {
  const isPoint = (element: Element) =>
    /^(pt|ptCount|lvl)$/.test(element.localName ?? "") && isCache(element.parentNode as Element);
  const isPivotName = (element: Element) =>
    element.localName === "name" && element.parentNode?.localName === "pivotSource";
  const difference = new TreeComparison(passage, lines, {
    skips: (element) => isPoint(element) || isPivotName(element),
  }).difference(pair);
  if (difference) return difference;
  const [pivot, pivotNow] = [pair.before, pair.after].map((root) => {
    const [, sheet = "", name = ""] =
      /^(?:\[.*?\])?(.*)!(.*)$/.exec(descendants(root).find(isPivotName)?.textContent ?? "") ?? [];
    return { sheet: sheet && `${prefixOf([sheet])}name`, name };
  });
  if (pivot?.name !== pivotNow?.name || !isSameFormula(pivot?.sheet ?? "", pivotNow?.sheet ?? "", passage))
    return "it draws on another pivot table";
  const earlier = cachesIn(pair.before);
  const stale = cachesIn(pair.after).find((cache, index) => {
    const ranges = reach.rangesOf(cache.formula);
    const levels = ranges.some((range) => reach.touches(range)) && levelsOf(edited, cache, ranges);
    const expected = levels
      ? levels.map((points) => [
          points.length,
          ...points.flatMap((point, at) => (point === undefined ? [] : [at, point])),
        ])
      : pointsOf(earlier[index]);
    return JSON.stringify(pointsOf(cache)) !== JSON.stringify(expected);
  });
  return stale && `its copy of ${stale.formula} is not what it should be`;
}

/** For each level: the number of points, and then the place and the value of each. */
function pointsOf(cache: Cache | undefined) {
  const count = numberAttribute(child(cache?.element, "ptCount"), "val");
  const levels = cache?.element.localName === "multiLvlStrCache" ? children(cache.element, "lvl") : [cache?.element];
  return levels.map((level) => [
    count,
    ...children(level, "pt").flatMap((point) => [
      numberAttribute(point, "idx"),
      unescapedExactly(child(point, "v")?.textContent ?? ""),
    ]),
  ]);
}

/** A table has a column for each of its columns of cells, and follows the headings and totals that a change wrote. */
export function tableDifference(pair: Pair, { edited, home, passage, lines }: Setting): string | undefined {
  const areaOf = (side: Side) => parseArea(attribute(pair[side], "ref") ?? "") ?? { rows: [0, 0], columns: [0, 0] };
  const columnsOf = (side: Side) => children(child(pair[side], "tableColumns"));
  const lineOf = (column: Element, side: Side) => areaOf(side).columns[0] + columnsOf(side).indexOf(column);
  const [top, bottom] = areaOf("after").rows;
  const claimOn = (column: Element, rows: number) =>
    home?.claims.get(cellId(home.layout, { rows, columns: lineOf(column, "after") }));
  const hasHeadings = numberAttribute(pair.after, "headerRowCount") !== 0;
  const written = columnsOf("after").filter((column) => hasHeadings && claimOn(column, top));
  const totalled = new Set(
    columnsOf("after")
      .filter((column) => numberAttribute(pair.after, "totalsRowCount") && claimOn(column, bottom))
      .map((column) => attribute(column, "id")),
  );
  const sheet = edited.sheetNamed(home?.name ?? "");
  const unlike = written.find(
    (column) =>
      sheet &&
      columnNameOf(column) !==
        edited.valueOf(edited.worksheet(sheet).cellAt({ rows: top, columns: lineOf(column, "after") })),
  );
  if (unlike) return `its column "${columnNameOf(unlike)}" is not called as its heading is`;
  const [left, right] = areaOf("after").columns;
  if (
    columnsOf("after").length - (right - left) !==
    columnsOf("before").length - (areaOf("before").columns[1] - areaOf("before").columns[0])
  )
    return "its columns do not fit its cells";
  const isCopy = passage.before.home?.id !== passage.after.home?.id;
  return new TreeComparison(passage, lines, {
    skips: (element, side) =>
      element.localName === "tableColumn"
        ? !lines.has(side, "columns", lineOf(element, side))
        : element.localName === "totalsRowFormula" && totalled.has(attribute(element.parentNode as Element, "id")),
    excuses: (name, { before, after }) => {
      if (after === pair.after)
        return (
          isCopy &&
          (name === "id" ||
            (/^(name|displayName)$/.test(name) &&
              isSameTable(attribute(before, "displayName") ?? "", attribute(after, name) ?? "", passage)))
        );
      if (after.localName !== "tableColumn") return false;
      return name === "name"
        ? written.includes(after)
        : /^totalsRow(Label|Function)$/.test(name) && totalled.has(attribute(after, "id"));
    },
  }).difference(pair);
}

/** A pivot table draws on the same cells, and is refreshed on opening if the changes reach them. */
export function pivotCacheDifference(pair: Pair, { reach, passage, lines }: Setting): string | undefined {
  const isSource = (element: Element) =>
    /^(worksheetSource|rangeSet)$/.test(element.localName ?? "") &&
    ![...element.attributes].some(({ localName }) => localName === "id");
  const sourceOf = (element: Element) => {
    const sheet = attribute(element, "sheet");
    return (sheet ? prefixOf([sheet]) : "") + (attribute(element, "ref") ?? attribute(element, "name") ?? "");
  };
  const sources = descendants(child(pair.after, "cacheSource")).filter(isSource).map(sourceOf);
  const isReached = sources.some((source) => reach.rangesOf(source).some((range) => reach.touches(range)));
  if (isReached && !flagAttribute(pair.after, "refreshOnLoad"))
    return "its cells have changed, and it is not set to be refreshed";
  const earlier = descendants(child(pair.before, "cacheSource")).filter(isSource).map(sourceOf);
  if (earlier.some((source, index) => !isSameFormula(source, sources[index] ?? "", passage)))
    return `it draws on other cells, ${sources.join(", ")}`;
  return new TreeComparison(passage, lines, {
    excuses: (name, { after }) =>
      name === "refreshOnLoad" ? isReached : isSource(after) && (name === "ref" || name === "sheet"),
  }).difference(pair);
}
