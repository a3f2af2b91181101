import { type Parameter, parameterOf } from "../../../../formats/calc/functions.ts";
import { type Expression, partsOf } from "../../../../formats/calc/syntax.ts";
import { fault } from "../../source/faults.ts";
import { PERIOD } from "../../source/names.ts";
import { isVariadic, ROLL_UPS, spelled } from "./functions.ts";
import type { NamedRange, Ranges } from "./ranges.ts";
import { References, type Site } from "./references.ts";
import { calleeOf, isCondition, LONGEST_FORMULA, nodesOf, unreadable } from "./written.ts";

const PRECEDENCE = ["= <> < > <= >=", "&", "+ -", "* /", "^"].map((signs) => signs.split(" "));
/** Two sides of a test are equal if they agree to so many decimals, since sums leave dust. */
const TEST_DECIMALS = 4;

type Call = Extract<Expression, { type: "CallExpression" }>;
/**
 * `isGuarded` in a branch that the first period never takes. `takesMany` where Excel works on all of a range, and not on
 * the one cell of it that lies in the formula's own column. `whole` tells the names that stand for all their cells.
 */
type Scope = { isGuarded: boolean; takesMany?: boolean; whole?(range: NamedRange): boolean };

/** Turns a formula over names into Excel's, for one cell. */
export class Translation {
  readonly #ranges: Ranges;
  readonly #references: References;

  constructor(ranges: Ranges, site: Site) {
    this.#ranges = ranges;
    this.#references = new References(ranges, site);
  }

  formula(node: Expression): string {
    const formula = this.#print(node, { isGuarded: false });
    if (formula.length <= LONGEST_FORMULA) return formula;
    throw fault("The formula is longer than Excel allows.", "Split it over several rows.");
  }

  /** `isText` tells the names that hold words, which can only be equal exactly. */
  test(node: Expression, isText: (range: NamedRange) => boolean): string {
    if (!isCondition(node) && node.type !== "ReferenceIdentifier")
      throw fault(
        "The test is no condition, and any number but 0 would pass it.",
        "Compare two things, as in `a = b`.",
      );
    // A name may hold a truth value, or a difference that would pass by not being 0.
    if (node.type === "ReferenceIdentifier") return `${this.formula(node)}=TRUE`;
    const holdsText = (part: Expression) =>
      part.type === "Literal"
        ? typeof part.value !== "number"
        : [this.#rangeOf(part)].some((range) => range && isText(range));
    if (node.type !== "BinaryExpression" || node.operator !== "=" || node.arguments.some(holdsText))
      return this.formula(node);
    return `ROUND(${this.formula({ ...node, operator: "-" })},${TEST_DECIMALS})=0`;
  }

  #print(node: Expression, scope: Scope): string {
    switch (node.type) {
      case "Literal":
        return typeof node.value === "boolean" ? node.raw.toUpperCase() : node.raw;
      case "ReferenceIdentifier": {
        const range = this.#rangeOf(node);
        if (!range) return this.#references.period();
        return scope.whole?.(range) ? range.name : this.#references.value(range);
      }
      case "UnaryExpression": {
        if (!"+-%".includes(node.operator)) throw unreadable(`A formula cannot use ${node.operator}.`);
        const operand = this.#operand(node.arguments[0] as Expression, PRECEDENCE.length, scope);
        return node.operator === "%" ? `${operand}%` : node.operator + operand;
      }
      case "BinaryExpression": {
        const level = levelOf(node);
        if (level < 0) throw unreadable(`An operator is missing, or "${node.operator}" is used as one.`);
        const [left, right] = node.arguments as [Expression, Expression];
        return this.#operand(left, level, scope) + node.operator + this.#operand(right, level + 1, scope);
      }
      case "CallExpression":
        return this.#call(node, scope);
      default:
        throw fault(
          "A formula cannot hold LET, LAMBDA, an error or a list in braces.",
          "Give each step or value a row of its own.",
        );
    }
  }

  #operand(node: Expression, least: number, scope: Scope): string {
    const printed = this.#print(node, scope);
    return node.type === "BinaryExpression" && levelOf(node) < least ? `(${printed})` : printed;
  }

  /** Undefined for `period`, and for what is no name at all. */
  #rangeOf(node: Expression | undefined): NamedRange | undefined {
    if (node?.type !== "ReferenceIdentifier" || isPeriod(node)) return undefined;
    if (node.kind === "name") return this.#ranges.get(node.value);
    throw fault(
      `${node.value} is an address of cells.`,
      "Use names. The period before is prev(name), and a whole row all(name).",
    );
  }

  #call(call: Call, scope: Scope): string {
    const name = calleeOf(call);
    const parts = partsOf(call);
    if (parts.length < call.arguments.length) throw unreadable(`An argument of ${name} is left out.`);
    if (["PREV", "FIRST", "LAST", "ALL"].includes(name)) return this.#overPeriods(name.toLowerCase(), parts, scope);
    this.#refuseEveryPeriodAlike(name, parts);
    const printed = parts.map((part, at) => this.#argument(name, parts, part, at, scope));
    if (name === "XLOOKUP") return lookUp(printed);
    const [only] = parts.length === 1 && ROLL_UPS.has(name) ? [this.#rangeOf(parts[0])] : [];
    if (only && this.#references.relationOf(only) === "shorter") return printed.join();
    return `${spelled(name)}(${printed.join(",")})`;
  }

  /** In a row by year, COUNTIF(profit, ">0") would count all the months in each year, unless a condition picks its own. */
  #refuseEveryPeriodAlike(name: string, parts: Expression[]): void {
    const hasCriteria = /^[A-Z]+IFS?$/.test(name) && name !== "IFS";
    if (!hasCriteria && !parts.some((_, at) => parameterOf(name, at) === "a")) return;
    const find = (among: Expression[], relation: string) =>
      this.#plainNames(among).find((range) => this.#references.relationOf(range) === relation);
    const conditions = hasCriteria ? parts : parts.flatMap(nodesOf).filter(isCondition);
    const shorter = find(parts, "shorter");
    if (shorter && !find(conditions, "same") && !conditions.flatMap(nodesOf).some(isPeriod))
      this.#references.rolledUp(shorter, name);
  }

  /** The names that stand outside all(). */
  #plainNames(parts: Expression[]): NamedRange[] {
    return parts.flatMap((part) => (isAll(part) ? [] : (this.#rangeOf(part) ?? this.#plainNames(partsOf(part)))));
  }

  #overPeriods(name: string, [first, opening, ...rest]: Expression[], scope: Scope): string {
    const range = this.#rangeOf(first);
    if (!range || rest.length > 0 || (opening && name !== "prev"))
      throw fault(`${name} takes the name of a row or column.`, "Give what it should work on a row of its own.");
    if (name === "all" && scope.takesMany) return range.name;
    if (name === "all")
      throw fault(
        `all(${range.name}) stands where Excel would take only one of its values.`,
        "Give the working for each period a row of its own, and pass that row whole. Or use SUMPRODUCT, without IF.",
      );
    if (name === "first" || name === "last") return this.#references.end(name, range);
    return this.#references.previous(range, opening ? this.#print(opening, scope) : "0", scope.isGuarded);
  }

  #argument(name: string, parts: Expression[], part: Expression, at: number, scope: Scope): string {
    const parameter = parameterOf(name, at);
    const isGuarded = scope.isGuarded || (name === "IF" && laterBranchOf(parts[0]) === at);
    if (parameter === "a") return this.#print(part, { isGuarded, takesMany: true, whole: this.#wholeInArrays(parts) });
    const range = takesRange(parameter) ? this.#rangeOf(part) : undefined;
    if (!range) {
      const isElementwise = "vt".includes(parameter) && "vt".includes(parameterOf(name, 1));
      if (isElementwise) return this.#print(part, { ...scope, isGuarded });
      return this.#print(part, { isGuarded, takesMany: parameter === "i" || (takesRange(parameter) && isAll(part)) });
    }
    if (!isVariadic(name)) return range.name;
    const relation = this.#references.relationOf(range);
    if (relation === "shorter") return this.#references.rolledUp(range, name);
    // MAX(0, profit) is about this period, and SUM(profit) would say nothing if it were.
    return parts.length > 1 && relation !== "unrelated" ? this.#references.value(range) : range.name;
  }

  /** In SUMPRODUCT((category = group) * amount), `group` is this row's own, and picks among the cells of the others. */
  #wholeInArrays(parts: Expression[]): Scope["whole"] {
    const named = this.#plainNames(parts);
    // Beside all(month), a plain month can only be this one.
    const spelledOut = parts.flatMap(nodesOf).flatMap((node) => (isAll(node) ? this.#plainNames(partsOf(node)) : []));
    const find = (relation: string) => named.find((range) => this.#references.relationOf(range) === relation);
    const picks = Boolean(find("shorter") ?? find("unrelated"));
    return (range) => !(picks || spelledOut.includes(range)) || this.#references.relationOf(range) !== "same";
  }
}

const takesRange = (parameter: Parameter) => !"vtcb".includes(parameter);
const isAll = (node: Expression) => calleeOf(node) === "ALL";
const isPeriod = (node: Expression) => node.type === "ReferenceIdentifier" && node.value.toLowerCase() === PERIOD;
const levelOf = ({ operator }: { operator: string }) => PRECEDENCE.findIndex((signs) => signs.includes(operator));

/** Which argument of IF(period = 1, …) or IF(period > 1, …) is for the later periods alone. */
function laterBranchOf(condition: Expression | undefined): number | undefined {
  if (condition?.type !== "BinaryExpression") return undefined;
  const [left, right] = condition.arguments;
  if (!left || !isPeriod(left) || right?.type !== "Literal" || right.value !== 1) return undefined;
  return condition.operator === "=" ? 2 : condition.operator === ">" ? 1 : undefined;
}

/** XLOOKUP as every version of Excel can compute it. */
function lookUp([wanted, among, results, otherwise, ...modes]: string[]): string {
  if (!results || modes.length > 0)
    throw fault("XLOOKUP takes three or four arguments here.", "For the nearest match, use INDEX with MATCH.");
  const found = `INDEX(${results},MATCH(${wanted},${among},0))`;
  return otherwise ? `${spelled("IFNA")}(${found},${otherwise})` : found;
}
