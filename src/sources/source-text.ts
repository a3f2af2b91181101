import type { Passage, Source, SourcePart } from "../core/source.ts";
import { QuotationIndex } from "./quotation-index.ts";
import type { Span } from "./sentences.ts";
import { StatementIndex } from "./statement-index.ts";
import { TableIndex } from "./tables/table-index.ts";
import { type Language, languageOf } from "./terms.ts";

/** A stored source, or the parts of it that a citation names. Its indexes are built when first needed. */
export class SourceText {
  readonly source: Source;
  readonly parts: readonly SourcePart[];
  readonly whole: SourceText;
  #statements?: StatementIndex;
  #quotations?: QuotationIndex;
  #tables?: TableIndex;
  #language?: Language;

  constructor(source: Source, parts: readonly SourcePart[], whole?: SourceText) {
    this.source = source;
    this.parts = parts;
    this.whole = whole ?? this;
  }

  get index(): StatementIndex {
    this.#statements ??= new StatementIndex(this.parts);
    return this.#statements;
  }

  get tables(): TableIndex {
    this.#tables ??= new TableIndex(this.index.statements);
    return this.#tables;
  }

  get quotations(): QuotationIndex {
    this.#quotations ??= new QuotationIndex(this.parts);
    return this.#quotations;
  }

  get language(): Language {
    this.#language ??= languageOf(
      this.parts
        .slice(0, 10)
        .map(({ text }) => text)
        .join("\n"),
    );
    return this.#language;
  }

  /** A span with about `margin` characters on either side, cut where a line or sentence ends. A row keeps its header. */
  passageAround({ part, start, end }: Span & { part: SourcePart }, margin: number): Passage {
    const { text, locator } = part;
    const ending = /\n|[.!?]\s+|[。！？]/g;
    const [opening] = start > margin ? text.slice(start - margin, start).matchAll(ending) : [];
    const from = opening ? start - margin + opening.index + opening[0].length : start > margin ? start : 0;
    const closing = [...text.slice(end, end + margin).matchAll(ending)].at(-1);
    const to = end + margin >= text.length ? text.length : end + (closing ? closing.index + 1 : 0);
    const header = headerAbove(text, from);
    const shift = header.length - from;
    return {
      source: this.source,
      locator,
      text: header + text.slice(from, to),
      highlight: { start: start + shift, end: end + shift },
    };
  }
}

function headerAbove(text: string, offset: number): string {
  if (offset === 0 || text[offset] !== "|") return "";
  const rows = text.slice(Math.max(0, offset - 20_000), offset - 1).split("\n");
  const table = rows.slice(rows.findLastIndex((row) => !row.startsWith("|")) + 1);
  const header = table.find((row) => row.split("|").filter((cell) => cell.trim()).length > 1);
  return header ? `${header}\n` : "";
}
