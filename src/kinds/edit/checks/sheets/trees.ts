import { attribute, child, children, type Element, numberAttribute } from "../../../../formats/ooxml/xml.ts";
import { type Area, AXES, type Axis, parseArea, parseAreas } from "../../addresses/sheets/areas.ts";
import type { CommonLines, Side } from "./common-lines.ts";
import { hasLostCells, isSameFormula, type Passage } from "./same-formula.ts";

/** The same element in the original and in the edited file. */
export type Pair = Record<Side, Element>;

/** What may differ in one sort of part, beside references. Whoever leaves something out must check it by itself. */
export type Allowance = {
  skips?(element: Element, side: Side): boolean;
  excuses?(name: string, pair: Pair): boolean;
};

const FORMULA_ELEMENTS = /^(f|formula[12]?|sqref|definedName|calculatedColumnFormula|totalsRowFormula)$/;
const FORMULA_ATTRIBUTES = /^(cfvo val|hyperlink location|\w+ (linkedCell|listFillRange|textlink|fmla\w+))$/;
const RANGE_ATTRIBUTES =
  /^((conditionalFormatting|dataValidation|ignoredError|protectedRange) sqref|(mergeCell|hyperlink|autoFilter|sortState|sortCondition|comment|threadedComment|table|location) ref|(cellWatch|inputCells) r)$/;
/** These go when the last thing in them does. */
const WRAPPERS =
  /^(mergeCells|dataValidations|hyperlinks|conditionalFormattings|sparklines|sparklineGroups|protectedRanges|ignoredErrors|cellWatches|scenarios?|rowBreaks|colBreaks|ext|extLst)$/;

/** Compares two trees, in which a reference may differ as long as it leads to the same cells. */
export class TreeComparison {
  readonly #passage: Passage;
  readonly #lines: CommonLines;
  readonly #allowance: Allowance;

  constructor(passage: Passage, lines: CommonLines, allowance: Allowance = {}) {
    this.#passage = passage;
    this.#lines = lines;
    this.#allowance = allowance;
  }

  /** The first difference, in words. */
  difference(pair: Pair, passage = this.#passage): string | undefined {
    const { before, after } = pair;
    const name = before.localName ?? "";
    if (before.localName !== after.localName || before.namespaceURI !== after.namespaceURI)
      return `<${after.localName}> stands where <${name}> did`;
    const within = this.#passageWithin(pair, passage);
    const names = new Set(
      [...before.attributes, ...after.attributes].map((one) => one.name).filter((one) => !one.startsWith("xmlns")),
    );
    for (const key of names)
      if (!this.#allowance.excuses?.(key, pair) && !this.#isSameAttribute(key, pair, within))
        return `${key} of <${name}> was "${attribute(before, key) ?? ""}" and is "${attribute(after, key) ?? ""}"`;
    if (children(before).length + children(after).length === 0)
      return this.#isSameText(pair, within)
        ? undefined
        : `<${name}> read "${before.textContent}" and reads "${after.textContent}"`;
    const [earlier, later] = [this.#kept(before, "before"), this.#kept(after, "after")];
    for (const [index, element] of earlier.entries()) {
      const twin = later[index];
      const difference = twin
        ? this.difference({ before: element, after: twin }, within)
        : `<${element.localName}> is gone`;
      if (difference) return difference;
    }
    return later.length > earlier.length ? `<${later[earlier.length]?.localName}> is new` : undefined;
  }

  #kept(parent: Element, side: Side): Element[] {
    return children(parent).filter((element) => !this.#isLeftOut(element, side));
  }

  /** It stands wholly on cells that only one of the files has. */
  #isLeftOut(element: Element, side: Side): boolean {
    const name = element.localName ?? "";
    if (this.#allowance.skips?.(element, side)) return true;
    if (name === "filterColumn") return !this.#lines.has(side, "columns", filteredColumn(element));
    if (name === "sparklineGroup") return children(element, "sparklines").every((list) => this.#isLeftOut(list, side));
    if (WRAPPERS.test(name)) return children(element).length > 0 && this.#kept(element, side).length === 0;
    const scope = scopeOf(element);
    if (scope.length === 0 || (side === "after" && /comment$/i.test(name))) return false;
    const cells = scope.reduce((all, area) => all + this.#lines.cellsIn(side, area), 0);
    return cells === 0 || (name === "mergeCell" && cells === 1);
  }

  /** A rule's references count from its first cell, and those of a name from wherever it is used. */
  #passageWithin({ before, after }: Pair, passage: Passage): Passage {
    if (before.localName === "definedName") return { ...passage, offsets: AXES };
    if (before.localName === "calculatedColumnFormula") return { ...passage, unanchored: ["rows"] };
    if (!/^(conditionalFormatting|dataValidation)$/.test(before.localName ?? "")) return passage;
    const starts = (side: Side, element: Element, axis: Axis) =>
      this.#lines.has(side, axis, Math.min(...scopeOf(element).map((area) => area[axis][0])));
    return {
      ...passage,
      unanchored: AXES.filter((axis) => !starts("before", before, axis) || !starts("after", after, axis)),
    };
  }

  #isSameAttribute(key: string, { before, after }: Pair, passage: Passage): boolean {
    const [earlier, later] = [attribute(before, key), attribute(after, key)];
    const name = `${before.localName} ${key}`;
    if (earlier === undefined || later === undefined) return false;
    if (RANGE_ATTRIBUTES.test(name)) return this.#isSameAreas(earlier, later);
    if (
      name === "hyperlink location" &&
      ([...before.attributes].some(({ localName }) => localName === "id") || hasLostCells(earlier, passage))
    )
      return earlier === later || hasLostCells(earlier, passage);
    if (FORMULA_ATTRIBUTES.test(name)) return isSameFormula(earlier, later, passage);
    if (name === "filterColumn colId")
      return this.#lines.isSamePlace("columns", filteredColumn(before), filteredColumn(after));
    return earlier === later || (key === "count" && Number(later) === children(after).length);
  }

  #isSameText({ before, after }: Pair, passage: Passage): boolean {
    const [earlier, later] = [before.textContent ?? "", after.textContent ?? ""];
    if (before.localName === "sqref" && !earlier.includes("!")) return this.#isSameAreas(earlier, later);
    if (FORMULA_ELEMENTS.test(before.localName ?? "")) return isSameFormula(earlier, later, passage);
    return earlier === later;
  }

  #isSameAreas(before: string, after: string): boolean {
    const kept = (text: string, side: Side) => parseAreas(text).filter((area) => this.#lines.cellsIn(side, area) > 0);
    const [earlier, later] = [kept(before, "before"), kept(after, "after")];
    if (parseAreas(before).length === 0) return before === after;
    return (
      earlier.length === later.length &&
      earlier.every((area, index) => this.#lines.isSameArea(area, later[index] as Area))
    );
  }
}

/** The cells that an element is pinned to. */
function scopeOf(element: Element): Area[] {
  const key = ["sqref", "ref", "r"].find(
    (name) => element.hasAttribute(name) && RANGE_ATTRIBUTES.test(`${element.localName} ${name}`),
  );
  return parseAreas(key ? attribute(element, key) : child(element, "sqref")?.textContent);
}

function filteredColumn(column: Element): number {
  const filter = parseArea(attribute(column.parentNode as Element, "ref") ?? "");
  return (filter?.columns[0] ?? 0) + (numberAttribute(column, "colId") ?? 0);
}
