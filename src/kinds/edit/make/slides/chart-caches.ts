import type { Position } from "../../../../formats/calc/book.ts";
import { columnLetters } from "../../../../formats/column-letters.ts";
import {
  attribute,
  child,
  children,
  descendants,
  type Element,
  type Markup,
  numberAttribute,
  remove,
  xml,
} from "../../../../formats/ooxml/xml.ts";
import { formulaOf, type Range, rangeOf, runsDown } from "../../addresses/slides/chart-cells.ts";
import {
  categoriesIn,
  countsFrom1904,
  holdsDates,
  holdsNumbers,
  LEVELS,
  seriesOf,
  valuesIn,
} from "../../addresses/slides/chart-data.ts";
import type { Pairs } from "../../addresses/slides/pairs.ts";
import { refusal } from "../refusal.ts";
import { elementFor, insertBeside } from "./parts.ts";

/** The cells of one series. A formula that is no plain range is kept as it is. */
type Lane = { name: Range | string | undefined; values: Range | string | undefined };

const DAY = 86_400_000;

/**
 * Writes a grid into the chart's series, which already are as many as its columns. They read from the cells that the
 * series of `original` had, in order, and any more from the next free rows or columns.
 */
export function writeCaches(
  root: Element,
  original: Element,
  grid: string[][],
  categories: Pairs,
  isFree?: (cell: Position) => boolean,
): void {
  const [header = [], ...rows] = grid;
  const down = runsDown(original);
  const stretched = (range: Lane["values"]) =>
    typeof range === "object" ? { ...range, [down ? "rows" : "columns"]: rows.length } : range;
  const lanes = lanesFor(original, header.length - 1, rows.length, isFree);
  const source = seriesOf(original).map(categoriesIn).find(Boolean);
  const labels = labelsMarkup(
    original,
    source,
    rows.map(([label = ""]) => label),
    stretched(cellsOf(source)),
  );
  for (const [index, series] of seriesOf(root).entries()) {
    const [name = "", lane, values] = [header[index + 1], lanes[index], valuesIn(series)];
    if (!values)
      throw refusal(
        "One of the chart's series has no values.",
        "Leave it as it is, and tell the user the new figures.",
      );
    remove(child(series, "tx"));
    const title = lane?.name ? textsMarkup([name], lane.name) : name && xml`<c:v>${name}</c:v>`;
    if (title) insertBeside(child(series, "order") ?? values, "after", elementFor(root, xml`<c:tx>${title}</c:tx>`));
    remove(categoriesIn(series));
    const holder = values.localName === "yVal" ? "xVal" : "cat";
    if (labels) insertBeside(values, "before", elementFor(root, xml`<c:${holder}>${labels}</c:${holder}>`));
    const formats = new Map(
      descendants(values, "pt").map((point) => [numberAttribute(point, "idx"), attribute(point, "formatCode")]),
    );
    const numbers = numbersMarkup(
      rows.map((row) => row[index + 1] ?? ""),
      stretched(lane?.values),
      values,
      categories.map((was) => formats.get(was)),
    );
    for (const old of children(values)) remove(old);
    values.appendChild(elementFor(root, numbers));
  }
}

function cellsOf(source: Element | undefined): Lane["values"] {
  return rangeOf(source) ?? formulaOf(source)?.textContent ?? undefined;
}

function lanesFor(original: Element, count: number, length: number, isFree = (_cell: Position) => true): Lane[] {
  const lanes = seriesOf(original).map(
    (series): Lane => ({ name: cellsOf(child(series, "tx")), values: cellsOf(valuesIn(series)) }),
  );
  const [across, along] = runsDown(original) ? (["column", "row"] as const) : (["row", "column"] as const);
  const { name, values } = lanes.at(-1) ?? {};
  if (typeof values !== "object") return lanes;
  const taken = seriesOf(original).flatMap((series) =>
    [valuesIn(series), categoriesIn(series)].flatMap((source) => rangeOf(source)?.[across] ?? []),
  );
  for (let place = Math.max(...taken) + 1; lanes.length < count; place++) {
    const lane = {
      name: typeof name === "object" ? { ...name, [across]: place } : undefined,
      values: { ...values, [across]: place },
    };
    const cells = Array.from({ length }, (_, at) => ({ ...lane.values, [along]: values[along] + at }));
    if ([...cells, ...(lane.name ? [lane.name] : [])].every(isFree)) lanes.push(lane);
  }
  return lanes;
}

function labelsMarkup(
  original: Element,
  source: Element | undefined,
  labels: string[],
  cells: Lane["values"],
): Markup | undefined {
  if (!source && labels.every((label) => label === "")) return undefined;
  const depth = descendants(source, "lvl").length;
  if (depth > 0) return levelsMarkup(labels, depth, cells);
  const isDated = holdsDates(source);
  const numbers = labels.map((label) =>
    isDated ? dayOf(label, countsFrom1904(original)) : label.trim() && Number(label),
  );
  const isNumeric = numbers.every((number, at) => Number.isFinite(number) || labels[at] === "");
  if (isNumeric && (holdsNumbers(source) || isDated))
    return numbersMarkup(
      numbers.map((number, at) => (labels[at] ? String(number) : "")),
      cells,
      source,
    );
  if (holdsNumbers(source) && (source?.localName === "xVal" || descendants(original, "dateAx").length > 0)) {
    throw refusal(
      "The chart's axis places its categories by their value.",
      isDated ? "Give each as a date, such as 2025-03-31." : "Give each as a number.",
    );
  }
  return textsMarkup(labels, cells);
}

/** An outer label is written once, where it begins. */
function levelsMarkup(labels: string[], depth: number, cells: Lane["values"]): Markup {
  const paths = labels.map((label) => (depth === 1 ? [label] : label.split(/\s*›\s*|\s+>\s+/)));
  const wrong = paths.findIndex(({ length }) => length !== depth);
  if (wrong >= 0)
    throw refusal(
      `The chart's categories have ${depth} levels, and “${labels[wrong]}” has not.`,
      `Part the levels with "${LEVELS}", the outermost first.`,
    );
  const levels = Array.from({ length: depth }, (_, level) =>
    paths.map((path, at) => {
      const goesOn =
        level < depth - 1 && path.slice(0, level + 1).every((label, outer) => label === paths[at - 1]?.[outer]);
      return goesOn ? "" : (path[level] ?? "");
    }),
  );
  return xml`<c:multiLvlStrRef>${formulaMarkup(cells ?? "")}<c:multiLvlStrCache>
    <c:ptCount val="${labels.length}"/>${levels.reverse().map((level) => xml`<c:lvl>${pointsMarkup(level)}</c:lvl>`)}
  </c:multiLvlStrCache></c:multiLvlStrRef>`;
}

function textsMarkup(texts: string[], cells: Lane["values"]): Markup {
  const cache = xml`<c:ptCount val="${texts.length}"/>${pointsMarkup(texts)}`;
  return cells
    ? xml`<c:strRef>${formulaMarkup(cells)}<c:strCache>${cache}</c:strCache></c:strRef>`
    : xml`<c:strLit>${cache}</c:strLit>`;
}

function numbersMarkup(
  numbers: string[],
  cells: Lane["values"],
  like: Element | undefined,
  formats?: (string | undefined)[],
): Markup {
  const code = descendants(like, "formatCode")[0]?.textContent;
  const cache = xml`${code && xml`<c:formatCode>${code}</c:formatCode>`}<c:ptCount val="${numbers.length}"/>${pointsMarkup(numbers, formats)}`;
  return cells
    ? xml`<c:numRef>${formulaMarkup(cells)}<c:numCache>${cache}</c:numCache></c:numRef>`
    : xml`<c:numLit>${cache}</c:numLit>`;
}

function pointsMarkup(texts: string[], formats: (string | undefined)[] = []): Markup {
  return xml`${texts.map((text, at) => text && xml`<c:pt idx="${at}"${formats[at] && xml` formatCode="${formats[at]}"`}><c:v>${text}</c:v></c:pt>`)}`;
}

function formulaMarkup(cells: Range | string): Markup {
  if (typeof cells === "string") return xml`<c:f>${cells}</c:f>`;
  const { sheet, row, column, rows, columns } = cells;
  const [first, last] = [
    `$${columnLetters(column)}$${row + 1}`,
    `$${columnLetters(column + columns - 1)}$${row + rows}`,
  ];
  const isBare = /^\p{L}[\p{L}\d_]*$/u.test(sheet) && !/^([a-z]{1,3}\d+|r\d*c?\d*|c\d*)$/i.test(sheet);
  const name = isBare || /^\[\d+\]\w+$/.test(sheet) ? sheet : `'${sheet.replaceAll("'", "''")}'`;
  return xml`<c:f>${name}!${first === last ? first : `${first}:${last}`}</c:f>`;
}

function dayOf(label: string, from1904: boolean): number {
  const time = /^\d{4}-\d\d-\d\d$/.test(label) ? Date.parse(label) : Number.NaN;
  if (Number.isNaN(time) || !new Date(time).toISOString().startsWith(label)) return Number.NaN;
  return (time - (from1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30))) / DAY;
}
