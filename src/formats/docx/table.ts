import type { Block, GridCell, RichCell } from "../content/content.ts";
import { child, children, type Element, localAttribute } from "../ooxml/xml.ts";
import { answerOfControl } from "./controls.ts";
import { groundOfTable, shaded } from "./ground.ts";
import { contentsOf, findAll, integerOf, isRemoved, settingOf, switchOf } from "./markup.ts";
import type { Scope } from "./scope.ts";
import { tableLayers } from "./table-style.ts";

/** Word allows 63 columns, and a grid has more only where the rows' edges differ. */
const WIDEST_SPAN = 256;
/** In twentieths of a point: too narrow to be meant as a column. */
const SLIVER = 300;

/** A cell and the lines of the table's grid that it lies between. */
type Placed = { element: Element; start: number; end: number; answer?: string; hidden?: boolean };

/** A table with each cell in the column that it is seen in. A lone cell around several blocks is only a frame. */
export function readTable(table: Element, scope: Scope): Block[] {
  const members = membersOf(table, "tr", scope).filter(({ element }) => !isRemoved(child(element, "trPr")));
  const placed = members.map(({ element }) => placedIn(element, scope));
  const columnAt = columnsOf(placed.flat(), table);
  const layerAt = tableLayers(table, scope.word.styles, placed.length);
  const ground = groundOfTable(table, scope.word.styles.ofTable(table), scope.ground);
  let above = new Map<number, RichCell>();
  const rows = placed.map((cells, top) => {
    const row: GridCell[] = [];
    const reaching = new Map<number, RichCell>();
    for (const [index, { element, start, end, answer, hidden }] of cells.entries()) {
      const [left = 0, right = 0] = [columnAt[start], columnAt[end]];
      while (row.length < right) row.push(null);
      const merged = continues(element, "vMerge") ? above.get(left) : undefined;
      if (merged) {
        merged.rowSpan = (merged.rowSpan ?? 1) + 1;
        noteCovered(element, scope);
      } else {
        const ofRow = shaded(child(members[top]?.element, "tblPrEx", "shd"), ground);
        const inner = {
          ...scope,
          table: layerAt(top, index, cells.length),
          ground: shaded(child(element, "tcPr", "shd"), ofRow),
        };
        const shown = answer ?? scope.blocksOf(element, inner);
        row[left] = { shown, ...(right - left > 1 && { columnSpan: right - left }), ...(hidden && { hidden }) };
      }
      reaching.set(left, merged ?? (row[left] as RichCell));
    }
    above = reaching;
    return row;
  });
  const [only] = above.values();
  const isFrame = rows.length === 1 && above.size === 1 && !only?.hidden;
  if (isFrame && Array.isArray(only?.shown) && only.shown.length > 1) return only.shown;
  const width = columnAt.at(-1) ?? 0;
  for (const row of rows) while (row.length < Math.min(width, WIDEST_SPAN)) row.push(null);
  return width > 0 ? [{ type: "grid", rows }] : [];
}

/** Rows or cells, also those within content controls such as a repeating section. */
function membersOf(parent: Element, name: "tr" | "tc", scope: Scope): { element: Element; answer?: string }[] {
  return contentsOf(parent).flatMap((element) => {
    if (element.localName === name) return { element };
    const inner = membersOf(element, name, scope);
    const answer = element.localName === "sdt" && name === "tc" ? answerOfControl(element, scope.word) : undefined;
    return answer === undefined ? inner : inner.map((cell) => ({ ...cell, answer }));
  });
}

function placedIn(row: Element, scope: Scope): Placed[] {
  const bounded = (span: number | undefined, least: number) => Math.min(Math.max(span ?? least, least), WIDEST_SPAN);
  const hidden = switchOf(row, "trPr", "hidden");
  const cells: Placed[] = [];
  let start = bounded(integerOf(row, "trPr", "gridBefore"), 0);
  for (const { element, answer } of membersOf(row, "tc", scope)) {
    const [last, end] = [cells.at(-1), start + bounded(integerOf(element, "tcPr", "gridSpan"), 1)];
    if (last && continues(element, "hMerge")) {
      last.end = end;
      noteCovered(element, scope);
    } else if (!isRemoved(child(element, "tcPr"))) cells.push({ element, start, end, answer, hidden });
    start = end;
  }
  return cells;
}

/** The column at each line of the grid. Rows whose edges differ a little add lines, but no columns. */
function columnsOf(cells: Placed[], table: Element): number[] {
  const widths = children(child(table, "tblGrid"), "gridCol").map((one) => Number(localAttribute(one, "w")));
  const isMeasured = widths.some((width) => width > 2 * SLIVER);
  const starts = new Set(
    cells.map(({ start }) => start).filter((at) => !(isMeasured && (widths[at] ?? SLIVER) < SLIVER)),
  );
  for (const { start, end } of cells.toSorted((one, other) => one.end - one.start - (other.end - other.start))) {
    let at = start;
    while (at < end && !starts.has(at)) at++;
    if (at === end) starts.add(start);
  }
  const columns = [0];
  const lines = cells.reduce((most, { end }) => Math.max(most, end), 0);
  for (let at = 0; at < lines; at++) columns.push((columns[at] ?? 0) + Number(starts.has(at)));
  return columns;
}

function continues(cell: Element, merge: "vMerge" | "hMerge"): boolean {
  return child(cell, "tcPr", merge) !== undefined && settingOf(cell, "tcPr", merge) !== "restart";
}

function noteCovered(cell: Element, { word }: Scope): void {
  if (findAll(cell, ["t"]).some(({ textContent }) => textContent?.trim())) word.omissions.count("covered");
}
