import type { NumberStyle } from "../../../core/chart/model.ts";
import { formatCodeOf } from "../../../core/chart/numbers.ts";
import type { ChartPlan, Label, Side } from "../../../core/chart-plan/plan.ts";
import { hasRightToLeft } from "../../../core/direction.ts";
import { groupBy } from "../../../core/group-by.ts";
import { type Markup, xml } from "../xml.ts";
import { type Column, cacheOf, rangeOf } from "./data.ts";
import { fraction, lettersMarkup, type Pen, textMarkup, UNPAINTED } from "./markup.ts";

/** `cells` hold the labels' words, where those are not the series' own values. */
export type Labelling = { labels: Label[]; style?: NumberStyle; cells?: Column };

const OFFICE_2013 = xml`xmlns:c15="http://schemas.microsoft.com/office/drawing/2012/chart"`;
const POSITIONS: Record<Side, string> = {
  outside: "outEnd",
  "inside-end": "inEnd",
  centre: "ctr",
  above: "t",
  below: "b",
  left: "l",
  right: "r",
};
const ONE_LINE = xml`<a:bodyPr wrap="none" lIns="0" tIns="0" rIns="0" bIns="0" anchor="ctr"/>`;

const flags = (value: boolean, name: boolean) =>
  xml`<c:showLegendKey val="0"/><c:showVal val="${Number(value)}"/><c:showCatName val="0"/><c:showSerName val="${Number(name)}"/><c:showPercent val="0"/><c:showBubbleSize val="0"/>`;

/** The schema allows it one element. */
const extension = (inner: Markup) =>
  xml`<c:extLst><c:ext uri="{CE6537A1-D6FC-4f65-9D91-7224C49458BB}" ${OFFICE_2013}>${inner}</c:ext></c:extLst>`;

/** What most points have is said for the series, so that a row which is added later has it too. */
export function labelsMarkup({ labels, style, cells }: Labelling, plan: ChartPlan, pen: Pen): Markup | false {
  if (labels.length === 0) return false;
  const { type, categories, series } = plan.chart;
  // After a Hebrew or Arabic name, an unseen mark keeps a figure's sign on its left.
  const separator = series.some(({ name }) => hasRightToLeft(name)) ? " \u200e" : " ";
  const lookOf = ({ side, says, ink, bold }: Label) => {
    const position = says === "total" ? "inBase" : POSITIONS[side];
    return xml`${style && xml`<c:numFmt formatCode="${formatCodeOf(style)}" sourceLinked="0"/>`}${UNPAINTED}
      ${textMarkup(pen, ink, bold, ONE_LINE)}${type !== "doughnut" && xml`<c:dLblPos val="${position}"/>`}
      ${flags(!cells && says !== "name", !cells && (says === "name" || says === "both"))}<c:separator>${separator}</c:separator>`;
  };
  const plain = cells ? [] : labels.filter(({ shift }) => !shift);
  const [most = []] = [...groupBy(plain, (label) => lookOf(label).source).values()].sort((a, b) => b.length - a.length);
  const [usual] = most.length > categories.length / 2 ? most : [];
  const points = categories.map((_, at) => {
    const label = labels.find(({ category }) => category === at);
    if (!label) return usual && xml`<c:dLbl><c:idx val="${at}"/><c:delete val="1"/></c:dLbl>`;
    if (usual && most.includes(label)) return false;
    const { shift } = label;
    const layout =
      shift &&
      xml`<c:layout><c:manualLayout><c:x val="${fraction(shift.x, plan.width)}"/><c:y val="${fraction(shift.y, plan.height)}"/></c:manualLayout></c:layout>`;
    return xml`<c:dLbl>
      <c:idx val="${at}"/>${layout}${cells && fieldMarkup(label, pen)}${lookOf(label)}
      ${cells && extension(xml`<c15:showDataLabelsRange val="1"/>`)}
    </c:dLbl>`;
  });
  const isRound = type === "pie" || type === "doughnut";
  const more = cells
    ? xml`<c15:showDataLabelsRange val="${Number(labels.length === categories.length)}"/>`
    : xml`<c15:showLeaderLines val="0"/>`;
  return xml`<c:dLbls>${points}${usual ? lookOf(usual) : flags(false, false)}${!isRound && extension(more)}</c:dLbls>`;
}

/** The cell's words, with a copy for programs that do not look them up. */
function fieldMarkup({ category, lines, ink, bold }: Label, pen: Pen): Markup {
  const id = `{5B1C0A52-0000-4000-8000-${String(category).padStart(12, "0")}}`;
  return xml`<c:tx><c:rich>${ONE_LINE}<a:lstStyle/><a:p>
    <a:pPr>${lettersMarkup("defRPr", pen, ink, bold)}</a:pPr>
    <a:fld id="${id}" type="CELLRANGE">${lettersMarkup("rPr", pen, ink, bold)}<a:t>${lines.join(" ")}</a:t></a:fld>
  </a:p></c:rich></c:tx>`;
}

export function labelCellsMarkup(cells: Column): Markup {
  return xml`<c:ext uri="{02D57815-91ED-43cb-92C2-25804820EDAC}" ${OFFICE_2013}>
    <c15:datalabelsRange><c15:f>${rangeOf(cells)}</c15:f><c15:dlblRangeCache>${cacheOf(cells.texts)}</c15:dlblRangeCache></c15:datalabelsRange>
  </c:ext>`;
}
