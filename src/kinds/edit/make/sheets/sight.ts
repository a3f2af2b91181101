import { listOfFirst } from "../../../../core/words.ts";
import { MOST } from "../../../../formats/xlsx/outline.ts";
import {
  type Area,
  type Axis,
  lengthOf,
  lineName,
  parseAddress,
  type Span,
  unquoted,
} from "../../addresses/sheets/areas.ts";
import { mapEnds, mapReferences, onSheets } from "../../addresses/sheets/formula.ts";
import { type Layout, Lines } from "../../addresses/sheets/layout.ts";
import type { Sheet, Workbook } from "../../addresses/sheets/workbook.ts";
import { refusal } from "../refusal.ts";
import type { EditedWorkbook } from "./edited-workbook.ts";

/** A sheet, with its rows and columns as the agent saw them. */
export type View = { sheet: Sheet; layout: Layout };

/**
 * Turns what an operation names into where that stands now. An agent speaks of the workbook as it sees it, and `seen`
 * records that sight, so that the operation means the same cells after the user has dropped an insertion before it.
 */
export class Sight {
  readonly seen: Record<string, string> = {};
  readonly #workbook: EditedWorkbook;
  readonly #earlier: Record<string, string>;

  constructor(workbook: EditedWorkbook, earlier: Record<string, string> = {}) {
    this.#workbook = workbook;
    this.#earlier = earlier;
  }

  /** What was decided when the change was first made. */
  settled(key: string, decide: () => string): string {
    this.seen[key] = this.#earlier[key] ?? decide();
    return this.seen[key];
  }

  view(name: string): View {
    const workbook = this.#workbook;
    const [id = "", rows = "", columns = ""] = this.settled(`${name.toLowerCase()}!`, () => {
      const { id, layout } = workbook.stateOf(findSheet(workbook, name));
      return [id, layout.rows, layout.columns].join("|");
    }).split("|");
    const sheet = workbook.sheets.find((one) => workbook.stateOf(one).id === id);
    if (!sheet)
      throw refusal(`The sheet "${name}" is no longer there.`, "Drop this change, or the one that removed it.");
    workbook.need(id);
    return { sheet, layout: { rows: Lines.parse(rows), columns: Lines.parse(columns) } };
  }

  /** `area` is as the agent saw it. */
  address(address: string): { view: View; area: Area } {
    const parsed = parseAddress(address);
    if (!parsed)
      throw refusal(`"${address}" is not an address of cells.`, 'Give one such as "Sales!C7" or "Sales!B2:D9".');
    const view = this.view(parsed.sheet);
    const isGrid = view.sheet.part && this.#workbook.worksheet(view.sheet).root.localName === "worksheet";
    if (!isGrid) throw refusal(`"${view.sheet.name}" is not a sheet of cells.`, "Change the cells that it draws on.");
    this.#workbook.relyOn(`arrays ${this.#workbook.stateOf(view.sheet).id}`);
    return { view, area: parsed.area };
  }

  area(view: View, { rows, columns }: Area): Area {
    return { rows: this.span(view, "rows", rows), columns: this.span(view, "columns", columns) };
  }

  /** Lines that must stay side by side, so that the change needs all that made them so. */
  span(view: View, axis: Axis, seen: Span): Span {
    if (lengthOf(seen) >= MOST[axis]) return seen;
    const span: Span = [this.line(view, axis, seen[0]), this.line(view, axis, seen[1])];
    if (lengthOf(span) !== lengthOf(seen)) throw noLonger(view, `${axis} no longer stand as they did`);
    const lines = this.#workbook.stateOf(view.sheet).layout[axis];
    const gaps = lines.gaps.filter(({ at }) => span[0] < at && at <= span[1]);
    this.#workbook.need(...lines.makersOf(span), ...gaps.map(({ deletedBy }) => deletedBy));
    return span;
  }

  line(view: View, axis: Axis, seen: number): number {
    const id = view.layout[axis].idAt(seen);
    const line = this.#workbook.stateOf(view.sheet).layout[axis].lineOf(id);
    if (line === undefined || line >= MOST[axis])
      throw noLonger(view, `${axis.slice(0, -1)} ${lineName(axis, seen)} is no longer there`);
    this.#workbook.need(id.by);
    return line;
  }

  /** A formula for the first cell of `over`, across which it is filled. */
  formula(formula: string, home: View, over: Area): string {
    return mapReferences(formula, (reference) => {
      const views = reference.sheets.map((name) => this.view(name));
      const named =
        views.length > 0
          ? onSheets(
              reference,
              views.map(({ sheet }) => sheet.name),
            )
          : reference;
      if (views.length > 1) return named;
      return mapEnds(named, ({ at, fixed }, axis) => {
        if (at === MOST[axis] - 1) return at;
        const last = fixed ? at : Math.min(at + lengthOf(over[axis]), MOST[axis]) - 1;
        return this.span(views[0] ?? home, axis, [at, last])[0];
      });
    });
  }
}

/** An address may leave out the name of the only sheet. */
export function findSheet(workbook: Workbook, name: string): Sheet {
  const { sheets } = workbook;
  const loosely = (text: string) => text.toLowerCase().replace(/[‘’]/g, "'").replace(/\s+/g, " ").trim();
  const exact = workbook.sheetNamed(name);
  const near = sheets.filter((sheet) => name === "" || loosely(sheet.name) === unquoted(loosely(name)));
  const found = exact ?? (near.length === 1 ? near[0] : undefined);
  if (found) return found;
  const names = listOfFirst(
    sheets.map((sheet) => `"${sheet.name}"`),
    40,
  );
  throw refusal(name ? `There is no sheet "${name}".` : "The address names no sheet.", `The sheets are ${names}.`);
}

function noLonger({ sheet }: View, what: string) {
  return refusal(
    `On ${sheet.name}, its ${what}.`,
    "Drop this change, or the insertion or deletion that is in its way.",
  );
}
