import { formatCodeOf } from "../../../core/chart/numbers.ts";
import { colourOf } from "../../../core/chart-plan/paint.ts";
import { type Axis, type ChartPlan, GREYS } from "../../../core/chart-plan/plan.ts";
import { HOLE } from "../../../core/chart-plan/round.ts";
import { type Markup, xml } from "../xml.ts";
import { lettersMarkup, type Pen, strokeMarkup, textMarkup, titleMarkup } from "./markup.ts";
import type { NativeSeries, Plot } from "./series.ts";

const IDS = { across: 1, up: 2, secondAcross: 3, secondUp: 4 };
const NO_TICKS = xml`<c:majorTickMark val="none"/><c:minorTickMark val="none"/>`;
const DEGREE = 60_000;

/** The plots and their axes. */
export function plotsMarkup(plan: ChartPlan, series: NativeSeries, pen: Pen): Markup {
  const { type, stacked } = plan.chart;
  const { main, second } = plan.axes;
  if (!main) {
    const slices = xml`<c:varyColors val="1"/>${series.markupIn("slices")}<c:firstSliceAng val="0"/>`;
    return type === "pie"
      ? xml`<c:pieChart>${slices}</c:pieChart>`
      : xml`<c:doughnutChart>${slices}<c:holeSize val="${HOLE * 100}"/></c:doughnutChart>`;
  }
  const plot = (kind: Plot, name: string, before: Markup, after?: Markup) => {
    const own = series.markupIn(kind);
    const [across, up] = kind === "second" ? [IDS.secondAcross, IDS.secondUp] : [IDS.across, IDS.up];
    return (
      own.length > 0 &&
      xml`<c:${name}>${before}<c:varyColors val="0"/>${own}${after}<c:axId val="${across}"/><c:axId val="${up}"/></c:${name}>`
    );
  };
  const isStacked = stacked || type === "waterfall";
  const grouping = xml`<c:grouping val="${stacked === "percent" ? "percentStacked" : isStacked ? "stacked" : "clustered"}"/>`;
  const spacing = xml`<c:gapWidth val="${Math.round(plan.gap * 100)}"/><c:overlap val="${isStacked ? 100 : 0}"/>`;
  const plots = [
    plot("areas", "areaChart", grouping),
    plot("bars", "barChart", xml`<c:barDir val="${type === "bar" ? "bar" : "col"}"/>${grouping}`, spacing),
    plot("dots", "scatterChart", xml`<c:scatterStyle val="lineMarker"/>`),
    ...(["lines", "second"] as const).map((kind) =>
      plot(kind, "lineChart", xml`<c:grouping val="standard"/>`, xml`<c:marker val="1"/>`),
    ),
  ];
  const up = valueAxis(main, "up", plan, pen, series);
  if (type === "scatter" && second) return xml`${plots}${valueAxis(second, "across", plan, pen, series)}${up}`;
  const beside = second && [
    categoryAxis("secondAcross", plan, pen, series),
    valueAxis(second, "secondUp", plan, pen, series),
  ];
  return xml`${plots}${categoryAxis("across", plan, pen, series)}${up}${beside}`;
}

const ruleOf = (grey: number, pen: Pen) => xml`<c:spPr>${strokeMarkup(colourOf({ grey }, pen), 0.75)}</c:spPr>`;

function categoryAxis(
  role: "across" | "secondAcross",
  { chart, names }: ChartPlan,
  pen: Pen,
  native: NativeSeries,
): Markup {
  const lying = chart.type === "bar";
  // LibreOffice ignores `tickLblSkip`, and leaves names out by itself only if they are turned, however little.
  const turn = names.slanted ? -45 * DEGREE : names.every > 1 ? -DEGREE / 100 : 0;
  return xml`<c:catAx>
    <c:axId val="${IDS[role]}"/><c:scaling><c:orientation val="${lying ? "maxMin" : "minMax"}"/></c:scaling>
    <c:delete val="${Number(role !== "across")}"/><c:axPos val="${lying ? "l" : "b"}"/>
    <c:numFmt formatCode="${native.formatOf("names") ?? "General"}" sourceLinked="0"/>${NO_TICKS}<c:tickLblPos val="low"/>
    ${ruleOf(GREYS.axis, pen)}${textMarkup(pen, "plain", false, native.isLive ? undefined : xml`<a:bodyPr rot="${turn}" vert="horz"/>`)}
    <c:crossAx val="${role === "across" ? IDS.up : IDS.secondUp}"/><c:crosses val="autoZero"/>
    <c:auto val="0"/><c:lblOffset val="60"/><c:tickLblSkip val="${names.every}"/><c:noMultiLvlLbl val="1"/>
  </c:catAx>`;
}

/** An axis that is not shown is still there, without its figures: LibreOffice would move its series to the other. */
function valueAxis(
  axis: Axis,
  role: "across" | "up" | "secondUp",
  { chart }: ChartPlan,
  pen: Pen,
  native: NativeSeries,
): Markup {
  const { type, stacked, series } = chart;
  const { min, max, step, style, shown } = axis;
  const { isLive } = native;
  const format = native.formatOf(role === "up" ? "main" : "second") ?? formatCodeOf(style);
  // Office counts a 100% stack in fractions.
  const isShare = stacked === "percent" && role === "up";
  const scaled = (value: number) => (isShare ? value / 100 : value);
  const side = role === "secondUp" ? "r" : role === "across" || type === "bar" ? "b" : "l";
  const letters = (name: string) => lettersMarkup(name, pen);
  const turned = xml`<a:bodyPr rot="${role === "up" ? -90 * DEGREE : 0}" vert="horz"/>`;
  const title =
    type === "scatter" && titleMarkup(series[Number(role === "up")]?.name ?? "", letters, undefined, turned);
  return xml`<c:valAx>
    <c:axId val="${IDS[role]}"/>
    <c:scaling><c:orientation val="minMax"/>${!isLive && xml`<c:max val="${scaled(max)}"/><c:min val="${scaled(min)}"/>`}</c:scaling>
    <c:delete val="0"/><c:axPos val="${side}"/>
    ${shown && role !== "secondUp" && xml`<c:majorGridlines>${ruleOf(GREYS.grid, pen)}</c:majorGridlines>`}${title}
    <c:numFmt formatCode="${isShare ? "0%" : format}" sourceLinked="0"/>${NO_TICKS}
    <c:tickLblPos val="${!shown ? "none" : type === "scatter" ? "low" : "nextTo"}"/>
    ${type === "scatter" ? ruleOf(GREYS.axis, pen) : xml`<c:spPr><a:ln><a:noFill/></a:ln></c:spPr>`}${textMarkup(pen, "quiet")}
    <c:crossAx val="${{ across: IDS.up, up: IDS.across, secondUp: IDS.secondAcross }[role]}"/>
    <c:crosses val="${role === "secondUp" || type === "bar" ? "max" : "autoZero"}"/>
    <c:crossBetween val="${type === "area" || type === "scatter" ? "midCat" : "between"}"/>${!isLive && xml`<c:majorUnit val="${scaled(step)}"/>`}
  </c:valAx>`;
}
