import { groupBy } from "../../../core/group-by.ts";
import type { Rename } from "../../../core/refresh.ts";
import { declaredScales } from "../../../sources/figures/scales.ts";
import { currencyIn } from "../../../sources/figures/units.ts";
import type { SourceText } from "../../../sources/source-text.ts";
import type { Statement } from "../../../sources/statements.ts";
import { cellOf, type Grid, gridsOf, labelColumns, nameOfGrid, nameOfRow } from "./grids.ts";
import { isLost, type Lost, missing } from "./lost.ts";
import { keyOf, movedPeriods, renamed, withoutPeriods } from "./names.ts";

/** `moves` are the periods and labels that are other than they were. */
export type Found = { statement: Statement; moves: Rename[] };

/** The new version of a table: on the sheet of that name, the one with most of its headings. */
export function pairGrid(before: Grid, text: SourceText, renames: Rename[]): GridPair | Lost {
  const now = (name: string) => keyOf(renamed(name, renames));
  const onSheet = gridsOf(text).filter(({ sheet }) => keyOf(sheet) === now(before.sheet) || !sheet || !before.sheet);
  if (onSheet.length === 0 && before.sheet) {
    const known = gridsOf(before.text).map(({ sheet }) => now(sheet));
    const added = new Set(gridsOf(text).flatMap(({ sheet }) => (known.includes(keyOf(sheet)) ? [] : sheet)));
    return missing(text.source.title, "sheet", renamed(before.sheet, renames), [...added]);
  }
  const fitOf = ({ columns, title }: Grid) =>
    columns.filter((name) => before.columns.some((old) => now(old) === keyOf(name))).length +
    (keyOf(title) === now(before.title) ? 0.5 : 0) +
    (keyOf(withoutPeriods(title)) === keyOf(withoutPeriods(before.title)) ? 0.25 : 0);
  const [after, second] = onSheet.toSorted((one, other) => fitOf(other) - fitOf(one));
  const table = `table of ${before.columns.join(", ")}`;
  if (!after || (second && fitOf(after) < 1)) return { lost: `${text.source.title} has no ${table}`, isLayout: true };
  if (second && fitOf(second) === fitOf(after))
    return { lost: `${nameOfGrid(after)} has more than one ${table}`, isLayout: true };
  const unitsOf = ({ title }: Grid) => String([declaredScales(title), currencyIn(title)]);
  if (unitsOf(before) === unitsOf(after)) return new GridPair(before, after, renames);
  return {
    lost: `${nameOfGrid(after)} has another unit or scale: “${before.title}” is now “${after.title}”`,
    isLayout: true,
    isRescaled: true,
  };
}

/** Two versions of one table. Rows and columns are found by their labels, never by their position. */
export class GridPair {
  readonly before: Grid;
  readonly after: Grid;
  readonly #renames: Rename[];
  readonly #labels: number[];
  readonly #indexes = new Map<string, Map<string, Statement[]>>();
  #added?: Statement[];
  #addedNames?: string[];

  constructor(before: Grid, after: Grid, renames: Rename[]) {
    this.before = before;
    this.after = after;
    this.#renames = renames;
    this.#labels = labelColumns(before);
  }

  column(index: number): { column: number; tookItsUnit: boolean } | Lost {
    const name = renamed(this.before.columns[index] ?? "", this.#renames);
    const { columns } = this.after;
    const named = (wanted: string) =>
      [...columns.keys()].filter((each) => keyOf(columns[each] ?? "") === keyOf(wanted));
    // Release 0.1.0 stored a header's second row, as of units, apart from its first.
    const [second] = this.before.rows;
    const [column, ...others] =
      named(name).length > 0 || !second ? named(name) : named(`${name} ${cellOf(second, index)}`);
    if (column === undefined) return missing(nameOfGrid(this.after), "column", name, this.addedColumns);
    if (others.length > 0) return { lost: `${nameOfGrid(this.after)} has the column “${name}” twice`, isLayout: true };
    return { column, tookItsUnit: named(name).length === 0 };
  }

  get addedColumns(): string[] {
    const known = this.before.columns.map((name) => keyOf(renamed(name, this.#renames)));
    return this.after.columns.filter((name) => !known.includes(keyOf(name)));
  }

  get addedRows(): Statement[] {
    if (this.#added) return this.#added;
    if (this.before.text.isAbridged || this.after.text.isAbridged) return [];
    // Rows with the same labels share one list, which in a long table may be thousands of rows.
    const kept = new Set([...new Set(this.before.rows.map((row) => this.#candidates(row)))].flat());
    this.#added = this.after.rows.filter((row) => !kept.has(row));
    return this.#added;
  }

  row(row: Statement): Found | Lost {
    const found = this.#candidates(row);
    if (isLost(found)) return found;
    const [statement, other] = found;
    const name = renamed(nameOfRow(this.before, row), this.#renames);
    if (other) return { lost: `${nameOfGrid(this.after)} has ${found.length} rows that could be “${name}”` };
    if (statement) return { statement, moves: this.#movesOf(row, statement) };
    this.#addedNames ??= this.addedRows.map((each) => nameOfRow(this.after, each));
    return missing(nameOfGrid(this.after), "row", name, this.#addedNames);
  }

  /** A result of one row, such as a total or the best region, is that row whatever it now names. */
  get #isOneAnswer(): boolean {
    const isComputed = this.before.text.source.kind === "query";
    return this.before.rows.length === 1 && this.after.rows.length === 1 && (isComputed || this.#labels.length === 0);
  }

  /** By as few labels as tell the row from all others, since a further column may be a remark that changes. */
  #candidates(row: Statement): Statement[] | Lost {
    if (row.isHeader && this.before.rows[0] !== row) return [this.after.head];
    if (this.#isOneAnswer) return this.after.rows;
    const [old, fresh]: [number[], number[]] = [[], []];
    let found: Statement[] = [];
    for (const label of this.#labels) {
      const now = this.column(label);
      if (isLost(now)) return now;
      old.push(label);
      fresh.push(now.column);
      const twins = this.#rowsWith(
        this.before,
        old,
        old.map((column) => cellOf(row, column)),
      );
      found = this.#rowsWith(
        this.after,
        fresh,
        old.map((column) => renamed(cellOf(row, column), this.#renames)),
      );
      // It also left the rows beneath a merged label without one.
      if (found.length === 0 && cellOf(row, label) === "") {
        old.pop();
        fresh.pop();
      } else if (found.length === 0 || (twins.length === 1 && found.length === 1)) return found;
    }
    return found.length > 1
      ? found
      : { lost: `${nameOfGrid(this.before)} has no labels that tell its row from others` };
  }

  #rowsWith(grid: Grid, columns: number[], labels: string[]): Statement[] {
    const name = `${grid === this.before} ${columns}`;
    const keyOfRow = (row: Statement) => columns.map((column) => keyOf(cellOf(row, column))).join("|");
    const index = this.#indexes.get(name) ?? groupBy(grid.rows, keyOfRow);
    this.#indexes.set(name, index);
    return index.get(labels.map(keyOf).join("|")) ?? [];
  }

  #movesOf(row: Statement, now: Statement): Rename[] {
    const inLabels = this.#labels.flatMap((label) => {
      const found = this.column(label);
      if (isLost(found)) return [];
      const [from, to] = [renamed(cellOf(row, label), this.#renames), cellOf(now, found.column)];
      return this.#isOneAnswer && from !== to && /\p{L}/u.test(from) ? [{ from, to }] : movedPeriods(from, to);
    });
    return [...movedPeriods(renamed(this.before.title, this.#renames), this.after.title), ...inLabels];
  }
}
