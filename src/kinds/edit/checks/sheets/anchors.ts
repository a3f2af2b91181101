import { attribute, child, descendants, type Element } from "../../../../formats/ooxml/xml.ts";
import { AXES, type Axis, lengthOf } from "../../addresses/sheets/areas.ts";
import { elementPattern, textOf } from "../../addresses/sheets/markup.ts";
import type { CommonLines, Side } from "./common-lines.ts";
import { isSameFormula, type Passage } from "./same-formula.ts";
import type { Pair } from "./trees.ts";

const VML_SHAPE = elementPattern("shape", "g");
const VML_PLACE = /(<(?:\w+:)?(Row|Column|Anchor|Fmla\w+)>)([^<]*)/g;
const MOVED = "a chart, picture or comment has moved or changed its size";

/** The row or the column of a drawing's corner. */
export function isAnchorLine(element: Element): boolean {
  return /^(row|col)$/.test(element.localName ?? "") && /^(from|to)$/.test(element.parentNode?.localName ?? "");
}

/** A drawing starts at the same cell, and either ends at the same one or keeps its size. */
export function anchorDifference(roots: Pair, lines: CommonLines): string | undefined {
  const anchorsOf = (side: Side) => descendants(roots[side], "from").map((from) => from.parentNode as Element);
  const later = anchorsOf("after");
  const hasMoved = (anchor: Element, twin: Element | undefined, axis: Axis) => {
    const lineOf = (element: Element | undefined, end: string) =>
      Number(child(element, end, axis === "rows" ? "row" : "col")?.textContent ?? 0);
    const [from, to, nowFrom, nowTo] = [
      lineOf(anchor, "from"),
      lineOf(anchor, "to"),
      lineOf(twin, "from"),
      lineOf(twin, "to"),
    ];
    if (attribute(anchor, "editAs") === "absolute") return from !== nowFrom || to !== nowTo;
    if (!lines.isSamePlace(axis, from, nowFrom)) return true;
    if (!child(anchor, "to") || to - from === nowTo - nowFrom || lines.isSameEnd(axis, to - 1, nowTo - 1)) return false;
    if (lines.isNearEdge(axis, to) && lines.isNearEdge(axis, nowTo)) return false;
    // One whose first line was deleted may have been set down on the next, and stretched from there.
    return lines.has("before", axis, from);
  };
  return anchorsOf("before").some((anchor, index) => AXES.some((axis) => hasMoved(anchor, later[index], axis)))
    ? MOVED
    : undefined;
}

/** VML holds the boxes of comments, and old controls. Excel does not write it well formed, so it is compared as text. */
export function vmlDifference(texts: Record<Side, string>, passage: Passage, lines: CommonLines): string | undefined {
  const isOnDeletedCell = (shape: string) =>
    placesIn(shape).some(([name, text]) => axisOf(name) && !lines.has("before", axisOf(name) as Axis, Number(text)));
  const before = texts.before.replace(VML_SHAPE, (shape) => (isOnDeletedCell(shape) ? "" : shape));
  const [earlier, later] = [before, texts.after].map((text) =>
    text.replace(/^<\?xml[^>]*>/, "").replace(VML_PLACE, "$1"),
  );
  if (earlier !== later) return "a comment's box or a control has changed";
  const places = placesIn(texts.after);
  const isSame = ([name, text]: [string, string], index: number) => {
    const now = places[index]?.[1] ?? "";
    const axis = axisOf(name);
    if (axis) return lines.has("after", axis, Number(now)) && lines.isSamePlace(axis, Number(text), Number(now));
    if (name !== "Anchor") return isSameFormula(textOf(text), textOf(now), passage);
    const isStill = AXES.every((along) => passage.after.home?.layout[along].isAsItWas);
    return isStill ? text === now : sizeOf(text) === sizeOf(now);
  };
  return placesIn(before).every(isSame) ? undefined : MOVED;
}

function placesIn(vml: string): [name: string, text: string][] {
  return [...vml.matchAll(VML_PLACE)].map(([, , name = "", text = ""]) => [name, text]);
}

function axisOf(name: string): Axis | undefined {
  return name === "Row" ? "rows" : name === "Column" ? "columns" : undefined;
}

/** An anchor lists the left column, the top row, the right column and the bottom row, each with an offset. */
function sizeOf(anchor: string): string {
  const [left = 0, x, top = 0, y, right = 0, endX, bottom = 0, endY] = anchor.split(",").map(Number);
  return [lengthOf([left, right]), lengthOf([top, bottom]), x, y, endX, endY].join();
}
