import { groupBy } from "../../../../core/group-by.ts";
import {
  attribute,
  child,
  children,
  descendants,
  type Element,
  numberAttribute,
  remove,
  xml,
} from "../../../../formats/ooxml/xml.ts";
import { seriesOf } from "../../addresses/slides/chart-data.ts";
import { type Mark, marksAfter, marksOf } from "../../addresses/slides/chart-marks.ts";
import type { Pairs } from "../../addresses/slides/pairs.ts";
import { refusal } from "../refusal.ts";
import { cloneOf, elementFor, insertBeside, replaceElement } from "./parts.ts";

const ACCENTS = 6;
const COLOUR = /^(srgb|scheme|sys|prst)Clr$/;

/** Adds, removes and orders a chart's series, and has the formatting of single points follow their categories. */
export function arrangeSeries(root: Element, pairs: Pairs, categories: Pairs, count: number): void {
  const old = seriesOf(root);
  for (const marks of groupBy(marksOf(root), ({ element }) =>
    element.localName === "legendEntry" ? root : element.parentNode,
  ).values()) {
    moveMarks(marks, marksAfter(marks, pairs, categories, count));
  }
  if (pairs.length === old.length && pairs.every((pair, index) => pair === index)) return;
  const plots = new Set(old.map(plotOf));
  const arranged: Element[] = [];
  for (const pair of pairs) {
    const model = arranged.at(-1) ?? old[0];
    const series = pair === undefined ? model && seriesLike(model, seriesOf(root)) : old[pair];
    if (series) arranged.push(series);
  }
  for (const plot of plots) {
    const own = arranged.filter((series) => plotOf(series) === plot);
    if (own.length === 0 || plot.localName === "stockChart") {
      throw refusal(
        `The chart's ${plot.localName?.replace(/Chart$/, "")} plot cannot do without the series that it has.`,
        "Keep those series, under their names.",
      );
    }
    const next = children(plot, "ser").at(-1)?.nextSibling ?? null;
    for (const series of children(plot, "ser")) remove(series);
    for (const series of own) plot.insertBefore(series, next);
  }
  for (const [index, series] of arranged.entries()) child(series, "order")?.setAttribute("val", String(index));
}

/** `marks` are of one sort and stand side by side, where they must be in the order of their indexes. */
function moveMarks(marks: Mark[], moved: Mark[]): void {
  const indexOf = ({ category, series }: Mark) => category ?? series ?? 0;
  const last = marks.at(-1)?.element;
  const [parent, next] = [last?.parentNode, last?.nextSibling ?? null];
  for (const { element } of marks) remove(element);
  for (const mark of moved.toSorted((one, other) => indexOf(one) - indexOf(other))) {
    const element = mark.element.parentNode ? withoutIdentity(cloneOf(mark.element)) : mark.element;
    child(element, "idx")?.setAttribute("val", String(indexOf(mark)));
    parent?.insertBefore(element, next);
  }
}

function withoutIdentity(mark: Element): Element {
  for (const id of descendants(mark, "uniqueId")) remove(id.parentNode as Element);
  return mark;
}

function plotOf(series: Element): Element {
  return series.parentNode as Element;
}

/** It is drawn like its model, in one of the theme's colours that no other series has. */
function seriesLike(model: Element, others: Element[]): Element {
  const series = cloneOf(model);
  const own = ["dPt", "trendline", "errBars", "extLst"].flatMap((name) => children(series, name));
  for (const element of [...own, ...children(child(series, "dLbls"), "dLbl")]) remove(element);
  const index = Math.max(...others.map((other) => numberAttribute(child(other, "idx"), "val") ?? 0)) + 1;
  child(series, "idx")?.setAttribute("val", String(index));
  const used = others.map(colourOf);
  const accents = Array.from({ length: ACCENTS }, (_, step) => `accent${((index + step) % ACCENTS) + 1}`);
  const accent = accents.find((name) => !used.includes(name)) ?? accents[0];
  const old = colourOf(series);
  for (const colour of descendants(series).filter(
    (one) => COLOUR.test(one.localName ?? "") && attribute(one, "val") === old,
  )) {
    const next = elementFor(model, xml`<a:schemeClr val="${accent}"/>`);
    for (const adjustment of children(colour)) next.appendChild(adjustment);
    replaceElement(colour, next);
  }
  insertBeside(model, "after", series);
  return series;
}

function colourOf(series: Element): string | undefined {
  const painted = [child(series, "spPr"), child(series, "marker", "spPr")].flatMap((look) => descendants(look));
  return attribute(
    painted.find(({ localName }) => COLOUR.test(localName ?? "")),
    "val",
  );
}
