import type { Colour } from "../../../core/colour.ts";
import type { Box } from "../../../core/geometry.ts";
import { type Markup, xml } from "../../ooxml/xml.ts";
import { frameMarkup, levelMarkup, NAMESPACES, shapeMarkup, treeMarkup } from "../../pptx/markup.ts";
import type { Placeholder } from "../../pptx/sheet.ts";
import type { Frame, ParagraphStyle, RunStyle } from "../../pptx/text.ts";

export type Style = ParagraphStyle & RunStyle;

/** A placeholder to be made. Without `levels` it takes its style from the master. */
export type SlotPlan = {
  name: string;
  placeholder: Placeholder;
  box: Box;
  anchor: string;
  levels: Style[];
  /** For a title that is a bar of its own, and runs across whatever the master says. */
  bar?: { fill: Colour | undefined; insets: Frame["insets"] };
};

export type LayoutPlan = {
  name: string;
  type: "title" | "secHead" | "obj" | "twoObj" | "titleOnly";
  background: Markup | undefined;
  showsMaster: boolean;
  /** Shapes, then any placeholders that are taken over whole. */
  shapes: Markup[];
  slots: SlotPlan[];
};

export const NO_INSETS = { left: 0, top: 0, right: 0, bottom: 0 };
export const FIRST_SLOT_ID = 9000;

export function layoutMarkup({ name, type, background, showsMaster, shapes, slots }: LayoutPlan): Markup {
  return xml`<p:sldLayout ${NAMESPACES} type="${type}" preserve="1" showMasterSp="${Number(showsMaster)}">
    <p:cSld name="${name}">${background}${treeMarkup([...shapes, ...slots.map(slotMarkup)])}</p:cSld>
    <p:clrMapOvr><a:masterClrMapping/></p:clrMapOvr>
  </p:sldLayout>`;
}

export function slotMarkup({ name, placeholder, box, anchor, levels, bar }: SlotPlan, index: number): Markup {
  const prompt = placeholder.type === "ftr" ? undefined : xml`<a:r><a:rPr lang="en-US"/><a:t>${name}</a:t></a:r>`;
  const text = xml`${frameMarkup({ insets: bar?.insets ?? NO_INSETS, anchor, across: bar !== undefined })}<a:lstStyle>${levels.map(levelMarkup)}</a:lstStyle>
    <a:p>${placeholder.type === "sldNum" ? slideNumberField("‹#›") : prompt}</a:p>`;
  return shapeMarkup({ id: FIRST_SLOT_ID + index, name, placeholder, box, fill: bar?.fill, text });
}

export function slideNumberField(shown: string): Markup {
  return xml`<a:fld id="{5C1D7E3A-94B2-4F60-8A17-2E6B0D4C9F35}" type="slidenum"><a:rPr lang="en-US"/><a:t>${shown}</a:t></a:fld>`;
}

/** Unadorned text in one of the theme's two fonts. */
export function plainStyle(font: "heading" | "body", size: number, colour: Colour | undefined): Style {
  const theme = font === "heading" ? "+mj" : "+mn";
  return {
    level: 0,
    align: "l",
    margin: 0,
    indent: 0,
    lineSpacing: 1,
    spaceBefore: 0,
    spaceAfter: 0,
    bullet: null,
    size,
    bold: false,
    italic: false,
    capitals: false,
    letterSpacing: 0,
    typeface: { family: "", reference: `${theme}-lt`, eastAsian: `${theme}-ea` },
    colour,
  };
}

/** Five levels of bullets that follow from the style of plain text. */
export function bulletLevels(base: Style, accent: Colour | undefined): Style[] {
  const step = Math.round(base.size * 1.1);
  return [0, 1, 2, 3, 4].map((level) => ({
    ...base,
    level,
    size: Math.round(base.size * (level === 0 ? 1 : level === 1 ? 0.86 : 0.78)),
    margin: step * (level + 1),
    indent: -step,
    spaceBefore: Math.round(base.size * (level === 0 ? 0.6 : 0.25)),
    bullet: { character: level === 0 ? "•" : "–", font: "Arial", colour: accent },
  }));
}
