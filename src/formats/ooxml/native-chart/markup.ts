import { inkOf, type Palette } from "../../../core/chart-plan/paint.ts";
import type { Ink } from "../../../core/chart-plan/plan.ts";
import type { Colour } from "../../../core/colour.ts";
import { isMostlyRightToLeft } from "../../../core/direction.ts";
import { fillMarkup } from "../colour.ts";
import { toEmu } from "../units.ts";
import { type Markup, xml } from "../xml.ts";

/** `size` is in points. `font` is a family, or a theme's font such as "+mn-lt". */
export type Pen = Palette & { size: number; font: string };

export const UNPAINTED = xml`<c:spPr><a:noFill/><a:ln><a:noFill/></a:ln></c:spPr>`;

/** `name` is that of the element: `rPr` for a run, or `defRPr`. */
export function lettersMarkup(name: string, pen: Pen, ink: Ink = "plain", bold = false): Markup {
  return xml`<a:${name} sz="${Math.round(pen.size * 100)}" b="${Number(bold)}">${fillMarkup(inkOf(ink, pen))}<a:latin typeface="${pen.font}"/></a:${name}>`;
}

/** Without it, a Hebrew or Arabic line has its closing punctuation at the wrong end. */
export const directionMarkup = (words: string) => isMostlyRightToLeft(words) && xml` rtl="1"`;

export function textMarkup(pen: Pen, ink?: Ink, bold?: boolean, body = xml`<a:bodyPr/>`): Markup {
  return xml`<c:txPr>${body}<a:lstStyle/><a:p><a:pPr>${lettersMarkup("defRPr", pen, ink, bold)}</a:pPr><a:endParaRPr lang="en-US"/></a:p></c:txPr>`;
}

export function titleMarkup(
  words: string,
  letters: (name: string) => Markup,
  layout?: Markup,
  body = xml`<a:bodyPr/>`,
) {
  return xml`<c:title>
    <c:tx><c:rich>${body}<a:lstStyle/><a:p><a:pPr algn="l"${directionMarkup(words)}>${letters("defRPr")}</a:pPr><a:r>${letters("rPr")}<a:t>${words}</a:t></a:r></a:p></c:rich></c:tx>
    ${layout}<c:overlay val="0"/>
  </c:title>`;
}

export function strokeMarkup(colour: Colour, points: number, dashed = false): Markup {
  return xml`<a:ln w="${toEmu(points)}" cap="${dashed ? "flat" : "rnd"}">${fillMarkup(colour)}${dashed && xml`<a:prstDash val="dash"/>`}<a:round/></a:ln>`;
}

/** A length as a share of the chart's. */
export const fraction = (length: number, whole: number) => Number((length / whole).toFixed(5));
