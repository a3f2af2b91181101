import type { Block, Marks } from "../content/content.ts";
import { textOfControl } from "./controls.ts";
import { displayOf, marksOf } from "./display.ts";
import { Flow, type Gap, type Role } from "./flow.ts";
import { labelsOf } from "./lists.ts";
import { isElement } from "./parse.ts";
import { type Style, styleOf } from "./styles.ts";
import { gridOf, isLayout, partsOfTable } from "./tables.ts";

/** What is inside these is not shown, or only by a browser that lacks them. */
const UNSHOWN =
  /^(?:script|noscript|noframes|noembed|iframe|canvas|video|audio|object|rp|title|desc|defs|symbol|metadata)$/;
const DEEPEST_LEVEL = 8;

export type Page = {
  /** It has style sheets that were not read, which may set any element with a class apart. */
  hasOtherStyles: boolean;
  countCells(places: number): void;
};

/** What an element takes from those around it. */
type Context = Page & {
  flow: Flow;
  marks: Marks;
  keepsSpace: boolean;
  level: number;
  labels?: Map<Element, string>;
};

/** What an element of a page shows. Its styles have been inlined, and its hidden parts removed. */
export function blocksOf(root: Element, page: Page, marks: Marks = {}): Block[] {
  const flow = new Flow();
  const style = styleOf(root);
  readInside(root, style, {
    ...page,
    flow,
    marks: { ...marks, ...marksOf(root, style) },
    keepsSpace: false,
    level: -1,
  });
  flow.endParagraph();
  return flow.blocks;
}

function readInside(parent: Element, style: Style, context: Context): void {
  const { flow, marks, keepsSpace } = context;
  const spreads = /flex|grid/.test(style.display ?? "") || parent.localName === "svg" || parent.localName === "g";
  for (let node = parent.firstChild; node; node = node.nextSibling) {
    if (spreads) flow.gap("room");
    if (isElement(node)) read(node, context);
    else if (node.nodeType !== node.TEXT_NODE) continue;
    else if (keepsSpace) flow.exactly(node.textContent ?? "", marks);
    else flow.words(node.textContent ?? "", marks);
  }
}

function read(element: Element, outer: Context): void {
  const { flow } = outer;
  const tag = element.localName;
  if (UNSHOWN.test(tag)) return;
  const style = styleOf(element);
  const context = contextIn(element, style, outer);
  if (readWhole(element, context)) return;
  const display = displayOf(element, style);
  if (display === "inline" || display === "apart") {
    const gap = display === "apart" ? "room" : gapAround(element, context);
    const [opening = "", closing = ""] = tag === "rt" ? "()" : tag === "q" ? "“”" : "";
    flow.gap(gap);
    flow.exactly(opening, context.marks);
    readInside(element, style, context);
    flow.exactly(closing, context.marks);
    flow.gap(gap);
    return;
  }
  flow.endParagraph();
  const { role } = flow;
  const isItem = tag === "li" || tag === "dd";
  flow.role = { ...role, ...roleOf(tag) };
  if (isItem) flow.item = { level: Math.max(context.level, 0), label: context.labels?.get(element) };
  if (display === "table") readTable(element, style, context);
  else readInside(element, style, context);
  flow.endParagraph();
  flow.role = role;
  if (isItem) flow.item = undefined;
}

function contextIn(element: Element, style: Style, outer: Context): Context {
  const space = style["white-space"] ?? (element.localName === "pre" ? "pre" : undefined);
  const isList = /^(?:ol|ul|menu|dl)$/.test(element.localName);
  return {
    ...outer,
    marks: { ...outer.marks, ...marksOf(element, style) },
    keepsSpace: space ? /^(?:pre|break-spaces)/.test(space) : outer.keepsSpace,
    ...(isList && { level: Math.min(outer.level + 1, DEEPEST_LEVEL), labels: labelsOf(element) }),
  };
}

/** Reads an element that has no children to read. False for any other. */
function readWhole(element: Element, { flow, marks }: Context): boolean {
  const tag = element.localName;
  const value = textOfControl(element);
  if (tag === "br") flow.exactly("\n", {});
  else if (tag === "hr") flow.endParagraph();
  else if (tag === "img") {
    const alt = element.getAttribute("alt")?.trim();
    if (alt) flow.add({ type: "picture", alt }, "[]");
    else flow.gap("room");
  } else if (value !== undefined) {
    flow.gap("space");
    flow.exactly(value.trim(), marks);
    flow.gap("space");
  } else return false;
  return true;
}

function readTable(table: Element, style: Style, context: Context): void {
  const parts = partsOfTable(table);
  const hasLooseText = [...table.childNodes].some(
    (node) => node.nodeType === node.TEXT_NODE && node.textContent?.trim(),
  );
  if (hasLooseText || isLayout(table, parts)) {
    readInside(table, style, context);
    return;
  }
  for (const other of parts.others) read(other, context);
  context.flow.endParagraph();
  const { hasOtherStyles, countCells } = context;
  const readCell = (cell: Element) => {
    const row = cell.parentElement ?? cell;
    return blocksOf(cell, { hasOtherStyles, countCells }, { ...context.marks, ...marksOf(row, styleOf(row)) });
  };
  context.flow.blocks.push(gridOf(parts, readCell, countCells));
}

function gapAround(element: Element, { hasOtherStyles }: Context): Gap {
  const isPlaced =
    /^(?:text|tspan)$/.test(element.localName) && ["x", "y", "dx", "dy"].some((name) => element.hasAttribute(name));
  if (isPlaced) return "space";
  return hasOtherStyles && element.hasAttribute("class") ? "edge" : "none";
}

function roleOf(tag: string): Role {
  if (/^h[1-6]$/.test(tag)) return { heading: Number(tag.charAt(1)) };
  return tag === "pre" ? { style: "code" } : tag === "blockquote" ? { style: "quote" } : {};
}
