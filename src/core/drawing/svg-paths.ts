import type { Box } from "../geometry.ts";
import type { Connector, Drawing, Outline, Part, Point, Stroke } from "./drawing.ts";
import type { Paint } from "./palette.ts";

/** A `path` element. Each colour of its style is the CSS variable of a paint. */
export type Path = { d: string; transform?: string; style: Record<string, string>; description?: string };

const ICON_GRID = 24;

export const variableOf = (paint: Paint) => `--paint-${paint}`;
export const cssColour = (paint: Paint | undefined) => (paint ? `var(${variableOf(paint)})` : "none");

/** All of a drawing but its words, which a browser sets better as HTML. */
export function pathsOf({ parts }: Drawing): Path[] {
  return parts.flatMap(pathsOfPart);
}

function pathsOfPart(part: Part): Path[] {
  if (part.type === "connector") return pathsOfConnector(part);
  if (part.type === "icon") {
    const { box, paths, paint } = part;
    const transform = `translate(${box.x} ${box.y}) scale(${box.width / ICON_GRID})`;
    const style = { ...strokeOf({ paint, width: ICON_GRID / 14 }), strokeLinecap: "round", strokeLinejoin: "round" };
    return paths.map((d) => ({ d, transform, style }));
  }
  const { box, outline = { preset: "rect" }, fill, stroke, description } = part;
  if (!fill && !stroke) return [];
  return [{ d: outlineOf(outline, box), style: { ...strokeOf(stroke), fill: cssColour(fill) }, description }];
}

function strokeOf(stroke: Stroke | undefined): Path["style"] {
  if (!stroke) return {};
  const { paint, width, dashed } = stroke;
  const dashes = dashed && { strokeDasharray: `${4 * width} ${3 * width}` };
  return { fill: "none", stroke: cssColour(paint), strokeWidth: String(width), ...dashes };
}

const through = (points: Point[]) => `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}`;

/** The line stops where its arrow's head begins, so that the tip stays sharp. */
function pathsOfConnector({ points, stroke, arrow, description }: Connector): Path[] {
  const [from, tip] = points.slice(-2);
  const length = from && tip ? Math.hypot(tip.x - from.x, tip.y - from.y) : 0;
  if (!arrow || !from || !tip || length === 0) return [{ d: through(points), style: strokeOf(stroke), description }];
  const size = 3 * Math.max(2, stroke.width);
  const step = { x: ((tip.x - from.x) / length) * size, y: ((tip.y - from.y) / length) * size };
  const base = { x: tip.x - step.x, y: tip.y - step.y };
  const corner = (side: number) => ({ x: base.x + (side * step.y) / 2, y: base.y - (side * step.x) / 2 });
  return [
    { d: through([...points.slice(0, -1), base]), style: strokeOf(stroke), description },
    { d: `${through([tip, corner(1), corner(-1)])}Z`, style: { fill: cssColour(stroke.paint) } },
  ];
}

function outlineOf(outline: Outline, { x, y, width, height }: Box): string {
  const polygon = (...corners: [number, number][]) =>
    `${through(corners.map(([across, down]) => ({ x: x + across * width, y: y + down * height })))}Z`;
  const [rx, ry] = [width / 2, height / 2];
  const arc = (share: number) => {
    const angle = share * 2 * Math.PI;
    return `A${rx} ${ry} 0 0 1 ${x + rx + rx * Math.sin(angle)} ${y + ry - ry * Math.cos(angle)}`;
  };
  switch (outline.preset) {
    case "rect":
      return polygon([0, 0], [1, 0], [1, 1], [0, 1]);
    case "diamond":
      return polygon([0.5, 0], [1, 0.5], [0.5, 1], [0, 0.5]);
    case "polygon":
      return polygon(...outline.corners.map((corner): [number, number] => [corner.x, corner.y]));
    case "ellipse":
      return `M${x + rx} ${y}${arc(0.5)}${arc(1)}Z`;
    case "pie":
      return `M${x + rx} ${y + ry}V${y}${arc(outline.share / 2)}${arc(outline.share)}Z`;
    case "roundRect": {
      const radius = Math.min(outline.radius, rx, ry);
      const [across, down] = [width - 2 * radius, height - 2 * radius];
      const bend = (dx: number, dy: number) => `a${radius} ${radius} 0 0 1 ${dx * radius} ${dy * radius}`;
      return `M${x + radius} ${y}h${across}${bend(1, 1)}v${down}${bend(-1, 1)}h${-across}${bend(-1, -1)}v${-down}${bend(1, -1)}Z`;
    }
    case "chevron":
    case "homePlate": {
      const at = (share: number) => (outline.pointsLeft ? 1 - share : share);
      const tip = outline.tip / width;
      const notch = outline.preset === "chevron" ? tip : 0;
      return polygon([at(0), 0], [at(1 - tip), 0], [at(1), 0.5], [at(1 - tip), 1], [at(0), 1], [at(notch), 0.5]);
    }
  }
}
