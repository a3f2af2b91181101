import { groupBy } from "../../../core/group-by.ts";
import { scaleMark } from "../../../core/stored-marks.ts";
import { type Aside, type Inline, paragraphOf } from "../../content/content.ts";
import type { Shape } from "../paths.ts";
import {
  areaOf,
  around,
  Bands,
  byLeft,
  grown,
  heightOf,
  holdsCentre,
  type Rect,
  touches,
  widthOf,
} from "../text/geometry.ts";
import { inlinesOf, type Vocabulary } from "../text/inlines.ts";
import { median } from "../text/lists.ts";
import { type Phrase, rowsOf, wordCountOf } from "../text/rows.ts";
import { isFigure, isValue } from "../text/scripts.ts";
import type { Word } from "../text/words.ts";
import { clustersOf, type Plot, plotsAmong } from "./plots.ts";
import { type Scale, scalesAmong } from "./scales.ts";

/** A drawn chart: its ticks, and its other words in lines that pair nothing which the page does not. */
export type Chart = Rect & { ticks: Phrase[]; lines: Phrase[][] };

/** In ems: from the plot to its labels, and to its legend. */
const [LABEL_REACH, LEGEND_REACH] = [1.6, 8];
const LONGEST_LABEL = 6;

/** A chart is a scale that names grid lines, or a plot with a scale or with figures. */
export function chartsAmong(words: Word[], shapes: Shape[], rules: Rect[]): Chart[] {
  if (shapes.length === 0) return [];
  const phrases = rowsOf(words).flatMap((row) => row.phrases);
  const [text, drawn] = [new Bands(phrases), new Bands(shapes)];
  const plots = plotsAmong(shapes, text);
  const scales = scalesAmong(phrases, new Bands(rules)).filter(
    (scale) => scale.rules.length > 0 || plots.some((plot) => measures(scale, plot)),
  );
  const parts = [...plots, ...scales.map((scale) => ({ ...scale, ...areaMeasuredBy(scale, drawn) }))];
  const taken = new Set<Phrase>();
  return clustersOf<Plot | Scale>(parts, 4).flatMap((cluster): Chart[] => {
    const ticks = new Set(cluster.flatMap((part) => ("ticks" in part ? part.ticks : [])));
    const kinds = new Set(cluster.flatMap((part) => ("kind" in part ? part.kind : [])));
    const plot = withStacks(around(cluster), drawn);
    const near = text.touching(grown(plot, 20)).filter((phrase) => !taken.has(phrase));
    const size = median(near.map((phrase) => phrase.size));
    const legend = text
      .touching(grown(plot, size * LEGEND_REACH))
      .filter((phrase) => !taken.has(phrase) && !ticks.has(phrase) && hasKey(phrase, plot, drawn));
    const labels = text
      .touching(grown(plot, size * LABEL_REACH * (kinds.has("pie") ? 2 : 1)))
      .filter((phrase) => !taken.has(phrase) && !ticks.has(phrase) && !legend.includes(phrase))
      .filter(
        (phrase) => holdsCentre(plot, phrase) || (isLabelOf(phrase, plot, kinds) && !isOfTable(phrase, plot, text)),
      );
    const values = labels.filter(({ words }) => words.some(({ text }) => isValue(text)));
    if (ticks.size === 0 && (values.length < 2 || labels.filter(isLong).length > values.length)) return [];
    const own = [...ticks, ...legend, ...labels];
    for (const phrase of own) taken.add(phrase);
    const lines = [legend, ...linesOf(labels, kinds.has("bars"))].filter(({ length }) => length > 0);
    return [{ ...around([plot, ...ticks, ...labels]), ticks: [...ticks], lines }];
  });
}

export function wordsOfChart({ ticks, lines }: Chart): Word[] {
  return [...ticks, ...lines.flat()].flatMap(({ words }) => words);
}

export function asideOfChart({ ticks, lines }: Chart, vocabulary: Vocabulary): Aside {
  const listed = (line: Phrase[]) =>
    line.flatMap(({ words }, at): Inline[] => [
      { type: "text", text: at > 0 ? " · " : "" },
      ...inlinesOf([words], vocabulary),
    ]);
  const scale = ticks.length > 0 ? [paragraphOf(scaleMark(ticks.map(({ text }) => text)))] : [];
  const blocks = [...lines.map((line) => paragraphOf("", { inlines: listed(line) })), ...scale];
  return { type: "aside", role: "drawn chart", blocks };
}

const isLong = (phrase: Phrase) => wordCountOf(phrase) > LONGEST_LABEL;

/** With no rule to show it, a scale must start at zero or below, and run along the plot. */
function measures(scale: Scale, plot: Plot): boolean {
  const isUpright = heightOf(scale) > widthOf(scale);
  const [across, down] = isUpright ? [60, 0] : [0, 30];
  const reach = {
    left: scale.left - across,
    right: scale.right + across,
    top: scale.top - down,
    bottom: scale.bottom + down,
  };
  const isOfValues = plot.kind === "line" ? isUpright : scale.ticks.some(({ text }) => !/[1-9]/.test(text));
  return isOfValues && touches(reach, plot);
}

/** As far as its grid lines and the axes that they touch. */
function areaMeasuredBy(scale: Scale, drawn: Bands<Shape>): Rect {
  const linesAt = (rules: Rect[]) =>
    [...new Set(rules.flatMap((rule) => drawn.touching(grown(rule, 1))))].filter(
      (shape) => !shape.fill && !holdsCentre(shape, scale),
    );
  const axes = linesAt(scale.rules);
  return around([scale, ...scale.rules, ...axes, ...linesAt(axes)]);
}

/** Only the lowest part of a stacked bar stands on the axis. */
function withStacks(plot: Rect, drawn: Bands<Shape>): Rect {
  const parts = new Set(drawn.touching(plot).filter((shape) => shape.fill && areaOf(shape) < areaOf(plot) / 2));
  for (const part of parts) {
    for (const next of drawn.touching(grown(part, 1))) {
      const isFlush = (...sides: (keyof Rect)[]) => sides.every((side) => Math.abs(part[side] - next[side]) < 0.5);
      if (next.fill && (isFlush("left", "right") || isFlush("top", "bottom"))) parts.add(next);
    }
  }
  return around([plot, ...parts]);
}

/** A title stays in the text, and so does what stands in the next column of the page. */
function isLabelOf(phrase: Phrase, plot: Rect, kinds: Set<Plot["kind"]>): boolean {
  if (isLong(phrase) || /^(?:Source|Notes?|Fig(?:ure|\.))(?::| \d)/.test(phrase.text)) return false;
  if (phrase.bottom > plot.top + phrase.size / 2) return true;
  return isFigure(phrase.text) || (kinds.has("pie") && wordCountOf(phrase) < 3);
}

/** Beneath or above the plot, in or next to a row of figures that is not the plot's own. */
function isOfTable(phrase: Phrase, plot: Rect, text: Bands<Phrase>): boolean {
  const isBeneath = phrase.top > plot.bottom;
  if (!isBeneath && phrase.bottom > plot.top) return false;
  const reach = phrase.size * 1.5;
  const [top, bottom] = isBeneath ? [phrase.top, phrase.bottom + reach] : [phrase.top - reach, phrase.bottom];
  const band = text.touching({ ...grown(plot, phrase.size * LEGEND_REACH * 2), top, bottom });
  const split = rowsOf(band.flatMap(({ words }) => words)).filter(({ phrases }) => phrases.length > 1);
  return (
    split.length > 1 &&
    split.some(({ phrases }) => !isValue(phrases[0]?.text ?? "") && phrases.some(({ text }) => isValue(text)))
  );
}

/** A patch of colour or a piece of line stands before it, like one in the plot. */
function hasKey(phrase: Phrase, plot: Rect, drawn: Bands<Shape>): boolean {
  if (isLong(phrase) || isFigure(phrase.text)) return false;
  const before = { ...phrase, left: phrase.left - phrase.size * 1.2, right: phrase.left };
  const isAlike = (key: Shape, shape: Shape) =>
    shape !== key && holdsCentre(plot, shape) && (key.fill ? `${key.fill}` === `${shape.fill}` : shape.isGraph);
  return drawn
    .touching(before)
    .filter((key) => key.right <= phrase.left && widthOf(key) > 3 && widthOf(key) < phrase.size * 4)
    .some((key) => heightOf(key) < phrase.size * 1.3 && drawn.touching(plot).some((shape) => isAlike(key, shape)));
}

/** What is level with a bar belongs to it. In other charts that is chance, so names and numbers are listed apart. */
function linesOf(labels: Phrase[], isOfBars: boolean): Phrase[][] {
  if (isOfBars) return rowsOf(labels.flatMap(({ words }) => words)).map(({ phrases }) => phrases);
  const areValues = groupBy(labels.toSorted(byLeft), ({ text }) => isValue(text));
  return [areValues.get(false) ?? [], areValues.get(true) ?? []];
}
