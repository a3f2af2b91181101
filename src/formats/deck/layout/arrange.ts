import { componentNamed } from "../../../core/components/list.ts";
import { type Box, columnsOf } from "../../../core/geometry.ts";
import { type Block, plainText } from "../outline.ts";
import type { Look, Placed } from "./look.ts";
import { placeChart } from "./place-chart.ts";
import { placeColumns } from "./place-columns.ts";
import { exhibitSize, placeComponent } from "./place-component.ts";
import { placePictures } from "./place-picture.ts";
import { placeTable } from "./place-table.ts";
import { placeFigures, placeQuote, placeText } from "./place-text.ts";

const LONGEST_LEAD = 140;

/** Lays a slide's blocks out in its body: a panel goes beside its exhibit and a graphic beside its text, and all else is stacked. */
export function arrange(blocks: Block[], box: Box, look: Look): Placed {
  const sides = sidesOf(blocks);
  if (sides) {
    const boxes = columnsOf(
      box,
      sides.map(({ share }) => share),
      look.gap * 1.6,
    );
    const beside = {
      ...look,
      size: Math.max(Math.round(look.size * 0.88), Math.min(look.size, 16 * look.design.unit)),
    };
    const drop = blocks.some(isPanel) ? 0 : 0.45;
    return together(sides.map((side, index) => centred(stack(side.blocks, boxes[index] ?? box, beside), box, drop)));
  }
  const placed = stack(blocks, box, look);
  const isLoneTable = blocks.length === 1 && blocks[0]?.type === "table";
  const floats = isLoneTable || blocks.some(({ type }) => ["figures", "quote", "columns"].includes(type));
  return floats ? centred(placed, box, 0.32) : placed;
}

function isGraphic({ type }: Block): boolean {
  return type === "chart" || type === "picture";
}

function stretches(block: Block): boolean {
  if (block.type === "columns") return block.columns.some(({ blocks }) => blocks.some(stretches));
  return isGraphic(block) || block.type === "component";
}

export function isPanel(block: Block): boolean {
  return block.type === "component" && componentNamed(block.content.name)?.isPanel === true;
}

function sidesOf(blocks: Block[]): { blocks: Block[]; share: number }[] | null {
  const [panel, ...others] = blocks.filter(isPanel);
  if (panel && others.length === 0 && blocks.length > 1) {
    const sides = [
      { blocks: blocks.filter((block) => block !== panel), share: 3 },
      { blocks: [panel], share: 1.5 },
    ];
    return blocks[0] === panel ? sides.toReversed() : sides;
  }
  const [first, second] = blocks;
  if (blocks.length !== 2 || !first || !second || !goSideBySide(first, second)) return null;
  return blocks.map((block) => ({ blocks: [block], share: isGraphic(block) ? 3 : 2 }));
}

function goSideBySide(first: Block, second: Block): boolean {
  const [graphic, other] = isGraphic(first) ? [first, second] : [second, first];
  if (!isGraphic(graphic) || other.type === "columns" || other.type === "component") return false;
  if (other.type === "figures") return other.figures.length === 1;
  if (other.type !== "text") return true;
  return other.lines.length > 1 || other.lines.some(({ spans }) => plainText(spans).length > LONGEST_LEAD);
}

/** Text, tables and cards take the height that they need, and graphics share what is left. */
function stack(blocks: Block[], box: Box, look: Look): Placed {
  const gaps = look.gap * (blocks.length - 1);
  const lookAt = (index: number) => (headsTable(blocks, index) ? { ...look, size: exhibitSize(look) } : look);
  const needs = blocks.map((block, index) =>
    stretches(block) ? 0 : place(block, { ...box, height: 0 }, lookAt(index)).height,
  );
  const spare = box.height - gaps - needs.reduce((total, need) => total + need, 0);
  const growing = blocks.some(stretches)
    ? blocks.filter(stretches)
    : blocks.filter((_, index) => !headsTable(blocks, index));
  let y = box.y;
  const parts = blocks.map((block, index) => {
    const share = growing.includes(block) ? spare / growing.length : 0;
    const placed = place(block, { ...box, y, height: Math.max(1, (needs[index] ?? 0) + share + 0.01) }, lookAt(index));
    y += placed.height + (headsTable(blocks, index) ? 0 : look.gap);
    return placed;
  });
  return { ...together(parts), height: Math.max(0, y - look.gap - box.y) };
}

/** One line in bold above a table is set like the title of any other exhibit. */
function headsTable(blocks: Block[], index: number): boolean {
  const [block, next] = blocks.slice(index);
  if (block?.type !== "text" || next?.type !== "table" || block.lines.length !== 1) return false;
  return block.lines.every(({ spans, marker }) => marker === null && spans.every(({ bold, isMark }) => bold || isMark));
}

function place(block: Block, box: Box, look: Look): Placed {
  switch (block.type) {
    case "text":
      return placeText(block, box, look);
    case "figures":
      return placeFigures(block, box, look);
    case "quote":
      return placeQuote(block, box, look);
    case "table":
      return placeTable(block, box, look);
    case "component":
      return placeComponent(block, box, look);
    case "picture":
      return placePictures(block, box, look);
    case "chart":
      return placeChart(block.chart, box, look);
    case "columns":
      return placeColumns(block, box, look, stack);
  }
}

function together(parts: Placed[]): Placed {
  return {
    items: parts.flatMap(({ items }) => items),
    height: Math.max(0, ...parts.map(({ height }) => height)),
    fits: parts.every(({ fits }) => fits),
  };
}

/** Moves a block down by a share of the room below it. A little above the middle looks centred. */
function centred(placed: Placed, box: Box, share: number): Placed {
  const drop = Math.max(0, box.height - placed.height) * share;
  return { ...placed, items: placed.items.map((item) => ({ ...item, box: { ...item.box, y: item.box.y + drop } })) };
}
