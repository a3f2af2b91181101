import { CHECKBOX_FONT } from "../../../core/marks.ts";
import { runsOfEquation } from "../../pptx/equations.ts";
import type { Fonts } from "../../pptx/fonts.ts";
import { type Extent, measure } from "../../pptx/measure.ts";
import type { Bullet, Paragraph } from "../../pptx/text.ts";
import type { Style } from "../design/layout-markup.ts";
import type { Line, Span } from "../outline.ts";
import { accentInk, type Look } from "./look.ts";

/** Text is fitted to a little less than its room, because another machine may put another font in. */
export const WIDTH_MARGIN = 0.96;
const CODE = { family: "Courier New", reference: "Courier New", eastAsian: "+mn-ea" };
const CHECKBOX = { family: CHECKBOX_FONT, reference: CHECKBOX_FONT, eastAsian: CHECKBOX_FONT };

export function extentOf(paragraphs: Paragraph[], width: number, fonts: Fonts): Extent {
  return measure(paragraphs, width * WIDTH_MARGIN, fonts);
}

/** Whole points from `largest` down to `smallest`. The first is `largest` itself, which the template may state. */
export function sizesBetween(largest: number, smallest: number): number[] {
  const steps = Math.max(0, Math.ceil(largest) - Math.ceil(smallest));
  return [largest, ...Array.from({ length: steps }, (_, step) => Math.ceil(largest) - step - 1)];
}

export function paragraphOf(spans: Span[], style: Style): Paragraph {
  const runs = (spans.length > 0 ? spans : [{ text: "" }]).map(({ bold, italic, code, isMark, ...marked }) => ({
    ...style,
    ...marked,
    raised: isMark || marked.raised,
    bold: !isMark && (bold || style.bold),
    italic: italic || style.italic,
    typeface: code ? CODE : /^[☑☐] $/.test(marked.text) ? CHECKBOX : style.typeface,
  }));
  // An equation on lines of its own stands in the middle, unless it has a bullet to stand by.
  const align = !style.bullet && spans.length === 1 && spans[0]?.maths?.display ? "ctr" : style.align;
  return { ...style, align, runs: runs.flatMap((run) => (run.maths ? runsOfEquation(run.maths, run) : run)) };
}

/** Left-aligned text without a bullet, at a multiple of the body's size. */
export function plainAt(look: Look, scale: number, changes: Partial<Style> = {}): Style {
  const bare = { align: "l", margin: 0, indent: 0, lineSpacing: 1, spaceBefore: 0, spaceAfter: 0, bullet: null };
  const size = Math.round(Math.max(look.size * scale, Math.min(look.size, 12 * look.design.unit)));
  return { ...look.levels[0], ...bare, bold: false, capitals: false, size, colour: look.ink, ...changes };
}

/** In ems, with the space after it. */
function widthOfNumber(last: number): number {
  return last < 10 ? 1.5 : 0.7 + 0.6 * String(last).length;
}

/** Body text in the template's bullets and spacing. `air` is the least space between points, in ems. */
export function bodyParagraphs(lines: Line[], look: Look, air: number): Paragraph[] {
  return lines.map(({ spans, level, marker }, index) => {
    const own = look.levels[level] ?? look.levels[2];
    const size = level === 0 ? look.size : plainAt(look, 0.86).size;
    const scale = size / own.size;
    const spaceBefore = Math.round(Math.max(own.spaceBefore * scale, size * (level === 0 ? air : 0.25)));
    const style = { ...own, size, colour: look.ink, spaceBefore: index === 0 ? 0 : spaceBefore };
    if (marker === null) return paragraphOf(spans, { ...style, bullet: null, margin: level * look.size, indent: 0 });
    const colour = own.bullet?.colour;
    const bullet: Bullet =
      marker === "bullet"
        ? own.bullet && "character" in own.bullet
          ? own.bullet
          : { character: "•", font: "Arial", colour }
        : { from: marker, colour: accentInk(look) };
    const hangs = marker === "bullet" && own.bullet !== null && -own.indent >= size * 0.6 && own.margin >= -own.indent;
    const hang = Math.round(size * (marker === "bullet" ? 1 : widthOfNumber(marker + lines.length - 1)));
    return paragraphOf(spans, { ...style, bullet, ...(!hangs && { margin: hang + level * look.size, indent: -hang }) });
  });
}
