import { isRound } from "../../core/chart/model.ts";
import type { Palette } from "../../core/chart-plan/paint.ts";
import type { ChartPlan } from "../../core/chart-plan/plan.ts";
import type { Box } from "../../core/geometry.ts";
import { CHART_NAMESPACE, DRAWING_NAMESPACE } from "./namespaces.ts";
import type { Links } from "./native-chart/data.ts";
import { fraction, lettersMarkup, type Pen, textMarkup, titleMarkup, UNPAINTED } from "./native-chart/markup.ts";
import { type ChartTitle, drawsOwnLegend, overlayMarkup } from "./native-chart/overlay.ts";
import { plotsMarkup } from "./native-chart/plots.ts";
import { NativeSeries } from "./native-chart/series.ts";
import { type Package, RELATIONSHIPS } from "./package.ts";
import { writeXlsx, XLSX_TYPE } from "./workbook.ts";
import { type Markup, xml } from "./xml.ts";

export { CHART_NAMESPACE, type ChartTitle };

/** `font` is a family, or a theme's font such as "+mn-lt". */
export type ChartLook = Palette & { font: string };

const TYPE = "application/vnd.openxmlformats-officedocument.drawingml";

/** Adds a native chart with its workbook under `folder` ("ppt" or "word"), and returns the chart's part. */
export function addChart(file: Package, folder: string, plan: ChartPlan, look: ChartLook, title?: ChartTitle): string {
  const pen = { ...look, size: plan.size };
  const series = new NativeSeries(plan, pen);
  const part = file.unusedName(`${folder}/charts/chart`);
  const attach = (kind: string, name: string, content: Markup | Uint8Array, type: string) => {
    file.write(name, content, type);
    return file.relate(part, kind, name);
  };
  const workbook = writeXlsx([series.data.worksheet()]);
  const data = attach("package", file.unusedName(`${folder}/embeddings/chartData`, "xlsx"), workbook, XLSX_TYPE);
  const overlay = overlayMarkup(plan, pen, title);
  const shapes =
    overlay &&
    attach("chartUserShapes", file.unusedName(`${folder}/drawings/drawing`), overlay, `${TYPE}.chartshapes+xml`);
  const markup = xml`${chartMarkup(plan, series, pen, title)}${UNPAINTED}${textMarkup(pen)}
    <c:externalData r:id="${data}"><c:autoUpdate val="0"/></c:externalData>${shapes && xml`<c:userShapes r:id="${shapes}"/>`}`;
  return writeChart(file, part, markup);
}

/**
 * Adds a chart to a workbook, drawn from its cells. Their values will change, so nothing is placed by hand or laid over
 * the plot, and Office chooses the scales.
 */
export function addLiveChart(file: Package, plan: ChartPlan, look: ChartLook, links: Links): string {
  const pen = { ...look, size: plan.size };
  const { chart } = plan;
  const letters = (name: string) => lettersMarkup(name, { ...pen, size: pen.size + 2 }, "plain", true);
  const legend =
    (isRound(chart) || (chart.series.length > 1 && chart.type !== "scatter")) &&
    xml`<c:legend><c:legendPos val="${isRound(chart) ? "r" : "b"}"/><c:overlay val="0"/>${textMarkup(pen)}</c:legend>`;
  const markup = xml`<c:chart>
    ${titleMarkup(chart.title, letters)}<c:autoTitleDeleted val="0"/>
    <c:plotArea><c:layout/>${plotsMarkup(plan, new NativeSeries(plan, pen, links), pen)}${UNPAINTED}</c:plotArea>
    ${legend}<c:plotVisOnly val="1"/><c:dispBlanksAs val="gap"/>
  </c:chart>${UNPAINTED}${textMarkup(pen)}`;
  return writeChart(file, file.unusedName("xl/charts/chart"), markup);
}

function writeChart(file: Package, part: string, content: Markup): string {
  const markup = xml`<c:chartSpace xmlns:c="${CHART_NAMESPACE}" xmlns:a="${DRAWING_NAMESPACE}" xmlns:r="${RELATIONSHIPS}">
    <c:roundedCorners val="0"/>${content}
  </c:chartSpace>`;
  file.write(part, markup, `${TYPE}.chart+xml`);
  return part;
}

/** Every part is placed by hand, so that what is laid over the plot meets its marks. */
function chartMarkup(plan: ChartPlan, series: NativeSeries, pen: Pen, title?: ChartTitle): Markup {
  const top = title?.height ?? 0;
  const [across, down] = [plan.width, plan.height + top];
  const edges = xml`<c:xMode val="edge"/><c:yMode val="edge"/>`;
  const placeOf = ({ x, y, width, height }: Box) =>
    xml`${edges}<c:x val="${fraction(x, across)}"/><c:y val="${fraction(y + top, down)}"/><c:w val="${fraction(width, across)}"/><c:h val="${fraction(height, down)}"/>`;
  const layout = (place: Markup) => xml`<c:layout><c:manualLayout>${place}</c:manualLayout></c:layout>`;
  const heading =
    title &&
    !title.rightToLeft &&
    titleMarkup(
      title.words,
      (name) => lettersMarkup(name, { ...pen, size: title.size }, "plain", true),
      layout(xml`${edges}<c:x val="0"/><c:y val="0"/>`),
    );
  const legend =
    plan.legend &&
    !drawsOwnLegend(plan) &&
    xml`<c:legend><c:legendPos val="t"/>${layout(placeOf(plan.legend.box))}<c:overlay val="0"/>${textMarkup(pen)}</c:legend>`;
  return xml`<c:chart>
    ${heading}<c:autoTitleDeleted val="${Number(!heading)}"/>
    <c:plotArea>${layout(xml`<c:layoutTarget val="inner"/>${placeOf(plan.plot)}`)}${plotsMarkup(plan, series, pen)}${UNPAINTED}</c:plotArea>
    ${legend}<c:plotVisOnly val="1"/><c:dispBlanksAs val="gap"/>
  </c:chart>`;
}
