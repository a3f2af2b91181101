import { colourOf } from "../../../core/chart-plan/paint.ts";
import { type ChartPlan, GREYS, type Patch, type Rule, type Spot, type Text } from "../../../core/chart-plan/plan.ts";
import { withSignsInPlace } from "../../../core/direction.ts";
import { type Box, bottom, right } from "../../../core/geometry.ts";
import { fillMarkup } from "../colour.ts";
import { toEmu } from "../units.ts";
import { type Markup, xml } from "../xml.ts";
import {
  CHART_NAMESPACE,
  DRAWING_NAMESPACE,
  directionMarkup,
  fraction,
  lettersMarkup,
  type Pen,
  strokeMarkup,
} from "./markup.ts";

const ALIGNMENTS = { start: "l", middle: "ctr", end: "r" };

/**
 * Call-outs, the target and direct names, as shapes within the chart, which move and grow with it. `top` is the
 * height of its title.
 */
export function overlayMarkup(plan: ChartPlan, top: number, pen: Pen): Markup | undefined {
  const { overlay, labels, chart, width, height } = plan;
  // Office can only put an area's label in the middle of the area.
  const texts = [...overlay.texts, ...(chart.type === "area" ? labels : [])];
  const { patches = [] } = overlay;
  if (texts.length + overlay.rules.length + patches.length === 0) return undefined;
  const corner = (name: string, { x, y }: Spot) => {
    const within = (share: number) => Math.max(0, Math.min(1, share));
    return xml`<cdr:${name}><cdr:x>${within(fraction(x, width))}</cdr:x><cdr:y>${within(fraction(y + top, height + top))}</cdr:y></cdr:${name}>`;
  };
  const anchored = (box: Box, shape: (place: Markup) => Markup) => {
    const place = xml`<a:off x="${toEmu(box.x)}" y="${toEmu(box.y + top)}"/><a:ext cx="${toEmu(box.width)}" cy="${toEmu(box.height)}"/>`;
    return xml`<cdr:relSizeAnchor>${corner("from", box)}${corner("to", { x: right(box), y: bottom(box) })}${shape(place)}</cdr:relSizeAnchor>`;
  };
  const rules = overlay.rules.map((rule, at) => anchored(boxOf(rule), (place) => ruleMarkup(rule, at + 2, place, pen)));
  const words = texts.map((text, at) =>
    anchored(roomy(text, width), (place) => wordsMarkup(text, rules.length + at + 2, place, pen)),
  );
  const patched = patches.map((patch, at) =>
    anchored(patch.box, (place) => patchMarkup(patch, rules.length + words.length + at + 2, place, pen)),
  );
  return xml`<c:userShapes xmlns:c="${CHART_NAMESPACE}" xmlns:a="${DRAWING_NAMESPACE}" xmlns:cdr="http://schemas.openxmlformats.org/drawingml/2006/chartDrawing">${patched}${rules}${words}</c:userShapes>`;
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

function ruleMarkup({ from, to, tone, dashed }: Rule, id: number, place: Markup, pen: Pen): Markup {
  const rises = (to.x - from.x) * (to.y - from.y) < 0;
  return xml`<cdr:cxnSp macro="">
    <cdr:nvCxnSpPr><cdr:cNvPr id="${id}" name="${dashed ? "Target" : "Leader"}"/><cdr:cNvCxnSpPr/></cdr:nvCxnSpPr>
    <cdr:spPr>
      <a:xfrm${rises && xml` flipV="1"`}>${place}</a:xfrm><a:prstGeom prst="line"><a:avLst/></a:prstGeom>
      ${strokeMarkup(colourOf(tone, pen), dashed ? 1.25 : 0.75, dashed)}
    </cdr:spPr>
  </cdr:cxnSp>`;
}

/** Office has nothing behind a plot, so a shade lies over it and lets it through. */
function patchMarkup({ kind }: Patch, id: number, place: Markup, pen: Pen): Markup {
  const [name, outline, colour] =
    kind === "shade" ? ["Highlight", "rect", { ...pen.ink, alpha: GREYS.shade }] : ["Axis break", "wave", pen.ground];
  return xml`<cdr:sp macro="" textlink="">
    <cdr:nvSpPr><cdr:cNvPr id="${id}" name="${name}"/><cdr:cNvSpPr/></cdr:nvSpPr>
    <cdr:spPr>
      <a:xfrm>${place}</a:xfrm><a:prstGeom prst="${outline}"><a:avLst/></a:prstGeom>${fillMarkup(colour)}<a:ln><a:noFill/></a:ln>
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
    <cdr:spPr><a:xfrm>${place}</a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom><a:noFill/></cdr:spPr>
    <cdr:txBody>
      <a:bodyPr vertOverflow="overflow" wrap="square" lIns="0" tIns="0" rIns="0" bIns="0" anchor="ctr"/><a:lstStyle/>
      <a:p><a:pPr algn="${ALIGNMENTS[align]}"${directionMarkup(lines.join(" "))}/>${runs}</a:p>
    </cdr:txBody>
  </cdr:sp>`;
}
