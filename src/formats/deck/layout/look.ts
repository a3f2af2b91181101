import type { SeriesColours } from "../../../core/chart/colours.ts";
import type { Chart } from "../../../core/chart.ts";
import { blackOrWhiteOn, type Colour, colourOfHex, contrast, legibleOn, over } from "../../../core/colour.ts";
import type { Content, Draw } from "../../../core/components/component.ts";
import type { Drawing, Part } from "../../../core/drawing/drawing.ts";
import type { Palette } from "../../../core/drawing/palette.ts";
import type { Box } from "../../../core/geometry.ts";
import type { ChartLook } from "../../ooxml/chart.ts";
import type { PreparedPicture } from "../../pictures/prepare.ts";
import type { Fonts } from "../../pptx/fonts.ts";
import type { Shape, Sheet } from "../../pptx/sheet.ts";
import { type Frame, type Paragraph, styleOf, type Typeface } from "../../pptx/text.ts";
import type { Design } from "../design/design.ts";
import type { Style } from "../design/layout-markup.ts";
import { groundIn, roomIn } from "../design/rooms.ts";
import type { SlideOutline } from "../outline.ts";
import type { Fallback } from "./drawn-equations.ts";

/** In points, on a slide of the usual size. */
export const SIZES = {
  title: { smallest: 18, largest: 32 },
  body: { smallest: 14, smallPrint: 16, least: 20, most: 24 },
};

/** A slide with everything in its place. `tooLong` names what does not fit even at the smallest size. */
export type Composed = {
  outline: SlideOutline;
  layout: Sheet;
  items: Item[];
  tooLong: ("title" | "subtitle" | "body" | "picture")[];
};

/** `window` is the part that shows, in shares of the whole. `frame` is the room that it was given. */
type PlacedPicture = { picture: PreparedPicture; description: string; window: Box; frame: Box };

/** Something placed on a slide. Text's `box` is the room for its letters; `slot` is the placeholder that it fills. */
export type Item = { box: Box; slot?: Shape } & (
  | {
      type: "text";
      name: string;
      paragraphs: Paragraph[];
      anchor?: Frame["anchor"];
      card?: Card;
      flows?: boolean;
      fallback?: Fallback;
    }
  | { type: "rule"; fill: Colour }
  | {
      type: "table";
      /** Which of its block's columns it shows. A block that is too wide becomes several tables. */
      columns: number[];
      widths: number[];
      rows: TableRow[];
      padding: number;
    }
  | ({ type: "picture" } & PlacedPicture)
  | { type: "chart"; chart: Chart; look: ChartLook; sizes: { size: number; smallest: number }; colours?: SeriesColours }
  | {
      type: "drawing";
      name: string;
      drawing: Drawing;
      palette: Palette;
      paragraphs: Map<Part, Paragraph[]>;
      /** Why it does not fit its box. */
      misfit: string | null;
    }
  | { type: "number"; style: Style | undefined }
);
export type Card = { fill: Colour; padding: number };
export type TableRow = {
  height: number;
  cells: Paragraph[];
  fill: Colour | undefined;
  below: { colour: Colour; width: number };
};

/** `height` is how much of its box a block used. */
export type Placed = { items: Item[]; height: number; fits: boolean };

export type Materials = {
  design: Design;
  fonts: Fonts;
  pictures: ReadonlyMap<string, PreparedPicture>;
  components: ReadonlyMap<Content, Draw>;
  /** The deck reads from the right. Blocks are placed from the left all the same, and then mirrored. */
  rightToLeft: boolean;
};

/** A template's way with content, read from its body placeholder, at one size of text. */
export type Look = Materials & {
  size: number;
  /** The template's styles for three levels of bullets. */
  levels: [Style, Style, Style];
  heading: Typeface;
  ground: Colour;
  ink: Colour;
  muted: Colour;
  accent: Colour;
  /** The fill of cards. */
  tint: Colour;
  gap: number;
};

export function lookOf(materials: Materials, body: Shape, title: Shape | undefined): Look {
  const first = styleOf(body);
  const stated = first.colour ?? colourOfHex("000000");
  // Of a picture that cannot be decoded no colour is known, but the template's own text colour tells whether it is dark or light.
  const known = groundIn(body.sheet, roomIn(body), body);
  const ground = known ?? blackOrWhiteOn(stated);
  const { accents, unit, textSize } = materials.design;
  // Among a user's own slides, text keeps their colour as long as it can be read at all.
  const wanted = textSize ? Math.min(4.5, contrast(stated, ground)) : 4.5;
  const ink = contrast(stated, ground) < 2 ? blackOrWhiteOn(ground) : legibleOn(stated, ground, wanted);
  const accent = accents.find((one) => contrast(one, ground) >= 1.6) ?? ink;
  return {
    ...materials,
    size: first.size,
    levels: [first, styleOf(body, 1), styleOf(body, 2)],
    heading: title ? styleOf(title).typeface : first.typeface,
    ground,
    ink,
    muted: wanted < 4.5 ? ink : legibleOn(over(ink, ground, 0.72), ground, 4.5),
    accent,
    tint: known ? { ...accent, alpha: 0.09 } : { ...over(accent, ground, 0.06), alpha: 0.88 },
    gap: 20 * unit,
  };
}

/** The accent, dark or light enough to write in. */
export function accentInk({ accent, ground }: Look): Colour {
  return legibleOn(accent, ground, 4);
}
