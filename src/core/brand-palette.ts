import { type Colour, colourOfHex, contrast, distance, hexOf, legibleOn, over } from "./colour.ts";

/** All that a design needs, from however few colours a brand has. Each is in hex, without "#". */
export type Palette = {
  /** Six that can be told apart and seen on white, the brand's own first. */
  accents: string[];
  /** For titles, and to set white text on. */
  deep: string;
  /** For rules, and for text on `deep`. */
  tint: string;
  /** For a small mark on `deep`: one of the brand's colours that stands out there, or else `tint`. */
  highlight: string;
  /** A background that is all but white. */
  page: string;
  /** The main colour, as dark as small text on `page` needs it. */
  link: string;
  ink: string;
  muted: string;
};

const WHITE = colourOfHex("FFFFFF");
const NEAR_BLACK = colourOfHex("12151B");
const GREYS = ["8B95A5", "4A5361", "C3C9D2", "1B1F26", "6A7483"].map(colourOfHex);
/** WCAG's least for small text. */
export const TEXT_CONTRAST = 4.5;
const DEEP_CONTRAST = 11;
/** Low enough to leave a brand's yellow as it is, since no text is set in an accent unchecked. */
const FILL_CONTRAST = 1.4;
const DISTINCT = 0.15;

/** Null for a brand without colours. */
export function paletteOf(colours: string[]): Palette | null {
  const own = colours.map((hex) => colourOfHex(hex.replace("#", "")));
  const [main] = own;
  if (!main) return null;
  const deep = own.slice(1).find((colour) => contrast(colour, WHITE) >= DEEP_CONTRAST) ?? deepShadeOf(main);
  const accents = own.map((colour) => legibleOn(colour, WHITE, FILL_CONTRAST));
  const relatives = [deep, over(main, WHITE, 0.55), ...GREYS.slice(0, 1), over(main, NEAR_BLACK, 0.65), ...GREYS];
  for (const colour of relatives) {
    const isNew = accents.every((other) => distance(colour, other) > DISTINCT);
    if (isNew && contrast(colour, WHITE) >= FILL_CONTRAST) accents.push(colour);
  }
  const tint = over(legibleOn(main, WHITE, 2), WHITE, 0.22);
  const page = rounded(over(main, WHITE, 0.02));
  return {
    accents: [...accents, ...GREYS].slice(0, 6).map(hexOf),
    deep: hexOf(deep),
    tint: hexOf(tint),
    highlight: hexOf(accents.slice(0, own.length).find((colour) => contrast(colour, deep) >= 3) ?? tint),
    page: hexOf(page),
    // A little more, for what rounding to hex takes away.
    link: hexOf(legibleOn(main, page, TEXT_CONTRAST + 0.05)),
    ink: "1F2430",
    muted: "5B6472",
  };
}

/** Yellow and orange turn muddy as they darken, so a bright colour only warms a charcoal. */
function deepShadeOf(colour: Colour): Colour {
  const shade = over(colour, NEAR_BLACK, contrast(colour, WHITE) < 3.5 ? 0.1 : 0.45);
  return legibleOn(shade, WHITE, DEEP_CONTRAST);
}

const rounded = (colour: Colour) => colourOfHex(hexOf(colour));
