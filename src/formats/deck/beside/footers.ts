import { bottom, isNear } from "../../../core/geometry.ts";
import { paragraphsIn } from "../../ooxml/drawing-text.ts";
import { attribute, descendants } from "../../ooxml/xml.ts";
import { isFurniture, pageOf, type Shape, type Sheet } from "../../pptx/sheet.ts";
import { bestOf } from "../design/choose-layouts.ts";
import { headingOf } from "../design/ornaments.ts";

/** `typed` finds the slide's number in its words, where that is no field. */
export type Footer = { shape: Shape; typed?: RegExp };

/** The shares of the page's height, at its top and its foot, in which running text stands. */
const MARGIN = { top: 0.1, foot: 0.13 };

/**
 * The date, footer and number that most of these slides show, as the nearest has them: in placeholders, or in text boxes
 * that were pasted on each. `numberOf` gives a slide's number, by which one that was typed is known.
 */
export function footersOf(slides: Sheet[], numberOf: (slide: Sheet) => number): Footer[] {
  const running = slides.map((slide) => slide.shapes.filter(isRunning));
  const recurs = (shape: Shape, roleOf: (shape: Shape) => string) => {
    const tolerance = pageOf(shape.sheet.deck).height * 0.02;
    const isSame = (other: Shape) =>
      roleOf(other) === roleOf(shape) && (isFurniture(shape) || isNear(other.box, shape.box, tolerance));
    const count = running.filter((others) => others.some(isSame)).length;
    return count * 2 > slides.length && (count > 1 || isFurniture(shape) || isNumberField(shape));
  };
  const unnumbered = (shape: Shape) => roleOf(shape).replace(typedNumber(numberOf(shape.sheet)), "‹#›");
  const usual = running.map((own) =>
    own.flatMap((shape): Footer[] => {
      if (recurs(shape, roleOf)) return [{ shape }];
      return recurs(shape, unnumbered) ? [{ shape, typed: typedNumber(numberOf(shape.sheet)) }] : [];
    }),
  );
  return bestOf(usual, (own) => own.length) ?? [];
}

function isRunning(shape: Shape): boolean {
  const { height } = pageOf(shape.sheet.deck);
  const isInMargin = bottom(shape.box) < height * MARGIN.top || shape.box.y > height * (1 - MARGIN.foot);
  const isAlone = shape.element === shape.outermost && shape.element.localName === "sp";
  if (!isAlone || (paragraphsIn(shape.element).length === 0 && !isNumberField(shape))) return false;
  return (
    isFurniture(shape) || (isInMargin && !shape.placeholder && !isSourceLine(shape) && shape !== headingOf(shape.sheet))
  );
}

/** However many slides have the same source, a new one may not. */
function isSourceLine({ element }: Shape): boolean {
  return /^\W*(sources?|notes?|quellen?|fuentes?|fontes?|(资料|数据)?来源|出[典所]|출처)\s*[:：]/i.test(
    paragraphsIn(element)[0] ?? "",
  );
}

function isNumberField({ element }: Shape): boolean {
  return descendants(element, "fld").some((field) => attribute(field, "type") === "slidenum");
}

function roleOf(shape: Shape): string {
  if (isFurniture(shape) || isNumberField(shape)) return shape.placeholder?.type ?? "sldNum";
  return paragraphsIn(shape.element).join("\n");
}

/** A slide's number amid other words, as in "3 / 12", "p.3" or "Page 03". */
function typedNumber(number: number): RegExp {
  return new RegExp(`(?<![\\p{L}\\d]|\\d[.,])0?${number}(?![\\p{L}\\d]|[.,]\\d)`, "u");
}
