import { parseStructRef } from "@borgar/fx/xlsx";
import { AXES, type Axis, isSameName } from "../../addresses/sheets/areas.ts";
import { areaOf, type Cells, type Reference, referencesOf, termsOf } from "../../addresses/sheets/formula.ts";
import type { Layout } from "../../addresses/sheets/layout.ts";
import { CommonLines } from "./common-lines.ts";

/** A sheet at one moment. Its `id` stays, whatever it is called. */
export type SheetThen = { id: string; name: string; layout: Layout };

/** Where and when a formula stands: all the sheets of that moment, and its own among them. */
export type Standpoint = { sheets: SheetThen[]; home?: SheetThen };

export type Passage = {
  before: Standpoint;
  after: Standpoint;
  /** Whether a table's column may have come to have another heading. */
  wasRenamed(before: string, after: string): boolean;
  /** The axes along which an end without a "$" is an offset, and not a place. */
  offsets?: readonly Axis[];
  /** Those along which it counts from a cell that is no longer the same. */
  unanchored?: readonly Axis[];
};

/** Whether two formulas are the same but for their references, and those lead to the same cells. */
export function isSameFormula(before: string, after: string, passage: Passage): boolean {
  if (before === after && isStill(passage)) return true;
  const [earlier, later] = [termsOf(before), termsOf(after)];
  return (
    earlier.length === later.length &&
    earlier.every((term, index) => {
      const other = later[index];
      return typeof term === "string" || typeof other !== "object"
        ? term === other
        : isSameReference(term, other, passage);
    })
  );
}

/** Whether a sheet, or all of a range, that the formula names is gone. */
export function hasLostCells(formula: string, passage: Passage, lostTables: string[] = []): boolean {
  return referencesOf(formula).some((reference) => {
    if (reference.external) return false;
    if (reference.sort === "table" || reference.sort === "name")
      if (lostTables.some((lost) => reference.body.toLowerCase().includes(lost.toLowerCase()))) return true;
    return targetsOf(reference, passage).some(({ from, to }) => {
      if (!from || !to) return from !== undefined;
      return reference.cells && CommonLines.of(from.layout, to.layout).cellsIn("before", areaOf(reference.cells)) === 0;
    });
  });
}

function isStill({ before, after }: Passage): boolean {
  const isKept = (sheet: SheetThen) =>
    after.sheets.some(({ id, name, layout }) => id === sheet.id && name === sheet.name && layout === sheet.layout);
  return before.home?.id === after.home?.id && before.sheets.every(isKept);
}

/** The sheets that a reference names, and what has become of them. On a copy of a sheet, its own name means the copy. */
function targetsOf({ sheets }: Reference, { before, after }: Passage): { from?: SheetThen; to?: SheetThen }[] {
  if (sheets.length === 0) return [{ from: before.home, to: after.home }];
  return sheets.map((name) => {
    const from = before.sheets.find((sheet) => isSameName(sheet.name, name));
    const isOwn = from !== undefined && from.id === before.home?.id && sheets.length === 1;
    return { from, to: isOwn ? after.home : after.sheets.find(({ id }) => id === from?.id) };
  });
}

function isSameReference(before: Reference, after: Reference, passage: Passage): boolean {
  const isAsWritten = before.prefix + before.body === after.prefix + after.body;
  if (before.external || after.external) return isAsWritten;
  if (before.sort !== after.sort) return false;
  if (before.sort === "table") return isSameInTable(before.body, after.body, passage);
  const targets = targetsOf(before, passage);
  if (before.sheets.length !== after.sheets.length) return false;
  const isOnSameSheets = after.sheets.every((name, index) => {
    const { from, to } = targets[index] ?? {};
    return isSameName(name, (from ? to?.name : before.sheets[index]) ?? "");
  });
  if (!isOnSameSheets) return false;
  const [{ from, to } = {}, last] = targets;
  if (before.sort === "name") return isSameTable(before.body, after.body, passage);
  if (!before.cells || !after.cells || !from || !to || last) return before.body === after.body;
  return isSameCells(before.cells, after.cells, CommonLines.of(from.layout, to.layout), passage);
}

function isSameCells(before: Cells, after: Cells, lines: CommonLines, { offsets, unanchored }: Passage): boolean {
  return (
    before.joint === after.joint &&
    AXES.every((axis) => {
      const [earlier, later] = [before[axis], after[axis]];
      if (!earlier || !later) return earlier === later;
      if (unanchored?.includes(axis) && earlier.some(({ fixed }) => !fixed)) return later.some(({ fixed }) => !fixed);
      return ([0, 1] as const).every((side) => {
        const [{ at, fixed }, now] = [earlier[side], later[side]];
        if (fixed !== now.fixed) return false;
        if (!fixed && offsets?.includes(axis)) return at === now.at;
        if (!before.joint && !(lines.has("before", axis, at) && lines.has("after", axis, now.at))) return false;
        return side === 0 ? lines.isSamePlace(axis, at, now.at) : lines.isSameEnd(axis, at, now.at);
      });
    })
  );
}

function isSameInTable(before: string, after: string, passage: Passage): boolean {
  if (before === after) return true;
  const [earlier, later] = [parseStructRef(before), parseStructRef(after)];
  const [columns, now] = [earlier?.columns ?? [], later?.columns ?? []];
  return (
    isSameTable(earlier?.table ?? before, later?.table ?? after, passage) &&
    String(earlier?.sections) === String(later?.sections) &&
    columns.length === now.length &&
    columns.every((column, index) => passage.wasRenamed(column, now[index] ?? ""))
  );
}

/** The tables on a copy of a sheet have a number after their names. */
export function isSameTable(before: string, after: string, passage: Passage): boolean {
  const isCopy = passage.before.home?.id !== passage.after.home?.id;
  return before === after || (isCopy && after.startsWith(before) && /^(_\d+_*)+$/.test(after.slice(before.length)));
}
