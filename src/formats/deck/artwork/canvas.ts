import { type Colour, colourOfHex } from "../../../core/colour.ts";
import { area } from "../../../core/geometry.ts";
import { paragraphsIn } from "../../ooxml/drawing-text.ts";
import { child, children, numberAttribute } from "../../ooxml/xml.ts";
import { backgroundColourOf, colourOf, type Fill, fillIn, shapeFill } from "../../pptx/paint.ts";
import { decorationsOf, inheritedDecorationsOf, pageOf, type Shape, type Sheet } from "../../pptx/sheet.ts";
import { innerBoxOf } from "../../pptx/text.ts";
import { Grid } from "./grid.ts";
import { outlineOf, placementOf } from "./outline.ts";
import { backgroundFillOf, imageOf, type PictureFill, pictureFillOf, samplerOf } from "./picture-fill.ts";
import { attachedPixels } from "./pixels.ts";

/**
 * What a cell shows last. A "plain" shape or background is large and of one colour. An "emblem" is small, as a logo
 * is. "Fixed" is fixed text, or an emblem that cannot be decoded, and "unknown" a large picture that cannot be.
 */
export type Layer = "plain" | "picture" | "emblem" | "fixed" | "unknown";

/** A rough rendering of a design without its content: enough to tell where it is quiet, and of which colour. */
export type Canvas = { grid: Grid; rgb: Float32Array; layers: Layer[] };

/** Shares of the page. Fixed text that is larger is a watermark, which is meant to lie behind. */
const LARGEST = { emblem: 0.06, fixed: 0.2 };
/** A fill that is fainter leaves what is under it to be seen. */
const COVERS = 0.6;

const painted = new WeakMap<Sheet, Canvas>();

/** Of a layout, or of what a slide inherits. */
export function canvasOf(sheet: Sheet): Canvas {
  const isSlide = sheet.root.localName === "sld";
  const addsNothing = !child(sheet.root, "cSld", "bg") && sheet.root.getAttribute("showMasterSp") !== "0";
  if (isSlide && addsNothing && sheet.parent) return canvasOf(sheet.parent);
  const canvas = painted.get(sheet) ?? paint(sheet, isSlide ? inheritedDecorationsOf(sheet) : decorationsOf(sheet));
  painted.set(sheet, canvas);
  return canvas;
}

export function colourAt({ rgb }: Canvas, cell: number): Colour {
  return { rgb: [rgb[cell * 3] ?? 0, rgb[cell * 3 + 1] ?? 0, rgb[cell * 3 + 2] ?? 0], alpha: 1 };
}

function paint(sheet: Sheet, shapes: Shape[]): Canvas {
  const page = pageOf(sheet.deck);
  const grid = new Grid(page);
  const canvas: Canvas = { grid, rgb: new Float32Array(grid.size * 3), layers: Array(grid.size).fill("plain") };
  const all = grid.cellsIn({ ...page, height: grid.rows * grid.side });
  const [colour, fill] = [backgroundColourOf(sheet), backgroundFillOf(sheet)];
  const sample = samplerFor(fill, sheet);
  const ground = colour ?? colourOfHex("FFFFFF");
  for (const cell of all) {
    lay(canvas, cell, ground, colour || sample ? "plain" : "unknown");
    if (!sample) continue;
    const [x, y] = grid.middleOf(cell);
    lay(canvas, cell, sample(x / page.width, Math.min(y / page.height, 0.999)), "picture");
  }
  for (const shape of shapes) paintShape(canvas, shape, sheet, area(shape.box) / area(page));
  return canvas;
}

/** Theme colours are those of the `sheet` that shows the shape, which may map them differently from its master. */
function paintShape(canvas: Canvas, stored: Shape, sheet: Sheet, share: number): void {
  const { grid, layers } = canvas;
  const shape = { ...stored, sheet };
  const isEmblem = share < LARGEST.emblem;
  const outline = outlineOf(shape);
  const isThin = Math.min(shape.box.width, shape.box.height) < grid.side;
  const cells = isThin ? grid.cellsAlong(outline) : grid.cellsInside(outline);
  const [fill, sample] = [shapeFill(shape), samplerFor(pictureFillOf(stored), sheet)];
  const { toShape } = placementOf(shape);
  for (const cell of fill === "none" ? [] : cells) {
    if (sample) lay(canvas, cell, sample(...toShape(grid.middleOf(cell))), isEmblem ? "emblem" : "picture");
    else if (typeof fill === "object") lay(canvas, cell, fill, isEmblem ? "emblem" : "plain");
    else layers[cell] = isEmblem ? "fixed" : "unknown";
  }
  const stroke = strokeOf(shape);
  if (typeof stroke === "object")
    for (const cell of grid.cellsAlong(outline)) lay(canvas, cell, stroke, isEmblem ? "emblem" : "plain");
  if (share < LARGEST.fixed && paragraphsIn(shape.element).length > 0)
    for (const cell of grid.cellsIn(shape.rotated ? shape.box : innerBoxOf(shape))) layers[cell] = "fixed";
}

function samplerFor(fill: PictureFill | undefined, sheet: Sheet) {
  const pixels = fill && attachedPixels(sheet.deck, imageOf(fill, sheet.deck));
  return fill && pixels && samplerOf(fill, pixels, sheet);
}

function strokeOf({ element, sheet }: Shape): Fill | undefined {
  const styled = child(element, "style", "lnRef");
  const themed = numberAttribute(styled, "idx") ? colourOf(children(styled)[0], sheet) : undefined;
  return fillIn(child(element, "spPr", "ln"), sheet) ?? themed;
}

function lay({ rgb, layers }: Canvas, cell: number, { rgb: top, alpha }: Colour, layer: Layer): void {
  for (let channel = 0; channel < 3; channel++) {
    const at = cell * 3 + channel;
    rgb[at] = (top[channel] ?? 0) * alpha + (rgb[at] ?? 0) * (1 - alpha);
  }
  if (alpha > COVERS) layers[cell] = layer;
}
