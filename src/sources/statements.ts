import type { SourcePart } from "../core/source.ts";
import { isBaseline } from "./figures/comparison.ts";
import type { Figure } from "./figures/figure.ts";
import { figuresIn } from "./figures/read.ts";
import { declaredScales, placed } from "./figures/scales.ts";
import { clausesAt, type Span, sentencesOf } from "./sentences.ts";
import { termsOf, weightOfAll } from "./terms.ts";

/** `label` holds the terms that say what this very number is: its column's heading, or its clause. */
export type StatedFigure = Figure & {
  label: ReadonlySet<string>;
  unit?: string;
  isBaseline?: boolean;
  column?: number;
};

/** A sentence or a table's row: the smallest piece of a source that says something. Offsets are into its part. */
export type Statement = Span & {
  part: SourcePart;
  terms: ReadonlySet<string>;
  /** Terms of what it leans on: its heading, the sentence before it, its table's header. */
  context: ReadonlySet<string>[];
  figures: StatedFigure[];
  /** For a table's row. The header is a row too, whose `cells` are its `header`. */
  row?: { cells: readonly string[]; header: readonly string[] };
};

const LONGEST_STATEMENT = 1000;
const NO_TERMS: ReadonlySet<string> = new Set();

export function statementsOf(part: SourcePart): Statement[] {
  const text = withoutMarkup(part.text);
  const nearby = declaredScales(text);
  const statements: Statement[] = [];
  let heading = NO_TERMS;
  let header: Header | null = null;
  for (const block of blocksOf(text)) {
    const content = text.slice(block.start, block.end);
    const previous = statements.at(-1);
    if (isRow(content)) {
      if (/^[\s|:-]+$/.test(content)) continue;
      const cells = content.replace(/^\s*\||(?<!\\)\|\s*$/g, "").split(/(?<!\\)\||\t/);
      // A title above the header is a row with one cell.
      if (!header || (cells.length > 1 && header.cells.filter((cell) => cell.trim()).length < 2)) {
        header = { cells, labels: cells.map(labelOf), context: [heading, previous?.terms ?? NO_TERMS] };
      }
      statements.push({ ...block, part, ...row(cells, header, nearby) });
      continue;
    }
    header = null;
    let before = previous && /[:：]$/.test(text.slice(previous.end - 1, previous.end)) ? previous.terms : NO_TERMS;
    for (const { start, end } of sentencesOf(content).flatMap(inPieces)) {
      const said = sentence(content.slice(start, end), nearby);
      statements.push({
        start: block.start + start,
        end: block.start + end,
        part,
        ...said,
        context: [heading, before],
      });
      before = labelOf(content.slice(start, end));
    }
    if (content.startsWith("#")) heading = before;
  }
  return statements;
}

export function isHeader({ row }: Statement): boolean {
  return row !== undefined && row.cells === row.header;
}

/** The term by which a figure is found. */
export function termOfFigure({ value }: Figure): string {
  return `#${Number(value.toPrecision(12))}`;
}

/** The terms of a text together with its years, which tell columns and clauses apart as words do. */
export function labelOf(text: string): Set<string> {
  const label = termsOf(text);
  for (const year of text.match(/(?<![\d.,])(19|20)\d\d(?!\d)/g) ?? []) label.add(`#${year}`);
  return label;
}

/** The terms of a figure's clause. One that says as little as ", up 5%" takes its subject from those before it. */
export function labelAround(text: string, figure: Span): Set<string> {
  const label = new Set<string>();
  // In "rents reached €1,342, 8% more than in May", the words after 8% do not say what it is a share of.
  const opensClause = /[,(—] ?(?:or )?$/.test(text.slice(Math.max(0, figure.start - 5), figure.start));
  const compares =
    opensClause &&
    /^ (?:more|less|fewer|higher|lower|up|down|above|below)\b/.test(text.slice(figure.end, figure.end + 8));
  for (const [index, clause] of clausesAt(text, figure).entries()) {
    for (const term of labelOf(clause)) label.add(term);
    if (compares && index === 0) continue;
    if (weightOfAll(label) > 1.5) break;
  }
  return label;
}

/** The term for what a figure counts: "buses" in "412 buses" and in "96 of the buses". */
function unitAfter(text: string, { end }: Span): string | undefined {
  const [words = ""] =
    /^[\s-]*(?:of (?:the |all |those )?)?(?:new |more |extra )?\p{L}+/u.exec(text.slice(end, end + 40)) ?? [];
  const [unit] = termsOf(words);
  return unit;
}

function sentence(text: string, nearby: number[]): Pick<Statement, "terms" | "figures"> {
  // A line that does not end as a sentence does may be a row of a table that has lost its rules.
  const column = /[\d)%]$/.test(text) ? "" : undefined;
  let counted: string | undefined;
  const figures = figuresIn(text).map((figure) => {
    // In "71 weeks in the capital, against 33", the 33 are weeks.
    if (figure.kind === "count") counted = unitAfter(text, figure) ?? counted;
    const unit = figure.kind === "count" ? counted : undefined;
    const label = labelAround(text, figure);
    if (unit) label.add(unit);
    return { ...placed(figure, { column, nearby }), label, unit, isBaseline: isBaseline(text, figure) };
  });
  return { terms: withFigures(termsOf(text), figures), figures };
}

type Header = { cells: string[]; labels: Set<string>[]; context: ReadonlySet<string>[] };

function row(cells: string[], header: Header, nearby: number[]): Omit<Statement, keyof Span | "part"> {
  const figures = cells.flatMap((cell, index) =>
    figuresIn(cell).map((figure) => ({
      ...placed(figure, { column: cells === header.cells ? "" : (header.cells[index] ?? ""), nearby }),
      label: header.labels[index] ?? NO_TERMS,
      column: index,
    })),
  );
  return {
    // A header gives its years in names such as revenue_2025, which are not read as figures.
    terms: withFigures((cells === header.cells ? labelOf : termsOf)(cells.join(" ")), figures),
    figures,
    row: { cells, header: header.cells },
    context: [...header.context, ...header.labels.slice(0, 1)],
  };
}

function withFigures(terms: Set<string>, figures: Figure[]): Set<string> {
  for (const figure of figures) if (!figure.incidental) terms.add(termOfFigure(figure));
  return terms;
}

/** Blanks what a reader of the page would not see (addresses, note marks, emphasis), keeping every offset. */
export function withoutMarkup(text: string): string {
  const hidden =
    /\]\((?:[^()\n]|\([^()\n]{0,200}\)){1,1000}\)|\[\^?\d{1,3}\]:?|https?:\/\/[!-~]+|<\/?[a-z][^<>\n]{0,200}>|\*+/g;
  return text.replace(hidden, (markup) => " ".repeat(markup.length));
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
  const endsInNumbers = (text: string) => /[\d)%]\s+[$€£(-]*\d[\d.,%)]*$/.test(text.slice(-40));
  return Buffer.byteLength(line) > 50 && !endsInNumbers(line);
}

function inPieces({ start, end }: Span): Span[] {
  const count = Math.ceil((end - start) / LONGEST_STATEMENT);
  // Pieces overlap, so that a number which one of them cuts is whole in the next.
  return Array.from({ length: count }, (_, index) => ({
    start: Math.max(start, start + index * LONGEST_STATEMENT - 40),
    end: Math.min(end, start + (index + 1) * LONGEST_STATEMENT),
  }));
}
