import { CHART_COLOURS, type SeriesColours } from "./chart/colours.ts";
import { type Chart, subtitleOf } from "./chart.ts";
import { connectorsOf } from "./chart-plan/marks.ts";
import type { Palette } from "./chart-plan/paint.ts";
import type { Patch, Text } from "./chart-plan/plan.ts";
import { extentOf, wrap } from "./chart-plan/text.ts";
import { heightInText, planChart } from "./chart-plan.ts";
import { markShapes } from "./chart-svg/marks.ts";
import { paint, patchShape, ruleShape, shape, textShape } from "./chart-svg/shapes.ts";
import { colourOfHex } from "./colour.ts";
import { isMostlyRightToLeft } from "./direction.ts";

/** How a document's charts look, in Word as on the page. */
export type DocumentCharts = {
  /** In hex, with or without "#". */
  accents?: string[];
  /** Those of all the document's charts, so that a series keeps its own. */
  colours?: SeriesColours;
  /** That of the text, in points. */
  width?: number;
};

/** In points. */
const IN_DOCUMENT = { width: 453, size: 9, smallest: 7 };
const TITLE_SIZE = 11;

export function paletteOf(accents: string[] = []): Palette {
  const own = accents.map((hex) => hex.replace("#", "").toUpperCase());
  const all = [...new Set([...own, ...CHART_COLOURS.slice(own.length)])];
  return { accents: all.map(colourOfHex), ink: colourOfHex("1C232C"), ground: colourOfHex("FFFFFF") };
}

/** A chart as a document has it, in points. */
export function planInDocument(
  chart: Chart,
  { colours, width = IN_DOCUMENT.width }: DocumentCharts,
  tallest = Infinity,
) {
  const height = Math.min(tallest, heightInText(chart, width, IN_DOCUMENT.size));
  return planChart(chart, { ...IN_DOCUMENT, width, height, colours });
}

/** For those who cannot see it. */
export function descriptionOf({ rows, notes, target }: Chart): string {
  return [
    ...rows.map((row) => row.join(", ")),
    ...[...notes, ...(target ? [target] : [])].map(({ text }) => text),
  ].join("; ");
}

/** Safe to put into a page as it is. Text takes the page's font and colour. `titled: false` is for one with a caption. */
export function chartToSvg(
  chart: Chart,
  options: DocumentCharts & { titled?: boolean; rightToLeft?: boolean } = {},
): string {
  const plan = planInDocument(chart, options);
  const { width, size, furniture, overlay, labels, legend } = plan;
  const palette = paletteOf(options.accents);
  const title = options.titled === false || !chart.title ? [] : wrap(chart.title, width / 1.08, TITLE_SIZE, 3);
  const subtitle = subtitleOf(chart) ? wrap(subtitleOf(chart), width, IN_DOCUMENT.size, 1) : [];
  const below = extentOf(title, TITLE_SIZE).height + 2;
  const top = below + extentOf(subtitle, IN_DOCUMENT.size).height + 5;
  const align = (options.rightToLeft ?? isMostlyRightToLeft(chart.title + chart.unit)) ? "end" : "start";
  const heading = (lines: string[], y: number, size: number, look: Pick<Text, "ink" | "bold">) =>
    shape(
      "g",
      { "font-size": size },
      textShape({ lines, box: { x: 0, y, width, height: 0 }, align, ...look }, size, palette),
    );
  const patches = (kind: Patch["kind"]) =>
    (overlay.patches ?? []).flatMap((patch) => (patch.kind === kind ? [patchShape(patch, palette)] : []));
  const drawn = [
    ...patches("shade"),
    ...furniture.rules.map((rule) => ruleShape(rule, palette)),
    ...markShapes(plan, palette),
    ...patches("break"),
    ...(legend?.keys ?? []).map(({ box, tone }) => shape("rect", { ...box, ...paint("fill", tone, palette) })),
    ...[...connectorsOf(plan), ...overlay.rules].map((rule) => ruleShape(rule, palette)),
    ...[...furniture.texts, ...labels, ...overlay.texts].map((text) => textShape(text, size, palette)),
  ];
  const frame = {
    xmlns: "http://www.w3.org/2000/svg",
    viewBox: `0 0 ${Math.ceil(width)} ${Math.ceil(top + plan.height)}`,
    role: "img",
    "aria-label": `${chart.title || "Chart"}. ${descriptionOf(chart)}`,
    fill: "currentColor",
    "font-size": size,
    "stroke-width": "0.75",
    direction: "ltr",
  };
  const parts = [
    heading(title, 0, TITLE_SIZE, { ink: "plain", bold: true }),
    heading(subtitle, below, IN_DOCUMENT.size, { ink: "quiet" }),
    shape("g", { transform: `translate(0 ${Math.round(top)})` }, drawn.join("")),
  ];
  return shape("svg", frame, parts.join(""));
}
