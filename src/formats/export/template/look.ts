import { colourOfHex, contrast } from "../../../core/colour.ts";
import { integerOf, settingOf } from "../../docx/markup.ts";
import type { Style } from "../../docx/styles.ts";
import type { WordFile } from "../../docx/word-file.ts";
import { child, children, descendants, type Element, localAttribute } from "../../ooxml/xml.ts";
import { type Design, designOf } from "../design.ts";
import type { Page } from "./page.ts";
import { bodyStyleOf, styleIdOf } from "./style-names.ts";

/** The first accents of the themes that Office and LibreOffice give every file. They say nothing of a firm. */
const STOCK_ACCENTS = ["4F81BD", "5B9BD5", "4472C4", "156082", "18A303"];
/** Word's size for text whose styles name none, in half points. */
const UNNAMED_SIZE = 20;
const HEX = /^[\da-f]{6}$/i;
const LEAST_SATURATION = 0.12;
/** A paler colour is a ground, and a bar in it would hardly show. */
const LEAST_CONTRAST = 1.5;
const LINK_COLOURS = ["0000FF", "0563C1", "000080"];

/** A template's colours and type, for all that it has no style for. */
export function designOfTemplate(word: WordFile, page: Page): Design {
  const theme = child(word.rootOf("theme"), "themeElements");
  const [body, ...headings] = [
    bodyStyleOf(word),
    ...["heading 1", "title", "heading 2"].map((name) => styleIdOf(word, name)),
  ].map((id) => word.styles.named(id));
  const chainOf = (style: Style | undefined) => [...(style?.chain ?? []), ...word.styles.defaults.chain];
  const fontOf = (style: Style | undefined) =>
    chainOf(style)
      .map((each) => familyOf(child(each, "rPr", "rFonts"), theme))
      .find(Boolean);
  const size = chainOf(body)
    .map((each) => integerOf(each, "rPr", "sz"))
    .find(Boolean);
  const heading = headings.find(({ chain }) => chain.length > 0);
  const fonts = { body: fontOf(body) ?? "Times New Roman", heading: heading && fontOf(heading) };
  return { ...designOf({ accents: accentsOf(word, page, headings), fonts }), size: (size ?? UNNAMED_SIZE) / 2 };
}

/** In hex, by their names: "accent1" to "accent6". */
export function themeColoursOf(word: WordFile): Record<string, string> | undefined {
  const scheme = child(word.rootOf("theme"), "themeElements", "clrScheme");
  const accents = children(scheme).flatMap((colour) => {
    const [name, hex] = [colour.localName ?? "", localAttribute(child(colour, "srgbClr"), "val") ?? ""];
    return name.startsWith("accent") && HEX.test(hex) ? [[name, hex.toUpperCase()]] : [];
  });
  return scheme && Object.fromEntries(accents);
}

function familyOf(fonts: Element | undefined, theme: Element | undefined): string | undefined {
  const role = localAttribute(fonts, "asciiTheme")?.slice(0, "major".length);
  const themed = role && localAttribute(child(theme, "fontScheme", `${role}Font`, "latin"), "typeface");
  return themed || localAttribute(fonts, "ascii");
}

/** Those of its theme, if that is its own. Else the colours of its headings, then those of its letterhead. */
function accentsOf(word: WordFile, page: Page, headings: Style[]): string[] {
  const themed = Object.values(themeColoursOf(word) ?? {});
  if (themed[0] && !STOCK_ACCENTS.includes(themed[0])) return themed;
  const ofHeadings = headings.map(({ chain }) => chain.map((each) => settingOf(each, "rPr", "color")).find(Boolean));
  const letterhead = [...page.parts.map(({ part }) => word.xml(part)), child(word.body, "p")];
  const used = [...ofHeadings, ...letterhead.flatMap((root) => descendants(root).flatMap(coloursOf))];
  const own = [...new Set(used.flatMap((hex) => (hex && isColourful(hex) ? hex.toUpperCase() : [])))];
  return own.length > 0 ? own.filter((hex, at) => !own.slice(0, at).some((other) => isLike(hex, other))) : themed;
}

function coloursOf(element: Element): (string | undefined)[] {
  const isColour = element.localName === "color" || element.localName === "srgbClr";
  return (isColour ? ["val"] : ["fill", "color"]).map((name) => localAttribute(element, name));
}

function isColourful(hex: string): boolean {
  if (!HEX.test(hex) || LINK_COLOURS.includes(hex.toUpperCase())) return false;
  const colour = colourOfHex(hex);
  const saturation = Math.max(...colour.rgb) - Math.min(...colour.rgb);
  return saturation >= LEAST_SATURATION && contrast(colour, colourOfHex("FFFFFF")) >= LEAST_CONTRAST;
}

/** Too close to tell two series apart by. */
function isLike(one: string, other: string): boolean {
  const [a, b] = [colourOfHex(one).rgb, colourOfHex(other).rgb];
  return Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]) < 0.3;
}
