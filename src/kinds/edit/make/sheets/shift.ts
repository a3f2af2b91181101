import { MOST } from "../../../../formats/xlsx/outline.ts";
import { type Area, type Axis, holds, lengthOf, type Span } from "../../addresses/sheets/areas.ts";
import type { Sheet } from "../../addresses/sheets/workbook.ts";

/** At which of its edges a range takes in the lines that are inserted beside it. */
export type Growth = "neither" | "end" | "both";

/** New lines take after no neighbour. */
export const NO_MODEL = -1;

/** An insertion or a deletion of rows or columns. Lines are given as they were before it. */
export class Shift {
  readonly sheet: Sheet;
  readonly axis: Axis;
  /** The lines that are deleted, or the numbers that the new ones get. */
  readonly span: Span;
  /** For an insertion: the neighbour that the new lines take after, and whether its ranges take them in. */
  readonly insertion: { model: number; grows: boolean } | undefined;

  constructor(sheet: Sheet, axis: Axis, span: Span, insertion?: Shift["insertion"]) {
    this.sheet = sheet;
    this.axis = axis;
    this.span = span;
    this.insertion = insertion;
  }

  deletes(line: number): boolean {
    return !this.insertion && holds(this.span, line);
  }

  /** Where a line then stands. For one that is deleted, that is where the next one does. */
  line(line: number): number {
    const [first] = this.span;
    if (line < first) return line;
    const count = lengthOf(this.span);
    return this.insertion ? Math.min(line + count, MOST[this.axis] - 1) : Math.max(first, line - count);
  }

  /** Undefined if all its lines are deleted. One that runs to the sheet's edge still does. */
  moved([first, last]: Span, growth: Growth = "neither"): Span | undefined {
    if (this.deletes(first) && this.deletes(last)) return undefined;
    const edge = MOST[this.axis] - 1;
    if (first === 0 && last === edge) return [first, last];
    const joined = growth === "neither" ? undefined : this.joinedEdge([first, last]);
    const start = joined === 0 && growth === "both" ? first : this.line(first);
    if (last === edge) return [start, edge];
    return [start, joined === 1 ? this.span[1] : this.deletes(last) ? this.span[0] - 1 : this.line(last)];
  }

  area(area: Area, growth?: Growth): Area | undefined {
    const span = this.moved(area[this.axis], growth);
    return span && { ...area, [this.axis]: span };
  }

  /** The edge of a span that the new lines stand beside: 0 for its first line, and 1 for its last. */
  touchedEdge([first, last]: Span): 0 | 1 | undefined {
    if (!this.insertion || this.insertion.model === NO_MODEL) return undefined;
    return last === this.span[0] - 1 ? 1 : first === this.span[0] ? 0 : undefined;
  }

  /** The same, if the line at that edge is their model. */
  joinedEdge(span: Span): 0 | 1 | undefined {
    const edge = this.touchedEdge(span);
    return edge !== undefined && span[edge] === this.insertion?.model ? edge : undefined;
  }

  /** It would split the span, or take a part of it. */
  cuts([first, last]: Span): boolean {
    const [from, to] = this.span;
    if (this.insertion) return first < from && from <= last;
    return from <= last && first <= to && !(from <= first && last <= to);
  }
}
