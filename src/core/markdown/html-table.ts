import type { RootContent, Table, TableCell, TableRow } from "mdast";
import { marked, phrasingOf, trimmed } from "./inline-html.ts";
import type { Element, Item } from "./tags.ts";

/** A span is padded out with cells, so a few characters must not ask for millions. */
const WIDEST_SPAN = 50;

/** A merged cell stands in its first place, and leaves the others empty. A caption or stray words come first. */
export function tableOf({ children, position }: Element): RootContent[] {
  const loose: Item[] = [];
  const within = (items: Item[], wanted: RegExp): Element[] =>
    items.flatMap((item) => {
      if (item.type === "element" && wanted.test(item.name)) return item;
      if (item.type === "element" && /^t(?:head|body|foot)$/.test(item.name)) return within(item.children, wanted);
      loose.push(item);
      return [];
    });
  /** For each column, the first row that no cell from above covers. */
  const freeFrom: number[] = [];
  const rows = within(children, /^tr$/).map((row, index): TableRow => {
    const cells: TableCell[] = [];
    for (const cell of within(row.children, /^t[dh]$/)) {
      while ((freeFrom[cells.length] ?? 0) > index) cells.push(emptyCell(cell));
      const content = marked(row, marked(cell, trimmed(phrasingOf(cell.children))));
      for (let column = 0; column < Math.min(Number(cell.attributes.colspan) || 1, WIDEST_SPAN); column++) {
        freeFrom[cells.length] = index + (Number(cell.attributes.rowspan) || 1);
        cells.push(column > 0 ? emptyCell(cell) : { type: "tableCell", children: content, position: cell.position });
      }
    }
    return { type: "tableRow", children: cells, position: row.position };
  });
  const caption = trimmed(phrasingOf(loose));
  const filled = rows.filter((row) => row.children.length > 0);
  return [
    ...(caption.length > 0 ? [{ type: "paragraph" as const, children: caption, position }] : []),
    ...(filled.length > 0 ? [{ type: "table" as const, children: filled, position }] : []),
  ];
}

/** A row with more cells than its header would lose them. */
export function widenHeader(table: Table): void {
  const [header] = table.children;
  const used = (row: TableRow) => row.children.findLastIndex((cell) => cell.children.length > 0) + 1;
  const width = table.children.reduce((most, row) => Math.max(most, used(row)), 0);
  while (header && header.children.length < width) {
    header.children.push(emptyCell(header));
    table.align?.push(null);
  }
}

function emptyCell({ position }: Item): TableCell {
  return { type: "tableCell", children: [], position: position && { start: position.end, end: position.end } };
}
