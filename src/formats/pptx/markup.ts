import { type Colour, hexOf } from "../../core/colour.ts";
import {
  hasRightToLeft,
  isMostlyRightToLeft,
  languageOfStretch,
  stretchesOf,
  withSignInPlace,
} from "../../core/direction.ts";
import type { Box } from "../../core/geometry.ts";
import type { Marks } from "../../core/marks.ts";
import { readsRightToLeft } from "../../core/wording.ts";
import { MATHS_FONT } from "../maths/omml.ts";
import { colourMarkup, fillMarkup } from "../ooxml/colour.ts";
import { RELATIONSHIPS } from "../ooxml/package.ts";
import { toEmu } from "../ooxml/units.ts";
import { type Markup, xml } from "../ooxml/xml.ts";
import type { Placeholder } from "./sheet.ts";
import type { Bullet, Frame, Paragraph, ParagraphStyle, Run, RunStyle } from "./text.ts";

export const NAMESPACES = xml`xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" xmlns:r="${RELATIONSHIPS}" xmlns:p="http://schemas.openxmlformats.org/presentationml/2006/main"`;

/** A theme's link colour may be lost on a background that was drawn without regard to it. */
const IN_TEXT_COLOUR = xml`<a:extLst><a:ext uri="{A12FA001-AC4F-418D-AE19-62706E023703}">
  <ahyp:hlinkClr xmlns:ahyp="http://schemas.microsoft.com/office/drawing/2018/hyperlinkcolor" val="tx"/>
</a:ext></a:extLst>`;

/** It has Hebrew and Arabic on every system that has PowerPoint. */
const COMPLEX_SCRIPT_FONT = "Arial";

export function contentTypeOf(kind: string): string {
  return `application/vnd.openxmlformats-officedocument.${kind === "theme" ? "" : "presentationml."}${kind}+xml`;
}

export function treeMarkup(shapes: Markup[]): Markup {
  return xml`<p:spTree>
    <p:nvGrpSpPr><p:cNvPr id="1" name=""/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr><p:grpSpPr/>${shapes}
  </p:spTree>`;
}

export function positionMarkup({ x, y, width, height }: Box): Markup {
  return xml`<a:off x="${toEmu(x)}" y="${toEmu(y)}"/><a:ext cx="${toEmu(Math.max(0, width))}" cy="${toEmu(Math.max(0, height))}"/>`;
}

export function placeholderMarkup(placeholder: Placeholder | undefined): Markup {
  if (!placeholder) return xml`<p:nvPr/>`;
  const { type, index } = placeholder;
  return xml`<p:nvPr><p:ph${type !== "obj" && xml` type="${type}"`}${index !== undefined && xml` idx="${index}"`}/></p:nvPr>`;
}

export type ShapeParts = {
  id: number;
  name: string;
  placeholder?: Placeholder;
  /** A placeholder without one lies where its layout puts it. */
  box?: Box;
  outline?: string;
  fill?: Colour;
  /** The children of its text body. */
  text?: Markup;
};

export function shapeMarkup({ id, name, placeholder, box, outline = "rect", fill, text }: ShapeParts): Markup {
  const role = placeholder
    ? xml`<p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr>`
    : xml`<p:cNvSpPr${text && xml` txBox="1"`}/>`;
  return xml`<p:sp>
    <p:nvSpPr><p:cNvPr id="${id}" name="${name}"/>${role}${placeholderMarkup(placeholder)}</p:nvSpPr>
    <p:spPr>
      ${box && xml`<a:xfrm>${positionMarkup(box)}</a:xfrm><a:prstGeom prst="${outline}"><a:avLst/></a:prstGeom>`}
      ${(!placeholder || fill) && xml`${fillMarkup(fill)}<a:ln><a:noFill/></a:ln>`}
    </p:spPr>
    ${text && xml`<p:txBody>${text}</p:txBody>`}
  </p:sp>`;
}

/** Autofit is off: renderers disagree about it, and sizes are already chosen to fit. */
export function frameMarkup({
  insets,
  anchor,
  across,
}: Pick<Frame, "insets" | "anchor"> & { across?: boolean }): Markup {
  return xml`<a:bodyPr${across && xml` vert="horz"`} wrap="square" lIns="${toEmu(insets.left)}" tIns="${toEmu(insets.top)}"
    rIns="${toEmu(insets.right)}" bIns="${toEmu(insets.bottom)}" anchor="${anchor}"><a:noAutofit/></a:bodyPr>`;
}

export type TextOptions = {
  language: string;
  /** The placeholder's style at a level. Only what differs from it is written, so the template stays in charge. */
  inherited?(level: number): ParagraphStyle & RunStyle;
  /** The id of a relationship to an address. */
  link(address: string): string;
  /** For the copy of a shape that programs other than PowerPoint show. */
  isFallback?: boolean;
};

export function paragraphMarkup(paragraph: Paragraph, options: TextOptions): Markup {
  const { language, inherited, link, isFallback } = options;
  const base = inherited?.(paragraph.level);
  const words = paragraph.runs.map(({ text, equation }) => (equation ? "" : text)).join("");
  const rightToLeft = isRightToLeft(words, language, paragraph.bullet !== null || paragraph.margin > 0);
  const runs = paragraph.runs.map((run, at) => {
    const { equation } = run;
    if (equation && !isFallback)
      return (
        equation !== paragraph.runs[at - 1]?.equation &&
        xml`<a14:m>${equation.markup((italic) => equationLook(run, italic, base))}</a14:m>`
      );
    const target = run.link && xml`<a:hlinkClick r:id="${link(run.link)}">${IN_TEXT_COLOUR}</a:hlinkClick>`;
    const text = rightToLeft && equation ? embedded(paragraph.runs, at) : run.text;
    return stretchesOf(text, rightToLeft && !equation).map((stretch) => {
      const attributes = xml` lang="${languageOfStretch(stretch, language)}"${runAttributes(run, base)}${markAttributes(run)}`;
      const font = stretch.rightToLeft && xml`<a:cs typeface="${run.typeface.complexScript ?? COMPLEX_SCRIPT_FONT}"/>`;
      const properties = xml`<a:rPr${attributes}>${runChildren(run, base)}${font}${target}</a:rPr>`;
      return (rightToLeft && !equation ? withSignInPlace(stretch.text) : stretch.text)
        .split(/(\n)/)
        .map(
          (text) =>
            text && (text === "\n" ? xml`<a:br>${properties}</a:br>` : xml`<a:r>${properties}<a:t>${text}</a:t></a:r>`),
        );
    });
  });
  const last = paragraph.runs.at(-1);
  const level = paragraph.level > 0 && xml` lvl="${paragraph.level}"`;
  const direction = (rightToLeft || readsRightToLeft(language)) && xml` rtl="${Number(rightToLeft)}"`;
  // Renderers disagree about the side that an inherited alignment means, once the direction changes.
  const aligned = direction && base ? { ...base, align: "" } : base;
  return xml`<a:p>
    <a:pPr${level}${paragraphAttributes(paragraph, aligned)}${direction}>${paragraphChildren(paragraph, base)}</a:pPr>
    ${runs}${last && xml`<a:endParaRPr lang="${language}"${runAttributes(last, base)}/>`}
  </a:p>`;
}

/** A bullet or an indent stands on the deck's side. A figure or a Latin name by itself reads from the left in any deck. */
export function isRightToLeft(words: string, language: string, isIndented = false): boolean {
  if (isIndented) return readsRightToLeft(language);
  return readsRightToLeft(language) ? hasRightToLeft(words) : isMostlyRightToLeft(words);
}

/** Keeps the runs that stand in for an equation in their order, amid text that reads from the right. */
function embedded(runs: Run[], at: number): string {
  const isEdge = (side: number) => runs[at + side]?.equation !== runs[at]?.equation;
  return `${isEdge(-1) ? "\u202a" : ""}${runs[at]?.text}${isEdge(1) ? "\u202c" : ""}`;
}

function equationLook(run: Run, italic: boolean, base?: RunStyle): Markup {
  const typeface = { family: MATHS_FONT, reference: MATHS_FONT, eastAsian: run.typeface.eastAsian };
  const style = { ...run, italic, typeface };
  return xml`<a:rPr${runAttributes(style, base && { ...base, italic: !italic })}>${runChildren(style, base)}</a:rPr>`;
}

/** A highlighter would hide light letters on a dark design, so highlighted words are underlined heavily. */
function markAttributes({ struck, raised, lowered, underlined, highlighted }: Marks): Markup {
  return xml`
    ${(underlined || highlighted) && xml` u="${highlighted ? "heavy" : "sng"}"`}
    ${struck && xml` strike="sngStrike"`}
    ${(raised || lowered) && xml` baseline="${raised ? 30000 : -25000}"`}`;
}

/** One level of a layout's or master's list of styles. */
export function levelMarkup(style: ParagraphStyle & RunStyle): Markup {
  return xml`<a:lvl${style.level + 1}pPr${paragraphAttributes(style)}>
    ${paragraphChildren(style)}<a:defRPr${runAttributes(style)}>${runChildren(style)}</a:defRPr>
  </a:lvl${style.level + 1}pPr>`;
}

function paragraphAttributes(style: ParagraphStyle, base?: ParagraphStyle): Markup {
  const indented = style.margin !== base?.margin || style.indent !== base.indent;
  const indents = indented && xml` marL="${toEmu(style.margin)}" indent="${toEmu(style.indent)}"`;
  return xml`${indents}${style.align !== base?.align && xml` algn="${style.align}"`}`;
}

function paragraphChildren(style: ParagraphStyle, base?: ParagraphStyle): Markup {
  const changed = (key: keyof ParagraphStyle) => JSON.stringify(style[key]) !== JSON.stringify(base?.[key]);
  return xml`
    ${changed("lineSpacing") && xml`<a:lnSpc><a:spcPct val="${Math.round(style.lineSpacing * 100_000)}"/></a:lnSpc>`}
    ${changed("spaceBefore") && xml`<a:spcBef><a:spcPts val="${Math.round(style.spaceBefore * 100)}"/></a:spcBef>`}
    ${changed("spaceAfter") && xml`<a:spcAft><a:spcPts val="${Math.round(style.spaceAfter * 100)}"/></a:spcAft>`}
    ${changed("bullet") && bulletMarkup(style.bullet)}`;
}

function bulletMarkup(bullet: Bullet): Markup {
  if (!bullet) return xml`<a:buNone/>`;
  const colour = bullet.colour && xml`<a:buClr>${colourMarkup(bullet.colour)}</a:buClr>`;
  return "from" in bullet
    ? xml`${colour}<a:buSzPct val="100000"/><a:buFont typeface="+mn-lt"/><a:buAutoNum type="arabicPeriod" startAt="${bullet.from}"/>`
    : xml`${colour}<a:buFont typeface="${bullet.font}"/><a:buChar char="${bullet.character}"/>`;
}

function runAttributes(style: RunStyle, base?: RunStyle): Markup {
  return xml`
    ${style.size !== base?.size && xml` sz="${Math.round(style.size * 100)}"`}
    ${style.bold !== base?.bold && xml` b="${Number(style.bold)}"`}
    ${style.italic !== (base?.italic ?? false) && xml` i="${Number(style.italic)}"`}
    ${style.capitals !== (base?.capitals ?? false) && xml` cap="${style.capitals ? "all" : "none"}"`}
    ${style.letterSpacing !== (base?.letterSpacing ?? 0) && xml` spc="${Math.round(style.letterSpacing * 100)}"`}`;
}

function runChildren({ colour, typeface }: RunStyle, base?: RunStyle): Markup {
  const recoloured = colour && (!base?.colour || hexOf(colour) !== hexOf(base.colour));
  const fonts = xml`<a:latin typeface="${typeface.reference}"/><a:ea typeface="${typeface.eastAsian}"/>`;
  return xml`${recoloured && fillMarkup(colour)}${typeface.reference !== base?.typeface.reference && fonts}`;
}
