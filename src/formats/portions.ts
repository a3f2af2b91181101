import { HandoverError } from "../core/errors.ts";
import type { Position } from "../core/file-check.ts";
import { extensionOf } from "../core/paths.ts";
import { listOf } from "../core/words.ts";
import type { Block, Chart, Division, Inline, Paragraph } from "./content/content.ts";
import { markdownOfBlocks } from "./content/markdown.ts";
import { textOfInlines } from "./content/notation.ts";
import { cellsOf } from "./content/text.ts";
import { unnumbered } from "./content/unnumbered.ts";
import { MEGABYTE, refuseOverBytes } from "./limits.ts";
import { readContent } from "./read.ts";
import { runningLines } from "./running-lines.ts";
import { lineOf } from "./table.ts";
import { withJoinedHeader } from "./tables/read-sheets.ts";
import { decodeText } from "./text.ts";

/** A stretch of anyone's file as Markdown, with where it stands. `hasLines` if its lines mean something to the user. */
export type Portion = { markdown: string; at: Position; hasLines?: boolean };

/** `notes` say what was not read. */
export type Portions = { portions: Portion[]; notes: string[] };

const MAX_MARKDOWN_BYTES = 2 * MEGABYTE;
/** A line on so many slides is their footer, though it is typed into a text box. */
const RUNNING_SLIDES = 3;

/** All that a reader of a Word file, deck, PDF or Markdown file is told, without page numbers and running heads. */
export async function portionsOf(name: string, bytes: Uint8Array): Promise<Portions> {
  if (!/^(docx|pdf|pp)/.test(extensionOf(name))) {
    refuseOverBytes(name, bytes.length, MAX_MARKDOWN_BYTES, "text");
    return { portions: [{ markdown: decodeText(name, bytes), at: {}, hasLines: true }], notes: [] };
  }
  const { divisions, notes } = await readContent(name, bytes);
  const scans = divisions.filter(({ scanned }) => scanned).map(({ place }) => String(place.page));
  if (scans.length > 0 && divisions.every(({ scanned, blocks }) => scanned || blocks.length === 0)) {
    throw new HandoverError({
      code: "no-text",
      problem: `${name} is a scan, with no text that can be read.`,
      fix: "Check the file that it was printed from, or run text recognition (OCR) on it first.",
    });
  }
  const unread = `${name} has scanned pages (${listOf(scans)}). Figures on them are not checked.`;
  return {
    portions: withoutRunningLines(divisions).flatMap(portionsIn),
    notes: [...(scans.length > 0 ? [unread] : []), ...notes.map((note) => `${name}: ${note}`)],
  };
}

function withoutRunningLines(divisions: Division[]): Division[] {
  if (divisions[0]?.place.slide === undefined) return divisions;
  const lineIn = (block: Block) =>
    block.type === "paragraph" && !block.heading && block.level === undefined ? textOfInlines(block.inlines) : "";
  const lines = divisions.map(({ blocks }) => blocks.map(lineIn).filter(Boolean));
  const isRunning = runningLines(lines, RUNNING_SLIDES);
  return divisions.map((slide, index) => ({
    ...slide,
    blocks: slide.blocks.filter((block) => !(lineIn(block) && isRunning(lineIn(block), index))),
  }));
}

/** The text, then each chart, then the speaker notes. */
function portionsIn({ place: { page, slide }, blocks }: Division): Portion[] {
  const at = { ...(page && { page }), ...(slide && { slide }) };
  const hasLines = !page && !slide;
  const [body, apart]: [Block[], Portion[]] = [[], []];
  let heading: string | undefined;
  for (const block of blocks.map(unnumbered)) {
    if (hasLines && block.type === "paragraph" && block.heading) heading = textOfInlines(block.inlines);
    if (block.type === "chart") apart.push({ markdown: chartBlock(block), at: { ...at, heading } });
    else if (block.type === "aside" && block.role === "speaker notes")
      apart.push({ markdown: markdownOfBlocks(block.blocks), at: { ...at, part: block.role } });
    else if (page && block.type === "paragraph") body.push(...linesOf(block));
    else body.push(block.type === "grid" && !hasLines ? withJoinedHeader(block) : block);
  }
  return [{ markdown: markdownOfBlocks(body), at, hasLines }, ...apart];
}

/** A PDF's lines that were not wrapped, as in a list of contents, each say something of their own. */
function linesOf(paragraph: Paragraph): Paragraph[] {
  const lines: Inline[][] = [[]];
  for (const inline of paragraph.inlines) {
    const pieces = inline.type === "text" ? inline.text.split("\n").map((text) => ({ ...inline, text })) : [inline];
    lines.at(-1)?.push(...pieces.slice(0, 1));
    lines.push(...pieces.slice(1).map((piece) => [piece]));
  }
  return lines.map((inlines, at) => (at === 0 ? { ...paragraph, inlines } : { type: "paragraph", inlines }));
}

function chartBlock({ title, data }: Chart): string {
  const named = `title: ${title.replace(/\s+/g, " ").replaceAll("|", "/")}`;
  return ["```chart", named, ...cellsOf(data).map(lineOf), "```"].join("\n");
}
