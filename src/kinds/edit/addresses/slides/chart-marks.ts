import { attribute, child, children, type Element, numberAttribute } from "../../../../formats/ooxml/xml.ts";
import { seriesOf } from "./chart-data.ts";
import type { Pairs } from "./pairs.ts";

/** Formatting or a label that belongs to one series, one category or one point, by their places in the chart's data. */
export type Mark = { element: Element; series: number | undefined; category: number | undefined; plot?: string };

export function marksOf(root: Element): Mark[] {
  const series = seriesOf(root);
  const indexOf = (element: Element) => numberAttribute(child(element, "idx"), "val");
  const points = series.flatMap((one, index) =>
    [...children(one, "dPt"), ...children(child(one, "dLbls"), "dLbl")].map((element) => ({
      element,
      series: index,
      category: indexOf(element),
      plot: one.parentNode?.localName ?? undefined,
    })),
  );
  // The legend of a pie lists its categories.
  const plot = series[0]?.parentNode as Element | undefined;
  const isByCategory =
    /pie|doughnut/i.test(plot?.localName ?? "") ||
    (series.length === 1 && attribute(child(plot, "varyColors"), "val") === "1");
  const entries = children(child(root, "chart", "legend"), "legendEntry").map((element) => ({
    element,
    series: isByCategory ? undefined : indexOf(element),
    category: isByCategory ? indexOf(element) : undefined,
  }));
  return [...points, ...entries];
}

/**
 * Where marks belong in new data, which had `count` categories before. Each stays with its series and category, but what
 * marks only the end of a line goes to its new end, and where every point has a label, a new point gets one too.
 */
export function marksAfter<T extends Mark>(marks: T[], series: Pairs, categories: Pairs, count: number): T[] {
  return marks.flatMap((mark) => {
    const index = mark.series === undefined ? undefined : series.indexOf(mark.series);
    if (index === -1) return [];
    const { element, category } = mark;
    if (category === undefined) return { ...mark, series: index };
    const kin = marks.filter((other) => other.series === mark.series && other.element.localName === element.localName);
    const isLast = category === count - 1 && mark.series !== undefined;
    const isEnd = isLast && kin.length === 1 && count > 1 && mark.plot === "lineChart";
    const isModel =
      isLast &&
      kin.length === count &&
      element.localName === "dLbl" &&
      !child(element, "tx") &&
      !child(element, "layout", "manualLayout");
    const places = isEnd
      ? [categories.length - 1]
      : categories.flatMap((was, at) => (was === category || (isModel && was === undefined) ? at : []));
    return places.map((place) => ({ ...mark, series: index, category: place }));
  });
}
