import { keyOf } from "../../addresses/slides/items.ts";
import { mergeAt, withLine, withoutLine } from "../../addresses/slides/merges.ts";
import type { Change } from "../../spec/changes.ts";
import { type Expectation, holdTo, lineageAt, touch, Untrue } from "./expectation.ts";
import { type Fact, textOfFact } from "./facts.ts";
import { paragraphAmong } from "./told-text.ts";
import { anyOf } from "./traits.ts";

/** In EMU, of which a point has 12,700. */
const ROUNDING = 500;

export function expectLine(expectation: Expectation, { id, operation, effect }: Change): void {
  const sort = operation.op === "insert_row" ? "row" : "column";
  const lineage = lineageAt(expectation, operation.after ?? operation.before);
  const [anchor, table] = lineage;
  if (anchor.sort !== sort || !table) throw new Untrue(`${anchor.address} is no ${sort}`);
  const [rows, columns] = [linesOf(table, "row"), linesOf(table, "column")];
  const texts = cellsTold(effect.after, operation.cells, (sort === "row" ? columns : rows).length);
  holdTo("before", effect.before, "");
  const shown = sort === "row" ? effect.grid?.after.at(-1) : effect.grid?.after.map((row) => row.at(-1));
  if (shown) holdTo("after", shown.join(" | "), effect.after);
  touch(expectation, lineage);
  measure(table, sort);
  const peers = linesOf(table, sort);
  const index = peers.indexOf(anchor) + (operation.after ? 1 : 0);
  const line: Fact = { ...anchor, address: id, size: undefined, members: [], traits: likeOneOf(peers) };
  if (sort === "row") {
    line.members = columns.map((column, at) =>
      cellAmong(
        rows.flatMap(({ members }) => members[at] ?? []),
        `${id}.${keyOf(column)}`,
        texts[at] ?? "",
      ),
    );
  } else {
    for (const [at, row] of rows.entries())
      row.members.splice(index, 0, cellAmong(row.members, `${row.address}.${id}`, texts[at] ?? ""));
  }
  table.members.splice(table.members.indexOf(anchor) + (operation.after ? 1 : 0), 0, line);
  table.merges = withLine(table.merges ?? [], sort, index, texts);
  markCovered(table);
}

export function expectLineGone(table: Fact, line: Fact, told: string): void {
  const sort = line.sort === "row" ? "row" : "column";
  measure(table, sort);
  const index = linesOf(table, sort).indexOf(line);
  const cells =
    sort === "row" ? line.members : linesOf(table, "row").flatMap(({ members }) => members.splice(index, 1));
  holdTo("before", told, cells.map(textOfFact).join(" | "));
  table.members = table.members.filter((member) => member !== line);
  table.merges = withoutLine(table.merges ?? [], sort, index);
  markCovered(table);
}

/** What is wrong with a table's merged cells and sizes. Its columns may all be scaled alike, to keep its width. */
export function tableFaults(expected: Fact, found: Fact): string[] {
  const merged = ({ merges = [] }: Fact) =>
    merges
      .map((merge) => JSON.stringify(merge))
      .sort()
      .join();
  const { width, spare } = expected.resized ?? {};
  const pairs = linesOf(expected, "column").flatMap(({ size }, at) =>
    size === undefined ? [] : { was: size, is: linesOf(found, "column")[at]?.size ?? 0 },
  );
  const widest = pairs.reduce((one, other) => (other.was > one.was ? other : one), { was: 0, is: 0 });
  const [scale, slack] = width === undefined ? [1, 0] : [widest.is / widest.was || 0, ROUNDING];
  const areWidthsKept =
    pairs.every(({ was, is }) => Math.abs(was * scale - is) <= slack) &&
    Math.abs(total(found, "column") - (width ?? total(found, "column"))) <= slack;
  const height = spare === undefined ? expected.size : Math.max(0, spare + total(found, "row"));
  return [
    ...(merged(expected) === merged(found) ? [] : ["merged cells"]),
    ...(areWidthsKept ? [] : ["column widths"]),
    ...(found.size === height ? [] : ["height"]),
  ];
}

/** Where a cell's own words hold a bar, only the operation says where they part. */
function cellsTold(after: string, given: unknown, count: number): string[] {
  const parted = after.split(" | ");
  if (parted.length === count) return parted;
  const cells = Array.isArray(given) ? given.map((cell) => String(cell ?? "")) : [];
  if (cells.length !== count) throw new Untrue(`it does not tell of ${count} cells`);
  holdTo("after", after, cells.join(" | "));
  return cells;
}

function linesOf(table: Fact, sort: "row" | "column"): Fact[] {
  return table.members.filter((member) => member.sort === sort);
}

function total(table: Fact, sort: "row" | "column"): number {
  return linesOf(table, sort).reduce((sum, { size = 0 }) => sum + size, 0);
}

/** Call before its lines change, to note what must stay. */
function measure(table: Fact, sort: "row" | "column"): void {
  const kept = sort === "row" ? { spare: (table.size ?? 0) - total(table, "row") } : { width: total(table, "column") };
  table.resized = { ...kept, ...table.resized };
}

function likeOneOf(peers: Fact[]): Fact["traits"] {
  return { ...anyOf(peers.map(({ traits }) => traits)), identity: [""] };
}

function cellAmong(peers: Fact[], address: string, text: string): Fact {
  const [model] = peers;
  if (!model) throw new Untrue("the table has no cell to model a new one on");
  const paragraphs = peers.flatMap(({ members }) => members);
  const members = text.split("\n").map((line, index) => paragraphAmong(paragraphs, `${address}.p${index + 1}`, line));
  return { ...model, address, members, traits: likeOneOf(peers) };
}

function markCovered(table: Fact): void {
  for (const [row, { members }] of linesOf(table, "row").entries()) {
    for (const [column, cell] of members.entries()) {
      const merge = mergeAt(table.merges ?? [], row, column);
      cell.traits.merging = [
        [merge && column > merge.column.first, merge && row > merge.row.first].map((is) => (is ? "1" : "")).join(),
      ];
    }
  }
}
