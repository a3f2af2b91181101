import type { Colour } from "../../core/colour.ts";
import { area, coveredBy } from "../../core/geometry.ts";
import type { RunTest } from "../ooxml/drawing-text.ts";
import { isIllegible } from "../ooxml/illegible.ts";
import { attribute, child, descendants } from "../ooxml/xml.ts";
import { backdropOf, shapeFill } from "./paint.ts";
import { inkOf, MOST_SHAPES_COMPARED } from "./pieces.ts";
import { inheritedDecorationsOf, pageOf, type Shape } from "./sheet.ts";
import { innerBoxOf, levelsOf, runStyle } from "./text.ts";

const WHOLLY = 0.99;
/** Each gives letters another colour than their fill. */
const OTHER_PAINT = /^(?:hlinkClick|highlight|outerShdw|innerShdw|glow)$/;

/** False for a shape that is switched off, lies off the slide or is covered. */
export function isSeen(shape: Shape): boolean {
  const { hidden, box, sheet } = shape;
  return !hidden && (area(box) === 0 || (coveredBy(box, pageOf(sheet.deck)) > 0 && !isCovered(shape)));
}

/** Tells which of a shape's runs are too small to see, or have the colour of all that lies behind them. */
export function illegibleIn(shape: Shape): RunTest {
  const { beneath } = neighboursOf(shape);
  const drawn = beneath.at(-1);
  const ground = drawn && area(shape.box) > 0 ? backdropOf(shape.sheet, shape.box, drawn).colour : undefined;
  const standsOut = (ink: Colour | undefined) =>
    (shapeFill(shape) === "none" ? [...inheritedDecorationsOf(shape.sheet), ...beneath] : []).some((other) => {
      const fill = other.element.localName === "graphicFrame" ? "unknown" : shapeFill(other);
      if (fill === "none" || coveredBy(shape.box, other.box) === 0) return false;
      return fill === "unknown" || !isIllegible({ ink, ground: fill });
    });
  return (properties, level) => {
    const { size, colour: ink } = runStyle(shape, properties, levelsOf(shape, level));
    if (isIllegible({ points: size })) return true;
    const isPainted =
      child(properties, "ln", "solidFill") ||
      descendants(properties).some(({ localName }) => OTHER_PAINT.test(localName ?? ""));
    return !isPainted && isIllegible({ ink, ground }) && !standsOut(ink);
  };
}

/** By an opaque rectangle, as when a new figure is laid over an old one. An animation may take that away. */
function isCovered(shape: Shape): boolean {
  const { element, sheet, rotated } = shape;
  const isText = element.localName === "sp";
  const covers = neighboursOf(shape).above.filter((other) => {
    if (other.rotated || attribute(child(other.element, "spPr", "prstGeom"), "prst") !== "rect") return false;
    if (coveredBy(isText ? innerBoxOf(shape) : shape.box, other.box) < WHOLLY) return false;
    const fill = shapeFill(other);
    return typeof fill === "object" && fill.alpha === 1;
  });
  if (rotated || covers.length === 0 || descendants(child(sheet.root, "timing"), "spTgt").length > 0) return false;
  return !isText || covers.some(({ box }) => coveredBy(inkOf(shape), box) >= WHOLLY);
}

/** The shapes of its sheet that are drawn up to it, itself included, and those that are drawn after it. */
function neighboursOf({ element, sheet: { shapes, root } }: Shape): { beneath: Shape[]; above: Shape[] } {
  const isCompared = root.localName === "sld" && shapes.length <= MOST_SHAPES_COMPARED;
  const end = isCompared ? shapes.findIndex((other) => other.element === element) + 1 : 0;
  return { beneath: shapes.slice(0, end), above: end > 0 ? shapes.slice(end) : [] };
}
