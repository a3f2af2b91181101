import type { Chart } from "../chart/model.ts";
import { axisBeside, axisFrom, axisOver, stepsAlong, zeroFor } from "./axis.ts";
import { SHARE_STYLE } from "./figures.ts";
import type { Axis, Figure } from "./plan.ts";

/** Columns keep below this share of the plot, and a line in another unit above it, when both carry their figures. */
const COLUMNS_END = 0.58;
const LINE_BAND = { from: 0.76, to: 0.98 };
/** An axis that nobody sees may end close to the data. */
const HIDDEN_STEPS = 20;
/** A waterfall whose levels all lie above this share of the highest has its totals cut, or its steps would be slivers. */
const CUT_FROM = 0.7;

/** `length` is the room along the axes. `shown` is false where every mark carries its figure. */
export function axesOf(
  chart: Chart,
  figures: Figure[],
  { length, size }: { length: number; size: number },
  shown: boolean,
): { main: Axis; second?: Axis } {
  const { type, series, stacked, target } = chart;
  const isApart = (figure: Figure) => series[figure.series]?.line === "own-axis";
  const style = series.find(({ line }) => !line)?.style ?? SHARE_STYLE;
  const values = [
    ...figures.filter((figure) => !isApart(figure)).map(({ to }) => to),
    ...(target ? [target.value] : []),
  ];
  const steps = stepsAlong(length, [0, ...values], style, size, type === "bar");
  const isShown = shown || type === "line" || type === "area";
  const main =
    stacked === "percent"
      ? axisFrom(0, 100, steps < 4 ? 50 : 25, SHARE_STYLE)
      : axisOver([...values, ...floorOf(chart, values)], style, isShown ? steps : HIDDEN_STEPS);
  const apart = figures.filter(isApart).map(({ to }) => to);
  const ownStyle = series.find(({ line }) => line === "own-axis")?.style;
  if (!ownStyle || apart.length === 0) return { main: isShown ? main : { ...main, style, shown: false } };
  if (isShown) return { main, second: axisBeside(main, apart, ownStyle) };
  const [least, most] = [Math.min(...apart), Math.max(...apart)];
  // A line that hardly moves is not stretched until it seems to.
  const span = Math.max(most - least, Math.abs(most) / 4) || 1;
  const whole = span / (LINE_BAND.to - LINE_BAND.from);
  const min = least - whole * LINE_BAND.from;
  return {
    main: { ...main, max: main.min + (main.max - main.min) / COLUMNS_END, style, shown: false },
    second: { ...axisFrom(min, min + whole, whole, ownStyle), style: ownStyle, shown: false },
  };
}

/** What the axis must reach besides the figures. */
function floorOf({ type }: Chart, values: number[]): number[] {
  if (type === "line") return zeroFor(values);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const isCut = type === "waterfall" && least < most && least > most * CUT_FROM;
  return [isCut ? least - (most - least) * 0.6 : 0];
}
