import { joinedLevels, type NumberLook, numbersOf, type Points, textsOf, wordsOf } from "./chart-points.ts";
import { scaffoldOf } from "./chart-scaffold.ts";
import { formatted } from "./number-format.ts";
import { attribute, child, children, descendants, type Element, flagAttribute, numberAttribute } from "./xml.ts";

/** `columns` are its values, then what else it shows of each point: a bubble's size, a share, a typed label. */
export type Series = { categoryTitle: string; categories: Points; columns: { name: string; points: Points }[] };

const DISPLAY_UNITS: Record<string, number> = {
  hundreds: 1e2,
  thousands: 1e3,
  tenThousands: 1e4,
  hundredThousands: 1e5,
  millions: 1e6,
  tenMillions: 1e7,
  hundredMillions: 1e8,
  billions: 1e9,
  trillions: 1e12,
};

/** Every series that a chart draws, from the values that it keeps for drawing. */
export function seriesIn(root: Element): Series[] {
  const area = child(root, "chart", "plotArea");
  const date1904 = isOn(child(root, "date1904"));
  const axes = new Map(
    children(area)
      .filter(({ localName }) => localName?.endsWith("Ax"))
      .map((axis) => [setting(axis, "axId"), axis]),
  );
  const classic = children(area).flatMap((plot) => {
    const [across, up] = children(plot, "axId").map((id) => axes.get(attribute(id, "val")));
    const own = children(plot, "ser").filter((series) => !scaffoldOf(series));
    return own.map((series) => seriesOf(series, { plot, across, up, date1904 }));
  });
  return [...classic, ...descendants(area, "series").flatMap((series) => newerSeries(series, root))];
}

type Setting = { plot: Element; across?: Element; up?: Element; date1904: boolean };

function seriesOf(series: Element, { plot, across, up, date1904 }: Setting): Series {
  const labels = child(series, "dLbls") ?? child(plot, "dLbls");
  const values = child(series, "val") ?? child(series, "yVal");
  const [x, y] = [scaleOf(across), scaleOf(up)];
  const showsShares = isOn(child(labels, "showPercent")) && /pie|doughnut/i.test(plot.localName ?? "");
  const labelFormat = ownFormatOf(labels);
  const labelled = isOn(child(labels, "showVal"));
  // The axis of a chart that is stacked to 100% is not about the values.
  const axisFormat = setting(plot, "grouping") === "percentStacked" ? undefined : ownFormatOf(up);
  const format = (labelled && !showsShares ? labelFormat : undefined) ?? axisFormat;
  const name = wordsOf(series);
  const extras = {
    size: numbersOf(child(series, "bubbleSize")),
    share: showsShares ? sharesOf(values, labelFormat?.includes("%") ? labelFormat : "0%") : new Map(),
    label: typedLabelsOf(series),
  };
  const read = {
    categoryTitle: x.title,
    categories: categoriesOf(child(series, "cat") ?? child(series, "xVal"), {
      format: ownFormatOf(across) ?? (across?.localName === "dateAx" ? "yyyy-mm-dd" : undefined),
      divisor: x.divisor,
      date1904,
    }),
    columns: [
      { name: titled(name, y.title), points: numbersOf(values, { format, divisor: y.divisor, labelled, date1904 }) },
      ...Object.entries(extras)
        .filter(([, points]) => points.size > 0)
        .map(([kind, points]) => ({ name: `${name} ${kind}`.trim(), points })),
    ],
  };
  const names = textsOf(descendants(child(series, "extLst"), "dlblRangeCache")[0]);
  const isNamed = plot.localName === "scatterChart" && x.title && names.size > 0 && children(plot, "ser").length === 1;
  if (!isNamed) return read;
  // Points that take their names from cells are rows with those names.
  const columns = [{ name: x.title, points: read.categories }, ...read.columns.slice(0, 1)];
  return { categoryTitle: "", categories: extras.label, columns };
}

/** Waterfalls and the like, which came with Office 2016, keep their data apart from their series. */
function newerSeries(series: Element, root: Element): Series[] {
  const id = setting(series, "dataId");
  if (id === undefined || flagAttribute(series, "hidden")) return [];
  const data = children(child(root, "chartData"), "data").find((each) => attribute(each, "id") === id);
  const axes = children(child(root, "chart", "plotArea"), "axis");
  const titleOf = (scaling: string) =>
    wordsOf(
      child(
        axes.find((axis) => child(axis, scaling)),
        "title",
      ),
    );
  const points = numbersOf(child(data, "numDim", "lvl"), { format: ownFormatOf(child(series, "dataLabels")) });
  return [
    {
      categoryTitle: titleOf("catScaling"),
      categories: joinedLevels(children(child(data, "strDim"), "lvl")),
      columns: [{ name: titled(wordsOf(series), titleOf("valScaling")), points }],
    },
  ];
}

function categoriesOf(source: Element | undefined, look: NumberLook): Points {
  const levels = descendants(source, "lvl");
  if (levels.length > 0) return joinedLevels(levels);
  return child(source, "numRef") || child(source, "numLit") ? numbersOf(source, look) : textsOf(source);
}

/** An axis's title, with the unit in which it and the labels show their numbers. */
function scaleOf(axis: Element | undefined): { title: string; divisor?: number } {
  const units = child(axis, "dispUnits");
  const name = setting(units, "builtInUnit") ?? "";
  const divisor = DISPLAY_UNITS[name] ?? (Number(setting(units, "custUnit")) || undefined);
  const unit = name ? name.replace(/[A-Z]/, " $&").toLowerCase() : divisor && `× ${divisor}`;
  return { title: [wordsOf(child(axis, "title")), unit].filter(Boolean).join(", "), divisor };
}

function sharesOf(values: Element | undefined, format: string): Points {
  const sizes = [...textsOf(values)].map(([index, text]) => [index, Math.abs(Number(text)) || 0] as const);
  const whole = sizes.reduce((sum, [, size]) => sum + size, 0);
  return new Map(whole > 0 ? sizes.map(([index, size]) => [index, formatted(size / whole, format)]) : []);
}

/** Labels that were typed over a point's own, or taken from other cells. A field in one stands for what is read already. */
function typedLabelsOf(series: Element): Points {
  const typed = children(child(series, "dLbls"), "dLbl").flatMap((label) => {
    const words = wordsOf(label);
    const own = descendants(label, "fld").reduce(
      (rest, field) => rest.replace(child(field, "t")?.textContent ?? "", ""),
      words,
    );
    return /[\p{L}\p{N}]/u.test(own) ? [[numberAttribute(child(label, "idx"), "val") ?? 0, own.trim()] as const] : [];
  });
  return new Map([...textsOf(descendants(child(series, "extLst"), "dlblRangeCache")[0]), ...typed]);
}

function ownFormatOf(element: Element | undefined): string | undefined {
  const format = child(element, "numFmt");
  const code = attribute(format, "formatCode");
  return flagAttribute(format, "sourceLinked") || code === "General" ? undefined : code;
}

const titled = (name: string, unit: string) => (name && unit && name !== unit ? `${name} (${unit})` : name || unit);
const setting = (element: Element | undefined, name: string) => attribute(child(element, name), "val");
const isOn = (flag: Element | undefined) => flag !== undefined && flagAttribute(flag, "val") !== false;
