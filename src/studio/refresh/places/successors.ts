import type { Rename } from "../../../core/refresh.ts";
import { truncate } from "../../../core/words.ts";
import type { Figure } from "../../../sources/figures/figure.ts";
import { isSameCurrency } from "../../../sources/figures/units.ts";
import type { Holder, SourceText } from "../../../sources/source-text.ts";
import type { Statement } from "../../../sources/statements.ts";
import { type Found, type GridPair, pairGrid } from "./grid-pair.ts";
import { cellOf, type Grid, gridAt, nameOfGrid, nameOfRow } from "./grids.ts";
import { isLost, type Lost } from "./lost.ts";
import { amountsIn, findPassage } from "./passages.ts";

export type Placed = { holder: Holder; moves: Rename[] };

/** Leads from a place in a replaced source to the same place in its new version. */
export class Successors {
  readonly renames: Rename[];
  readonly #versions: ReadonlyMap<string, SourceText>;
  readonly #pairs = new Map<Grid, GridPair | Lost>();

  /** `versions` has the new texts by the ids of the sources that they replace. */
  constructor(versions: ReadonlyMap<string, SourceText>, renames: Rename[]) {
    this.#versions = versions;
    this.renames = renames;
  }

  /** Undefined for a source that stays as it is. */
  text({ source }: SourceText): SourceText | undefined {
    return this.#versions.get(source.id);
  }

  /** The tables that have been asked about. */
  get pairs(): GridPair[] {
    return [...this.#pairs.values()].flatMap((pair) => (isLost(pair) ? [] : pair));
  }

  pair(text: SourceText, row: Statement): GridPair | Lost | undefined {
    const [grid, after] = [gridAt(text, row), this.text(text)];
    if (!grid || !after) return undefined;
    const pair = this.#pairs.get(grid) ?? pairGrid(grid, after, this.renames);
    this.#pairs.set(grid, pair);
    return pair;
  }

  statement(text: SourceText, statement: Statement): Found | Lost {
    const [after, pair] = [this.text(text), this.pair(text, statement)];
    if (!after) return { statement, moves: [] };
    if (!pair) return findPassage(statement, text.whole, after, this.renames);
    return isLost(pair) ? pair : pair.row(statement);
  }

  /** `claimed` is the figure as the work writes it. */
  holder(old: Holder, claimed?: Figure): Placed | Lost {
    const [text, pair] = [this.text(old.text), this.pair(old.text, old.statement)];
    if (!text) return { holder: old, moves: [] };
    const cell = pair && (isLost(pair) ? pair : pair.column(old.figure.column ?? 0));
    if (cell && isLost(cell)) return cell;
    const found = this.statement(old.text, old.statement);
    if (isLost(found)) return found;
    const { statement, moves } = found;
    const isAmount = amountsIn(old.statement).includes(old.figure);
    const beside = (each: Statement, column?: number) => {
      if (column !== undefined) return each.figures.filter((figure) => figure.column === column);
      return isAmount ? amountsIn(each) : each.figures;
    };
    const [was, is] = [beside(old.statement, old.figure.column), beside(statement, cell?.column)];
    const figure = was.length === is.length ? is[was.indexOf(old.figure)] : undefined;
    const where = placeInWords({ text, statement, figure: { ...old.figure, column: cell?.column } });
    if (!figure)
      return { lost: `${where} ${cell ? `now reads “${cellOf(statement, cell.column)}”` : "has other numbers"}` };
    const mayGainUnit = cell?.tookItsUnit || /\.xls[xm]$/i.test(old.text.source.title);
    if (unitOf(figure) !== unitOf(old.figure) && !(mayGainUnit && showsItsFormat(old.figure, figure, claimed)))
      return { lost: `${where} has another unit, scale or currency` };
    return { holder: { text, statement, figure }, moves };
  }
}

/**
 * Release 0.1.0 stored a workbook's numbers bare, and a row of units apart from its header. Such a number may now show
 * its currency, unit or percent sign, if the work agrees.
 */
function showsItsFormat(was: Figure, is: Figure, claimed: Figure | undefined): boolean {
  const wasBare = /^[\d.]+$/.test(was.text);
  const kept = { ...is, kind: was.kind, currency: was.currency && is.currency, unit: was.unit && is.unit };
  if (is.kind === "percent") return wasBare && claimed?.kind === "percent";
  const isOtherMoney = claimed?.currency && is.currency && !isSameCurrency(claimed.currency, is.currency);
  const isOtherUnit = claimed?.unit && is.unit && claimed.unit !== is.unit;
  return wasBare && unitOf(kept) === unitOf(was) && !isOtherMoney && !isOtherUnit;
}

function unitOf({ kind, currency, unit, otherScales = [] }: Figure): string {
  return JSON.stringify([kind === "percent", currency, unit, otherScales]);
}

/** "sales.xlsx, sheet Q3, row North, column Revenue", or a passage with its page. */
export function placeInWords({ text, statement, figure }: Holder): string {
  const grid = gridAt(text, statement);
  const page = /^(page|slide)=(\d+)/.exec(statement.part.locator)?.slice(1).join(" ");
  if (!grid)
    return [text.source.title, page, `“${truncate(statement.text.replace(/\s+/g, " "), 200)}”`]
      .filter(Boolean)
      .join(", ");
  const [row, column] = [nameOfRow(grid, statement), grid.columns[figure.column ?? -1]];
  return [nameOfGrid(grid).replace(/,$/, ""), page, row && `row ${row}`, column && `column ${column}`]
    .filter(Boolean)
    .join(", ");
}
