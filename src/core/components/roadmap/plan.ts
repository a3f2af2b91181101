import { cutAt } from "../../cut-spans.ts";
import { plain, type Words } from "../../drawing/drawing.ts";
import { badComponent, type Content } from "../component.ts";
import { ARROW, anyOf } from "../signs.ts";
import { quoted, tableOf } from "../unplaced.ts";

/** It runs from the start of period `first` to the end of period `last`, which count from 0. */
export type Task = { name: Words; first: number; last: number; isMilestone: boolean };
export type Lane = { name: Words; tasks: Task[] };
export type Plan = { corner: Words; periods: Words[]; lanes: Lane[] };

export const MILESTONE = /[◆◇♦⬥🔷🔶★]\ufe0f?/u;
const GOES_ON = anyOf(/^(?:>+|…|\.{3}|[~〜"〃])$/u, new RegExp(`^(?:${ARROW.source})$`, "u"));
const ENDS_IN_ARROW = new RegExp(`\\s*(?:${ARROW.source})$`, "u");
/** A bar without a name. */
const FILLED = /^[■█▇▬●✓✔]+$/u;
const EMPTY = /^[-–—]?$/;

/** A name that is repeated from the cell before goes on, and so does a lane's from the row above. A cross fills a cell. */
export function respell(rows: string[][]): string[][] {
  return rows.map((cells, row) =>
    cells.map((cell, column) => {
      if (row === 0 || EMPTY.test(cell)) return cell;
      if (column === 0) return row > 1 && cell === rows[row - 1]?.[0] ? "" : cell;
      if (/^x+$/i.test(cell)) return "■";
      const [bar = "", before = ""] = [cell, column > 1 ? cells[column - 1] : ""].map((text = "") =>
        text.split(MILESTONE)[0]?.trim(),
      );
      return bar && bar === before && !namesMilestoneFirst(cell) ? cell.replace(bar, "→") : cell;
    }),
  );
}

/** "Launch ◆". */
function namesMilestoneFirst(cell: string): boolean {
  const [before = "", after, more] = cell.split(MILESTONE).map((text) => text.trim());
  return after === "" && more === undefined && !GOES_ON.test(before) && !FILLED.test(before);
}

export function planOf(content: Content<unknown>): Plan {
  const {
    header: [corner = [], ...periods],
    rows,
  } = tableOf(content, { least: 3, most: 13 });
  if (periods.some((period) => !plain(period)))
    throw badComponent(content, "has a column with no period", "Name a period in every cell of the header.");
  const lanes: Lane[] = [];
  for (const [name = [], ...cells] of rows) {
    const [tasks, above] = [tasksOf(content, cells), lanes.at(-1)];
    if (above && !plain(name)) {
      above.name = [...above.name, ...name];
      above.tasks.push(...tasks);
    } else lanes.push({ name, tasks });
  }
  if (lanes.every(({ tasks }) => tasks.length === 0))
    throw badComponent(content, "has no bar or milestone", "Name each in the column where it starts.");
  return { corner, periods, lanes };
}

function tasksOf(content: Content<unknown>, cells: Words[]): Task[] {
  const tasks: Task[] = [];
  let running: Task | undefined;
  for (const [period, cell] of cells.entries()) {
    const [opening = [], ...after] = cutAt(cell, MILESTONE).map(({ spans }) => spans);
    const [bar, milestones] = namesMilestoneFirst(plain(cell))
      ? [[], [[...opening, ...after.flat()]]]
      : [opening, after];
    const [written, marks] = [plain(bar), bar.filter(({ isMark }) => isMark)];
    const isNameless = FILLED.test(written);
    if (running && (isNameless || GOES_ON.test(written))) {
      running.last = period;
      running.name = [...running.name, ...marks];
    } else if (GOES_ON.test(written)) {
      const problem = `has ${quoted(bar)} under ${quoted(content.rows[0]?.[period + 1] ?? [])} with no bar before it`;
      throw badComponent(content, problem, "Name the bar in the column where it starts.");
    } else if (!EMPTY.test(written)) {
      running = { name: isNameless ? marks : withoutArrow(bar), first: period, last: period, isMilestone: false };
      tasks.push(running);
    } else if (milestones.length === 0) running = undefined;
    tasks.push(...milestones.map((name) => ({ name, first: period, last: period, isMilestone: true })));
  }
  return tasks;
}

function withoutArrow(name: Words): Words {
  const last = name.findLastIndex(({ isMark }) => !isMark);
  return name.map((span, at) => (at === last ? { ...span, text: span.text.replace(ENDS_IN_ARROW, "") } : span));
}
