import { type Block, type Grid, type GridCell, isRich } from "../content/content.ts";
import { displayOf } from "./display.ts";
import { integerOf } from "./lists.ts";
import { styleOf } from "./styles.ts";

/** The standard's own limit. */
const WIDEST_SPAN = 1000;
const LONGEST_VALUE = 1000;
const GROUP_ORDER: Record<string, number> = { thead: -1, tfoot: 1 };

/** A table's rows of cells, in the groups that no cell spans beyond. `others` are its caption and the like. */
export type TableParts = { groups: Element[][][]; others: Element[] };

export function partsOfTable(table: Element): TableParts {
  const others: Element[] = [];
  const groups: { order: number; rows: Element[][] }[] = [];
  const collect = (parent: Element, rows: Element[][]) => {
    for (const child of parent.children) {
      const display = displayOf(child, styleOf(child));
      if (display === "row") rows.push([...child.children].filter(({ localName }) => localName !== "script"));
      else if (display === "rows") groups.push({ order: GROUP_ORDER[child.localName] ?? 0, rows: collect(child, []) });
      else others.push(child);
    }
    return rows;
  };
  const loose = collect(table, []);
  return { groups: [...groups.sort((one, other) => one.order - other.order).map(({ rows }) => rows), loose], others };
}

/** Older pages and emails set their columns with tables, whose cells hold whole sections. */
export function isLayout(table: Element, { groups }: TableParts): boolean {
  const rows = groups.flat();
  const cells = rows.flat();
  if (cells.some(({ localName }) => localName === "th")) return false;
  if (rows.every(({ length }) => length < 2)) return true;
  const sections = cells.filter((cell) => cell.querySelector("table, h1, h2, h3") || lengthOf(cell) > LONGEST_VALUE);
  if (sections.length === 0) return false;
  const records = rows.filter((row) => row.filter((cell) => lengthOf(cell) > 0).length > 1);
  return records.length < 2 || /^(?:presentation|none)$/.test(table.getAttribute("role") ?? "");
}

/** `count` is told of each place that cells take, before they do. */
export function gridOf(
  { groups }: TableParts,
  read: (cell: Element) => Block[],
  count: (places: number) => void,
): Grid {
  let width = 0;
  const rows = groups.flatMap((group) => {
    const placed = group.map((): GridCell[] => []);
    for (const [top, cells] of group.entries()) {
      const row = placed[top] ?? [];
      let left = 0;
      for (const cell of cells) {
        while (row[left] !== undefined) left++;
        const columnSpan = Math.min(spanOf(cell, "colspan") || 1, WIDEST_SPAN);
        const rowSpan = Math.min(spanOf(cell, "rowspan") || group.length, group.length - top);
        count(rowSpan * columnSpan);
        for (const covered of placed.slice(top, top + rowSpan))
          for (let column = left; column < left + columnSpan; column++) covered[column] ??= null;
        const shown = read(cell);
        if (shown.length > 0)
          row[left] = { shown, ...(rowSpan > 1 && { rowSpan }), ...(columnSpan > 1 && { columnSpan }) };
        width = Math.max(width, left + 1);
      }
    }
    return placed;
  });
  count(rows.reduce((sum, { length }) => sum + Math.max(0, width - length), 0));
  // Pages write colspan="100" for "to the end".
  const fitted = (cell: GridCell | undefined, left: number): GridCell =>
    isRich(cell) && cell.columnSpan ? { ...cell, columnSpan: Math.min(cell.columnSpan, width - left) } : (cell ?? null);
  return { type: "grid", rows: rows.map((row) => Array.from({ length: width }, (_, left) => fitted(row[left], left))) };
}

/** 0 means "all that are left". */
function spanOf(cell: Element, name: string): number {
  const span = integerOf(cell, name) ?? integerOf(cell, `aria-${name}`) ?? 1;
  return span < 0 ? 1 : span;
}

function lengthOf(cell: Element): number {
  return cell.textContent?.replace(/\s+/g, "").length ?? 0;
}
