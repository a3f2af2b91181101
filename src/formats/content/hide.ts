import { type Block, type Grid, type Inline, isRich } from "./content.ts";
import { setAside, textOfInlines } from "./notation.ts";

/** The same block with all its words marked as hidden. */
export function hide(block: Block): Block {
  switch (block.type) {
    case "paragraph":
      return { ...block, inlines: block.inlines.map(hideInline) };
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

function hideInline(inline: Inline): Inline {
  return { ...(inline.type === "text" ? inline : { type: "text", text: textOfInlines([inline]) }), hidden: true };
}

function hideGrid(grid: Grid): Grid {
  const rows = grid.rows.map((row) =>
    row.map((cell) => (cell === null ? null : { ...(isRich(cell) ? cell : { shown: String(cell) }), hidden: true })),
  );
  return { ...grid, rows };
}
