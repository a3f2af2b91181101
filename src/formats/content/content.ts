import type { Marks, Span } from "../../core/marks.ts";
import type { Cell } from "../table.ts";

export type { Marks, Span };

/** A file as a person sees it. Every reader gives this, and nothing after a reader knows the file's format. */
export type Content = {
  title?: string;
  /** Where the bytes prove another type than the name's. */
  mediaType?: string;
  divisions: Division[];
  /** What was left out or could not be decided, in sentences for the user. */
  notes: string[];
};

/** A page, a slide or a sheet. A file that has none of them is one division with no place. */
export type Division = {
  place: { page?: number; slide?: number; sheet?: string };
  /** In the order of reading. A sheet starts with its grid, whose row 0 is row 1. */
  blocks: Block[];
  hidden?: boolean;
  /** It shows something that has no text, so only a vision model can read it. */
  scanned?: boolean;
};

export type Block = Paragraph | Grid | Chart | Aside | { type: "rule" };

export type Paragraph = {
  type: "paragraph";
  inlines: Inline[];
  /** 1 for the highest. */
  heading?: number;
  /** Its level in a list, from 0. */
  level?: number;
  /** Its number as shown, such as "7.2" or "(b)". An item of a list without one has a bullet. In no list, it may stand alone. */
  label?: string;
  style?: "quote" | "code";
};

/** Every cell lies in its own column, and those that a merged cell covers are null. */
export type Grid = {
  type: "grid";
  rows: GridCell[][];
  /** The text to store for it, in a file that is kept as it is written. */
  written?: string;
  /** Why its rows and columns may not be those that a person sees. */
  doubt?: string;
  /** It goes on from the grid before it, and so many of its rows only repeat that one's header. */
  repeatedRows?: number;
  /** The row after those is the rest of that grid's last, which a page break cut. */
  opensMidRow?: boolean;
  /** A vision model read it. */
  transcribed?: boolean;
  /** Null where a number such as 1,234 may as well have a decimal comma as not. */
  usualMark?: "." | null;
};

/** A bare value where there is no more to say, since a sheet has millions. */
export type GridCell = Cell | RichCell;

export type RichCell = {
  /** What a person sees in it: "$1,200", "37:30", several paragraphs, or a further grid. */
  shown: string | Block[];
  /** What is shown, with the decimals that its format rounds away: "$1,199.60". */
  exact?: string;
  /** What a workbook stores, where that differs. Dates are ISO text, and durations are in hours. */
  stored?: Cell;
  /** What its format writes beside the number, and what it multiplies the number by: "%" and 100. */
  unit?: string;
  scale?: number;
  rowSpan?: number;
  columnSpan?: number;
  hidden?: boolean;
};

/** The values that a chart is drawn from: the categories down the first column, and a series in each other. */
export type Chart = { type: "chart"; title: string; data: Grid };

/** Text that stands beside the flow. A footnote follows the block that refers to its `id`. */
export type Aside = {
  type: "aside";
  role: "footnote" | "text box" | "page header" | "page footer" | "speaker notes" | "drawn chart";
  id?: string;
  blocks: Block[];
};

export type Inline =
  | Span
  | { type: "footnote"; id: string }
  /** It follows the words that it is about. */
  | { type: "comment"; author?: string; text: string }
  | { type: "picture"; alt: string; address?: string };

export function paragraphOf(text: string, more: Partial<Paragraph> = {}): Paragraph {
  return { type: "paragraph", inlines: [{ type: "text", text }], ...more };
}

/** Only its words are known, and not the values that it was drawn from. */
export function isDrawnChart(block: Block): block is Aside {
  return block.type === "aside" && block.role === "drawn chart";
}

export function isRich(cell: GridCell | undefined): cell is RichCell {
  return typeof cell === "object" && cell !== null;
}

/** Every block, with those inside cells, charts and asides, in the order of reading. */
export function* blocksIn(blocks: readonly Block[]): Generator<Block> {
  for (const block of blocks) {
    yield block;
    if (block.type === "aside") yield* blocksIn(block.blocks);
    if (block.type === "chart") yield block.data;
    if (block.type !== "grid") continue;
    for (const row of block.rows)
      for (const cell of row) if (isRich(cell) && typeof cell.shown !== "string") yield* blocksIn(cell.shown);
  }
}
