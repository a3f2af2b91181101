import type { Box } from "../../../core/geometry.ts";
import type { Package } from "../../ooxml/package.ts";
import { toEmu } from "../../ooxml/units.ts";
import { child, descendants, flagAttribute, markupOf, numberAttribute } from "../../ooxml/xml.ts";
import { layoutsOf, mastersOf, pageOf, type Shape } from "../../pptx/sheet.ts";
import type { Paragraph } from "../../pptx/text.ts";
import type { Item } from "./look.ts";

const OTHER_SIDE: Record<string, string> = { l: "r", r: "l" };

/**
 * A slide's body for a deck that reads from the right. Blocks are placed from the left, and turned over here about the
 * middle of their `room`, so no kind of block needs to know. Columns change placeholders as they change sides.
 */
export function mirrored(items: Item[], room: Box, slots: Shape[]): Item[] {
  return items.map((item) => {
    const box = { ...item.box, x: 2 * room.x + room.width - item.box.x - item.box.width };
    const slot = item.slot && (slots.at(-1 - slots.indexOf(item.slot)) ?? item.slot);
    if (item.type === "drawing") {
      const paragraphs = new Map([...item.paragraphs].map(([shape, own]) => [shape, own.map(turned)]));
      return { ...item, box, slot, paragraphs };
    }
    if (item.type !== "table") return { ...item, box, slot };
    const rows = item.rows.map((row) => ({ ...row, cells: row.cells.map(turned) }));
    return { ...item, box, slot, rows };
  });
}

/** Text that would start at the left starts at the right, wherever its box is. Code stays as it is. */
export function fromTheRight(item: Item): Item {
  if (item.type !== "text") return item;
  const stays = ({ align, runs }: Paragraph) =>
    align !== "l" || runs.every(({ typeface }) => /courier/i.test(typeface.family));
  return { ...item, paragraphs: item.paragraphs.map((one) => (stays(one) ? one : turned(one))) };
}

const turned = (paragraph: Paragraph) => ({ ...paragraph, align: OTHER_SIDE[paragraph.align] ?? paragraph.align });

/** Turns a built-in theme over, in place. A user's template is never turned: its logos stand where they were put. */
export function mirrorTheme(theme: Package): void {
  const width = toEmu(pageOf(theme).width);
  for (const part of mastersOf(theme)
    .flatMap((master) => [master, ...layoutsOf(master)])
    .map((one) => one.part)) {
    const root = theme.xml(part);
    for (const shape of [...descendants(root, "sp"), ...descendants(root, "pic")]) {
      const transform = child(shape, "spPr", "xfrm");
      const [corner, size] = [child(transform, "off"), child(transform, "ext")];
      corner?.setAttribute("x", `${width - (numberAttribute(corner, "x") ?? 0) - (numberAttribute(size, "cx") ?? 0)}`);
      const isDrawn = shape.localName === "sp" && !child(shape, "nvSpPr", "nvPr", "ph");
      if (isDrawn) transform?.setAttribute("flipH", flagAttribute(transform, "flipH") ? "0" : "1");
    }
    for (const level of descendants(root).filter(({ localName }) => /^lvl\dpPr$/.test(localName ?? ""))) {
      const side = level.getAttribute("algn");
      if (side) level.setAttribute("algn", OTHER_SIDE[side] ?? side);
      level.setAttribute("rtl", "1");
    }
    theme.write(part, markupOf(root));
  }
}
