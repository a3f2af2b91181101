import {
  type Area,
  AXES,
  type Axis,
  across,
  cornerOf,
  isWhole,
  lengthOf,
  linesIn,
  parseAddress,
  pointsIn,
  type Span,
} from "../addresses/sheets/areas.ts";
import { cellId, type Layout, Lines, UNCHANGED } from "../addresses/sheets/layout.ts";
import type { Change } from "../spec/changes.ts";

/** Of a change to many cells, so many lines show what it is. */
const MOST_LINES: Record<Axis, number> = { rows: 60, columns: 40 };

/** Which change did what to one sheet. Cells and lines go by what they are, and not by where they stand. */
export type SheetTrace = {
  before?: string;
  after?: string;
  layout: Layout;
  changes: string[];
  cells: Map<string, string[]>;
  lines: Record<Axis, Map<string, string[]>>;
};

export const lineKey = (lines: Lines, line: number) => Object.values(lines.idAt(line)).join();

/** Follows the original's sheets through the list. Dropped changes are placed too, and move nothing. */
export function tracesOf(names: string[], changes: Change[]): SheetTrace[] {
  const traces = new Map(names.map((name, index) => [String(index), traceOf(name, name)]));
  for (const change of changes) {
    const { id, operation, dropped } = change;
    const name = typeof operation.name === "string" ? operation.name.trim() : undefined;
    if (operation.op === "add_sheet" || operation.op === "copy_sheet") {
      if (!dropped) traces.set(id, { ...traceOf(undefined, name), changes: [id] });
      continue;
    }
    const seen = sightOf(change);
    const trace = traces.get(seen.sheet);
    if (!trace) continue;
    if (operation.op.endsWith("_sheet")) {
      trace.changes.push(id);
      if (!dropped && operation.op !== "move_sheet") trace.after = name;
    } else follow(trace, change, seen);
  }
  return [...traces.values()];
}

function traceOf(before: string | undefined, after: string | undefined): SheetTrace {
  return {
    before,
    after,
    layout: UNCHANGED,
    changes: [],
    cells: new Map(),
    lines: { rows: new Map(), columns: new Map() },
  };
}

/** The sheet that an operation names, with its rows and columns as they stood when it was written. */
function sightOf({ operation, effect }: Change) {
  const at = parseAddress(String(operation.at ?? ""));
  const name = at?.sheet ?? String(operation.sheet);
  const [sheet = "", rows = "", columns = ""] = effect.seen?.[`${name.toLowerCase()}!`]?.split("|") ?? [];
  return { sheet, area: at?.area, layout: { rows: Lines.parse(rows), columns: Lines.parse(columns) } };
}

function follow(trace: SheetTrace, { id, operation, effect, dropped }: Change, seen: ReturnType<typeof sightOf>): void {
  const told = parseAddress(effect.address)?.area;
  if (!told || !seen.area) return;
  const [corner, isReshaping] = [cornerOf(seen.area), operation.op === "insert" || operation.op === "delete"];
  const first = (axis: Axis): Span => [
    corner[axis],
    corner[axis] + Math.min(lengthOf(told[axis]), MOST_LINES[axis]) - 1,
  ];
  const note = (marks: Map<string, string[]>, key: string) => marks.set(key, [...(marks.get(key) ?? []), id]);
  const axis = AXES.find((each) => isWhole(told, across(each)));
  if (!isReshaping || !axis) {
    const area: Area = { rows: first("rows"), columns: first("columns") };
    for (const point of pointsIn(area)) note(trace.cells, cellId(seen.layout, point));
    return;
  }
  if (operation.op === "delete")
    for (const line of linesIn(first(axis))) note(trace.lines[axis], lineKey(seen.layout[axis], line));
  else if (dropped) note(trace.lines[axis], lineKey(seen.layout[axis], corner[axis]));
  if (dropped) return;
  const lines = trace.layout[axis];
  const reshaped = operation.op === "delete" ? lines.deleted(told[axis], id) : lines.inserted(told[axis], id);
  trace.layout = { ...trace.layout, [axis]: reshaped };
  const added = operation.op === "insert" ? linesIn(told[axis]).slice(0, MOST_LINES[axis]) : [];
  for (const line of added) note(trace.lines[axis], lineKey(reshaped, line));
}
