import { type Cell, lineOf, textOfCell } from "../table.ts";
import { type Aside, type Block, type Grid, type GridCell, isRich, type Paragraph } from "./content.ts";
import { coverFinder, labelFiller, withCovered } from "./merged.ts";
import { setAside, textOfInlines } from "./notation.ts";

/** Blocks as an agent reads them: headings, lists and tables as in Markdown, but with no escapes. */
export function textOfBlocks(blocks: readonly Block[]): string {
  let text = "";
  let wasItem = false;
  for (const block of blocks) {
    const next = textOfBlock(block);
    if (!next.trim()) continue;
    const isItem = block.type === "paragraph" && block.level !== undefined && !block.heading;
    text += `${text && (isItem && wasItem ? "\n" : "\n\n")}${next}`;
    wasItem = isItem;
  }
  return text;
}

/** A grid's cells as text and numbers. A merged label holds in every row that it covers; a merged number counts once. */
export function cellsOf({ rows }: Pick<Grid, "rows">): Cell[][] {
  return rows.map(labelFiller(cellOf)).map((cells) => cells.map(cellOf));
}

/** A cell as it is stored for reading: one figure in its own format, or its words with their marks. */
export function cellOf(cell: GridCell): Cell {
  if (!isRich(cell)) return cell;
  const { shown, exact, hidden } = cell;
  const text = (typeof shown === "string" ? (exact ?? shown) : shown.map(textInCell).join("\n")).trim();
  return (hidden ? setAside(text, "hidden") : text) || null;
}

/** A row is one line, so a table inside a cell is written without bars, and with a dash for a blank. */
function textInCell(block: Block): string {
  if (block.type === "paragraph") return textOfParagraph({ ...block, heading: undefined });
  if (block.type !== "grid") return textOfBlock(block);
  const rows = rowsAsRead(block).map((cells) => cells.slice(0, cells.findLastIndex((cell) => cell !== null) + 1));
  const text = rows.map((cells) => cells.map((cell) => textOfCell(cell) || "–").join(", ")).join("; ");
  return rows.flat().length > 1 ? `[${text}]` : text;
}

function rowsAsRead(grid: Grid): Cell[][] {
  const covered = grid.rows.map(coverFinder(cellOf));
  return cellsOf(grid)
    .map((cells, row) => withCovered(cells, covered[row]))
    .filter((cells) => cells.some((cell) => cell !== null));
}

function textOfBlock(block: Block): string {
  switch (block.type) {
    case "paragraph":
      return textOfParagraph(block);
    case "grid":
      if (block.written !== undefined) return block.written;
      return rowsAsRead(block).map(lineOf).join("\n");
    case "chart":
      return `Chart${block.title && `: ${block.title}`}\n${textOfBlock(block.data)}`;
    case "aside":
      return textOfAside(block);
    case "rule":
      return "";
  }
}

function textOfParagraph({ inlines, heading, level, label }: Paragraph): string {
  const words = textOfInlines(inlines);
  if (!words.trim()) return inlines.length === 0 && level === undefined ? (label ?? "") : "";
  if (heading) return ["#".repeat(Math.min(heading, 6)), label, words.trim()].filter(Boolean).join(" ");
  if (level === undefined) return label ? `${label} ${words}` : words;
  const indent = "  ".repeat(level);
  return `${indent}${label ?? "-"} ${words.trim().replaceAll("\n", `\n${indent}  `)}`;
}

function textOfAside({ role, id, blocks }: Aside): string {
  const text = textOfBlocks(blocks);
  if (!text || role === "text box") return text;
  const name = role === "footnote" ? `[^${id}]` : role.charAt(0).toUpperCase() + role.slice(1);
  return `${name}:${text.startsWith("|") ? "\n" : " "}${text}`;
}
