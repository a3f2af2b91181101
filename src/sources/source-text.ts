import type { Passage, Source, SourcePart } from "../core/source.ts";
import { QuotationIndex } from "./quotation-index.ts";
import { StatementIndex } from "./statement-index.ts";
import { type StatedFigure, type Statement, statementsOf } from "./statements.ts";
import type { PartSpan } from "./text-fragments.ts";

/** A number in a source. */
export type Holder = { text: SourceText; statement: Statement; figure: StatedFigure };

/** Where a citation names less than whole parts. `spans` are the words or cells that it names. */
export type Focus = {
  statements: Statement[];
  spans: PartSpan[];
  /** It is one cell, one row or a text fragment. */
  isExact: boolean;
  /** It names more rows of a big table than were opened. */
  isPartial?: boolean;
  takes(statement: Statement, figure: StatedFigure): boolean;
};

/** A stored source, or the place in it that a citation names. It is parsed and indexed when first needed. */
export class SourceText {
  readonly source: Source;
  #parts: readonly SourcePart[];
  readonly whole: SourceText;
  readonly focus?: Focus;
  #statements?: Statement[];
  #holders?: Holder[];
  #index?: StatementIndex;
  #quotations?: QuotationIndex;

  constructor(source: Source, parts: readonly SourcePart[], whole?: SourceText, focus?: Focus) {
    this.source = source;
    this.#parts = parts;
    this.whole = whole ?? this;
    this.focus = focus;
  }

  /** The whole pages or blocks of rows that hold the place. */
  get parts(): readonly SourcePart[] {
    return this.#parts;
  }

  /** Its source has a table so big that only some rows are among the parts. */
  get isAbridged(): boolean {
    return this.whole.parts.some(({ omitted }) => omitted);
  }

  protected replaceParts(parts: readonly SourcePart[]): void {
    this.#parts = parts;
    this.#statements = this.#holders = this.#index = this.#quotations = undefined;
  }

  get isExact(): boolean {
    return this.focus?.isExact ?? false;
  }

  get statements(): Statement[] {
    this.#statements ??= this.focus?.statements ?? this.parts.flatMap(statementsOf);
    return this.#statements;
  }

  get holders(): Holder[] {
    this.#holders ??= this.statements.flatMap((statement) =>
      statement.figures
        .filter((figure) => this.focus?.takes(statement, figure) ?? true)
        .map((figure) => ({ text: this, statement, figure })),
    );
    return this.#holders;
  }

  get index(): StatementIndex {
    this.#index ??= new StatementIndex(this.statements);
    return this.#index;
  }

  get quotations(): QuotationIndex {
    this.#quotations ??= new QuotationIndex(this.parts);
    return this.#quotations;
  }

  /** A span with the statements within `margin` characters of it. A row keeps its table's header. */
  passageAround(span: PartSpan, margin: number): Passage {
    const { part, start, end } = span;
    const near = statementsAround(span, margin);
    const [from, to] = [Math.min(near[0]?.start ?? start, start), Math.max(near.at(-1)?.end ?? end, end)];
    const header = near[0]?.isHeader ? undefined : near[0]?.row?.table.rows[0];
    const above = header ? `${part.text.slice(header.start, header.end)}\n` : "";
    const shift = above.length - from;
    return {
      source: this.source,
      locator: part.locator,
      text: above + part.text.slice(from, to),
      highlight: { start: start + shift, end: end + shift },
    };
  }
}

/** The statements that a span touches, and those that lie wholly within `margin` characters of it. */
export function statementsAround({ part, start, end }: PartSpan, margin: number): Statement[] {
  return statementsOf(part).filter(
    (each) => (each.end > start && each.start < end) || (each.start >= start - margin && each.end <= end + margin),
  );
}
