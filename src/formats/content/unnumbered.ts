import { type Block, isRich } from "./content.ts";

/** The same block without the numbers that a program counted for it. A clause's number is no figure. */
export function unnumbered(block: Block): Block {
  if (block.type === "paragraph") return { ...block, label: undefined };
  if (block.type === "aside") return { ...block, blocks: block.blocks.map(unnumbered) };
  if (block.type !== "grid") return block;
  const rows = block.rows.map((row) =>
    row.map((cell) =>
      isRich(cell) && typeof cell.shown !== "string" ? { ...cell, shown: cell.shown.map(unnumbered) } : cell,
    ),
  );
  return { ...block, rows };
}
