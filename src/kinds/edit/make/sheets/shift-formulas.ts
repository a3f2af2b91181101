import { listOfFirst, plural } from "../../../../core/words.ts";
import { attribute } from "../../../../formats/ooxml/xml.ts";
import { across, isSameName, lengthOf, linesArea, meets, type Span } from "../../addresses/sheets/areas.ts";
import { areaOf, type Cells, filled, mapEnds, mapReferences, type Reference } from "../../addresses/sheets/formula.ts";
import { whereOf } from "../../addresses/sheets/told.ts";
import { leadsTo, settleBreakage } from "./breakage.ts";
import type { EditedWorkbook } from "./edited-workbook.ts";
import type { Growth, Shift } from "./shift.ts";
import { type Site, sitesOf } from "./sites.ts";

const BY_NUMBER = {
  rows: /\b(?:HLOOKUP\(.*|INDEX\([^(),]*),\s*[1-9]\d*\s*[,)]/i,
  columns: /\b(?:VLOOKUP\(.*|INDEX\([^()]*),\s*[1-9]\d*\s*[,)]/i,
};
const MOST_CELLS_NAMED = 6;
const BY_TEXT = /\b(?:INDIRECT|OFFSET)\(/i;

/** What the agent is told of the sites that a shift concerns. */
const REMARKS = {
  grew: "These grew to take it in:",
  stayed: "These end beside it, and did not grow:",
  noSeries: "No series was added for it to",
  counts: "These pick from a range by a typed number, which was not changed:",
  builds: "These work out their own references, which cannot follow:",
  spans: "These read the same cells of several sheets, and did not follow:",
};
type Remark = keyof typeof REMARKS;

/** Makes every formula and reference follow its cells. Call it once the layout is shifted, and before the cells are. */
export function shiftFormulas(workbook: EditedWorkbook, shift: Shift): void {
  new FormulaShift(workbook, shift).run();
}

class FormulaShift {
  readonly #workbook: EditedWorkbook;
  readonly #shift: Shift;
  readonly #broken = new Set<Site>();
  readonly #remarks = new Map<Remark, Set<Site>>();

  constructor(workbook: EditedWorkbook, shift: Shift) {
    this.#workbook = workbook;
    this.#shift = shift;
  }

  run(): void {
    const { sheet, axis, span } = this.#shift;
    const where = whereOf(sheet.name, linesArea(axis, span));
    const [staying, leaving]: [Site[], Site[]] = [[], []];
    for (const site of sitesOf(this.#workbook)) {
      const isDeleted = site.sheet === sheet && site.scope?.every((area) => !this.#shift.area(area));
      (isDeleted ? leaving : staying).push(site);
    }
    for (const site of leaving) this.#workbook.retire(sheet, this.#shifted({ ...site, kind: "former", what: "" }));
    // A formula is held against its neighbours as they were, so none is set before all are worked out.
    const texts = staying.map((site) => this.#shifted(site));
    settleBreakage(this.#workbook, where, this.#broken, staying);
    for (const [index, site] of staying.entries()) if (texts[index] !== site.text) site.set(texts[index] ?? site.text);
    for (const [remark, sites] of this.#remarks)
      this.#workbook.notes.add(
        `${this.#shift.insertion ? "Inserted" : "Deleted"} ${where}. ${REMARKS[remark]} ${namesOf([...sites])}.`,
      );
  }

  #shifted(site: Site): string {
    const { sheet } = this.#shift;
    if (site.sheet !== sheet && !site.text.includes("!")) return site.text;
    if (BY_TEXT.test(site.text) && (site.sheet === sheet || site.text.includes(sheet.name)))
      this.#remark("builds", site);
    return mapReferences(site.text, (reference) => {
      if (!reference.cells) return reference;
      if (leadsTo(sheet.name, reference, site)) return this.#moved(site, reference, reference.cells);
      if (this.#isAmong(reference) && areaOf(reference.cells)[this.#shift.axis][1] >= this.#shift.span[0])
        this.#remark("spans", site);
      return reference;
    });
  }

  #moved(site: Site, reference: Reference, cells: Cells): Reference {
    const shift = this.#shift;
    const ends = cells[shift.axis];
    if (!ends) return reference;
    const span: Span = [ends[0].at, ends[1].at];
    const slide = ends.every(({ fixed }) => fixed) ? undefined : this.#slideOf(site);
    const moved = shift.moved(span, this.#growthOf(site, cells, span));
    if (!moved && (slide === undefined || ends.some(({ fixed }) => fixed))) {
      this.#broken.add(site);
      return reference;
    }
    if (moved && !shift.insertion && meets(span, shift.span)) this.#needWhatIsLeft(site, moved);
    if (shift.cuts(span) && BY_NUMBER[shift.axis].test(site.text)) this.#remark("counts", site);
    return mapEnds(reference, ({ at, fixed }, axis, side) => {
      if (axis !== shift.axis) return at;
      return slide !== undefined && !fixed ? Math.max(0, at + slide) : (moved?.[side] ?? at);
    });
  }

  /**
   * How far the ends without a "$" go, where they do not follow their cells: those of a name are offsets, and those of
   * a rule count from its first cell, which may now be another.
   */
  #slideOf({ kind, sheet, scope }: Site): number | undefined {
    const shift = this.#shift;
    if (kind === "name") return 0;
    if (kind !== "rule" || sheet !== shift.sheet || !scope) return undefined;
    const first = Math.min(...scope.map((area) => area[shift.axis][0]));
    const now = Math.min(...scope.flatMap((area) => shift.moved(area[shift.axis], "both")?.[0] ?? []));
    return shift.deletes(first) || now !== shift.line(first) ? now - first : undefined;
  }

  #growthOf(site: Site, cells: Cells, span: Span): Growth {
    const { axis, insertion } = this.#shift;
    const edge = this.#shift.touchedEdge(span);
    if (edge === undefined || !cells.joint || /^(former|link)$/.test(site.kind)) return "neither";
    if (attribute(site.element, "name") === "_xlnm.Print_Titles") return "neither";
    const [length, breadth] = [lengthOf(span), lengthOf(areaOf(cells)[across(axis)])];
    const isJoined = this.#shift.joinedEdge(span) !== undefined;
    if (length < breadth && (length === 1 || site.kind === "chart")) {
      if (isJoined && site.kind === "chart" && !site.scope) this.#remark("noSeries", site);
      return "neither";
    }
    if (!cells[axis]?.[edge].fixed && this.#movesAlong(site)) return "neither";
    // A lookup's key and a pivot table's headings come first, and each of its columns needs a heading.
    const isRigid =
      site.kind === "array" ||
      (site.kind === "pivot" && (edge === 0 || axis === "columns")) ||
      (edge === 0 && attribute(site.element, "name") === "_xlnm._FilterDatabase") ||
      (edge === 0 && axis === "columns" && breadth > 1);
    const grows = isJoined && insertion?.grows && !isRigid;
    if (!site.element?.hasAttribute("hidden")) this.#remark(grows ? "grew" : "stayed", site);
    return grows ? "both" : "neither";
  }

  /** Its range goes along with the formula, as in a running total or a moving average, and is no list of its own. */
  #movesAlong({ kind, sheet, at, text }: Site): boolean {
    const { axis, insertion } = this.#shift;
    if (!sheet || !at) return kind === "rule" || kind === "name";
    if (sheet === this.#shift.sheet && at[axis] === insertion?.model) return true;
    return [-1, 1].some((step) => {
      const neighbour = this.#workbook.worksheet(sheet).cellAt({ ...at, [axis]: at[axis] + step });
      return neighbour?.formula?.text === filled(text, { [axis]: step });
    });
  }

  /** If only inserted lines are left of a range, it would be lost without their insertions. */
  #needWhatIsLeft({ kind, what }: Site, left: Span): void {
    const makers = this.#workbook.stateOf(this.#shift.sheet).layout[this.#shift.axis].makersOf(left);
    if (makers.every(Boolean)) this.#workbook.need(...makers, ...(kind === "former" ? [what] : []));
  }

  #isAmong({ sheets: ends, external }: Reference): boolean {
    const { sheets } = this.#workbook;
    if (external || ends.length < 2) return false;
    const places = ends.map((name) => sheets.findIndex((sheet) => isSameName(sheet.name, name)));
    const place = sheets.indexOf(this.#shift.sheet);
    return Math.min(...places) <= place && place <= Math.max(...places);
  }

  #remark(remark: Remark, site: Site): void {
    if (site.kind !== "former") this.#remarks.set(remark, (this.#remarks.get(remark) ?? new Set()).add(site));
  }
}

/** Cells are many and alike, so that only the last few are named, which are the totals. */
function namesOf(sites: Site[]): string {
  const named = (inCells: boolean) => [
    ...new Set(sites.filter(({ at }) => (at !== undefined) === inCells).map(({ what }) => what)),
  ];
  const [cells, others] = [named(true), named(false)];
  const rest = cells.length > MOST_CELLS_NAMED ? [plural(cells.length - MOST_CELLS_NAMED, "more cell")] : [];
  return listOfFirst([...cells.slice(-MOST_CELLS_NAMED), ...rest, ...others], 16);
}
