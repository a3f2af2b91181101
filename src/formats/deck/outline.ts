import type { Chart } from "../../core/chart.ts";
import type { Content } from "../../core/components/component.ts";
import { HandoverError, problemOf } from "../../core/errors.ts";
import type { NamedPicture } from "../../core/markdown/cover.ts";
import { textOfSpans } from "../../core/markdown/spans.ts";
import type { Column } from "../../core/markdown/table-columns.ts";
import type { Marks } from "../../core/marks.ts";

/** What a deck says, before any design is chosen. */
export type Outline = {
  title: string;
  theme: string | undefined;
  language: Language;
  slides: SlideOutline[];
};

export type Language = "en-US" | "zh-CN" | "ja-JP" | "ko-KR" | "he-IL" | "ar-SA" | "fa-IR" | "ur-PK";

export type SlideOutline = {
  kind: "cover" | "section" | "content";
  title: Span[];
  blocks: Block[];
  /** Of a cover. */
  picture?: SlidePicture;
  notes: string;
  /** The lines at its foot: the notes that a reader must see, then its sources. */
  foot: string[];
  /** It is to be looked up, not presented. */
  isSmallPrint?: true;
  /** Where it starts in the Markdown. */
  line: number;
};

/** `isMark` is set on the number of a source or the letter of a note. */
export type Span = { text: string; isMark?: boolean } & Marks;

/** `marker` is a bullet, the first number of a numbered list, or nothing. */
export type Line = { spans: Span[]; level: number; marker: "bullet" | number | null };

export type SlidePicture = NamedPicture & { line: number };

export type Block =
  | { type: "text"; lines: Line[] }
  | { type: "figures"; figures: { figure: string; caption: Span[] }[] }
  | { type: "quote"; words: Span[]; speaker: Span[] }
  /** `totals` are the first cells of the rows that sum others up. */
  | { type: "table"; rows: Span[][][]; align: Column["side"][]; totals: Span[][] }
  | { type: "chart"; chart: Chart }
  | { type: "picture"; pictures: SlidePicture[] }
  | { type: "component"; content: Content; line: number }
  | { type: "columns"; columns: { heading: Span[]; blocks: Block[] }[] };

export type BlockOf<Type extends Block["type"]> = Extract<Block, { type: Type }>;

export function plainText(spans: Span[]): string {
  return textOfSpans(spans.filter(({ isMark }) => !isMark));
}

export function plainLine(spans: Span[]): Line {
  return { spans, level: 0, marker: null };
}

export function flatBlocks(blocks: Block[]): Block[] {
  return blocks.flatMap((block) => (block.type === "columns" ? block.columns.flatMap((one) => one.blocks) : block));
}

export function picturesIn({ slides }: Outline): SlidePicture[] {
  return slides.flatMap(({ picture, blocks }) => [
    ...(picture ? [picture] : []),
    ...flatBlocks(blocks).flatMap((block) => (block.type === "picture" ? block.pictures : [])),
  ]);
}

const FORMS = { text: "text", figures: "big numbers", quote: "quotation", table: "table", picture: "picture" };

/** How a slide came out, in the guide's words: "column chart, text". */
export function formOf({ kind, blocks }: SlideOutline): string {
  if (kind !== "content") return kind === "cover" ? "cover" : "divider";
  const forms = blocks.map((block) => {
    if (block.type === "component") return block.content.name;
    if (block.type === "columns") return `${block.columns.length} columns`;
    return block.type === "chart" ? `${block.chart.type} chart` : FORMS[block.type];
  });
  return forms.join(", ") || "title only";
}

export function sourceError(line: number, problem: string, fix: string): HandoverError {
  return new HandoverError({ code: "invalid-deck", problem: `Line ${line}: ${problem}`, fix });
}

export function atLine(line: number, error: unknown): HandoverError {
  const { problem, fix } = problemOf(error);
  return sourceError(line, problem, fix);
}
