import type { PhrasingContent } from "mdast";
import { hexOf } from "../../core/colour.ts";
import { type Drawing, textsOf } from "../../core/drawing/drawing.ts";
import type { Paint, Palette } from "../../core/drawing/palette.ts";
import { pathsOf, variableOf } from "../../core/drawing/svg-paths.ts";
import { styleOfLine, styleOfText } from "../../core/drawing/text-styles.ts";
import { nodesOfWords } from "../../core/markdown/component-words.ts";
import { type Markup, xml } from "../ooxml/xml.ts";

/** Shapes as SVG, and over them the words as ordinary text, in reading order. */
export function drawingInHtml(drawing: Drawing, palette: Palette, set: (nodes: PhrasingContent[]) => Markup[]): Markup {
  const { width, height } = drawing;
  const paints = Object.entries(palette).map(
    ([paint, colour]) =>
      `${variableOf(paint as Paint)}: color-mix(in srgb, #${hexOf(colour)} ${colour.alpha * 100}%, transparent);`,
  );
  const paths = pathsOf(drawing).map(
    ({ d, transform, style, description }) =>
      xml`<path d="${d}" transform="${transform}" style="${cssOf(style)}"${description && xml` role="img" aria-label="${description}"`}/>`,
  );
  const texts = textsOf(drawing).map((shape) => {
    const lines = shape.text.lines.map(
      (line, index) =>
        xml`<p class="${line.inHeadingFont && "display"}" style="${cssOf(styleOfLine(line, index, "pt"))}">${set(nodesOfWords(line.words))}</p>`,
    );
    return xml`<div style="${cssOf(styleOfText(shape, "pt"))}">${lines}</div>`;
  });
  return xml`<figure class="drawing" style="width: ${width}pt; height: ${height}pt; ${paints}"><svg viewBox="0 0 ${width} ${height}">${paths}</svg>${texts}</figure>`;
}

function cssOf(style: Record<string, string>): string {
  return Object.entries(style)
    .map(([name, value]) => `${name.replace(/[A-Z]/g, "-$&").toLowerCase()}: ${value};`)
    .join(" ");
}
