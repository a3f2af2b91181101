import type { Box } from "../../core/geometry.ts";
import { attribute, child, children, descendants, type Element, flagAttribute, numberAttribute } from "../ooxml/xml.ts";
import type { Fonts } from "./fonts.ts";
import { type Extent, measure } from "./measure.ts";
import { points, type Shape, type Sheet } from "./sheet.ts";
import { frameOf, innerBoxOf, type Paragraph, paragraphsOf } from "./text.ts";

/** The text of a shape, and where its letters come to lie. */
export type Lettering = {
  shape: Shape;
  paragraphs: Paragraph[];
  words: string;
  room: Box;
  extent: Extent;
  covers: Box;
};

/** A font that is not installed is measured in a wide substitute, which must not be held against the deck. */
const SUBSTITUTE_ALLOWANCE = 1.15;

export function letteringOf(slide: Sheet, fonts: Fonts): Lettering[] {
  return slide.shapes.flatMap((shape) => {
    const all = shape.element.localName === "sp" ? paragraphsOf(shape) : [];
    const paragraphs = all.slice(0, all.findLastIndex((one) => wordsOf([one]) !== "") + 1);
    if (paragraphs.length === 0) return [];
    const { wraps, vertical, columns, anchor } = frameOf(shape);
    const inner = innerBoxOf(shape);
    const room = vertical ? { ...inner, width: inner.height, height: inner.width } : inner;
    const whole = measureFairly(paragraphs, wraps ? room.width / columns : 100_000, fonts);
    const extent = { ...whole, height: whole.height / columns };
    const across = { ctr: 0.5, r: 1 }[paragraphs[0]?.align ?? ""] ?? 0;
    const down = { ctr: 0.5, b: 1 }[anchor] ?? 0;
    const { width, height } = extent;
    const upright = {
      x: room.x + (room.width - width) * across,
      y: room.y + (room.height - height) * down,
      width,
      height,
    };
    return { shape, paragraphs, words: wordsOf(paragraphs), room, extent, covers: vertical ? inner : upright };
  });
}

export type Cell = { element: Element; paragraphs: Paragraph[] };
export type TableText = { shape: Shape; cells: Cell[]; styled: boolean; covers: Box };

/** A table grows with its text, whatever height it states. */
export function tablesOf(slide: Sheet, fonts: Fonts): TableText[] {
  return slide.shapes.flatMap((shape) => {
    const [table] = shape.element.localName === "graphicFrame" ? descendants(shape.element, "tbl") : [];
    if (!table) return [];
    const widths = children(child(table, "tblGrid"), "gridCol").map((column) => points(column, "w") ?? 0);
    const cells: Cell[] = [];
    let height = 0;
    for (const row of children(table, "tr")) {
      const needs = children(row, "tc").map((element, column) => {
        const paragraphs = paragraphsOf(
          { ...shape, placeholder: undefined, lineage: [element] },
          child(element, "txBody"),
        );
        cells.push({ element, paragraphs });
        const isMerged =
          flagAttribute(element, "hMerge") || flagAttribute(element, "vMerge") || attribute(element, "rowSpan");
        if (isMerged || !wordsOf(paragraphs)) return 0;
        const margin = (side: string, usual: number) => points(child(element, "tcPr"), `mar${side}`) ?? usual;
        const width = widths
          .slice(column, column + (numberAttribute(element, "gridSpan") ?? 1))
          .reduce((a, b) => a + b, 0);
        return (
          measureFairly(paragraphs, width - margin("L", 7.2) - margin("R", 7.2), fonts).height +
          margin("T", 3.6) +
          margin("B", 3.6)
        );
      });
      height += Math.max(points(row, "h") ?? 0, ...needs);
    }
    const covers = { ...shape.box, width: widths.reduce((a, b) => a + b, 0), height };
    return { shape, cells, styled: Boolean(child(table, "tblPr", "tableStyleId")), covers };
  });
}

function wordsOf(paragraphs: Paragraph[]): string {
  const texts = paragraphs.map(({ runs }) => runs.map(({ text }) => text).join(""));
  return texts.join(" ").replace(/\s+/g, " ").trim();
}

function measureFairly(paragraphs: Paragraph[], width: number, fonts: Fonts): Extent {
  const substituted = paragraphs.some(({ runs }) =>
    runs.some(({ text, typeface }) => /[a-z]/i.test(text) && !fonts.has(typeface.family)),
  );
  const allowance = substituted ? SUBSTITUTE_ALLOWANCE : 1;
  const extent = measure(paragraphs, width * allowance + 1, fonts);
  return { ...extent, width: extent.width / allowance };
}
