import { type Colour, hexOf } from "../../core/colour.ts";
import { type Markup, xml } from "./xml.ts";

export function colourMarkup(colour: Colour): Markup {
  const alpha = colour.alpha < 1 && xml`<a:alpha val="${Math.round(colour.alpha * 100_000)}"/>`;
  return colour.scheme
    ? xml`<a:schemeClr val="${colour.scheme}">${alpha}</a:schemeClr>`
    : xml`<a:srgbClr val="${hexOf(colour)}">${alpha}</a:srgbClr>`;
}

export function fillMarkup(colour: Colour | undefined): Markup {
  return colour ? xml`<a:solidFill>${colourMarkup(colour)}</a:solidFill>` : xml`<a:noFill/>`;
}
