import { type Colour, colourOfHex } from "../../core/colour.ts";
import { isIllegible } from "../ooxml/illegible.ts";
import type { Style } from "./styles.ts";

/** How an element's letters are drawn, as far as that is known. */
export type Paint = { points?: number; ink?: Colour; ground?: Colour; isFaded?: boolean };

export const PLAIN_PAGE: Paint = { ink: colourOfHex("000000"), ground: colourOfHex("FFFFFF") };

const NAMED: Record<string, string> = { white: "#fff", black: "#000", transparent: "rgba(0,0,0,0)" };
/** A browser gives these a colour or a size of its own. */
const OWN_LOOK = /^(?:a|mark|button|input|select|textarea|dialog|svg)$/;

export function paintOf(element: Element, style: Style, inherited: Paint): Paint {
  const outer = OWN_LOOK.test(element.localName) ? {} : inherited;
  const ink = style.color ?? element.getAttribute("color") ?? element.getAttribute("text");
  const isDecorated = Object.keys(style).some((name) =>
    /^(?:-webkit-)?text-(?:shadow|stroke|fill)|^color-scheme/.test(name),
  );
  return {
    points: style.font ? undefined : pointsOf(style["font-size"], outer.points),
    ink: isDecorated ? undefined : ink ? colourOf(ink) : outer.ink,
    ground: isDecorated ? undefined : groundOf(element, style, outer.ground),
    isFaded: inherited.isFaded || (style.opacity === "0" && !style.animation && !style["animation-name"]),
  };
}

export function isUnseen(paint: Paint): boolean {
  return paint.isFaded || isIllegible(paint);
}

/** Unknown for an element that may have been moved over a picture. */
function groundOf(element: Element, style: Style, outer: Colour | undefined): Colour | undefined {
  if (style["background-image"] || element.hasAttribute("background")) return undefined;
  const stated = style["background-color"] ?? style.background ?? element.getAttribute("bgcolor");
  if (stated) {
    const isPlain = !style.background || colourOf(style.background);
    const colour = isPlain ? colourOf(stated) : undefined;
    return colour?.alpha === 1 ? colour : undefined;
  }
  const isMoved = style.position || style.display?.includes("grid") || style.margin?.includes("-");
  return isMoved ? undefined : outer;
}

function pointsOf(size: string | undefined, outer: number | undefined): number | undefined {
  if (!size) return outer;
  const [, amount, unit] = /^([\d.]+)(px|pt|em|%|)$/.exec(size) ?? [];
  if (Number(amount) === 0 || unit === "pt") return Number(amount);
  if (unit === "px") return Number(amount) * 0.75;
  return unit && outer !== undefined ? (outer * Number(amount)) / (unit === "%" ? 100 : 1) : undefined;
}

function colourOf(written: string): Colour | undefined {
  const value = Object.hasOwn(NAMED, written.toLowerCase()) ? (NAMED[written.toLowerCase()] ?? "") : written;
  if (/^#[\da-f]{3}$/i.test(value)) return colourOfHex(value.slice(1).replace(/./g, "$&$&"));
  if (/^#[\da-f]{6}$/i.test(value)) return colourOfHex(value.slice(1));
  if (!/^rgba?\([\d\s.,/]+\)$/.test(value)) return undefined;
  const [red = 0, green = 0, blue = 0, alpha = 1] = (value.match(/[\d.]+/g) ?? []).map(Number);
  return { rgb: [red / 255, green / 255, blue / 255], alpha };
}
