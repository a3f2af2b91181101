import svgpath from "svgpath";
import type { Connector, Icon, Outline, Part, Point, Shape, Side, Stroke } from "../../core/drawing/drawing.ts";
import type { Palette } from "../../core/drawing/palette.ts";
import type { Box } from "../../core/geometry.ts";
import { fillMarkup } from "./colour.ts";
import { toEmu } from "./units.ts";
import { type Markup, xml } from "./xml.ts";

const WHOLE = 100_000;
const DEGREE = 60_000;
const ICON_GRID = 24;
const ORIGIN: Point = { x: 0, y: 0 };
const SITES: Side[] = ["top", "left", "bottom", "right"];

/** The children of a part's `spPr`, which are the same in PowerPoint and Word. */
export function partProperties(part: Part, palette: Palette): Markup {
  if (part.type === "icon") return iconProperties(part, palette);
  if (part.type === "connector")
    return xml`${routeOf(part)}<a:noFill/>${strokeMarkup(part.stroke, palette, part.arrow && xml`<a:round/><a:tailEnd type="triangle" w="lg" len="lg"/>`)}`;
  const { box, outline = { preset: "rect" }, fill, stroke } = part;
  const flip = "pointsLeft" in outline && outline.pointsLeft ? xml` flipH="1"` : undefined;
  return xml`${placeMarkup(box, flip)}${outlineMarkup(outline, box)}${fillMarkup(fill && palette[fill])}${strokeMarkup(stroke, palette)}`;
}

/**
 * LibreOffice routes a connector its own way, with two bends at most and those halfway along, through whatever is there.
 * One that runs otherwise is a free form, which keeps its course and cannot be glued.
 */
export function isPresetConnector({ points }: Connector): boolean {
  const isSquare = points.slice(1).every(({ x, y }, at) => isSame(x, points[at]?.x) || isSame(y, points[at]?.y));
  const [first, last] = [points[0], points.at(-1)];
  const spansBoth = !isSame(first?.x, last?.x) && !isSame(first?.y, last?.y);
  const bendsHalfway = points.length === 4 && Math.abs(shareBeforeBend(points) - 0.5) < 0.1;
  return points.length === 2 || (isSquare && spansBoth && (points.length === 3 || bendsHalfway));
}

/** How much of the way a route with two bends goes before the first. */
function shareBeforeBend([start = ORIGIN, bend = start, , end = bend]: Point[]): number {
  const axis = isSame(start.x, bend.x) ? "y" : "x";
  return (bend[axis] - start[axis]) / (end[axis] - start[axis]);
}

const isSame = (one = 0, other = 0) => Math.abs(one - other) < 0.01;

/** The children of a connector's `cNvCxnSpPr` that glue it to shapes. */
export function glueMarkup({ from, to }: Connector, idOf: (shape: Shape) => number): Markup {
  const end = (name: string, anchor: Connector["from"]) => {
    const sitesASide = anchor?.shape.outline?.preset === "ellipse" ? 2 : 1;
    return anchor && xml`<a:${name} id="${idOf(anchor.shape)}" idx="${SITES.indexOf(anchor.side) * sitesASide}"/>`;
  };
  return xml`${end("stCxn", from)}${end("endCxn", to)}`;
}

function placeMarkup({ x, y, width, height }: Box, turn?: Markup): Markup {
  const extent = xml`cx="${toEmu(Math.max(0, width))}" cy="${toEmu(Math.max(0, height))}"`;
  return xml`<a:xfrm${turn}><a:off x="${toEmu(x)}" y="${toEmu(y)}"/><a:ext ${extent}/></a:xfrm>`;
}

function strokeMarkup(stroke: Stroke | undefined, palette: Palette, ends?: Markup | false): Markup {
  if (!stroke) return xml`<a:ln><a:noFill/></a:ln>`;
  const dashes = stroke.dashed && xml`<a:prstDash val="dash"/>`;
  return xml`<a:ln w="${toEmu(stroke.width)}">${fillMarkup(palette[stroke.paint])}${dashes}${ends}</a:ln>`;
}

function preset(name: string, handles: Record<string, number> = {}): Markup {
  const guides = Object.entries(handles).map(
    ([name, value]) => xml`<a:gd name="${name}" fmla="val ${Math.round(value)}"/>`,
  );
  return xml`<a:prstGeom prst="${name}"><a:avLst>${guides}</a:avLst></a:prstGeom>`;
}

function outlineMarkup(outline: Outline, { width, height }: Box): Markup {
  const ofShorterSide = (length: number) => (length / Math.max(1, Math.min(width, height))) * WHOLE;
  switch (outline.preset) {
    case "roundRect":
      return preset("roundRect", { adj: ofShorterSide(outline.radius) });
    case "chevron":
    case "homePlate":
      return preset(outline.preset, { adj: ofShorterSide(outline.tip) });
    case "pie":
      return preset("pie", { adj1: 270 * DEGREE, adj2: ((270 + outline.share * 360) % 360) * DEGREE });
    case "polygon":
      return freeForm([`M${outline.corners.map(({ x, y }) => `${x} ${y}`).join("L")}Z`], 1, 1);
    default:
      return preset(outline.preset);
  }
}

function iconProperties({ box, paths, paint }: Icon, palette: Palette): Markup {
  const line = xml`<a:ln w="${toEmu(box.width / 14)}" cap="rnd">${fillMarkup(palette[paint])}<a:round/></a:ln>`;
  return xml`${placeMarkup(box)}${freeForm(paths, ICON_GRID, ICON_GRID, xml` fill="none"`)}<a:noFill/>${line}`;
}

/** A preset runs from its top left corner, first to the right. Turning and flipping it gives every other course. */
function routeOf(connector: Connector): Markup {
  const { points } = connector;
  const [start = ORIGIN, bend = start, end = bend] = [points[0], points[1], points.at(-1)];
  if (!isPresetConnector(connector)) return freeRoute(points);
  const isTurned = points.length > 2 && isSame(start.x, bend.x);
  const local = ({ x, y }: Point) =>
    isTurned ? { x: y - start.y, y: start.x - x } : { x: x - start.x, y: y - start.y };
  const reach = local(end);
  const [width, height] = [Math.abs(reach.x), Math.abs(reach.y)];
  const box = { x: (start.x + end.x - width) / 2, y: (start.y + end.y - height) / 2, width, height };
  const turn = xml`${isTurned && xml` rot="${90 * DEGREE}"`}${reach.x < 0 && xml` flipH="1"`}${reach.y < 0 && xml` flipV="1"`}`;
  const name = points.length === 2 ? "straightConnector1" : `bentConnector${points.length - 1}`;
  return xml`${placeMarkup(box, turn)}${preset(name, points.length === 4 ? { adj1: shareBeforeBend(points) * WHOLE } : {})}`;
}

function freeRoute(points: Point[]): Markup {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  const box = { x, y, width: Math.max(1, Math.max(...xs) - x), height: Math.max(1, Math.max(...ys) - y) };
  const path = `M${points.map((point) => `${point.x - x} ${point.y - y}`).join("L")}`;
  return xml`${placeMarkup(box)}${freeForm([path], box.width, box.height, xml` fill="none"`)}`;
}

const COMMANDS: Record<string, string> = { M: "moveTo", L: "lnTo", C: "cubicBezTo", Q: "quadBezTo", Z: "close" };

/** SVG paths, on a grid of this width and height. */
function freeForm(paths: string[], width: number, height: number, filling?: Markup): Markup {
  const steps: Markup[] = [];
  for (const path of paths) {
    svgpath(path)
      .scale(WHOLE / width, WHOLE / height)
      .abs()
      .unarc()
      .unshort()
      .iterate(([letter, ...values], _, x, y) => {
        const numbers = letter === "H" ? [...values, y] : letter === "V" ? [x, ...values] : values;
        const points = numbers.flatMap((value, at) =>
          at % 2 ? xml`<a:pt x="${Math.round(numbers[at - 1] ?? 0)}" y="${Math.round(value)}"/>` : [],
        );
        const command = COMMANDS[letter.toUpperCase()] ?? "lnTo";
        steps.push(xml`<a:${command}>${points}</a:${command}>`);
      });
  }
  return xml`<a:custGeom>
    <a:avLst/><a:gdLst/><a:ahLst/><a:cxnLst/><a:rect l="0" t="0" r="r" b="b"/>
    <a:pathLst><a:path w="${WHOLE}" h="${WHOLE}"${filling}>${steps}</a:path></a:pathLst>
  </a:custGeom>`;
}
