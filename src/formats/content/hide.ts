import { type Block, type Grid, isRich } from "./content.ts";
import { setAside } from "./notation.ts";

/** The same block with all its words marked as hidden. */
export function hide(block: Block): Block {
  switch (block.type) {
    case "paragraph":
      return {
        ...block,
        inlines: block.inlines.flatMap((inline) => (inline.type === "text" ? { ...inline, hidden: true } : [])),
      };
    case "grid":
      return hideGrid(block);
    case "chart":
      return { ...block, title: setAside(block.title, "hidden"), data: hideGrid(block.data) };
    case "aside":
      return { ...block, blocks: block.blocks.map(hide) };
    case "rule":
      return block;
  }
}

function hideGrid(grid: Grid): Grid {
  const rows = grid.rows.map((row) =>
    row.map((cell) => (cell === null ? null : { ...(isRich(cell) ? cell : { shown: String(cell) }), hidden: true })),
  );
  return { ...grid, rows };
}
