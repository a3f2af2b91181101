import { type Box, bottom, right } from "../../core/geometry.ts";
import type { Package } from "../ooxml/package.ts";
import { EMU_PER_POINT } from "../ooxml/units.ts";
import { attribute, child, children, type Element, flagAttribute, numberAttribute } from "../ooxml/xml.ts";
import { listedParts, mainPartOf, slidePartsOf } from "./presentation.ts";

/** A slide, a layout or a master. Each inherits from its parent. */
export type Sheet = {
  deck: Package;
  part: string;
  root: Element;
  parent: Sheet | undefined;
  /** The theme's colours, fonts and fills. */
  theme: Element | undefined;
  /** In drawing order, with groups taken apart. */
  shapes: Shape[];
};

export type Placeholder = { type: string; index: string | undefined };

export type Shape = {
  sheet: Sheet;
  element: Element;
  /** The outermost group that holds it, or else the element itself. */
  outermost: Element;
  /** Where it lies on the slide, before any rotation. */
  box: Box;
  rotated: boolean;
  /** It, or a group that holds it, is switched off in the selection pane. */
  hidden: boolean;
  placeholder: Placeholder | undefined;
  /** The element, then the placeholders that it inherits from. */
  lineage: Element[];
};

/** What a shape takes from the groups around it. */
type Walk = Pick<Shape, "sheet" | "outermost" | "hidden"> & { version: "newest" | "oldest"; place(box: Box): Box };

const DRAWN = new Set(["sp", "pic", "cxnSp", "graphicFrame"]);
const sheets = new WeakMap<Element, Sheet>();

export function sheetOf(deck: Package, part: string): Sheet {
  const root = deck.xml(part);
  const known = sheets.get(root);
  if (known) return known;
  const related = (kind: string) => deck.related(part, kind).find((target) => deck.has(target));
  const parentPart =
    root.localName === "sldMaster" ? undefined : related(root.localName === "sld" ? "slideLayout" : "slideMaster");
  const parent = parentPart && parentPart !== part ? sheetOf(deck, parentPart) : undefined;
  const themePart = related("theme");
  const theme = themePart ? child(deck.xml(themePart), "themeElements") : parent?.theme;
  const sheet: Sheet = { deck, part, root, parent, theme, shapes: [] };
  sheet.shapes = storedShapesOf(sheet, "oldest").filter(({ hidden }) => !hidden);
  sheets.set(root, sheet);
  return sheet;
}

/** With those that are hidden. An equation or a newer chart is stored twice: as itself, and as a picture for older programs. */
export function storedShapesOf(sheet: Sheet, version: Walk["version"]): Shape[] {
  return children(child(sheet.root, "cSld", "spTree")).flatMap((outermost) =>
    shapesIn(outermost, { sheet, version, outermost, hidden: false, place: (box) => box }),
  );
}

export function slidesOf(deck: Package): Sheet[] {
  return slidePartsOf(deck).map((part) => sheetOf(deck, part));
}

export function mastersOf(deck: Package): Sheet[] {
  return listedParts(deck, mainPartOf(deck), "sldMasterIdLst").map((part) => sheetOf(deck, part));
}

export function layoutsOf({ deck, part }: Sheet): Sheet[] {
  return listedParts(deck, part, "sldLayoutIdLst").map((layout) => sheetOf(deck, layout));
}

/** The sheet, then its layout, then its master. */
export function ancestryOf(sheet: Sheet): Sheet[] {
  return sheet.parent ? [sheet, ...ancestryOf(sheet.parent)] : [sheet];
}

export function masterOf(sheet: Sheet): Sheet {
  return sheet.parent ? masterOf(sheet.parent) : sheet;
}

export function pageOf(deck: Package): Box {
  const size = child(deck.xml(mainPartOf(deck)), "sldSz");
  return { x: 0, y: 0, width: points(size, "cx") || 720, height: points(size, "cy") || 540 };
}

/** What a sheet shows of its own and of its parents, apart from placeholders. */
export function decorationsOf(sheet: Sheet): Shape[] {
  const own = sheet.shapes.filter(({ placeholder }) => !placeholder);
  return [...inheritedDecorationsOf(sheet), ...own];
}

export function inheritedDecorationsOf({ parent, root }: Sheet): Shape[] {
  return parent && flagAttribute(root, "showMasterSp") !== false ? decorationsOf(parent) : [];
}

export function isTitle({ placeholder }: Shape): boolean {
  return placeholder?.type === "title" || placeholder?.type === "ctrTitle";
}

/** A date, footer or slide number. */
export function isFurniture({ placeholder }: Shape): boolean {
  return ["dt", "ftr", "hdr", "sldNum"].includes(placeholder?.type ?? "");
}

export function points(element: Element | undefined, name: string): number | undefined {
  const emu = numberAttribute(element, name);
  return emu === undefined ? undefined : emu / EMU_PER_POINT;
}

function placeholderOf(shape: Element): Element | undefined {
  return child(children(shape)[0], "nvPr", "ph");
}

export function placeholderTypeOf(shape: Element): string | undefined {
  const placeholder = placeholderOf(shape);
  return placeholder && (attribute(placeholder, "type") ?? "obj");
}

/** A shape's name and description, and whether it is hidden. */
export function propertiesOf(shape: Element): Element | undefined {
  return child(children(shape)[0], "cNvPr");
}

function shapesIn(element: Element, walk: Walk): Shape[] {
  const { sheet, outermost, version, place } = walk;
  const hidden = walk.hidden || flagAttribute(propertiesOf(element), "hidden") === true;
  const within = (parent: Element | undefined, inner = place) =>
    children(parent).flatMap((member) => shapesIn(member, { ...walk, hidden, place: inner }));
  if (element.localName === "AlternateContent") return within(children(element).at(version === "newest" ? 0 : -1));
  if (element.localName === "grpSp") {
    return within(element, (box) => place(outOfGroup(box, child(element, "grpSpPr", "xfrm"))));
  }
  if (!DRAWN.has(element.localName ?? "")) return [];
  const mark = placeholderOf(element);
  const placeholder = mark && { type: attribute(mark, "type") ?? "obj", index: attribute(mark, "idx") };
  const lineage = [element, ...((placeholder && ancestorOf(placeholder, sheet.parent)?.lineage) ?? [])];
  const transform = lineage.map((shape) => child(shape, "spPr", "xfrm") ?? child(shape, "xfrm")).find(Boolean);
  const rotated = (numberAttribute(transform, "rot") ?? 0) % 10_800_000 !== 0;
  const box = place(boxOf(transform, "off", "ext"));
  return [{ sheet, element, outermost, box, rotated, hidden, placeholder, lineage }];
}

/** A slide's placeholder finds its layout's by index; a layout's finds its master's by type. */
function ancestorOf({ type, index }: Placeholder, parent: Sheet | undefined): Shape | undefined {
  const family = (name: string) =>
    /^(ctrT|t)itle$/.test(name) ? "title" : /^(dt|ftr|hdr|sldNum)$/.test(name) ? name : "body";
  const kin =
    parent?.shapes.filter(({ placeholder }) => placeholder && family(placeholder.type) === family(type)) ?? [];
  return kin.find(({ placeholder }) => placeholder?.index === index) ?? kin[0];
}

function boxOf(transform: Element | undefined, offset: string, extent: string): Box {
  const [corner, size] = [child(transform, offset), child(transform, extent)];
  return {
    x: points(corner, "x") ?? 0,
    y: points(corner, "y") ?? 0,
    width: points(size, "cx") ?? 0,
    height: points(size, "cy") ?? 0,
  };
}

function outOfGroup(box: Box, transform: Element | undefined): Box {
  const [outer, inner] = [boxOf(transform, "off", "ext"), boxOf(transform, "chOff", "chExt")];
  const across = inner.width ? outer.width / inner.width : 1;
  const down = inner.height ? outer.height / inner.height : 1;
  const left = flagAttribute(transform, "flipH") ? right(inner) - right(box) : box.x - inner.x;
  const top = flagAttribute(transform, "flipV") ? bottom(inner) - bottom(box) : box.y - inner.y;
  return {
    x: outer.x + left * across,
    y: outer.y + top * down,
    width: box.width * across,
    height: box.height * down,
  };
}
