import type { Chart } from "./chart.ts";
import { barPlot, type Plot, piePlot, uprightPlot } from "./chart-svg/plots.ts";
import { colourOf, FONT_SIZE, label, shape, WIDTH, widthOf, wrap } from "./chart-svg/shapes.ts";

const PLOTS = { column: uprightPlot, line: uprightPlot, bar: barPlot, pie: piePlot };

/** Safe to put into a page as it is. Text takes the page's font and colour. */
export function chartToSvg(chart: Chart): string {
  const heading = headingOf(chart);
  const legend = legendOf(chart, heading.bottom);
  const plot = PLOTS[chart.type](chart, legend.bottom + 6);
  const figures = chart.rows.map((row) => row.join(", ")).join("; ");
  const frame = {
    xmlns: "http://www.w3.org/2000/svg",
    viewBox: `0 0 ${WIDTH} ${Math.ceil(plot.bottom + 4)}`,
    role: "img",
    "aria-label": `${chart.title || "Chart"}. ${figures}`,
    fill: "currentColor",
    "font-size": FONT_SIZE,
  };
  return shape("svg", frame, [heading, legend, plot].flatMap(({ shapes }) => shapes).join(""));
}

/** What the figures are in, which for one series is also said by its name. */
export function subtitleOf({ unit, series }: Chart): string {
  const name = series.length === 1 ? (series[0]?.name ?? "") : "";
  return [name, name.includes(unit) ? "" : unit].filter(Boolean).join(", ");
}

function headingOf(chart: Chart): Plot {
  const title = chart.title ? wrap(chart.title, WIDTH * 0.8, 3) : [];
  const shapes = title.map((line, row) =>
    label(line, 0, 14 + row * 19, "start", { "font-size": 14.5, "font-weight": 700 }),
  );
  const [subtitle] = wrap(subtitleOf(chart), WIDTH, 1);
  const bottom = title.length * 19;
  if (!subtitle) return { shapes, bottom };
  return { shapes: [...shapes, label(subtitle, 0, bottom + 13, "start", { opacity: 0.7 })], bottom: bottom + 19 };
}

function legendOf({ series }: Chart, top: number): Plot {
  if (series.length < 2) return { shapes: [], bottom: top };
  let [x, y] = [0, top + 6];
  const shapes = series.flatMap(({ name }, index) => {
    const [text = ""] = wrap(name, WIDTH / 2, 1);
    if (x + widthOf(text) + 16 > WIDTH) [x, y] = [0, y + 18];
    const key = [
      shape("rect", { x, y, width: 10, height: 10, rx: 2, fill: colourOf(index) }),
      label(text, x + 15, y + 9, "start"),
    ];
    x += widthOf(text) + 32;
    return key;
  });
  return { shapes, bottom: y + 14 };
}
