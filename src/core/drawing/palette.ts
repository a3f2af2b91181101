import { blackOrWhiteOn, type Colour, colourOfHex, contrast, legibleOn, over } from "../colour.ts";

/** A drawing names colours by their role, so that it suits any design. */
export type Paint = keyof Palette;

export type Palette = ReturnType<typeof paletteOf>;

/** One accent and greys. Fills that are shades of a theme's colour stay tied to it, and follow a change of theme. */
export function paletteOf({ ink, ground, accent }: Record<"ink" | "ground" | "accent", Colour>) {
  const shade = (colour: Colour, alpha: number): Colour => ({ ...colour, alpha });
  const darkestFill = over(accent, ground, 0.2);
  const status = (hex: string) => legibleOn(colourOfHex(hex), ground, 2.2);
  return {
    ground,
    /** Text, on the ground and on `wash`, `tint` and `soft`. */
    ink: legibleOn(ink, darkestFill, 4.5),
    muted: legibleOn(over(ink, ground, 0.72), darkestFill, 4.5),
    accentInk: legibleOn(accent, darkestFill, 3.6),
    /** The fill of what matters most, and the text on it. */
    accent,
    onAccent: contrast(ground, accent) >= 3.2 ? ground : blackOrWhiteOn(accent),
    /** Lighter fills, from the faintest. */
    wash: shade(ink, 0.06),
    tint: shade(accent, 0.1),
    soft: shade(accent, 0.2),
    /** Hairlines. */
    rule: shade(ink, 0.2),
    /** Lines and marks that are not in the accent. */
    grey: over(ink, ground, 0.45),
    good: status("1E8E4E"),
    warning: status("E09A12"),
    bad: status("CF3A3A"),
  };
}
