import { colourOfHex, hexOf, legibleOn } from "../../../core/colour.ts";
import {
  attribute,
  child,
  children,
  type Element,
  flagAttribute,
  numberAttribute,
} from "../../../formats/ooxml/xml.ts";
import type { Look } from "../spec/view.ts";

const ALIGNMENTS = ["left", "center", "right"] as const;

/** A stylesheet's cell styles, by their place. Colours of the theme are left at black on white. */
export function looksOf(styles: Element | undefined): Look[] {
  const listed = (list: string, style: Element, id: string) =>
    children(child(styles, list))[numberAttribute(style, id) ?? 0];
  return children(child(styles, "cellXfs"), "xf").map((style) => {
    const font = listed("fonts", style, "fontId");
    const pattern = child(listed("fills", style, "fillId"), "patternFill");
    const fill = attribute(pattern, "patternType") === "solid" ? hexIn(child(pattern, "fgColor")) : undefined;
    const ink = colourOfHex(hexIn(child(font, "color")) ?? "000000");
    const alignment = child(style, "alignment");
    const has = (name: string) => child(font, name) !== undefined && flagAttribute(child(font, name), "val") !== false;
    return {
      bold: has("b"),
      italic: has("i"),
      ink: hexOf(legibleOn(ink, colourOfHex(fill ?? "FFFFFF"), 4.5)),
      fill,
      ruled: (attribute(child(listed("borders", style, "borderId"), "top"), "style") ?? "none") !== "none",
      align: ALIGNMENTS.find((side) => side === attribute(alignment, "horizontal")),
      indent: numberAttribute(alignment, "indent") ?? 0,
      wraps: flagAttribute(alignment, "wrapText") ?? false,
    };
  });
}

function hexIn(colour: Element | undefined): string | undefined {
  return /[\da-f]{6}$/i.exec(attribute(colour, "rgb") ?? "")?.[0];
}
