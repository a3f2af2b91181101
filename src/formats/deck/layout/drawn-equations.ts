import type { Colour } from "../../../core/colour.ts";
import type { Box } from "../../../core/geometry.ts";
import type { Ink, Step } from "../../maths/boxes.ts";
import { drawEquation } from "../../maths/draw.ts";
import { ommlOf } from "../../maths/omml.ts";
import { fillMarkup } from "../../ooxml/colour.ts";
import { type Markup, xml } from "../../ooxml/xml.ts";
import type { Fonts } from "../../pptx/fonts.ts";
import { positionMarkup } from "../../pptx/markup.ts";
import { measure } from "../../pptx/measure.ts";
import { LINE_HEIGHT, type Paragraph } from "../../pptx/text.ts";

/** What programs other than PowerPoint show of a text: a gap for each displayed equation, and its outlines over that. */
export type Fallback = { paragraphs: Paragraph[]; equations: Drawn[] };
type Drawn = { ink: Ink; box: Box; colour: Colour | undefined; description: string };

const SHARE_ABOVE: Record<string, number> = { ctr: 0.5, b: 1 };
/** An equation may reach this far into the space between paragraphs, in ems. */
const OVERHANG = 0.4;
const UNITS_PER_EM = 2000;

/** Nothing, if the text displays no equation that can be drawn. Its equations are then shown as lines of text. */
export function fallbackOf(paragraphs: Paragraph[], box: Box, anchor: string, fonts: Fonts): Fallback | undefined {
  if (!paragraphs.some(displayedIn)) return undefined;
  const heightOf = (some: Paragraph[]) => measure(some, box.width, fonts).height;
  const top = box.y + (box.height - heightOf(paragraphs)) * (SHARE_ABOVE[anchor] ?? 0);
  const equations: Drawn[] = [];
  const gapped = paragraphs.map((paragraph, at) => {
    const [run, omml] = [paragraph.runs[0], displayedIn(paragraph)];
    const ink = omml && drawEquation(omml.element, fonts.mathsGlyph);
    if (!run || !omml || !ink) return paragraph;
    const room = { width: box.width - paragraph.margin, height: heightOf([paragraph]) };
    const tall = ink.ascent + ink.descent;
    const size = Math.min(run.size, room.width / ink.width, (room.height + OVERHANG * run.size) / tall);
    const [width, height] = [ink.width * size, tall * size];
    const y = top + heightOf(paragraphs.slice(0, at + 1)) - (room.height + height) / 2;
    const x = box.x + paragraph.margin + (room.width - width) / 2;
    equations.push({ ink, box: { x, y, width, height }, colour: run.colour, description: omml.text });
    const gap = {
      ...run,
      text: "\u200b",
      size: room.height / LINE_HEIGHT,
      raised: false,
      lowered: false,
      equation: undefined,
    };
    return { ...paragraph, lineSpacing: 1, runs: [gap] };
  });
  return equations.length > 0 ? { paragraphs: gapped, equations } : undefined;
}

function displayedIn({ runs, bullet }: Paragraph) {
  const [first] = runs;
  const isAlone = !bullet && first?.equation && runs.every(({ equation }) => equation === first.equation);
  return isAlone && first.maths?.display ? ommlOf(first.maths) : undefined;
}

export function drawnEquationMarkup({ ink, box, colour, description }: Drawn, id: number): Markup {
  const units = (ems: number) => Math.round(ems * UNITS_PER_EM);
  const stepMarkup = ({ kind, points }: Step) => {
    const curve = points.length === 2 ? "quadBezTo" : "cubicBezTo";
    const name = { move: "moveTo", line: "lnTo", curve, close: "close" }[kind];
    return xml`<a:${name}>${points.map(([x, y]) => xml`<a:pt x="${units(x)}" y="${units(ink.ascent - y)}"/>`)}</a:${name}>`;
  };
  const paths = ink.outlines.map(
    (steps) =>
      xml`<a:path w="${units(ink.width)}" h="${units(ink.ascent + ink.descent)}">${steps.map(stepMarkup)}</a:path>`,
  );
  return xml`<p:sp>
    <p:nvSpPr><p:cNvPr id="${id}" name="Equation" descr="${description}"/><p:cNvSpPr/><p:nvPr/></p:nvSpPr>
    <p:spPr>
      <a:xfrm>${positionMarkup(box)}</a:xfrm><a:custGeom><a:pathLst>${paths}</a:pathLst></a:custGeom>
      ${fillMarkup(colour)}<a:ln><a:noFill/></a:ln>
    </p:spPr>
  </p:sp>`;
}
