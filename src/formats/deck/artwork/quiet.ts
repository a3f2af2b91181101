import { type Colour, contrast, hexOf } from "../../../core/colour.ts";
import { area, type Box, inset } from "../../../core/geometry.ts";
import { groupBy } from "../../../core/group-by.ts";
import { type Backdrop, backdropOf } from "../../pptx/paint.ts";
import type { Shape, Sheet } from "../../pptx/sheet.ts";
import { type Canvas, canvasOf, colourAt, type Layer } from "./canvas.ts";

/*
 * Artwork is what the eye finds behind letters: an edge, or a colour far from the ground's. A gentle gradient, a paper
 * texture or a faint watermark is not, and text may lie on those.
 */

/** The least step in any channel, from 0 to 1, that makes an edge. */
const EDGE = 0.13;
/** The contrast with the ground from which even a soft patch is in the way. */
const PATCH = 1.8;
/** Fewer cells than this are a speck. */
const SPECK = 6;
/** The share of the page from which one colour is a flat area. */
const FLAT_SHARE = 0.003;

const edges = new WeakMap<Canvas, Uint8Array>();

/** Whether letters in this box would lie over artwork, or over that of some layers. */
export function hasArtwork(sheet: Sheet, box: Box, layers?: Layer[]): boolean {
  return artworkIn(sheet, box, layers).length >= SPECK;
}

/** The cells of a box that show artwork. An edge along the box's own side, as of a band that it fills, is not in it. */
export function artworkIn(sheet: Sheet, box: Box, layers?: Layer[]): number[] {
  const canvas = canvasOf(sheet);
  const cells = canvas.grid.cellsIn(inset(box, canvas.grid.side * 2));
  const [isEdge, ground] = [edgesOf(canvas), medianOf(canvas, cells)];
  // Most cells are the ground's own colour, and their contrast is dear to work out.
  const isPatch = (cell: number) =>
    ground.rgb.some((value, channel) => Math.abs(value - (canvas.rgb[cell * 3 + channel] ?? 0)) > EDGE / 2) &&
    contrast(colourAt(canvas, cell), ground) > PATCH;
  return cells.filter((cell) => {
    const layer = canvas.layers[cell] ?? "plain";
    if (layer === "unknown" || layers?.includes(layer) === false) return false;
    return layer === "fixed" || isEdge[cell] === 1 || isPatch(cell);
  });
}

/** The part of a box that is worth most and stays `gap` away from artwork. A low box keeps less distance above and below. */
export function quietPartOf(sheet: Sheet, box: Box, gap: number, worth = area): Box | undefined {
  const artwork = artworkIn(sheet, box);
  if (artwork.length < SPECK) return box;
  const { grid } = canvasOf(sheet);
  return grid.bestFreeBox(box, grid.near(artwork, gap, Math.min(gap, box.height / 16)), worth);
}

/** As `backdropOf`, but it also knows the colour of a quiet part of a picture, or of an irregular shape. */
export function groundUnder(sheet: Sheet, box: Box, last?: Shape): Backdrop {
  const canvas = canvasOf(sheet);
  const cells = canvas.grid.cellsIn(box);
  const isKnown =
    cells.length > 0 && !cells.some((cell) => canvas.layers[cell] === "unknown") && !hasArtwork(sheet, box);
  return backdropOf(sheet, box, last, isKnown ? medianOf(canvas, cells) : undefined);
}

/** Whether most of a box shows a large picture. */
export function isOnPicture(sheet: Sheet, box: Box): boolean {
  const { grid, layers } = canvasOf(sheet);
  const cells = grid.cellsIn(box);
  return cells.filter((cell) => layers[cell] === "picture").length * 2 > cells.length;
}

/** The colours of which large pictures show flat areas, commonest first. A photo has none. */
export function flatColoursOf(sheet: Sheet): Colour[] {
  const canvas = canvasOf(sheet);
  const colours = canvas.layers.flatMap((layer, cell) => (layer === "picture" ? colourAt(canvas, cell) : []));
  return [...groupBy(colours, hexOf).values()]
    .filter(({ length }) => length > canvas.grid.size * FLAT_SHARE)
    .sort((a, b) => b.length - a.length)
    .flatMap(([colour]) => colour ?? []);
}

/** The colour that is in the middle by lightness, which a minority of other cells does not move. */
function medianOf(canvas: Canvas, cells: number[]): Colour {
  const stride = Math.ceil(cells.length / 499);
  const colours = cells.filter((_, index) => index % stride === 0).map((cell) => colourAt(canvas, cell));
  const lightness = ({ rgb }: Colour) => rgb[0] + rgb[1] + rgb[2];
  return colours.sort((a, b) => lightness(a) - lightness(b))[colours.length >> 1] ?? colourAt(canvas, 0);
}

function edgesOf(canvas: Canvas): Uint8Array {
  const known = edges.get(canvas);
  if (known) return known;
  const { grid, rgb } = canvas;
  const isEdge = new Uint8Array(grid.size);
  const mark = (cell: number, other: number) => {
    const step = (channel: number) => Math.abs((rgb[cell * 3 + channel] ?? 0) - (rgb[other * 3 + channel] ?? 0));
    if (Math.max(step(0), step(1), step(2)) > EDGE) isEdge[cell] = isEdge[other] = 1;
  };
  for (let cell = 0; cell < grid.size; cell++) {
    if ((cell + 1) % grid.columns > 0) mark(cell, cell + 1);
    if (cell + grid.columns < grid.size) mark(cell, cell + grid.columns);
  }
  edges.set(canvas, isEdge);
  return isEdge;
}
