import type { Block, Chart, GridCell } from "../content/content.ts";
import { wordsOf } from "./chart-points.ts";
import { type Series, seriesIn } from "./chart-series.ts";
import { paragraphsOfBody } from "./drawing-text.ts";
import { type Package, referencesIn } from "./package.ts";
import { paragraphsOfSmartArt } from "./smart-art.ts";
import { child, descendants, type Element } from "./xml.ts";

/** `notes` say what could not be read, in sentences for the user. */
export type Graphics = { blocks: Block[]; notes: string[] };

/** The charts and SmartArt that an element of `part` draws, in a deck, a Word file or a workbook. */
export function graphicsIn(file: Package, part: string, element: Element): Graphics {
  const targets = new Set(referencesIn(element).flatMap(({ id }) => file.target(part, id) ?? []));
  const all = [...targets].filter((target) => file.has(target)).map((target) => graphicOf(file, target));
  return { blocks: all.flatMap(({ blocks }) => blocks), notes: all.flatMap(({ notes }) => notes) };
}

/** What a part shows, if it is a chart or SmartArt. */
export function graphicOf(file: Package, part: string): Graphics {
  const type = file.contentType(part) ?? "";
  if (type.endsWith("diagramData+xml")) return { blocks: paragraphsOfSmartArt(file.xml(part)), notes: [] };
  if (!/chart(ex)?\+xml$/i.test(type)) return { blocks: [], notes: [] };
  const root = file.xml(part);
  const series = seriesIn(root).filter(({ columns }) => columns.some(({ points }) => points.size > 0));
  const chart = chartOf(wordsOf(child(root, "chart", "title")), series);
  const boxes = file
    .related(part, "chartUserShapes")
    .filter((drawing) => file.has(drawing))
    .flatMap((drawing) => descendants(file.xml(drawing), "txBody"))
    .flatMap((body) => paragraphsOfBody(body));
  const name = chart.title ? `The chart "${chart.title}"` : "A chart";
  const notes = [
    (series.length === 0 || descendants(root, "numRef").some((cells) => !child(cells, "numCache"))) &&
      `${name} has values that are not stored with it, so they were left out. Open the file and save it again.`,
    descendants(root, "trendline").length + descendants(root, "errBars").length > 0 &&
      `${name} has trend lines or error bars, which were left out.`,
  ];
  return { blocks: [chart, ...boxes], notes: notes.filter((note) => note !== false) };
}

/** Series that have the same categories share their rows. Others, as in a scatter chart, get rows of their own. */
function chartOf(title: string, all: Series[]): Chart {
  const columns = all.flatMap((series) => series.columns);
  const groups = new Map<string, Series[]>();
  for (const series of all) {
    const [first] = groups.keys();
    const key = series.categories.size === 0 && first ? first : JSON.stringify([...series.categories]);
    groups.set(key, [...(groups.get(key) ?? []), series]);
  }
  const rows = [...groups.values()].flatMap((group) => {
    const categories = group[0]?.categories ?? new Map<number, GridCell>();
    const own = new Set(group.flatMap((series) => series.columns));
    const indexes = new Set([...categories.keys(), ...[...own].flatMap(({ points }) => [...points.keys()])]);
    return [...indexes]
      .sort((one, other) => one - other)
      .map((index) => [
        categories.get(index) ?? null,
        ...columns.map((column) => (own.has(column) ? (column.points.get(index) ?? null) : null)),
      ]);
  });
  const header = [all[0]?.categoryTitle || "Category", ...columns.map(({ name }) => name || "Value")];
  return { type: "chart", title, data: { type: "grid", rows: rows.length > 0 ? [header, ...rows] : [] } };
}
