import { isDeepStrictEqual } from "node:util";
import type { Outcomes } from "../../../../formats/calc/outcome.ts";
import { child, children, markupOf } from "../../../../formats/ooxml/xml.ts";
import { AXES, addressOf, areaAt, cellName, linesArea, type Point, parseArea } from "../../addresses/sheets/areas.ts";
import { carried, cellId, pointOf, UNCHANGED } from "../../addresses/sheets/layout.ts";
import { elementPattern } from "../../addresses/sheets/markup.ts";
import { isSameValue, valueOfOutcome } from "../../addresses/sheets/results.ts";
import { type Cell, cellsIn, type Formula, isFilled } from "../../addresses/sheets/sheet-data.ts";
import { whereOf } from "../../addresses/sheets/told.ts";
import type { Sheet, Workbook } from "../../addresses/sheets/workbook.ts";
import type { Worksheet } from "../../addresses/sheets/worksheet.ts";
import type { Stray } from "../scope.ts";
import type { Account, Claim, ListedSheet } from "./account.ts";
import { CommonLines } from "./common-lines.ts";
import { isSameFormula, type Passage } from "./same-formula.ts";

const INLINE_STRING = elementPattern("is");

/** `results` are those of the formulas that the changes reach, recomputed from the edited file. */
export type Evidence = { original: Workbook; edited: Workbook; account: Account; results: Outcomes };

/** Anything beside its formula and its value. */
const hasOddMarkup = (cell: Cell | undefined) =>
  Boolean(cell?.rest?.replace(INLINE_STRING, "").trim()) ||
  Object.keys(cell?.storedAttributes ?? {}).some((name) => name !== "xml:space");

/** Holds every cell of a sheet against the change that lists it, or else against the original. */
export class CellComparison {
  readonly #evidence: Evidence;
  readonly #listed: ListedSheet;
  readonly #before: Worksheet | undefined;
  readonly #after: Worksheet;
  readonly #passage: Passage;
  readonly #lines: CommonLines;

  constructor(evidence: Evidence, listed: ListedSheet, sheet: Sheet) {
    this.#evidence = evidence;
    this.#listed = listed;
    this.#before = listed.origin && evidence.original.worksheet(listed.origin);
    this.#after = evidence.edited.worksheet(sheet);
    this.#passage = evidence.account.passageTo(listed);
    this.#lines = CommonLines.of(UNCHANGED, listed.layout);
  }

  *strays(): Generator<Stray> {
    for (const at of this.#points()) {
      const problem = this.#problemAt(at);
      if (problem) yield { where: addressOf(this.#listed.name, areaAt(at)), problem };
    }
    yield* this.#rowStrays();
  }

  /** Each cell that either file has or a change lists, where it stands in the edited file. */
  *#points(): Generator<Point> {
    const { layout, claims } = this.#listed;
    const isMissing = (at: Point | undefined): at is Point => at !== undefined && !this.#after.cellAt(at);
    for (const [, at] of cellsIn(this.#after.rows)) yield at;
    for (const [cell, source] of cellsIn(this.#before?.rows ?? [])) {
      const at = carried(source, UNCHANGED, layout);
      const isPushedOff = !isFilled(cell) && AXES.some((axis) => this.#lines.isNearEdge(axis, source[axis]));
      if (isMissing(at) && !isPushedOff && !claims.has(cellId(layout, at))) yield at;
    }
    for (const id of claims.keys()) {
      const at = pointOf(layout, id);
      if (isMissing(at)) yield at;
    }
  }

  #problemAt(at: Point): string | undefined {
    const { original, edited, results } = this.#evidence;
    const { layout, claims, name } = this.#listed;
    const source = carried(at, layout, UNCHANGED);
    const [before, after] = [source && this.#before?.cellAt(source), this.#after.cellAt(at)];
    const claim = claims.size > 0 ? claims.get(cellId(layout, at)) : undefined;
    const outcome = results.size > 0 ? results.get(`${name}!${cellName(at)}`) : undefined;
    const hasItsFormula = claim !== undefined || this.#isSameFormula(before?.formula, after?.formula);
    if (outcome && hasItsFormula && !isSameValue(edited.valueOf(after), valueOfOutcome(outcome))) {
      const [stored, computed] = [edited.valueOf(after), valueOfOutcome(outcome)].map((value) =>
        edited.shown(value, undefined),
      );
      return `Its stored result is "${stored}", but ${computed ? `its formula gives "${computed}"` : "it cannot be computed"}.`;
    }
    if (source && !this.#isSameStyle(source, at, claim)) return "Its format has changed, and no change says so.";
    if (hasOddMarkup(after) && !hasOddMarkup(before)) return "It holds markup that no change gives it.";
    if (claim) return this.#problemWithClaim(claim, after, outcome !== undefined);
    const isSameResult =
      outcome ||
      (before?.type === after?.type &&
        before?.stored === after?.stored &&
        before?.rest === after?.rest &&
        isDeepStrictEqual(before?.storedAttributes, after?.storedAttributes));
    if (isSameResult && hasItsFormula && isDeepStrictEqual(before?.attributes, after?.attributes)) return undefined;
    const [was, is] = [original.contentOf(before), edited.contentOf(after)];
    if (was !== is) return `It held "${was}" and now holds "${is}", and no change says so.`;
    return isSameResult
      ? "Its formula no longer reads or fills the same cells."
      : "What it stores has changed, and no change says so.";
  }

  #problemWithClaim({ by, text, from, given }: Claim, cell: Cell | undefined, isComputed: boolean): string | undefined {
    const { edited, account } = this.#evidence;
    // The other cells of an array formula hold only its results.
    const held = isComputed && !cell?.formula ? "" : edited.contentOf(cell);
    if (!account.isSameContent(text, held, account.passage(from, this.#listed)))
      return `Change ${by} says that it holds "${text}", but it holds "${held}".`;
    const value = edited.valueOf(cell) ?? "";
    if (given === undefined || typeof given === "object" || given === value) return undefined;
    return `Change ${by} sets it to ${JSON.stringify(given)}, but it stores ${JSON.stringify(value)}.`;
  }

  #isSameStyle(source: Point, at: Point, claim: Claim | undefined): boolean {
    const [before, after] = [this.#before?.styleAt(source) ?? "0", this.#after.styleAt(at)];
    if (before === after || claim?.restyled?.look) return true;
    if (!claim?.restyled?.format) return false;
    const { edited } = this.#evidence;
    const [part] = edited.related(edited.main, "styles");
    const styles = children(child(part ? edited.xml(part) : undefined, "cellXfs"));
    const [one, other] = [before, after].map((style) => {
      const element = styles[Number(style)];
      return element && markupOf(element).source.replace(/ (numFmtId|applyNumberFormat)="[^"]*"/g, "");
    });
    return one === other;
  }

  #isSameFormula(before: Formula | undefined, after: Formula | undefined): boolean {
    if (!before || !after) return before === after;
    // A shared formula may be written out.
    if (after.attributes.t === "shared" && !isDeepStrictEqual(before.attributes, after.attributes)) return false;
    const [one = {}, other = {}] = [before, after].map(({ attributes }) => {
      const { t, si: _si, ref: _ref, ...others } = attributes;
      return t === "shared" ? others : attributes;
    });
    const isSameAttribute = (name: string) => {
      const [earlier, later] = [one, other].map(
        (attributes) => /^(ref|r1|r2)$/.test(name) && parseArea(attributes[name] ?? ""),
      );
      return earlier && later ? this.#lines.isSameArea(earlier, later) : one[name] === other[name];
    };
    return (
      Object.keys({ ...one, ...other }).every(isSameAttribute) && isSameFormula(before.text, after.text, this.#passage)
    );
  }

  *#rowStrays(): Generator<Stray> {
    const { layout, name } = this.#listed;
    const [earlier, later] = [this.#before?.rows ?? [], this.#after.rows];
    const places = new Set(Object.keys(later).map(Number));
    for (const nth of Object.keys(earlier).map(Number))
      if (!this.#lines.isNearEdge("rows", nth)) places.add(layout.rows.lineOf({ by: "", nth }) ?? -1);
    for (const row of places) {
      const { by, nth } = layout.rows.idAt(row);
      const [before, after] = [earlier[nth], later[row]];
      // A new row takes its neighbour's format, but is always shown.
      const isAsListed = by
        ? after?.attributes.hidden === undefined
        : before?.rest === after?.rest && isDeepStrictEqual(before?.attributes ?? {}, after?.attributes ?? {});
      if (row < 0 || isAsListed) continue;
      yield {
        where: whereOf(name, linesArea("rows", [row, row])),
        problem: "Its height or format has changed, and no change says so.",
      };
    }
  }
}
