import { type Box, bottom, columnsOf, inset } from "../../../core/geometry.ts";
import type { Block, BlockOf } from "../outline.ts";
import { accentInk, type Item, type Look, type Placed } from "./look.ts";
import { extentOf, paragraphOf, plainAt } from "./paragraphs.ts";
import { withPicturesLinedUp } from "./place-picture.ts";

type Stack = (blocks: Block[], box: Box, look: Look) => Placed;

/** Columns of words are cards of one height. A column with a chart or table needs its full width, and gets a rule. */
export function placeColumns({ columns }: BlockOf<"columns">, box: Box, wide: Look, stack: Stack): Placed {
  const { unit } = wide.design;
  const size = Math.max(Math.round(wide.size * (columns.length > 2 ? 0.86 : 0.92)), Math.min(wide.size, 16 * unit));
  const look = { ...wide, size, gap: wide.gap * 0.6 };
  const asCards = columns.every(({ blocks }) => blocks.every(({ type }) => type === "text"));
  const padding = asCards ? Math.round(size * (columns.length > 3 ? 0.75 : 1.1)) : 0;
  const boxes = columnsOf(
    box,
    columns.map(() => 1),
    wide.gap * (asCards ? 1 : 2),
  );
  const style = plainAt(look, 1.15, { bold: true, colour: accentInk(look), typeface: look.heading });
  const headings = columns.map(({ heading }) => [paragraphOf(heading, style)]);
  const extents = headings.map((paragraphs) => extentOf(paragraphs, (boxes[0]?.width ?? 0) - 2 * padding, look.fonts));
  const headingHeight = Math.max(...extents.map((extent) => extent.height));
  const y = box.y + padding + headingHeight + size * (asCards ? 0.6 : 1);
  const bodies = boxes.map((column, index) => {
    const inner = inset(column, padding);
    return stack(columns[index]?.blocks ?? [], { ...inner, y, height: bottom(inner) - y }, look);
  });
  const parts = withPicturesLinedUp(bodies, look).map((body, index) => {
    const column = boxes[index] ?? box;
    const heading: Item = {
      type: "text",
      name: "Column heading",
      box: { ...inset(column, padding), height: headingHeight },
      paragraphs: headings[index] ?? [],
    };
    return { column, heading, body, height: y - box.y + body.height + padding * 1.2 };
  });
  const height = Math.max(...parts.map((part) => part.height));
  const items = parts.flatMap(({ column, heading, body }): Item[] => {
    const card: Item[] = [
      { type: "rule", box: { ...column, height }, fill: look.tint },
      { type: "rule", box: { ...column, height: 3 * unit }, fill: look.accent },
    ];
    const rule: Item = {
      type: "rule",
      box: { ...column, y: bottom(heading.box) + 6 * unit, height: 1.5 * unit },
      fill: look.accent,
    };
    return [...(asCards ? card : [rule]), heading, ...body.items];
  });
  return { items, height, fits: parts.every(({ body }) => body.fits) && !extents.some(({ breaksWord }) => breaksWord) };
}
