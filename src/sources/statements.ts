import type { SourcePart } from "../core/source.ts";
import { UNSAID } from "../core/stored-marks.ts";
import { piecesOf } from "../formats/reader.ts";
import { parseRange } from "../formats/tables/range.ts";
import type { Figure } from "./figures/figure.ts";
import { inSheet, inTable } from "./figures/in-table.ts";
import { isLoneAmount, plainlySigned } from "./figures/lone-amount.ts";
import { figuresIn } from "./figures/read.ts";
import { declaredScales } from "./figures/scales.ts";
import { currencyIn } from "./figures/units.ts";
import { type Span, sentencesOf, trimmed } from "./sentences.ts";

/** `column` counts from the first cell of its row. */
export type StatedFigure = Figure & { column?: number };
export type Cell = Span & { text: string };
/** `title` is the text right above it. The header is a row too. */
export type SourceTable = { title: string; header: Cell[]; rows: Statement[] };

const LONGEST_STATEMENT = 1000;
const LONGEST_TITLE = 400;
const CELL = /(?:\\\||[^|\t])*/y;

/** A sentence or a table's row: the smallest piece of a source that says something. All offsets are into its part. */
export class Statement implements Span {
  readonly part: SourcePart;
  readonly start: number;
  readonly end: number;
  /** What a reader sees of it, at the same offsets. */
  readonly text: string;
  readonly row?: { cells: Cell[]; table: SourceTable };
  readonly #nearby: number[];
  readonly #title: string;
  #figures?: StatedFigure[];

  constructor({ part, visible, nearby, title }: Page, { start, end }: Span, row?: Statement["row"]) {
    this.part = part;
    this.start = start;
    this.end = end;
    this.text = visible.slice(start, end);
    this.row = row;
    this.#nearby = nearby;
    this.#title = title;
  }

  get isHeader(): boolean {
    return this.row !== undefined && this.row.cells === this.row.table.header;
  }

  /** What a row is about: its cells that are words or years. A line that ends in a number may have lost its rules. */
  get labels(): string[] {
    if (this.row) return this.row.cells.map(({ text }) => text).filter(isLabel);
    return /[\d)%]$/.test(this.text) ? this.text.split(/\s[-−–(]?\p{Sc}?\d/u, 1) : [];
  }

  get figures(): StatedFigure[] {
    this.#figures ??= this.row ? this.#inCells(this.row) : this.#inSentence();
    return this.#figures;
  }

  #inSentence(): StatedFigure[] {
    const [label] = this.labels;
    return figuresAt(this).map((figure) => {
      // In accounts, brackets are a minus.
      const signed = this.#title && figure.sign === "brackets" ? { ...figure, sign: "minus" as const } : figure;
      if (label !== undefined)
        return inTable(signed, { column: "", row: label, title: this.#title, nearby: this.#nearby });
      return figure.scale === 1 ? { ...figure, otherScales: [...(figure.otherScales ?? []), ...this.#nearby] } : figure;
    });
  }

  #inCells({ cells, table }: NonNullable<Statement["row"]>): StatedFigure[] {
    const row = this.labels.join(" ");
    const isInSheet = parseRange(this.part.locator) !== null;
    const signed = (text = "") => (isInSheet ? plainlySigned(text) : text);
    return cells.flatMap((cell, column) => {
      const heading = this.isHeader ? "" : (table.header[column]?.text ?? "");
      const headings = { column: heading, row, title: table.title, nearby: this.#nearby };
      const text = signed(cell.text);
      const beginsWith = (pattern: RegExp) =>
        table.rows.slice(1).some(({ row }) => pattern.test(signed(row?.cells[column]?.text)));
      const isDebit =
        text.startsWith("-") &&
        (/^(amount|debit|betrag)/i.test(heading) || (table.rows.length > 3 && !beginsWith(/^\d/)));
      // Where some numbers of a column have a minus, the others are positive.
      const isPositive = /^\d/.test(text) && beginsWith(/^[-−]\d/);
      return figuresAt(cell).map((figure) => ({
        ...(isInSheet && isLoneAmount(cell.text) ? inSheet(figure, cell.text, headings) : inTable(figure, headings)),
        ...(isPositive && !figure.sign && { sign: "plus" as const }),
        isDebit,
        column,
      }));
    });
  }
}

export function isLabel(cell: string): boolean {
  return /[\p{L}\p{N}]/u.test(cell) && (!isLoneAmount(cell) || /^(19|20)\d\d$/.test(cell));
}

function figuresAt({ text, start }: Cell): Figure[] {
  return figuresIn(text).map((figure) => ({ ...figure, start: start + figure.start, end: start + figure.end }));
}

/** `title` is the last line so far that gives amounts their scale and currency: "in millions of euros". */
type Page = { part: SourcePart; visible: string; nearby: number[]; title: string };

const parsed = new WeakMap<SourcePart, Statement[]>();

export function statementsOf(part: SourcePart): Statement[] {
  const statements = parsed.get(part) ?? readStatements(part);
  parsed.set(part, statements);
  return statements;
}

function readStatements(part: SourcePart): Statement[] {
  const visible = withoutMarkup(part.text);
  const page = { part, visible, nearby: declaredScales(visible), title: "" };
  let table: SourceTable | undefined;
  let above = "";
  return blocksOf(visible).flatMap((block) => {
    const content = visible.slice(block.start, block.end);
    if (!isRow(content)) {
      above = table || above.length + content.length > LONGEST_TITLE ? content : `${above}\n${content}`;
      table = undefined;
      if (
        page.nearby.length > 0 &&
        content.length < LONGEST_TITLE &&
        declaredScales(content).length > 0 &&
        currencyIn(content)
      )
        page.title = content;
      return piecesIn(content, block.start).map((span) => new Statement(page, span));
    }
    if (/^[\s|:-]+$/.test(content)) return [];
    const cells = cellsIn(visible, block);
    // A title above the header is a row with one cell.
    const titled =
      table && cells.length > 1 && table.rows.length === 1 && table.header.filter(({ text }) => text).length === 1;
    if (table && titled && !cells.some(({ text }) => text && !isLabel(text)))
      [above, table] = [table.rows[0]?.text ?? "", undefined];
    table ??= { title: above.length > LONGEST_TITLE ? "" : above.trim(), header: cells, rows: [] };
    const statement = new Statement(page, block, { cells, table });
    table.rows.push(statement);
    return [statement];
  });
}

function piecesIn(paragraph: string, offset: number): Span[] {
  return sentencesOf(paragraph).flatMap((sentence) => {
    let end = offset + sentence.start;
    return piecesOf(paragraph.slice(sentence.start, sentence.end), LONGEST_STATEMENT).map(({ length }) => {
      end += length;
      return { start: end - length, end };
    });
  });
}

/** The cells of the row at a span of `text`. */
export function cellsIn(text: string, { start, end }: Span): Cell[] {
  const line = text.slice(start, end).trimEnd();
  const cells: Cell[] = [];
  for (let at = /^\s*\|/.exec(line)?.[0].length ?? 0; at < line.length; ) {
    CELL.lastIndex = at;
    const length = CELL.exec(line)?.[0].length ?? 0;
    const span = trimmed(text, { start: start + at, end: start + at + length });
    cells.push({ ...span, text: text.slice(span.start, span.end) });
    at += length + 1;
  }
  return cells;
}

/** Blanks what a reader of the page would not see or rely on (addresses, note marks, emphasis, struck and hidden words), keeping every offset. */
export function withoutMarkup(text: string): string {
  const hidden =
    /\]\((?:[^()\n]|\([^()\n]{0,200}\)){1,1000}\)|\[\^?\d{1,3}\]:?|https?:\/\/[!-~]+|<\/?[a-z][^<>\n]{0,200}>|\*+/g;
  const blank = (markup: string) => " ".repeat(markup.length);
  return text.replace(UNSAID, blank).replace(hidden, blank);
}

function isRow(line: string): boolean {
  return /^\s*\|/.test(line) || /\S\t+\S.*\t/.test(line.slice(0, 500));
}

/** Paragraphs, headings, list items and rows. Lines that a page merely wrapped are joined. */
function blocksOf(text: string): Span[] {
  const blocks: Span[] = [];
  let previous = "";
  let start = 0;
  for (const line of text.split("\n")) {
    const last = blocks.at(-1);
    const end = start + line.length;
    if (last && continues(previous.trim(), line.trim())) last.end = end;
    else if (line.trim()) blocks.push({ start, end });
    previous = line;
    start = end + 1;
  }
  return blocks;
}

function continues(line: string, next: string): boolean {
  if (!line || !next || isRow(line) || isRow(next) || line.startsWith("#")) return false;
  if (/^(#|[-+•▪]\s|\d{1,2}[.)]\s)/.test(next)) return false;
  if (/^\p{Ll}/u.test(next)) return true;
  const endsInNumbers = (text: string) => /[\d)%]\s+[$€£(−-]*\d[\d.,%)]*$/.test(text.slice(-40));
  return Buffer.byteLength(line) > 50 && !endsInNumbers(line);
}
