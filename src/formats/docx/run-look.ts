import type { Marks } from "../content/content.ts";
import { isIllegible } from "../ooxml/illegible.ts";
import { child, children, type Element, localAttribute } from "../ooxml/xml.ts";
import { colourOf, type Ground, highlighted, shaded } from "./ground.ts";
import { isOn, settingOf } from "./markup.ts";
import type { Style, Styles } from "./styles.ts";

const INLINE_CODE = /^(?:inline code|verbatim char|html code|source text)$/;
/** In points, for text of the same size as that before it and for smaller text. Converters nudge words by less. */
const LEAST_SHIFT = { same: 2, smaller: 0.5 };

/** Each draws letters in another colour than their own. */
const EFFECTS = ["outline", "shadow", "emboss", "imprint", "glow", "textOutline", "textFill"];

/** Run properties by name, of which each comes from the nearest place that states it. */
export type Layer = Map<string, Element>;

export type Look = {
  marks: Marks;
  font?: string;
  size?: number;
  /** It is switched off with its pictures and notes, whereas an illegible run hides only its letters. */
  vanishes?: boolean;
};

const layersOfStyles = new WeakMap<Style, Layer>();

export function layerOf(nearestFirst: (Element | undefined)[]): Layer {
  const properties = nearestFirst.flatMap((one) => children(one)).reverse();
  return new Map(properties.map((property) => [property.localName ?? "", property]));
}

export function layerOfStyle(style: Style): Layer {
  const layer = layersOfStyles.get(style) ?? layerOf(style.chain.map((one) => child(one, "rPr")));
  layersOfStyles.set(style, layer);
  return layer;
}

/** How a run looks by its own properties and its style, within the styles of its paragraph and table. */
export function lookOf(
  own: Element | undefined,
  around: Layer[],
  styles: Styles,
  { ground, sizeBefore }: { ground: Ground; sizeBefore?: number },
): Look {
  const style = styles.named(settingOf(own, "rStyle"));
  const [direct, character, defaults] = [layerOf([own]), layerOfStyle(style), layerOfStyle(styles.defaults)];
  const stated = (name: string) => [direct, character, ...around, defaults].find((one) => one.has(name))?.get(name);
  const isSet = (property: Element | undefined) => Boolean(property) && isOn(localAttribute(property, "val") ?? "on");
  // Each style that sets such a property turns it over, so that two undo one another.
  const toggled = (name: string, layers: Layer[]) =>
    direct.has(name) ? isSet(direct.get(name)) : layers.filter((one) => isSet(one.get(name))).length % 2 === 1;
  const all = [character, ...around, defaults];
  const alignment = localAttribute(stated("vertAlign"), "val");
  const shift = pointsOf(localAttribute(stated("position"), "val"));
  const size = pointsOf(localAttribute(stated("sz"), "val"));
  const usual = sizeBefore || pointsOf(localAttribute(all.find((one) => one.has("sz"))?.get("sz"), "val"));
  const least = size > 0 && size < usual * 0.9 ? LEAST_SHIFT.smaller : LEAST_SHIFT.same;
  const vanishes = toggled("vanish", all);
  const ink = colourOf(localAttribute(stated("color"), "val"));
  const behind =
    ink && !EFFECTS.some((name) => isSet(stated(name)))
      ? highlighted(stated("highlight"), shaded(stated("shd"), ground))
      : undefined;
  const marks = {
    // A heading's or a header row's weight is no emphasis.
    bold: toggled("b", [character]),
    italic: toggled("i", [character]),
    code: INLINE_CODE.test(style.name),
    struck: toggled("strike", all) || isSet(stated("dstrike")),
    hidden: vanishes || isIllegible({ points: size || undefined, ink, ground: behind }),
    raised: alignment === "superscript" || (alignment !== "subscript" && shift >= least),
    lowered: alignment === "subscript" || (alignment !== "superscript" && shift <= -least),
  };
  const font = localAttribute(stated("rFonts"), "ascii") ?? localAttribute(stated("rFonts"), "hAnsi");
  return { marks: Object.fromEntries(Object.entries(marks).filter(([, isMarked]) => isMarked)), font, size, vanishes };
}

/** A bare number counts half points. */
function pointsOf(length = "0"): number {
  return Number.parseFloat(length) / (length.endsWith("pt") ? 1 : 2);
}
