import { connectorsOf } from "../../../core/chart-plan/marks.ts";
import { colourOf } from "../../../core/chart-plan/paint.ts";
import { type ChartPlan, GREYS, type Patch, type Rule, type Spot, type Text } from "../../../core/chart-plan/plan.ts";
import type { Colour } from "../../../core/colour.ts";
import { withSignsInPlace } from "../../../core/direction.ts";
import { type Box, bottom, right } from "../../../core/geometry.ts";
import { fillMarkup } from "../colour.ts";
import { CHART_NAMESPACE, DRAWING_NAMESPACE } from "../namespaces.ts";
import { toEmu } from "../units.ts";
import { type Markup, xml } from "../xml.ts";
import { directionMarkup, fraction, lettersMarkup, type Pen, strokeMarkup } from "./markup.ts";

/** A title within the chart's frame, which is `height` points taller than its plan for it. */
export type ChartTitle = { words: string; size: number; height: number; rightToLeft?: boolean };

type Filled = { name: string; outline: Markup; colour: Colour };

const ALIGNMENTS = { start: "l", middle: "ctr", end: "r" };
const preset = (name: string) => xml`<a:prstGeom prst="${name}"><a:avLst/></a:prstGeom>`;

/** LibreOffice lists bars that lie side by side in reverse, wherever their legend stands. */
export const drawsOwnLegend = ({ chart }: ChartPlan) => chart.type === "bar" && !chart.stacked;

/**
 * Call-outs, the target and direct names, as shapes within the chart, which move and grow with it. So is a title at
 * the right, since Office places a chart's own by its left edge.
 */
export function overlayMarkup(plan: ChartPlan, pen: Pen, title?: ChartTitle): Markup | undefined {
  const top = title?.height ?? 0;
  const { overlay, labels, chart, width, height } = plan;
  const legend = drawsOwnLegend(plan) ? plan.legend : undefined;
  // Office can only put an area's label in the middle of the area.
  const texts = [...overlay.texts, ...(chart.type === "area" ? labels : []), ...(legend?.texts ?? [])];
  const corner = (name: string, { x, y }: Spot) => {
    const within = (share: number) => Math.max(0, Math.min(1, share));
    return xml`<cdr:${name}><cdr:x>${within(fraction(x, width))}</cdr:x><cdr:y>${within(fraction(y + top, height + top))}</cdr:y></cdr:${name}>`;
  };
  let id = 1;
  const anchored = (box: Box, shape: (id: number, place: Markup) => Markup) => {
    const place = xml`<a:off x="${toEmu(box.x)}" y="${toEmu(box.y + top)}"/><a:ext cx="${toEmu(box.width)}" cy="${toEmu(box.height)}"/>`;
    return xml`<cdr:relSizeAnchor>${corner("from", box)}${corner("to", { x: right(box), y: bottom(box) })}${shape(++id, place)}</cdr:relSizeAnchor>`;
  };
  const ruled = (name: string, rule: Rule) =>
    anchored(boxOf(rule), (id, place) => ruleMarkup(rule, name, id, place, pen));
  const heading = ({ words, size }: ChartTitle) => {
    const text: Text = {
      lines: [words],
      box: { x: 0, y: -top, width, height: top },
      align: "end",
      ink: "plain",
      bold: true,
    };
    return anchored(text.box, (id, place) => wordsMarkup(text, id, place, { ...pen, size }));
  };
  const shapes = [
    ...(title?.rightToLeft ? [heading(title)] : []),
    ...(overlay.patches ?? []).map((patch) =>
      anchored(patch.box, (id, place) => filledMarkup(lookOf(patch, pen), id, place)),
    ),
    ...(legend?.keys ?? []).map(({ box, tone }) =>
      anchored(box, (id, place) =>
        filledMarkup({ name: "Key", outline: preset("rect"), colour: colourOf(tone, pen) }, id, place),
      ),
    ),
    ...connectorsOf(plan).map((rule) => ruled("Connector", rule)),
    ...overlay.rules.map((rule) => ruled(rule.dashed ? "Target" : "Leader", rule)),
    ...texts.map((text) => anchored(roomy(text, width), (id, place) => wordsMarkup(text, id, place, pen))),
  ];
  if (shapes.length === 0) return undefined;
  return xml`<c:userShapes xmlns:c="${CHART_NAMESPACE}" xmlns:a="${DRAWING_NAMESPACE}" xmlns:cdr="http://schemas.openxmlformats.org/drawingml/2006/chartDrawing">${shapes}</c:userShapes>`;
}

function boxOf({ from, to }: Rule): Box {
  const [x, y] = [Math.min(from.x, to.x), Math.min(from.y, to.y)];
  return { x, y, width: Math.abs(to.x - from.x), height: Math.abs(to.y - from.y) };
}

/** A little wider than its words, so that a wider font does not break them. */
function roomy({ box, align }: Text, width: number): Box {
  const spare = { start: width - right(box), end: box.x, middle: 2 * Math.min(box.x, width - right(box)) }[align];
  const extra = Math.max(0, Math.min(spare, box.width * 0.3));
  return { ...box, x: box.x - extra * { start: 0, middle: 0.5, end: 1 }[align], width: box.width + extra };
}

function ruleMarkup({ from, to, tone, dashed }: Rule, name: string, id: number, place: Markup, pen: Pen): Markup {
  const rises = (to.x - from.x) * (to.y - from.y) < 0;
  return xml`<cdr:cxnSp macro="">
    <cdr:nvCxnSpPr><cdr:cNvPr id="${id}" name="${name}"/><cdr:cNvCxnSpPr/></cdr:nvCxnSpPr>
    <cdr:spPr>
      <a:xfrm${rises && xml` flipV="1"`}>${place}</a:xfrm>${preset("line")}
      ${strokeMarkup(colourOf(tone, pen), dashed ? 1.25 : 0.75, dashed)}
    </cdr:spPr>
  </cdr:cxnSp>`;
}

/** Office has nothing behind a plot, so a shade lies over it, lets its words through and has a hole for each bar. */
function holedMarkup(box: Box, holes: Box[]): Markup {
  const outlines = [box, ...holes].map((each) => {
    const [left, far] = [each.x, right(each)].map((x) => toEmu(x - box.x));
    const [upper, lower] = [each.y, bottom(each)].map((y) => toEmu(y - box.y));
    const to = (step: string, x = 0, y = 0) => xml`<a:${step}><a:pt x="${x}" y="${y}"/></a:${step}>`;
    return xml`${to("moveTo", left, upper)}${to("lnTo", far, upper)}${to("lnTo", far, lower)}${to("lnTo", left, lower)}<a:close/>`;
  });
  return xml`<a:custGeom><a:avLst/><a:pathLst><a:path w="${toEmu(box.width)}" h="${toEmu(box.height)}">${outlines}</a:path></a:pathLst></a:custGeom>`;
}

function lookOf(patch: Patch, pen: Pen): Filled {
  return patch.kind === "shade"
    ? { name: "Highlight", outline: holedMarkup(patch.box, patch.behind), colour: { ...pen.ink, alpha: GREYS.shade } }
    : { name: "Axis break", outline: preset("wave"), colour: pen.ground };
}

function filledMarkup({ name, outline, colour }: Filled, id: number, place: Markup): Markup {
  return xml`<cdr:sp macro="" textlink="">
    <cdr:nvSpPr><cdr:cNvPr id="${id}" name="${name}"/><cdr:cNvSpPr/></cdr:nvSpPr>
    <cdr:spPr>
      <a:xfrm>${place}</a:xfrm>${outline}${fillMarkup(colour)}<a:ln><a:noFill/></a:ln>
    </cdr:spPr>
  </cdr:sp>`;
}

function wordsMarkup({ lines, align, ink, bold }: Text, id: number, place: Markup, pen: Pen): Markup {
  const letters = lettersMarkup("rPr", pen, ink, bold);
  const runs = lines.map(
    (line, at) =>
      xml`${at > 0 && xml`<a:br>${letters}</a:br>`}<a:r>${letters}<a:t>${withSignsInPlace(line)}</a:t></a:r>`,
  );
  return xml`<cdr:sp macro="" textlink="">
    <cdr:nvSpPr><cdr:cNvPr id="${id}" name="Label"/><cdr:cNvSpPr txBox="1"/></cdr:nvSpPr>
    <cdr:spPr><a:xfrm>${place}</a:xfrm>${preset("rect")}<a:noFill/></cdr:spPr>
    <cdr:txBody>
      <a:bodyPr vertOverflow="overflow" wrap="square" lIns="0" tIns="0" rIns="0" bIns="0" anchor="ctr"/><a:lstStyle/>
      <a:p><a:pPr algn="${ALIGNMENTS[align]}"${directionMarkup(lines.join(" "))}/>${runs}</a:p>
    </cdr:txBody>
  </cdr:sp>`;
}
