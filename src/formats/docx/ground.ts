import { type Colour, colourOfHex } from "../../core/colour.ts";
import { attribute, child, descendants, type Element, localAttribute } from "../ooxml/xml.ts";
import type { Style } from "./styles.ts";
import type { WordFile } from "./word-file.ts";

/** What lies behind some text. Undefined where no one colour is known to. */
export type Ground = Colour | undefined;

const HIGHLIGHTS: Record<string, string> = { black: "000000", white: "FFFFFF", yellow: "FFFF00" };

/** White, unless the pages have a colour or some drawing may lie behind the text. */
export function groundOfPages(word: WordFile): Ground {
  const parts = [word.main, ...word.partsOf("header"), ...word.partsOf("footer")];
  const isBehind = (element: Element) =>
    element.localName === "background" ||
    /^(?:1|true)$/.test(attribute(element, "behindDoc") ?? "") ||
    /z-index: ?-/.test(attribute(element, "style") ?? "");
  return parts.some((part) => descendants(word.xml(part)).some(isBehind)) ? undefined : colourOfHex("FFFFFF");
}

/** A table's style shades its cells by their place, which is not followed here. */
export function groundOfTable(table: Element, { chain }: Style, behind: Ground): Ground {
  const isStyled = chain.some((style) => descendants(style, "shd").length > 0);
  return isStyled ? undefined : shaded(child(table, "tblPr", "shd"), behind);
}

export function groundOfParagraph(paragraph: Element, { chain }: Style, behind: Ground): Ground {
  return shaded([paragraph, ...chain].map((one) => child(one, "pPr", "shd")).find(Boolean), behind);
}

export function highlighted(highlight: Element | undefined, behind: Ground): Ground {
  const name = localAttribute(highlight, "val") ?? "none";
  return name === "none" ? behind : colourOf(HIGHLIGHTS[name]);
}

export function shaded(shading: Element | undefined, behind: Ground): Ground {
  const [pattern = "clear", fill = "auto"] = ["val", "fill"].map((name) => localAttribute(shading, name));
  if (pattern === "nil") return behind;
  if (pattern !== "clear" || (fill === "auto" && localAttribute(shading, "themeFill"))) return undefined;
  return fill === "auto" ? behind : colourOf(fill);
}

/** Undefined for "auto", which Word picks so that it shows. */
export function colourOf(hex: string | undefined): Colour | undefined {
  return hex && /^[\da-f]{6}$/i.test(hex) ? colourOfHex(hex) : undefined;
}
