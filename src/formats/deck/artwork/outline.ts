import { attribute, child, children, type Element, flagAttribute, numberAttribute } from "../../ooxml/xml.ts";
import type { Shape } from "../../pptx/sheet.ts";

export type Point = readonly [x: number, y: number];

const CURVE_STEPS = 8;
const DEGREE = 60_000;
const polygon = (corners: string): Point[] =>
  corners.split(" ").map((corner) => [Number(corner.split(",")[0]), Number(corner.split(",")[1])]);
const RECTANGLE = polygon("0,0 1,0 1,1 0,1 0,0");
const LINE = polygon("0,0 1,1");
/** In shares of the shape's box. Any other preset counts as its box. */
const PRESETS: Record<string, Point[]> = {
  line: LINE,
  straightConnector1: LINE,
  rtTriangle: polygon("0,0 1,1 0,1 0,0"),
  triangle: polygon("0.5,0 1,1 0,1 0.5,0"),
  diamond: polygon("0.5,0 1,0.5 0.5,1 0,0.5 0.5,0"),
  ellipse: Array.from({ length: 33 }, (_, step) => [
    0.5 + Math.cos((step * Math.PI) / 16) / 2,
    0.5 + Math.sin((step * Math.PI) / 16) / 2,
  ]),
};

/** The polygons of a shape on the slide, flipped and turned. */
export function outlineOf(shape: Shape): Point[][] {
  const properties = child(shape.element, "spPr");
  const drawn = children(child(properties, "custGeom", "pathLst"), "path").map(polygonsOfPath);
  const preset = PRESETS[attribute(child(properties, "prstGeom"), "prst") ?? ""] ?? RECTANGLE;
  const polygons = drawn.length > 0 && drawn.flat(3).every(Number.isFinite) ? drawn.flat() : [preset];
  const { toSlide } = placementOf(shape);
  return polygons.map((points) => points.map(toSlide));
}

/** Between shares of a shape's box and points on the slide. */
export function placementOf({ element, box }: Shape): Record<"toSlide" | "toShape", (point: Point) => Point> {
  const transform = child(element, "spPr", "xfrm");
  const angle = ((numberAttribute(transform, "rot") ?? 0) / DEGREE / 180) * Math.PI;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const width = box.width * (flagAttribute(transform, "flipH") ? -1 : 1);
  const height = box.height * (flagAttribute(transform, "flipV") ? -1 : 1);
  const [middleX, middleY] = [box.x + box.width / 2, box.y + box.height / 2];
  return {
    toSlide([across, down]) {
      const [x, y] = [(across - 0.5) * width, (down - 0.5) * height];
      return [middleX + x * cos - y * sin, middleY + x * sin + y * cos];
    },
    toShape(point) {
      const [x, y] = [point[0] - middleX, point[1] - middleY];
      return [(x * cos + y * sin) / width + 0.5, (y * cos - x * sin) / height + 0.5];
    },
  };
}

/** An arc, or a corner given by a formula, comes out as no number. */
function polygonsOfPath(path: Element): Point[][] {
  const [width, height] = [numberAttribute(path, "w") ?? Number.NaN, numberAttribute(path, "h") ?? Number.NaN];
  const polygons: Point[][] = [];
  for (const command of children(path)) {
    const points = children(command, "pt").map(
      (point): Point => [Number(attribute(point, "x")) / width, Number(attribute(point, "y")) / height],
    );
    const current = polygons.at(-1) ?? [];
    if (command.localName === "moveTo") polygons.push(points);
    else if (command.localName === "arcTo") current.push([Number.NaN, Number.NaN]);
    else if (command.localName === "close") current.push(...current.slice(0, 1));
    else if (points.length === 1) current.push(...points);
    else current.push(...curveThrough([...current.slice(-1), ...points]));
  }
  return polygons;
}

/** De Casteljau's construction. */
function curveThrough(controls: Point[]): Point[] {
  const at = (points: Point[], t: number): Point[] => {
    const between = points.slice(1).map(([x, y], index): Point => {
      const [fromX, fromY] = points[index] ?? [x, y];
      return [fromX + (x - fromX) * t, fromY + (y - fromY) * t];
    });
    return between.length > 1 ? at(between, t) : between;
  };
  return Array.from({ length: CURVE_STEPS }).flatMap((_, step) => at(controls, (step + 1) / CURVE_STEPS));
}
