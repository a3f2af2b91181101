import type { Chart } from "../../core/chart.ts";
import { blackOrWhiteOn, type Colour, over } from "../../core/colour.ts";
import { columnLetters } from "../column-letters.ts";
import { fillMarkup } from "./colour.ts";
import { type Package, RELATIONSHIPS } from "./package.ts";
import { type Worksheet, writeXlsx, XLSX_TYPE } from "./workbook.ts";
import { type Markup, xml } from "./xml.ts";

export const CHART_NAMESPACE = "http://schemas.openxmlformats.org/drawingml/2006/chart";

/** `size` is that of the labels, in points. `font` is a family, or a theme's font such as "+mn-lt". */
export type ChartLook = {
  accents: Colour[];
  ink: Colour;
  ground: Colour;
  size: number;
  font: string;
  /** For a low frame: a pie gets a legend, since names around it would leave it no room. */
  low?: boolean;
};

const SHEET_NAME = "Sheet1";
/** Above this many figures, labels would collide, and an axis with grid lines takes their place. */
const MOST_LABELS = 16;

/** Adds a native chart with its workbook under `folder` ("ppt" or "word"), and returns the chart's part. */
export function addChart(file: Package, folder: string, chart: Chart, look: ChartLook): string {
  const part = file.unusedName(`${folder}/charts/chart`);
  const workbook = file.unusedName(`${folder}/embeddings/chartData`, "xlsx");
  file.write(workbook, writeXlsx([worksheetOf(chart)]), XLSX_TYPE);
  const markup = chartMarkup(chart, look, file.relate(part, "package", workbook));
  file.write(part, markup, "application/vnd.openxmlformats-officedocument.drawingml.chart+xml");
  return part;
}

/** What "Edit Data" opens: categories in column A, and a series in each column after it. */
function worksheetOf({ rows, categories, series }: Chart): Worksheet {
  const cell = (value: number | null = null) => (value === null ? "" : { value, written: String(value) });
  const header = [rows[0]?.[0] ?? "", ...series.map(({ name }) => name)];
  const body = categories.map((category, row) => [category, ...series.map(({ values }) => cell(values[row]))]);
  return { name: SHEET_NAME, rows: [header, ...body], header: 0, remarks: [] };
}

function chartMarkup(chart: Chart, look: ChartLook, workbookId: string): Markup {
  const legend = chart.type === "pie" ? look.low && "r" : chart.series.length > 1 && "b";
  const title = titleMarkup(chart, look);
  return xml`<c:chartSpace xmlns:c="${CHART_NAMESPACE}" xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" xmlns:r="${RELATIONSHIPS}">
    <c:roundedCorners val="0"/>
    <c:chart>
      ${title}<c:autoTitleDeleted val="${title ? 0 : 1}"/>
      <c:plotArea><c:layout/>${plotMarkup(chart, look)}<c:spPr><a:noFill/></c:spPr></c:plotArea>
      ${legend && xml`<c:legend><c:legendPos val="${legend}"/><c:overlay val="0"/>${textMarkup(look)}</c:legend>`}
      <c:plotVisOnly val="1"/><c:dispBlanksAs val="gap"/>
    </c:chart>
    <c:spPr><a:noFill/><a:ln><a:noFill/></a:ln></c:spPr>${textMarkup(look)}
    <c:externalData r:id="${workbookId}"><c:autoUpdate val="0"/></c:externalData>
  </c:chartSpace>`;
}

function titleMarkup({ title, unit, series }: Chart, look: ChartLook): Markup | undefined {
  const subject = title || (series.length === 1 ? (series[0]?.name ?? "") : "");
  const words = subject && unit && !subject.includes(unit) ? `${subject} (${unit})` : subject || unit;
  if (!words) return undefined;
  const properties = xml`sz="${Math.round(look.size * 1.1) * 100}" b="1">${fillMarkup(look.ink)}<a:latin typeface="${look.font}"/>`;
  return xml`<c:title>
    <c:tx><c:rich><a:bodyPr/><a:p><a:r><a:rPr ${properties}</a:rPr><a:t>${words}</a:t></a:r></a:p></c:rich></c:tx>
    <c:overlay val="0"/>
  </c:title>`;
}

function plotMarkup(chart: Chart, look: ChartLook): Markup {
  const series = chart.series.map((_, index) => seriesMarkup(chart, index, look));
  if (chart.type === "pie")
    return xml`<c:pieChart><c:varyColors val="1"/>${series}<c:firstSliceAng val="0"/></c:pieChart>`;
  const axes = xml`<c:axId val="1"/><c:axId val="2"/>`;
  const plot =
    chart.type === "line"
      ? xml`<c:lineChart><c:grouping val="standard"/><c:varyColors val="0"/>${series}<c:marker val="1"/>${axes}</c:lineChart>`
      : xml`<c:barChart>
          <c:barDir val="${chart.type === "bar" ? "bar" : "col"}"/><c:grouping val="${chart.stacked ? "stacked" : "clustered"}"/>
          <c:varyColors val="0"/>${series}<c:gapWidth val="60"/><c:overlap val="${chart.stacked ? 100 : -6}"/>${axes}
        </c:barChart>`;
  return xml`${plot}${axesMarkup(chart, look)}`;
}

function axesMarkup(chart: Chart, look: ChartLook): Markup {
  const lying = chart.type === "bar";
  const rule = (strength: number) =>
    xml`<c:spPr><a:ln w="9525">${fillMarkup(over(look.ink, look.ground, strength))}</a:ln></c:spPr>`;
  const needsScale = !isLabelled(chart) || chart.type === "line";
  // A bar's length is its meaning, so its axis starts at zero.
  const fromZero =
    chart.type !== "line" && chart.series.every(({ values }) => values.every((value) => (value ?? 0) >= 0));
  return xml`<c:catAx>
      <c:axId val="1"/><c:scaling><c:orientation val="${lying ? "maxMin" : "minMax"}"/></c:scaling>
      <c:delete val="0"/><c:axPos val="${lying ? "l" : "b"}"/><c:numFmt formatCode="General" sourceLinked="0"/>
      <c:majorTickMark val="none"/><c:minorTickMark val="none"/><c:tickLblPos val="low"/>
      ${rule(0.35)}${textMarkup(look)}<c:crossAx val="2"/><c:crosses val="autoZero"/>
    </c:catAx>
    <c:valAx>
      <c:axId val="2"/><c:scaling><c:orientation val="minMax"/>${fromZero && xml`<c:min val="0"/>`}</c:scaling>
      <c:delete val="${needsScale ? 0 : 1}"/><c:axPos val="${lying ? "b" : "l"}"/>
      ${needsScale && xml`<c:majorGridlines>${rule(0.12)}</c:majorGridlines>`}
      <c:numFmt formatCode="${numberFormat(chart)}" sourceLinked="0"/>
      <c:majorTickMark val="none"/><c:minorTickMark val="none"/><c:tickLblPos val="nextTo"/>
      <c:spPr><a:ln><a:noFill/></a:ln></c:spPr>${textMarkup(look)}
      <c:crossAx val="1"/><c:crosses val="autoZero"/><c:crossBetween val="between"/>
    </c:valAx>`;
}

function seriesMarkup(chart: Chart, index: number, look: ChartLook): Markup {
  const { name = "", values = [] } = chart.series[index] ?? {};
  const column = columnLetters(index + 1);
  const range = (letter: string) => `${SHEET_NAME}!$${letter}$2:$${letter}$${values.length + 1}`;
  const cache = (items: (string | number | null)[]) =>
    xml`<c:ptCount val="${items.length}"/>${items.map((item, at) => item !== null && xml`<c:pt idx="${at}"><c:v>${item}</c:v></c:pt>`)}`;
  return xml`<c:ser>
    <c:idx val="${index}"/><c:order val="${index}"/>
    <c:tx><c:strRef><c:f>${`${SHEET_NAME}!$${column}$1`}</c:f><c:strCache>${cache([name])}</c:strCache></c:strRef></c:tx>
    ${paintMarkup(chart, index, look)}${isLabelled(chart) && labelsMarkup(chart, index, look)}
    <c:cat><c:strRef><c:f>${range("A")}</c:f><c:strCache>${cache(chart.categories)}</c:strCache></c:strRef></c:cat>
    <c:val><c:numRef><c:f>${range(column)}</c:f><c:numCache><c:formatCode>General</c:formatCode>${cache(values)}</c:numCache></c:numRef></c:val>
    ${chart.type === "line" && xml`<c:smooth val="0"/>`}
  </c:ser>`;
}

function paintMarkup({ type, categories }: Chart, index: number, look: ChartLook): Markup {
  const fill = fillMarkup(accentAt(index, look));
  if (type === "line") {
    const marker =
      categories.length > MOST_LABELS ? xml`<c:symbol val="none"/>` : xml`<c:symbol val="circle"/><c:size val="7"/>`;
    return xml`<c:spPr><a:ln w="34925" cap="rnd">${fill}<a:round/></a:ln></c:spPr>
      <c:marker>${marker}<c:spPr>${fill}<a:ln><a:noFill/></a:ln></c:spPr></c:marker>`;
  }
  if (type !== "pie") return xml`<c:spPr>${fill}</c:spPr><c:invertIfNegative val="0"/>`;
  const edge = xml`<a:ln w="19050">${fillMarkup(look.ground)}</a:ln>`;
  const slices = categories.map(
    (_, slice) =>
      xml`<c:dPt><c:idx val="${slice}"/><c:bubble3D val="0"/><c:spPr>${fillMarkup(accentAt(slice, look))}${edge}</c:spPr></c:dPt>`,
  );
  return xml`${slices}`;
}

function labelsMarkup(chart: Chart, index: number, look: ChartLook): Markup {
  const position = chart.stacked ? "ctr" : chart.type === "line" ? "t" : "outEnd";
  const ink = chart.stacked ? blackOrWhiteOn(accentAt(index, look)) : look.ink;
  return xml`<c:dLbls>
    <c:numFmt formatCode="${numberFormat(chart)}" sourceLinked="0"/><c:spPr><a:noFill/></c:spPr>
    ${textMarkup({ ...look, ink }, true)}<c:dLblPos val="${position}"/>
    <c:showLegendKey val="0"/><c:showVal val="1"/><c:showCatName val="${Number(chart.type === "pie" && !look.low)}"/><c:showSerName val="0"/>
    <c:showPercent val="0"/><c:showBubbleSize val="0"/><c:separator>&#10;</c:separator>
  </c:dLbls>`;
}

function isLabelled({ type, categories, series }: Chart): boolean {
  return categories.length * series.length <= MOST_LABELS && (type !== "line" || series.length === 1);
}

/** Once the accents are used up they come again, paler. */
function accentAt(index: number, { accents, ground, ink }: ChartLook): Colour {
  const accent = accents[index % accents.length] ?? ink;
  return index < accents.length ? accent : over(accent, ground, 0.5);
}

/** As many decimals as the author wrote, and their percent sign. */
function numberFormat({ rows, unit }: Chart): string {
  const cells = rows.slice(1).flatMap((row) => row.slice(1).filter((cell) => /\d/.test(cell)));
  const decimals = Math.max(0, ...cells.map((cell) => /\.(\d+)/.exec(cell)?.[1]?.length ?? 0));
  const percent = unit.trim() === "%" || cells.every((cell) => cell.includes("%"));
  return `#,##0${decimals ? `.${"0".repeat(decimals)}` : ""}${percent ? '"%"' : ""}`;
}

function textMarkup({ size, ink, font }: ChartLook, bold = false): Markup {
  return xml`<c:txPr><a:bodyPr/><a:lstStyle/><a:p>
    <a:pPr><a:defRPr sz="${Math.round(size * 100)}" b="${Number(bold)}">${fillMarkup(ink)}<a:latin typeface="${font}"/></a:defRPr></a:pPr>
    <a:endParaRPr lang="en-US"/>
  </a:p></c:txPr>`;
}
