import { plural } from "../../../../core/words.ts";
import { fault } from "../../source/faults.ts";
import type { Periods } from "../../source/model.ts";
import { PERIOD } from "../../source/names.ts";
import { nesting } from "../../source/periods.ts";
import { ROLL_UPS, spelled } from "./functions.ts";
import {
  type Along,
  cellOf,
  groupingName,
  isList,
  lengthOf,
  type NamedRange,
  type Range,
  type Ranges,
  reference,
} from "./ranges.ts";

/** The cell that a formula is written for: the one at `index` along its periods or its list, under that `header`. */
export type Site = { sheet: string; along?: Along; index: number; header?: Range };

/** What a name means in one cell, as Excel writes it. A single value and a whole range keep their names. */
export class References {
  readonly #ranges: Ranges;
  readonly #site: Site;
  readonly #periods: Periods | undefined;

  constructor(ranges: Ranges, site: Site) {
    this.#ranges = ranges;
    this.#site = site;
    this.#periods = isList(site.along) ? undefined : site.along;
  }

  /** How its cells lie to this one's: "shorter" for months in a row of years. */
  relationOf({ name, along }: NamedRange): "single" | "same" | "shorter" | "longer" | "unrelated" {
    if (!along) return "single";
    if (along === this.#site.along) return "same";
    if (isList(along) || !this.#periods) return "unrelated";
    if (nesting(along, this.#periods)) return "shorter";
    if (nesting(this.#periods, along)) return "longer";
    if (!along.areConsecutive || !this.#periods.areConsecutive) return "unrelated";
    // Taken whole, the same months would count in every year.
    throw fault(
      `${name} is by ${along.name}, and those periods do not cover the same time as ${this.#periods.name}.`,
      `Give both the same span, call financial years FY28 to FY30, or write all(${name}) for the whole row.`,
    );
  }

  /** Its one value for this cell. */
  value(range: NamedRange): string {
    const { name, along } = range;
    const relation = this.relationOf(range);
    if (relation === "single") return name;
    if (relation === "same") return name === this.#periods?.name ? this.#heading() : this.#cell(range, 0);
    if (relation === "longer") {
      const longer = along as Periods;
      const own = this.#cell(this.#ranges.get(groupingName(this.#periods as Periods, longer)), 0, "row");
      return name === longer.name ? own : `INDEX(${name},MATCH(${own},${longer.name},0))`;
    }
    const byPeriod = !isList(along) && !this.#site.along ? `, or head the column "Formula by ${along?.name}"` : "";
    throw fault(
      `${name} has ${plural(lengthOf(range), "value")}, where one is needed.`,
      isList(along)
        ? `Use SUM(${name}), SUMIFS, SUMPRODUCT, or INDEX with MATCH.`
        : `Use SUM(${name}), first(${name}) or last(${name})${byPeriod}.`,
    );
  }

  /** The number of this cell's period. */
  period(): string {
    const counter = this.#periods && this.#ranges.counters.get(this.#periods);
    if (counter) return this.#cell(counter, 0, "row");
    throw fault(
      `${PERIOD} and prev mean nothing in a row without periods.`,
      'Head the column "Formula by year", or by whatever the periods are called.',
    );
  }

  /** `isGuarded` where the formula itself sees to the first period. A row keeps one formula, whose first cell is no exception. */
  previous(range: NamedRange, opening: string, isGuarded: boolean): string {
    if (this.relationOf(range) !== "same")
      throw fault(
        `prev(${range.name}) needs a row with the same periods as ${range.name}.`,
        "Give it a row there first.",
      );
    const before = this.#cell(range, -1);
    if (isList(range.along))
      return this.#site.index === 0 ? `(${opening})`.replace(/^\(([\p{L}\d_]+)\)$/u, "$1") : before;
    return isGuarded ? before : `IF(${this.period()}=1,${opening},${before})`;
  }

  /** Of shorter periods, the first or last within this one. */
  end(which: "first" | "last", range: NamedRange): string {
    if (this.relationOf(range) !== "shorter")
      return reference(cellOf(range, which === "first" ? 0 : lengthOf(range) - 1), this.#site.sheet);
    const [grouping, own] = [this.#grouping(range), this.#heading()];
    return `INDEX(${range.name},MATCH(${own},${grouping},0)${which === "last" ? `+COUNTIF(${grouping},${own})-1` : ""})`;
  }

  /** Shorter periods within this one, taken together by SUM or its like. */
  rolledUp(range: NamedRange, by: string): string {
    const conditional = ROLL_UPS.get(by);
    if (conditional) return `${spelled(conditional)}(${range.name},${this.#grouping(range)},${this.#heading()})`;
    throw fault(
      `${by} cannot take ${range.name} together by ${this.#periods?.name}.`,
      `Use SUM, AVERAGE, MIN, MAX, first or last, or write all(${range.name}) for the whole row.`,
    );
  }

  #grouping({ along }: NamedRange): string {
    return groupingName(along as Periods, this.#periods as Periods);
  }

  #heading(): string {
    return this.#cell(this.#site.header as Range, 0, "row");
  }

  #cell(range: Range, shift: number, fixed: "none" | "row" = "none"): string {
    return reference(cellOf(range, this.#site.index + shift), this.#site.sheet, fixed);
  }
}
