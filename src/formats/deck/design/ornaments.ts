import { area, type Box, bottom, coveredBy, inset, isNear, right, union } from "../../../core/geometry.ts";
import { paragraphsIn } from "../../ooxml/drawing-text.ts";
import { referencesIn } from "../../ooxml/package.ts";
import { child, children, descendants, type Element } from "../../ooxml/xml.ts";
import { isFurniture, isTitle, pageOf, type Shape, type Sheet } from "../../pptx/sheet.ts";
import { paragraphsOf } from "../../pptx/text.ts";

/** A shape or group without words on a sample slide: part of the design, or part of the old content. */
export type Ornament = { element: Element; shapes: Shape[]; box: Box; pictures: string[] };

const LOGO_SHARE = 0.04;

export function textShapesOf(sample: Sheet): Shape[] {
  const hasWords = (shape: Shape) => shape.element.localName === "sp" && paragraphsIn(shape.element).length > 0;
  return sample.shapes.filter((shape) => hasWords(shape) && !isFurniture(shape));
}

/** A small picture, freehand drawing or fixed text. Plain bars and dots are decoration. */
export function isLogo({ element, box, sheet }: Shape): boolean {
  const isFigured =
    element.localName === "pic" || child(element, "spPr", "custGeom") || child(element, "spPr", "blipFill");
  return (
    Boolean(isFigured || paragraphsIn(element).length > 0) && area(box) < 2 * LOGO_SHARE * area(pageOf(sheet.deck))
  );
}

export function largestSize(shape: Shape): number {
  return Math.max(0, ...paragraphsOf(shape).flatMap(({ runs }) => runs.map(({ size }) => size)));
}

/** The title placeholder, or else the largest text that is more than a figure. */
export function headingOf(sample: Sheet): Shape | undefined {
  const worded = textShapesOf(sample).filter(({ element }) =>
    /\p{L}.*\p{L}.*\p{L}/u.test(paragraphsIn(element).join("")),
  );
  return (
    sample.shapes.find(isTitle) ?? worded.toSorted((a, b) => largestSize(b) - largestSize(a) || a.box.y - b.box.y)[0]
  );
}

/** A cover keeps its artwork and logos. It loses photographs set into it, and panels that held other text. */
export function coverOrnaments(sample: Sheet): Ornament[] {
  const page = pageOf(sample.deck);
  const isDesign = ({ pictures, box }: Ornament) =>
    pictures.length === 0 || area(box) < LOGO_SHARE * area(page) || edgesTouched(box, page) >= 2;
  return withoutPanels(sample).filter(isDesign);
}

/** Content slides keep what most of them share. A lone sample keeps what lies at its edges or around its title. */
export function contentOrnaments(sample: Sheet, samples: Sheet[]): Ornament[] {
  const page = pageOf(sample.deck);
  const heading = headingOf(sample);
  const top = Math.min(heading ? bottom(heading.box) + page.height * 0.04 : 0, page.height * 0.27);
  const middle = { ...inset(page, page.width * 0.1, 0), y: top, height: page.height * 0.86 - top };
  const isFrame = ({ box }: Ornament) => coveredBy(box, middle) < 0.3 || coveredBy(middle, box) > 0.9;
  if (samples.length === 1) {
    const isOldPicture = ({ pictures, box }: Ornament) =>
      pictures.length > 0 && area(box) > LOGO_SHARE * area(page) && edgesTouched(box, page) < 3;
    return withoutPanels(sample).filter(
      (one) => !isOldPicture(one) && (isFrame(one) || edgesTouched(one.box, page) >= 3),
    );
  }
  const everywhere = samples.map(ornamentsOf);
  const recurs = (ornament: Ornament) => {
    const same = (other: Ornament) =>
      `${other.pictures}` === `${ornament.pictures}` && isNear(other.box, ornament.box, page.height * 0.02);
    return everywhere.filter((ornaments) => ornaments.some(same)).length * 2 > samples.length;
  };
  return ornamentsOf(sample).filter((one) => recurs(one) && (isFrame(one) || edgesTouched(one.box, page) >= 2));
}

function withoutPanels(sample: Sheet): Ornament[] {
  const page = pageOf(sample.deck);
  const heading = headingOf(sample);
  const content = [
    ...textShapesOf(sample),
    ...sample.shapes.filter(({ element }) => element.localName === "graphicFrame"),
  ];
  const holds = (box: Box, shape: Shape | undefined) => shape !== undefined && coveredBy(shape.box, box) > 0.7;
  const all = ornamentsOf(sample);
  const panels = all.filter(
    ({ box }) => !holds(box, heading) && edgesTouched(box, page) < 2 && content.some((shape) => holds(box, shape)),
  );
  return all.filter(({ box }) => !panels.some((panel) => coveredBy(box, panel.box) > 0.7));
}

const found = new WeakMap<Sheet, Ornament[]>();

function ornamentsOf(sample: Sheet): Ornament[] {
  const ornaments = found.get(sample) ?? findOrnaments(sample);
  found.set(sample, ornaments);
  return ornaments;
}

function findOrnaments(sample: Sheet): Ornament[] {
  const shapes = new Map(sample.shapes.map((shape) => [shape.element, shape]));
  const within = (element: Element): Ornament[] => {
    const members = [element, ...descendants(element)];
    const isContent = ({ localName, textContent }: Element) =>
      localName === "t" ? Boolean(textContent?.trim()) : /^(graphicFrame|ph|(video|audio)File)$/.test(localName ?? "");
    if (members.some(isContent)) return element.localName === "grpSp" ? children(element).flatMap(within) : [];
    const drawn = members.flatMap((member) => shapes.get(member) ?? []);
    const isEmptyTextBox = child(element, "nvSpPr", "cNvSpPr")?.hasAttribute("txBox");
    if (drawn.length === 0 || isEmptyTextBox || element.localName === "AlternateContent") return [];
    const pictures = referencesIn(element)
      .filter((reference) => reference.element.localName === "blip")
      .map(({ id }) => sample.deck.target(sample.part, id) ?? "");
    return [{ element, shapes: drawn, box: union(drawn.map(({ box }) => box)), pictures }];
  };
  return [...new Set(sample.shapes.map(({ outermost }) => outermost))].flatMap(within);
}

export function edgesTouched(box: Box, page: Box): number {
  const gaps = [box.x, box.y, page.width - right(box), page.height - bottom(box)];
  return gaps.filter((gap) => gap < page.height * 0.015).length;
}
