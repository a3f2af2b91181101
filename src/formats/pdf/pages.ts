import type { Aside, Block, Division, Inline, Paragraph } from "../content/content.ts";
import { runsOf } from "../runs.ts";
import { asideOfChart } from "./charts/charts.ts";
import { flowOf, isRow, isTable, type Piece } from "./flow.ts";
import { marginsOf, runningText } from "./margins.ts";
import { paragraphsOf } from "./paragraphs.ts";
import type { Print, Stray } from "./print.ts";
import { continuation } from "./tables/continued.ts";
import { joinedRules } from "./tables/lattice.ts";
import { ruledTables } from "./tables/ruled.ts";
import { gridOf, type Table } from "./tables/table.ts";
import { Bands, middleOf, type Rect } from "./text/geometry.ts";
import { inlinesOf, type Vocabulary, vocabularyOf } from "./text/inlines.ts";
import { type Row, sizeOf } from "./text/rows.ts";
import { type Word, wordAt } from "./text/words.ts";

/** What one batch of pages hands on to the next. */
export type Progress = {
  /** The table that the last page ended with. */
  open?: Table;
  /** Paragraphs in larger type than the text around them, with their size. */
  headings: Map<Paragraph, number>;
};

/** Over the usual size. Bold type needs less to stand out. */
const HEADING_SIZE = { plain: 1.15, bold: 1.08 };
/** Lines under a table that may still go on overleaf. */
const MOST_FOOTNOTES = 3;
const CONTINUED = /\bcont(?:inued|'d|\.)|\b(?:Fortsetzung|suite)\b|続き|续/i;

/** Neighbouring pages are laid out together: they show what is a running head, what size is usual, and how words are spelt. */
export function divisionsOf(prints: Print[], progress: Progress): Division[] {
  const words = prints.flatMap((print) => print.words);
  const [vocabulary, usualSize] = [vocabularyOf(words), sizeOf(words)];
  const pages = prints.map(withRuledTables);
  const margins = marginsOf(pages, usualSize);
  return pages.map(({ print, free, tables, level, strays }, index) => {
    const { head = [], foot = [], pageNumber } = margins[index] ?? {};
    for (const row of [...head, ...foot]) for (const word of row.words) free.delete(word);
    const pieces = continued(flowOf([...free], [...tables, ...print.charts], edgesOf(level, print.shades)), progress);
    const body = blocksOf(pieces, vocabulary, (paragraph, size, bold) => {
      if (size > usualSize * HEADING_SIZE[bold ? "bold" : "plain"]) progress.headings.set(paragraph, Math.round(size));
    });
    const running = (rows: Row[]) => rows.map((row) => paragraphOf(runningText(row, pageNumber, vocabulary)));
    const hidden = (line: Word[]) =>
      paragraphOf(inlinesOf([line], vocabulary).map((inline) => ({ ...inline, hidden: true })));
    const blocks = [
      ...asideOf("page header", running(head)),
      ...body,
      ...strays.flatMap((text) => asideOf("text box", blocksOf(flowOf(text, [], edgesOf([], [])), vocabulary))),
      ...print.comments.map(({ comment }) => paragraphOf([comment])),
      ...print.hidden.map(hidden),
      ...asideOf("page footer", running(foot)),
    ];
    return { place: { page: print.number }, blocks, scanned: print.scanned };
  });
}

function blocksOf(
  pieces: Piece[],
  vocabulary: Vocabulary,
  mayHead?: (paragraph: Paragraph, size: number, bold: boolean) => void,
): Block[] {
  return runsOf(pieces, (piece, last) => isRow(piece) && isRow(last)).flatMap((run): Block[] => {
    if (!isRow(run[0])) return [isTable(run[0]) ? gridOf(run[0], vocabulary) : asideOfChart(run[0], vocabulary)];
    return paragraphsOf(run.filter(isRow), vocabulary).map(({ paragraph, size, bold }) => {
      if (size) mayHead?.(paragraph, size, bold);
      return paragraph;
    });
  });
}

function paragraphOf(inlines: Inline[]): Paragraph {
  return { type: "paragraph", inlines };
}

function asideOf(role: Aside["role"], blocks: Block[]): Aside[] {
  return blocks.length > 0 ? [{ type: "aside", role, blocks }] : [];
}

function edgesOf(level: Rect[], shades: Rect[]) {
  const shaded = shades.flatMap((shade) => [
    { ...shade, bottom: shade.top },
    { ...shade, top: shade.bottom },
  ]);
  return { rules: new Bands(level), all: new Bands(joinedRules([...level, ...shaded]).level) };
}

/** A heading that stands on end belongs to the cell that it is in. Other turned lines and tables stay beside the text. */
function withRuledTables(print: Print) {
  const rules = joinedRules(print.rules);
  const onEnd = new Map<Stray, Word>();
  for (const stray of print.strays.flat()) {
    const {
      box,
      phrase: { text, size },
    } = stray;
    if (box) onEnd.set(stray, { ...wordAt({ ...box, text, base: middleOf(box), size, bold: false }), spaced: true });
  }
  const free = new Set([...print.words, ...onEnd.values()]);
  const upright = new Set(print.words);
  const tables = ruledTables(free, rules).filter(({ rows }) => {
    const words = rows.flat().flatMap((cell) => cell.words);
    if (words.some((word) => upright.has(word))) return true;
    for (const word of words) free.add(word);
    return false;
  });
  const inNoCell = new Set([...onEnd].filter(([, word]) => free.delete(word)).map(([stray]) => stray));
  const strays = print.strays.map((text) =>
    text.filter((stray) => !stray.box || inNoCell.has(stray)).flatMap(({ phrase }) => phrase.words),
  );
  return { print, free, tables, strays, level: rules.level };
}

/** Joins the table that opens a page to the one that ended the last, past footnotes and a line that says "continued". */
function continued(pieces: Piece[], progress: Progress): Piece[] {
  const isRemark = (piece: Piece) =>
    isRow(piece) && piece.phrases.length === 1 && CONTINUED.test(piece.phrases[0]?.text ?? "");
  const at = pieces.findIndex((piece) => !isRemark(piece));
  const first = pieces[at];
  const rest = first && (isRow(first) || isTable(first)) && progress.open && continuation(progress.open, first);
  const all = rest ? pieces.with(at, rest) : pieces;
  progress.open = all.slice(-1 - MOST_FOOTNOTES).findLast(isTable);
  return all;
}
