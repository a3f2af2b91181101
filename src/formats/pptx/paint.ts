import { type Colour, colourOfHex, contrast, over, type Rgb } from "../../core/colour.ts";
import { type Box, coveredBy } from "../../core/geometry.ts";
import { attribute, child, children, descendants, type Element, numberAttribute } from "../ooxml/xml.ts";
import { ancestryOf, inheritedDecorationsOf, masterOf, type Shape, type Sheet } from "./sheet.ts";

/** "unknown" is a picture, a pattern or an irregular outline: no one colour describes it. */
export type Fill = Colour | "none" | "unknown";

/** What lies behind some text. `inherited` says that the slide itself painted none of it. */
export type Backdrop = { colour: Colour | undefined; inherited: boolean };

const WHITE = colourOfHex("FFFFFF");
const NAMED: Record<string, string> = { white: "FFFFFF", black: "000000", window: "FFFFFF", windowText: "000000" };
const FILLS = /^(no|solid|grad|blip|patt|grp)Fill$/;

export function schemeColour(sheet: Sheet, name: string): Colour | undefined {
  const overrides = ancestryOf(sheet).map(({ root }) => child(root, "clrMapOvr", "overrideClrMapping"));
  const map = overrides.find(Boolean) ?? child(masterOf(sheet).root, "clrMap");
  const definition = children(child(sheet.theme, "clrScheme", attribute(map, name) ?? name))[0];
  const colour = definition?.localName === "schemeClr" ? undefined : colourOf(definition, sheet);
  return colour && { ...colour, scheme: name };
}

/** `given` stands in where a theme's fill leaves the colour to the shape that uses it. */
export function colourOf(element: Element | undefined, sheet: Sheet, given?: Colour): Colour | undefined {
  const value = attribute(element, "val") ?? "";
  const hex = element?.localName === "srgbClr" ? value : (attribute(element, "lastClr") ?? NAMED[value]);
  const named = element?.localName !== "schemeClr" ? undefined : value === "phClr" ? given : schemeColour(sheet, value);
  const base = hex && /^[\da-f]{6}$/i.test(hex) ? colourOfHex(hex) : named;
  return base && children(element).reduce(adjusted, base);
}

/** The fill that `parent` states, if it states one. A gradient counts as its average. */
export function fillIn(parent: Element | undefined, sheet: Sheet): Fill | undefined {
  const fill = children(parent).find(({ localName }) => FILLS.test(localName ?? ""));
  return fill && fillOf(fill, sheet);
}

export function shapeFill({ element, lineage, sheet }: Shape): Fill {
  if (element.localName === "pic") return "unknown";
  const stated = lineage.map((shape) => fillIn(child(shape, "spPr"), sheet)).find(Boolean);
  const styled = lineage.map((shape) => child(shape, "style", "fillRef")).find(Boolean);
  return stated ?? (element.localName === "sp" ? referencedFill(styled, sheet) : "none");
}

/** Undefined for a picture or a pattern. */
export function backgroundColourOf(sheet: Sheet): Colour | undefined {
  const background = ancestryOf(sheet)
    .map(({ root }) => child(root, "cSld", "bg"))
    .find(Boolean);
  const ground = fillIn(child(background, "bgPr"), sheet) ?? referencedFill(child(background, "bgRef"), sheet);
  return ground === "unknown" ? undefined : ground === "none" ? WHITE : over(ground, WHITE);
}

/**
 * The colour under `box`, counting the sheet's own shapes as far as `last`. `seen` is how the background and the
 * design's shapes look there, from a caller who has their pixels.
 */
export function backdropOf(sheet: Sheet, box: Box, last?: Shape, seen?: Colour): Backdrop {
  const isSlide = sheet.root.localName === "sld";
  const own = sheet.shapes.slice(0, last ? sheet.shapes.indexOf(last) + 1 : undefined);
  const design = [...inheritedDecorationsOf(sheet), ...(isSlide ? [] : own.filter(({ placeholder }) => !placeholder))];
  const content = isSlide ? own : own.filter((shape) => shape === last && shape.placeholder);
  const under = ({ colour, inherited }: Backdrop, shape: Shape): Backdrop => {
    const fill = shape === last || coveredBy(box, shape.box) > 0.5 ? shapeFill(shape) : "none";
    if (fill === "none") return { colour, inherited };
    const irregular = shape !== last && (shape.rotated || !isBoxLike(shape));
    return {
      colour: fill === "unknown" || irregular ? undefined : fill.alpha > 0.9 ? fill : colour && over(fill, colour),
      inherited: shape.sheet !== sheet || (Boolean(shape.placeholder) && !fillIn(child(shape.element, "spPr"), sheet)),
    };
  };
  const stated = design.reduce(under, {
    colour: backgroundColourOf(sheet),
    inherited: !child(sheet.root, "cSld", "bg"),
  });
  // A stated colour is exact, and may name the theme's.
  const isTrue = !seen || (stated.colour && contrast(stated.colour, seen) < 1.1);
  return content.reduce(under, isTrue ? stated : { ...stated, colour: seen });
}

function isBoxLike({ element }: Shape): boolean {
  const outline = child(element, "spPr", "prstGeom");
  return outline
    ? /rect|ellipse|homePlate/i.test(attribute(outline, "prst") ?? "")
    : !child(element, "spPr", "custGeom");
}

function fillOf(fill: Element, sheet: Sheet, given?: Colour): Fill {
  if (fill.localName === "noFill") return "none";
  const stops = fill.localName === "solidFill" ? [fill] : descendants(fill, "gs");
  const colours = stops.flatMap((stop) => colourOf(children(stop)[0], sheet, given) ?? []);
  if (colours.length === 0) return "unknown";
  return colours.reduce((mean, colour, index) => ({
    ...over(colour, mean, 1 / (index + 1)),
    alpha: (mean.alpha * index + colour.alpha) / (index + 1),
  }));
}

/** Indexes up to 999 choose one of the theme's fills, and those from 1001 one of its backgrounds. */
function referencedFill(reference: Element | undefined, sheet: Sheet): Fill {
  const index = numberAttribute(reference, "idx") ?? 0;
  const list = child(sheet.theme, "fmtScheme", index > 1000 ? "bgFillStyleLst" : "fillStyleLst");
  const fill = children(list)[(index % 1000) - 1];
  return fill ? fillOf(fill, sheet, colourOf(children(reference)[0], sheet)) : "none";
}

function adjusted(colour: Colour, change: Element): Colour {
  const amount = (numberAttribute(change, "val") ?? 0) / 100_000;
  const each = (map: (channel: number) => number): Colour => {
    const [red, green, blue] = colour.rgb;
    return { rgb: [map(red), map(green), map(blue)], alpha: colour.alpha };
  };
  switch (change.localName) {
    case "alpha":
      return { ...colour, alpha: amount };
    case "shade":
      return each((channel) => (channel ** 2.2 * amount) ** (1 / 2.2));
    case "tint":
      return each((channel) => (channel ** 2.2 * amount + 1 - amount) ** (1 / 2.2));
    case "lumMod":
      return each(relight(colour.rgb, (lightness) => lightness * amount));
    case "lumOff":
      return each(relight(colour.rgb, (lightness) => lightness + amount));
    default:
      return colour;
  }
}

/** Changes the L of HSL, and keeps hue and saturation. */
function relight(rgb: Rgb, change: (lightness: number) => number): (channel: number) => number {
  const before = (Math.max(...rgb) + Math.min(...rgb)) / 2;
  const after = Math.min(1, Math.max(0, change(before)));
  const reach = (lightness: number) => 1 - Math.abs(2 * lightness - 1);
  return (channel) => after + (reach(before) ? ((channel - before) * reach(after)) / reach(before) : 0);
}
