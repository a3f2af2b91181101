import { posix } from "node:path";
import { colourOfHex } from "../../core/colour.ts";
import { settingOf } from "../../formats/docx/markup.ts";
import type { WordFile } from "../../formats/docx/word-file.ts";
import { openTemplate } from "../../formats/export/template/open.ts";
import { ownInThread } from "../../formats/in-thread.ts";
import { isOfficeColour } from "../../formats/ooxml/office-colours.ts";
import { referencesIn } from "../../formats/ooxml/package.ts";
import { attribute, child, children, descendants, type Element, localAttribute } from "../../formats/ooxml/xml.ts";
import { points } from "../../formats/pptx/sheet.ts";
import type { FoundBrand } from "../delivering.ts";
import { readTemplate } from "./stationery.ts";

/** In points. Anything larger is a band or a background. */
const LARGEST_LOGO = { width: 400, height: 160 };
const LEAST_CHROMA = 0.12;

export function brandIn(template: string, name: string): Promise<FoundBrand> {
  return ownInThread(import.meta.url, readBrand, [template, name]);
}

export async function readBrand(template: string, name: string): Promise<FoundBrand> {
  const { word } = openTemplate(await readTemplate(template, name));
  const theme = child(word.rootOf("theme"), "themeElements");
  const [heading, title, body] = ["heading 1", "title", "normal"].map((style) => chainOf(word, style));
  const margins = [...word.partsOf("header"), ...word.partsOf("footer")];
  const accents = children(child(theme, "clrScheme"))
    .filter(({ localName }) => localName?.startsWith("accent"))
    .flatMap((accent) => attribute(child(accent, "srgbClr"), "val") ?? []);
  // Most letterheads keep Office's theme, and set their colours on the headings and in the header.
  const set = [...(heading ?? []), ...(title ?? []), ...margins.map((part) => word.xml(part))].flatMap(coloursSetIn);
  const colours = [...set, ...accents].map((hex) => hex.toUpperCase()).filter((hex) => /^[\dA-F]{6}$/.test(hex));
  return {
    colours: [...new Set(colours)].filter((hex) => !isOfficeColour(hex)),
    fonts: { heading: familyOf(heading, theme), body: familyOf(body, theme) },
    logos: [...new Set(margins.flatMap((part) => logoPartsIn(word, part)))].map((part) => ({
      name: posix.basename(part),
      bytes: word.file.bytes(part),
    })),
  };
}

/** A style's definition, then all that it inherits from. */
function chainOf(word: WordFile, name: string): Element[] {
  const style = children(word.rootOf("styles"), "style").find(
    (each) => settingOf(each, "name")?.toLowerCase() === name,
  );
  return [...(style ? word.styles.named(localAttribute(style, "styleId")).chain : []), ...word.styles.defaults.chain];
}

function familyOf(chain: Element[] = [], theme: Element | undefined): string | undefined {
  return chain
    .map((style) => {
      const fonts = child(style, "rPr", "rFonts");
      const role = localAttribute(fonts, "asciiTheme")?.match(/^(major|minor)/)?.[0];
      return role
        ? attribute(child(theme, "fontScheme", `${role}Font`, "latin"), "typeface")
        : localAttribute(fonts, "ascii");
    })
    .find(Boolean);
}

/** Of text, rules and fills, greys apart. A shade of a theme colour is left to the theme. */
function coloursSetIn(root: Element): string[] {
  return descendants(root)
    .filter((element) => !localAttribute(element, "themeShade") && !localAttribute(element, "themeTint"))
    .flatMap((element) => {
      const names = ["color", "srgbClr"].includes(element.localName ?? "") ? ["val"] : ["fill", "color"];
      return names.flatMap((name) => localAttribute(element, name) ?? []);
    })
    .filter((hex) => {
      const { rgb } = colourOfHex(hex);
      return Math.max(...rgb) - Math.min(...rgb) > LEAST_CHROMA;
    });
}

function logoPartsIn(word: WordFile, part: string): string[] {
  const root = word.xml(part);
  const isSmall = (drawing: Element) => {
    const [extent] = descendants(drawing, "extent");
    return (points(extent, "cx") ?? 0) <= LARGEST_LOGO.width && (points(extent, "cy") ?? 0) <= LARGEST_LOGO.height;
  };
  // Older files draw in VML, which newer ones keep only as a fallback.
  const drawings = descendants(root, "drawing");
  return (drawings.length > 0 ? drawings.filter(isSmall) : descendants(root, "pict"))
    .flatMap(referencesIn)
    .filter(({ element }) => ["blip", "imagedata"].includes(element.localName ?? ""))
    .flatMap(({ id }) => word.file.target(part, id) ?? [])
    .filter((target) => word.file.has(target));
}
