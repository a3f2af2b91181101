import { type Colour, over, type Rgb } from "../../../core/colour.ts";
import { type Package, referencesIn } from "../../ooxml/package.ts";
import { child, children, type Element, numberAttribute } from "../../ooxml/xml.ts";
import type { Pixels } from "../../picture-pixels.ts";
import { colourOf } from "../../pptx/paint.ts";
import { ancestryOf, masterOf, type Shape, type Sheet } from "../../pptx/sheet.ts";

/** A `blipFill`, and the part whose relationships it names. `given` is the colour that a theme's fill leaves open. */
export type PictureFill = { element: Element; part: string; given?: Colour };

/** The colour at a place in a shape, given in shares of its width and height. */
export type Sampler = (across: number, down: number) => Colour;

const CLEAR: Colour = { rgb: [0, 0, 0], alpha: 0 };
const FIRST_BACKGROUND = 1001;

export function backgroundFillOf(sheet: Sheet): PictureFill | undefined {
  const painter = ancestryOf(sheet).find(({ root }) => child(root, "cSld", "bg"));
  const background = child(painter?.root, "cSld", "bg");
  const own = child(background, "bgPr", "blipFill");
  if (painter && own) return { element: own, part: painter.part };
  const reference = child(background, "bgRef");
  const fills = children(child(sheet.theme, "fmtScheme", "bgFillStyleLst"));
  const element = fills[(numberAttribute(reference, "idx") ?? 0) - FIRST_BACKGROUND];
  const [part] = sheet.deck.related(masterOf(sheet).part, "theme");
  if (element?.localName !== "blipFill" || !part) return undefined;
  return { element, part, given: colourOf(children(reference)[0], sheet) };
}

export function pictureFillOf({ element, sheet }: Shape): PictureFill | undefined {
  const fill = child(element, "blipFill") ?? child(element, "spPr", "blipFill");
  return fill && { element: fill, part: sheet.part };
}

export function imageOf({ element, part }: PictureFill, deck: Package): string | undefined {
  const blip = referencesIn(element).find((reference) => reference.element.localName === "blip");
  return blip && deck.target(part, blip.id);
}

/** With the fill's crop and recolouring. A tiled picture is a texture, and counts as its average. */
export function samplerOf(fill: PictureFill, pixels: Pixels, sheet: Sheet): Sampler {
  const effects = children(child(fill.element, "blip")).map((effect) => effectOf(effect, sheet, fill.given));
  const at = (across: number, down: number): Colour => {
    if (across < 0 || across >= 1 || down < 0 || down >= 1) return CLEAR;
    const start = (Math.floor(down * pixels.height) * pixels.width + Math.floor(across * pixels.width)) * 4;
    const channel = (offset: number) => (pixels.data[start + offset] ?? 0) / 255;
    const stored: Colour = { rgb: [channel(0), channel(1), channel(2)], alpha: channel(3) };
    return effects.reduce((colour, effect) => effect(colour), stored);
  };
  if (child(fill.element, "tile")) {
    const spots = Array.from({ length: 64 }, (_, index) => at(((index % 8) + 0.5) / 8, (index + 0.5) / 64));
    const mean = spots.reduce((sum, spot, index) => over(spot, sum, 1 / (index + 1)));
    const alpha = spots.reduce((sum, spot) => sum + spot.alpha, 0) / spots.length;
    return () => ({ ...mean, alpha });
  }
  const [crop, stretch] = [child(fill.element, "srcRect"), child(fill.element, "stretch", "fillRect")];
  const axis = (start: string, end: string) => {
    const [from, to, before, after] = [
      share(crop, start),
      share(crop, end),
      share(stretch, start),
      share(stretch, end),
    ];
    return (place: number) => from + ((place - before) / (1 - before - after)) * (1 - from - to);
  };
  const [x, y] = [axis("l", "r"), axis("t", "b")];
  return (across, down) => at(x(across), y(down));
}

function share(element: Element | undefined, name: string, usual = 0): number {
  const stated = numberAttribute(element, name);
  return stated === undefined ? usual : stated / 100_000;
}

function effectOf(effect: Element, sheet: Sheet, given: Colour | undefined): (colour: Colour) => Colour {
  const lightness = ([red, green, blue]: Rgb) => 0.3 * red + 0.59 * green + 0.11 * blue;
  const [dark, light] = children(effect).map((colour) => colourOf(colour, sheet, given));
  const [amount, half, gain] = [share(effect, "amt", 1), share(effect, "bright") / 2, 1 + share(effect, "contrast")];
  const relit = (channel: number) => Math.min(1, Math.max(0, (channel + half - 0.5) * gain + 0.5 + half));
  switch (effect.localName) {
    case "alphaModFix":
      return ({ rgb, alpha }) => ({ rgb, alpha: alpha * amount });
    case "lum":
      return ({ rgb, alpha }) => ({ rgb: [relit(rgb[0]), relit(rgb[1]), relit(rgb[2])], alpha });
    case "duotone":
      return ({ rgb, alpha }) => ({ rgb: dark && light ? over(light, dark, lightness(rgb)).rgb : rgb, alpha });
    default:
      return (colour) => colour;
  }
}
