import type { Box } from "../geometry.ts";
import { type Span, shifted } from "../marks.ts";
import type { Paint } from "./palette.ts";

/** Shapes in points, from a top left corner of 0, 0. Slides, Word, the page and PDF each set the same drawing. */
export type Drawing = { width: number; height: number; parts: Part[] };

/** Later parts lie on top. Those with text come in the order in which they are read. */
export type Part = Shape | Icon | Connector;

export type Point = { x: number; y: number };
export type Stroke = { paint: Paint; width: number; dashed?: boolean };

/** Presets keep Office's names, and so their handles. `radius` and `tip` are in points; `share` of a pie is from 0 to 1. */
export type Outline =
  | { preset: "rect" | "ellipse" | "diamond" }
  | { preset: "roundRect"; radius: number }
  | { preset: "chevron" | "homePlate"; tip: number; pointsLeft?: boolean }
  | { preset: "pie"; share: number }
  /** Its corners are shares of the box's width and height. */
  | { preset: "polygon"; corners: Point[] };

/** With neither fill nor stroke, it is a text box. Without an outline, it is a rectangle. */
export type Shape = Described & {
  type: "shape";
  box: Box;
  outline?: Outline;
  fill?: Paint;
  stroke?: Stroke;
  text?: Text;
};

/** What a part says by its form or place alone, for those who cannot see it. */
type Described = { description?: string };

/** `paths` are SVG path data on a grid of 24, to be stroked. */
export type Icon = { type: "icon"; box: Box; name: string; paths: string[]; paint: Paint };

export type Side = "top" | "left" | "bottom" | "right";
export type Anchor = { shape: Shape; side: Side };

/** A line through `points`. It is glued to the shapes at its ends where the format can do so. */
export type Connector = Described & {
  type: "connector";
  points: Point[];
  stroke: Stroke;
  arrow?: boolean;
  from?: Anchor;
  to?: Anchor;
};

export type Text = { lines: Line[]; anchor?: "top" | "middle" | "bottom"; padding?: Point };

/** A paragraph. It is in ink and the body's font, at the start of the line, unless it says otherwise. */
export type Line = {
  words: Words;
  size: number;
  paint?: Paint;
  bold?: boolean;
  inHeadingFont?: boolean;
  align?: "start" | "centre" | "end";
  bullet?: boolean;
  spaceBefore?: number;
};

/** `isMark` is set on the mark of a source or note, and `isCount` on a number that code gave, such as a step's. */
export type Words = (Omit<Span, "type"> & { isMark?: boolean; isCount?: boolean })[];

export function plain(words: Words): string {
  return words
    .flatMap((span) => (span.isMark ? [] : shifted(span)))
    .join("")
    .trim();
}

export function textsOf({ parts }: Drawing): (Shape & { text: Text })[] {
  return parts.filter((part): part is Shape & { text: Text } => part.type === "shape" && part.text !== undefined);
}

/** The numbers that code gave, which its Markdown does not have. */
export function countsIn(drawing: Drawing): string[] {
  const spans = textsOf(drawing).flatMap(({ text }) => text.lines.flatMap(({ words }) => words));
  return spans.flatMap(({ isCount, text }) => (isCount ? text : []));
}

/** The room for a shape's letters. Office keeps them clear of a preset's tips and curves, and so does this. */
export function textRoomOf({ box, outline, text }: Shape): Box {
  const { left, right, ends } = marginsOf(outline ?? { preset: "rect" }, box);
  const { x = 0, y = 0 } = text?.padding ?? {};
  return {
    x: box.x + left + x,
    y: box.y + ends + y,
    width: box.width - left - right - 2 * x,
    height: box.height - 2 * (ends + y),
  };
}

const CORNER = 1 - Math.SQRT1_2;

function marginsOf(outline: Outline, { width, height }: Box): { left: number; right: number; ends: number } {
  const even = (sides: number, ends: number) => ({ left: sides, right: sides, ends });
  switch (outline.preset) {
    case "roundRect":
      return even(outline.radius * CORNER, outline.radius * CORNER);
    case "ellipse":
    case "pie":
      return even((width * CORNER) / 2, (height * CORNER) / 2);
    case "diamond":
      return even(width / 4, height / 4);
    case "chevron":
      return even(outline.tip, 0);
    case "homePlate":
      return { ...even(0, 0), [outline.pointsLeft ? "left" : "right"]: outline.tip / 2 };
    default:
      return even(0, 0);
  }
}
