import type { BinaryExpr, Expr, FromClause, FunctionCallExpr, OneSelect, Select, SelectTable } from "sqlite3-parser";
import { HandoverError } from "../../core/errors.ts";
import { isPlainLabel, type Vocabulary } from "../labels.ts";
import { rolesOf } from "./functions.ts";

/** Where a value comes from: the tables, words typed into the query, or a number typed into it. */
type Origin = "data" | "label" | { typed: number };

const COMPARISONS = /^(And|Or|Equals|NotEquals|Is|IsNot|Greater|GreaterEquals|Less|LessEquals)$/;
/** Dividing by these turns a year into quarters, months, weeks or days, and so on. Powers of ten change the unit. */
const PERIODS = [2, 3, 4, 7, 12, 24, 52, 60, 365, 3600];

/**
 * Refuses a query whose result could hold a figure that was typed into it, since a result is a source.
 * Only what can reach the result is followed. Conditions, grouping, order and limits merely pick among rows.
 */
export class Provenance {
  readonly #sql: string;
  readonly #vocabulary: Vocabulary;

  constructor(sql: string, vocabulary: Vocabulary) {
    this.#sql = sql;
    this.#vocabulary = vocabulary;
  }

  select({ with: preamble, select, compounds = [] }: Select): void {
    for (const table of preamble?.ctes ?? []) this.select(table.select);
    for (const one of [select, ...compounds.map((compound) => compound.select)]) this.#oneSelect(one);
  }

  #oneSelect(select: OneSelect): void {
    const values =
      select.type === "SelectValues"
        ? select.values.flatMap((row) => row.values)
        : select.columns.flatMap((column) => (column.type === "ExprResultColumn" ? [column.expr] : []));
    const from = select.type === "SelectFrom" ? select.from : undefined;
    if (from) this.#from(from);
    for (const value of values) {
      const origin = this.#origin(value);
      if (typeof origin === "object") throw this.#typedIn(value);
    }
  }

  #from({ select, joins = [] }: FromClause): void {
    for (const table of [select, ...joins.map((join) => join.table)]) if (table) this.#table(table);
  }

  #table(table: SelectTable): void {
    if (table.type === "SelectSelectTable") this.select(table.select);
    else if (table.type === "SubSelectTable") this.#from(table.from);
    else if (table.type === "TableCallSelectTable") throw this.#typedIn(table);
  }

  #origin(expr: Expr): Origin {
    switch (expr.type) {
      case "NumericLiteral":
        return { typed: Number(expr.value) };
      case "StringLiteral":
        return this.#label(expr, expr.value);
      case "NullLiteral":
        return "label";
      case "Id":
        // SQLite reads a quoted name that is no column as a string.
        this.#label(expr, /^["`[]/.test(this.#textOf(expr)) ? expr.name : "");
        return /^(true|false)$/i.test(expr.name) ? { typed: 1 } : "data";
      // A parameter is a declared assumption, which the result carries with it.
      case "VariableExpr":
      case "NameExpr":
      case "QualifiedExpr":
      case "FunctionCallStarExpr":
        return "data";
      case "BetweenExpr":
      case "ExistsExpr":
      case "InListExpr":
      case "InSelectExpr":
      case "IsNullExpr":
      case "LikeExpr":
      case "NotNullExpr":
        return "data";
      case "SubqueryExpr":
        this.select(expr.select);
        return "data";
      case "ParenthesizedExpr":
        if (expr.exprs.length === 1 && expr.exprs[0]) return this.#origin(expr.exprs[0]);
        throw this.#typedIn(expr);
      case "CastExpr":
      case "CollateExpr":
        return this.#origin(expr.expr);
      case "UnaryExpr":
        if (expr.op === "BitwiseNot") throw this.#typedIn(expr);
        return expr.op === "Not" ? "data" : this.#origin(expr.expr);
      case "CaseExpr":
        return this.#choice([
          ...expr.whenThenPairs.map((pair) => pair.then),
          ...(expr.elseExpr ? [expr.elseExpr] : []),
        ]);
      case "BinaryExpr":
        return COMPARISONS.test(expr.op) ? "data" : this.#arithmetic(expr);
      case "FunctionCallExpr":
        return this.#call(expr);
      default:
        throw this.#typedIn(expr);
    }
  }

  #label(expr: Expr, text: string): Origin {
    if (isPlainLabel(text, this.#vocabulary)) return "label";
    throw this.#typedIn(expr);
  }

  /** Among the outcomes, 0 and 1 only count rows or fill gaps. */
  #choice(outcomes: readonly Expr[]): Origin {
    const origins = outcomes.map((outcome) => {
      const origin = this.#origin(outcome);
      if (typeof origin === "object" && origin.typed !== 0 && origin.typed !== 1) throw this.#typedIn(outcome);
      return origin;
    });
    return origins.every((origin) => origin === "label") ? "label" : "data";
  }

  #arithmetic(expr: BinaryExpr): Origin {
    const { op } = expr;
    if (op === "Concat") return this.#joined(expr);
    const [left, right] = [this.#origin(expr.left), this.#origin(expr.right)];
    const cancels = (op === "Subtract" || op === "Divide") && this.#bare(expr.left) === this.#bare(expr.right);
    if (left === "data" && right === "data" && !cancels && !/Bitwise|Shift|Arrow/.test(op)) return "data";
    const [constant, other] = typeof left === "object" ? [left, right] : [right, left];
    if (typeof constant !== "object" || other !== "data") throw this.#typedIn(expr);
    const { typed } = constant;
    const isUnit = Number.isInteger(Math.log10(typed));
    const allowed = {
      // As in a month's quarter, `(month + 2) / 3`, a growth rate, `b / a - 1`, or the rest of a whole, `100 - share`.
      Add: [0, 1].includes(typed) || (typed === 2 && /strftime'%m'/.test(this.#bare(expr))),
      Subtract: [0, 1, 100].includes(typed),
      Multiply: isUnit || typed === 12,
      Divide: constant === right ? isUnit || PERIODS.includes(typed) : [1, 100].includes(typed),
    }[op as string];
    if (!allowed) throw this.#typedIn(expr);
    return "data";
  }

  /** Digits joined to a figure would make another figure. */
  #joined({ left, right }: BinaryExpr): Origin {
    for (const side of [left, right]) if (typeof this.#origin(side) === "object") throw this.#typedIn(side);
    return "label";
  }

  #call(call: FunctionCallExpr): Origin {
    const name = call.name.name.toLowerCase();
    const roles = rolesOf(name);
    if (!roles) throw refusal(`The function ${name}() cannot be used in a result, since it could make up a figure.`);
    const args = call.args ?? [];
    const withRole = (role: string) => args.filter((_, index) => (roles[index] ?? roles.at(-1)) === role);
    const choices = withRole("choice");
    if (this.#isCounting(name, args)) return "data";
    for (const value of withRole("value"))
      if (this.#origin(value) !== "data" && !this.#isText(value)) throw this.#typedIn(call);
    for (const text of withRole("text")) if (typeof this.#origin(text) === "object") throw this.#typedIn(text);
    if (name.startsWith("pow") && !/^(2|0?\.5|1(\.0)?\/[^-+*]+)$/.test(this.#bare(args[1]))) throw this.#typedIn(call);
    if (name.startsWith("concat") && choices.some((part) => typeof this.#origin(part) === "object"))
      throw this.#typedIn(call);
    return this.#choice(choices) === "label" && choices.length === args.length && args.length > 0 ? "label" : "data";
  }

  #isCounting(name: string, [first]: readonly Expr[]): boolean {
    return name === "sum" && this.#bare(first) === "1";
  }

  /** Words that were put together from the tables, as opposed to words typed in whole. */
  #isText(expr: Expr): boolean {
    return expr.type === "CaseExpr" || (expr.type === "BinaryExpr" && expr.op === "Concat");
  }

  #textOf({ span }: Pick<Expr, "span">): string {
    return this.#sql.slice(span.offset, span.offset + span.length);
  }

  #bare(expr: Expr | undefined): string {
    return expr
      ? this.#textOf(expr)
          .replace(/[\s()"]/g, "")
          .toLowerCase()
      : "";
  }

  #typedIn(node: Pick<Expr, "span">): HandoverError {
    return refusal(`\`${this.#textOf(node)}\` would put a figure into the result that does not come from a table.`);
  }
}

export function refusal(problem: string): HandoverError {
  return new HandoverError({
    code: "literal-in-query",
    problem,
    fix:
      "A result is a source, so select only what the tables hold, and name columns and groups in words. Numbers are fine in " +
      "WHERE, WHEN, ROUND and LIMIT, and to change a unit (100.0 * a / b, a / 1000). Declare a rate or an amount of your own " +
      'under `assumptions`, as in {"VAT rate": 0.2}, and write it as :vat_rate.',
  });
}
