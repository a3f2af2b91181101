import { plural } from "../../../../core/words.ts";
import {
  child,
  children,
  type Element,
  flagAttribute,
  numberAttribute,
  remove,
} from "../../../../formats/ooxml/xml.ts";
import { type Item, keyOf, textItem } from "../../addresses/slides/items.ts";
import { type Merge, mergeAt, mergesOf, withLine, withoutLine } from "../../addresses/slides/merges.ts";
import { refusal } from "../refusal.ts";
import { change, type Deck, type Entry, entryOf, lineageOf, living, shapersOf, wordsOf } from "./deck.ts";
import { type Outcome, outcomeAt } from "./effects.ts";
import { anchorOf, keeperOf } from "./neighbours.ts";
import type { OperationOf } from "./operations.ts";
import { cloneOf, insertBeside } from "./parts.ts";
import { paragraphLike } from "./rewrite.ts";

type Direction = keyof Merge;

const ACROSS = { row: "column", column: "row" } as const;
const LAST = { row: "lastRow", column: "lastCol" } as const;

export function insertLine(deck: Deck, id: string, operation: OperationOf<"insert_row" | "insert_column">): Outcome {
  const direction = operation.op === "insert_row" ? "row" : "column";
  const { anchor, side, holder: table } = anchorOf(deck, operation, direction);
  change(deck, table);
  const texts = operation.cells.map((cell) => String(cell ?? ""));
  const crossing = living(table.members, ACROSS[direction]);
  if (texts.length !== crossing.length) {
    throw refusal(
      `${table.address} has ${plural(crossing.length, ACROSS[direction])}, and ${plural(texts.length, "cell")} came for the new ${direction}.`,
      `Give one for each ${ACROSS[direction]}, with "" for an empty one.`,
    );
  }
  const merges = mergesIn(table);
  const needs = shapersOf([anchor, ...table.members.filter(({ sort }) => merges.length > 0 || sort !== direction)]);
  const lines = living(table.members, direction);
  const index = lines.indexOf(anchor) + (side === "after" ? 1 : 0);

  const model = modelFor(table, direction, index, anchor);
  const line = entryOf(
    { ...model, address: id, elements: model.elements.map(emptied), members: [] },
    table,
    undefined,
    [id],
  );
  for (const [at, other] of crossing.entries()) {
    const [row, column] = direction === "row" ? [line, other] : [other, line];
    const peers = cellsOf(table, other).slice(0, lines.indexOf(model) + 1);
    // A cell that a merge covers has no look of its own.
    const like = peers.findLast((peer) => !isCovered(peer)) ?? peers.at(-1) ?? other;
    const cell = entryOf(
      cellLike(like, `${row.address}.${keyOf(column)}`, texts[at] ?? ""),
      row,
      undefined,
      shapersOf([column]),
    );
    if (direction === "column") attach(cell, cellAt(table, row, anchor), side);
    else {
      row.members.push(cell);
      for (const [copy, element] of cell.elements.entries()) row.elements[copy]?.appendChild(element);
    }
  }
  attach(line, anchor, side);
  reshape(table, line, withLine(merges, direction, index, texts), 1);
  const hidden = cellsOf(table, line).find((cell) => isCovered(cell) && wordsOf(cell) !== "");
  if (hidden) throw refusal(`“${wordsOf(hidden)}” would lie under a merged cell.`, 'Give "" for that cell.');
  return outcomeAt(line, { action: "insert", before: "", after: texts.join(" | "), grid: gridFor(table, line), needs });
}

export function removeLine(deck: Deck, id: string, line: Entry, table: Entry): Outcome {
  change(deck, table);
  const direction = line.sort === "row" ? "row" : "column";
  const index = living(table.members, direction).indexOf(line);
  const merges = mergesIn(table);
  const needs = [...keeperOf(line, "Delete the table."), ...(merges.length > 0 ? shapersOf(table.members) : [])];
  if (merges.some(({ [direction]: span }) => span.first === index && span.last > index)) {
    throw refusal(
      `A merged cell begins in ${line.address} and reaches into the next ${direction}, so its text would be lost.`,
      `Delete the other ${direction}s that it covers first, or set the cells' texts instead.`,
    );
  }
  const cells = cellsOf(table, line);
  const outcome = outcomeAt(line, { action: "delete", before: cells.map(wordsOf).join(" | "), after: "", needs });
  for (const entry of direction === "row" ? [line] : [line, ...cells]) {
    for (const element of entry.elements) remove(element);
    entry.removedBy = id;
  }
  reshape(table, line, withoutLine(merges, direction, index), -1);
  return outcome;
}

export function isCovered({ sort, elements: [cell] }: Entry): boolean {
  return sort === "cell" && Boolean(flagAttribute(cell, "hMerge") || flagAttribute(cell, "vMerge"));
}

/** "Nordics, Q3: " for what lies in a cell, by the first cells of its row and column. */
export function labelsOfCell(entry: Entry): string {
  const cell = lineageOf(entry).find(({ sort }) => sort === "cell");
  const inRow = living(cell?.parent?.members ?? []);
  const [header] = living(cell?.parent?.parent?.members ?? [], "row");
  if (!cell || !header) return "";
  const labels = [inRow[0], living(header.members)[inRow.indexOf(cell)]].flatMap(
    (label) => (label && label !== cell && wordsOf(label).trim()) || [],
  );
  return labels.length > 0 ? `${labels.join(", ").replace(/\s+/g, " ")}: ` : "";
}

/** The neighbour that a new line looks like: not a header, a column of labels, a total or a merged band, if there is a choice. */
function modelFor(table: Entry, direction: Direction, index: number, anchor: Entry): Entry {
  const lines = living(table.members, direction);
  const properties = child(table.elements[0], "graphic", "graphicData", "tbl", "tblPr");
  const isLastSpecial = flagAttribute(properties, LAST[direction]) === true;
  const isPlain = (line: Entry, at: number) =>
    at > 0 &&
    !(isLastSpecial && at === lines.length - 1) &&
    !(direction === "row" && line.members.some(({ elements: [cell] }) => flagAttribute(cell, "hMerge")));
  const looks = lines.map((line) =>
    cellsOf(table, line)
      .map(({ elements: [cell] }) => String(child(cell, "tcPr")))
      .join(),
  );
  // Stripes that were painted by hand go on.
  const isStriped = index >= 4 && looks[index - 1] === looks[index - 3] && looks[index - 1] !== looks[index - 2];
  const near = isStriped && index === lines.length ? index - 2 : lines.indexOf(anchor);
  const distance = (line: Entry) =>
    Math.abs(lines.indexOf(line) - near) + (line === lines.at(-1) && index < lines.length ? 1.5 : 0);
  return lines.filter(isPlain).sort((one, other) => distance(one) - distance(other))[0] ?? anchor;
}

/** Without its cells, and without the id by which PowerPoint knows the line. */
function emptied(line: Element): Element {
  return line.cloneNode(false) as Element;
}

function cellLike(model: Entry, address: string, text: string): Item {
  const copies = model.elements.map((element) => {
    const cell = cloneOf(element);
    cell.removeAttribute("id");
    const old = children(child(cell, "txBody"), "p");
    for (const [index, line] of text.split("\n").entries()) {
      const like = old[index] ?? old.at(-1);
      if (like && old[0]) insertBeside(old[0], "before", paragraphLike(like, line));
    }
    for (const paragraph of old) remove(paragraph);
    return textItem({ address, part: model.part }, "cell", cell, child(cell, "txBody"));
  });
  const [first = model] = copies;
  if (first.members.length === 0 && text)
    throw refusal(`${model.address}, which the new cell is modelled on, cannot hold text.`, 'Give "" for that cell.');
  const members = first.members.map((paragraph, at) => ({
    ...paragraph,
    elements: copies.flatMap((copy) => copy.members[at]?.elements ?? []),
  }));
  return { ...first, sort: "cell", elements: copies.flatMap(({ elements }) => elements), members };
}

function attach(entry: Entry, anchor: Entry, side: "before" | "after"): void {
  for (const [copy, element] of entry.elements.entries()) {
    const beside = anchor.elements[copy];
    if (beside) insertBeside(beside, side, element);
  }
  const peers = anchor.parent?.members ?? [];
  peers.splice(peers.indexOf(anchor) + (side === "after" ? 1 : 0), 0, entry);
}

function cellAt(table: Entry, row: Entry, column: Entry): Entry {
  const cell = living(row.members)[living(table.members, "column").indexOf(column)];
  if (!cell)
    throw refusal(`${row.address} has fewer cells than its table has columns.`, "Change only the cells' texts.");
  return cell;
}

function cellsOf(table: Entry, line: Entry): Entry[] {
  return line.sort === "row"
    ? living(line.members)
    : living(table.members, "row").map((row) => cellAt(table, row, line));
}

function mergesIn(table: Entry): Merge[] {
  return mergesOf(living(table.members, "row").map((row) => living(row.members).map(({ elements }) => elements[0])));
}

/** A table keeps its width, and grows or shrinks by a row's height. */
function reshape(table: Entry, line: Entry, merges: Merge[], sign: 1 | -1): void {
  for (const [row, { members }] of living(table.members, "row").entries()) {
    for (const [column, { elements }] of living(members).entries()) {
      for (const cell of elements) writeMerge(cell, row, column, mergeAt(merges, row, column));
    }
  }
  const size = sign * (numberAttribute(line.elements[0], line.sort === "row" ? "h" : "w") ?? 0);
  if (line.sort === "row") {
    for (const extent of table.elements.map((frame) => child(frame, "xfrm", "ext"))) {
      extent?.setAttribute("cy", String(Math.max(0, (numberAttribute(extent, "cy") ?? 0) + size)));
    }
    return;
  }
  const columns = living(table.members, "column").map(({ elements }) => ({
    elements,
    width: numberAttribute(elements[0], "w") ?? 0,
  }));
  const total = columns.reduce((sum, { width }) => sum + width, 0) || 1;
  for (const { elements, width } of columns) {
    for (const column of elements) column.setAttribute("w", String(Math.round((width * (total - size)) / total)));
  }
}

function writeMerge(cell: Element, row: number, column: number, merge: Merge | undefined): void {
  const spans = merge && {
    rowSpan: row === merge.row.first && merge.row.last > row && merge.row.last - row + 1,
    gridSpan: column === merge.column.first && merge.column.last > column && merge.column.last - column + 1,
    hMerge: column > merge.column.first && 1,
    vMerge: row > merge.row.first && 1,
  };
  for (const name of ["rowSpan", "gridSpan", "hMerge", "vMerge"] as const) {
    if (spans?.[name]) cell.setAttribute(name, String(spans[name]));
    else cell.removeAttribute(name);
  }
}

/** A new line beside the table's labels. */
function gridFor(table: Entry, line: Entry): { before: string[][]; after: string[][] } | undefined {
  const [first] = living(table.members, line.sort);
  if (!first || first === line) return undefined;
  const [labels = [], texts = []] = [first, line].map((one) => cellsOf(table, one).map(wordsOf));
  if (line.sort === "row") return { before: [labels], after: [labels, texts] };
  return { before: labels.map((label) => [label]), after: labels.map((label, at) => [label, texts[at] ?? ""]) };
}
