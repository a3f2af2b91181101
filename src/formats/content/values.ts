import type { Cell } from "../table.ts";
import { type Block, type GridCell, isRich } from "./content.ts";
import { cellOf } from "./text.ts";

/** What a query gets of a cell: its stored value, or else its words without comments and what is struck or hidden. */
export function valueOfCell(cell: GridCell): Cell {
  if (!isRich(cell)) return cell;
  if (cell.hidden) return null;
  const words = cellOf({ shown: typeof cell.shown === "string" ? (cell.exact ?? cell.shown) : standing(cell.shown) });
  return words === null ? null : (cell.stored ?? words);
}

function standing(blocks: Block[]): Block[] {
  return blocks.flatMap((block): Block[] => {
    if (block.type === "grid") return [{ ...block, rows: block.rows.map((cells) => cells.map(valueOfCell)) }];
    if (block.type !== "paragraph") return [];
    const inlines = block.inlines.filter((inline) => inline.type === "text" && !inline.struck && !inline.hidden);
    return [{ type: "paragraph", inlines, label: block.label }];
  });
}
