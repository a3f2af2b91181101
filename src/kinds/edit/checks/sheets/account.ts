import {
  type Area,
  AXES,
  across,
  addressOf,
  areaAt,
  cornerOf,
  covers,
  isSameName,
  isWhole,
  lengthOf,
  type Point,
  parseAddress,
  sizeOf,
} from "../../addresses/sheets/areas.ts";
import { carried, cellId, UNCHANGED } from "../../addresses/sheets/layout.ts";
import { cellsIn, isFilled } from "../../addresses/sheets/sheet-data.ts";
import { bodyOf, MOST_CELLS, MOST_TOLD, summaryOf, whereOf } from "../../addresses/sheets/told.ts";
import type { Sheet, Workbook } from "../../addresses/sheets/workbook.ts";
import type { Change } from "../../spec/changes.ts";
import type { Stray } from "../scope.ts";
import { isSameFormula, type Passage, type SheetThen, type Standpoint } from "./same-formula.ts";

/** What a change said that a cell holds after it. `given` is the value in its operation, which no format has rounded. */
export type Claim = { by: string; text: string; from: Standpoint; given?: unknown; restyled?: Restyled };

/** What of its style a cell was asked to change. */
type Restyled = { format: boolean; look: boolean };

/** `origin` is the original's sheet that it is, or is a copy of. Its claims are by the ids of its cells. */
export type ListedSheet = SheetThen & { origin?: Sheet; claims: Map<string, Claim> };

const FORMULA = /^(\{?)=/;

/** What the list of changes says that the workbook has become. It also holds each change's `before` against what was there. */
export class Account {
  readonly strays: Stray[] = [];
  readonly first: ListedSheet[];
  sheets: ListedSheet[];
  isReordered = false;
  /** Some change gives a cell a number format. */
  hasFormats = false;
  readonly #original: Workbook;
  /** The headings that each heading of a table was changed to, in small letters. */
  readonly #headings = new Map<string, string[]>();

  constructor(original: Workbook, changes: Change[]) {
    this.#original = original;
    this.first = original.sheets.map((origin, index) => ({
      id: String(index),
      name: origin.name,
      layout: UNCHANGED,
      origin,
      claims: new Map(),
    }));
    this.sheets = this.first;
    for (const change of changes) {
      const problem = change.operation.op.endsWith("_sheet") ? this.#takeSheet(change) : this.#takeCells(change);
      if (problem) this.strays.push({ where: change.effect.where, problem: `Change ${change.id} ${problem}` });
    }
  }

  /** From the original to now, for what stands on this sheet, or on none. */
  passageTo(home?: ListedSheet): Passage {
    return this.passage({ sheets: this.first, home: this.first.find(({ origin }) => origin === home?.origin) }, home);
  }

  passage(before: Standpoint, home?: ListedSheet): Passage {
    const wasRenamed = (from: string, to: string) => {
      const names = new Set([from.toLowerCase()]);
      for (const name of names) for (const next of this.#headings.get(name) ?? []) names.add(next);
      return names.has(to.toLowerCase());
    };
    return { before, after: { sheets: this.sheets, home }, wasRenamed };
  }

  /** Whether a cell that was told as `earlier` now reads as `later`. */
  isSameContent(earlier: string, later: string, passage: Passage): boolean {
    const [one, other] = [FORMULA.exec(earlier), FORMULA.exec(later)];
    if (!one || !other) return earlier === later;
    const textOf = (told: string, brace?: string) => (brace ? told.slice(2, -1) : told.slice(1));
    return one[1] === other[1] && isSameFormula(textOf(earlier, one[1]), textOf(later, other[1]), passage);
  }

  #takeSheet({ id, operation: { op }, effect }: Change): string | undefined {
    const { address, before, after, lead, action } = effect;
    const sheet = op === "add_sheet" ? undefined : this.#named(address);
    if (op !== "add_sheet" && !sheet) return `names the sheet "${address}", which was not there.`;
    const isNew = op === "add_sheet" || op === "copy_sheet";
    const expected = isNew ? "insert" : { rename_sheet: "replace", move_sheet: "move", remove_sheet: "delete" }[op];
    const isAsTold =
      before === (isNew ? "" : sheet?.name) &&
      (action !== "delete" || after === "") &&
      (action !== "move" || after === before);
    if (action !== expected || !isAsTold) return "does not say what it did to the sheet.";
    if (sheet && action === "replace") return void this.#replace(sheet, { name: after });
    const others = this.sheets.filter((other) => isNew || other !== sheet);
    const added = { layout: UNCHANGED, ...sheet, id, name: after, claims: new Map(sheet?.claims) };
    const place = others.findIndex(({ name }) => name === lead) + 1;
    this.sheets = action === "delete" ? others : others.toSpliced(place, 0, isNew || !sheet ? added : sheet);
    this.isReordered = true;
    return undefined;
  }

  #takeCells(change: Change): string | undefined {
    const { op } = change.operation;
    const { address, where, action, grid, before, after } = change.effect;
    const { sheet: name = "", area } = parseAddress(address) ?? {};
    const sheet = this.#named(name);
    if (!sheet || !area || where !== whereOf(sheet.name, area)) return `names ${address}, which was not there.`;
    if (op === "set" || op === "formula" || op === "clear") return this.#takeWriting(change, sheet, area);
    const axis = AXES.find((one) => isWhole(area, across(one)));
    if (!axis || action !== op || (op !== "insert" && op !== "delete")) return "is no change that a workbook can have.";
    const [was, is] = [bodyOf(grid?.before ?? []), bodyOf(grid?.after ?? [])];
    const lines = sheet.layout[axis][op === "insert" ? "inserted" : "deleted"](area[axis], change.id);
    const layout = { ...sheet.layout, [axis]: lines };
    if (op === "delete") {
      const problem = this.#faultInBefore(sheet, cornerOf(area), was);
      const isAllTold = this.#tellsOfAll(sheet, area, was);
      this.#replace(sheet, { layout });
      return (
        problem ??
        (isAllTold && before === summaryOf(was) && after === "" ? undefined : "does not say what it deleted.")
      );
    }
    const shifted = this.#replace(sheet, { layout });
    const problem = this.#faultInBefore(shifted, cornerOf(area), was);
    const from = { sheets: this.sheets, home: shifted };
    for (const [at, text, [row, column]] of placed(cornerOf(area), is)) {
      if (text === was[row]?.[column]) continue;
      if (at[axis] > area[axis][1] + 1) return "tells of cells that are not beside the new ones.";
      shifted.claims.set(cellId(layout, at), { by: change.id, text, from });
    }
    return (
      problem ?? (before === "" && /^New (row|column)s?$/.test(after) ? undefined : "does not say what it inserted.")
    );
  }

  #takeWriting({ id, operation, effect }: Change, sheet: ListedSheet, area: Area): string | undefined {
    const { grid, before, after } = effect;
    const [was, is] = grid ? [bodyOf(grid.before), bodyOf(grid.after)] : [[[before]], [[after]]];
    const fits = (rows: string[][]) =>
      rows.length === lengthOf(area.rows) && rows.every((row) => row.length === lengthOf(area.columns));
    if (sizeOf(area) > MOST_CELLS || !fits(was) || !fits(is)) return "does not tell of all its cells.";
    const problem = this.#faultInBefore(sheet, cornerOf(area), was);
    const from = { sheets: this.sheets, home: sheet };
    const headings = sheet.origin ? this.#original.tablesOn(sheet.origin).map((table) => table.area.rows[0]) : [];
    for (const [at, text, [row, column]] of placed(cornerOf(area), is)) {
      const given = Array.isArray(operation.values) ? (operation.values[row]?.[column] ?? null) : operation.value;
      const former = was[row]?.[column] ?? "";
      if (given === null && text === former) continue;
      const key = cellId(sheet.layout, at);
      const earlier = sheet.claims.get(key)?.restyled;
      const restyled = {
        format: Boolean(operation.format || typeof given === "object" || earlier?.format),
        look: Boolean(operation.like || earlier?.look),
      };
      this.hasFormats ||= restyled.format;
      sheet.claims.set(key, { by: id, text, from, given, restyled });
      if (headings.includes(UNCHANGED.rows.lineOf(sheet.layout.rows.idAt(at.rows)) ?? -1))
        this.#headings.set(former.toLowerCase(), [
          ...(this.#headings.get(former.toLowerCase()) ?? []),
          text.toLowerCase(),
        ]);
    }
    return (
      problem ??
      (!grid || (before === summaryOf(was) && after === summaryOf(is))
        ? undefined
        : "does not say what its cells held.")
    );
  }

  #faultInBefore(sheet: ListedSheet, corner: Point, told: string[][]): string | undefined {
    const fromOriginal = this.passageTo(sheet);
    const worksheet = sheet.origin?.part ? this.#original.worksheet(sheet.origin) : undefined;
    for (const [at, text] of placed(corner, told)) {
      const claim = sheet.claims.get(cellId(sheet.layout, at));
      const source = carried(at, sheet.layout, UNCHANGED);
      const held = claim?.text ?? this.#original.contentOf(source && worksheet?.cellAt(source));
      if (!this.isSameContent(held, text, claim ? this.passage(claim.from, sheet) : fromOriginal))
        return `says that ${addressOf(sheet.name, areaAt(at))} held "${text}", but it held "${held}".`;
    }
    return undefined;
  }

  /** Whether the original has nothing in the first part of a deleted area but what these contents show. */
  #tellsOfAll(sheet: ListedSheet, area: Area, told: string[][]): boolean {
    const rows = sheet.origin?.part ? this.#original.worksheet(sheet.origin).rows : [];
    for (const [cell, source] of cellsIn(rows)) {
      const at = isFilled(cell) ? carried(source, UNCHANGED, sheet.layout) : undefined;
      if (!at || !covers(area, areaAt(at)) || sheet.claims.has(cellId(sheet.layout, at))) continue;
      const [row, column] = [at.rows - area.rows[0], at.columns - area.columns[0]];
      if (row < MOST_TOLD.rows && column < MOST_TOLD.columns && told[row]?.[column] === undefined) return false;
    }
    return true;
  }

  #named(name: string): ListedSheet | undefined {
    return this.sheets.find((sheet) => isSameName(sheet.name, name));
  }

  /** Earlier moments keep the sheet as it was. */
  #replace(sheet: ListedSheet, changed: Partial<SheetThen>): ListedSheet {
    const now = { ...sheet, ...changed };
    this.sheets = this.sheets.with(this.sheets.indexOf(sheet), now);
    return now;
  }
}

function* placed(corner: Point, contents: string[][]): Generator<[Point, string, [row: number, column: number]]> {
  for (const [row, texts] of contents.entries())
    for (const [column, text] of texts.entries())
      yield [{ rows: corner.rows + row, columns: corner.columns + column }, text, [row, column]];
}
