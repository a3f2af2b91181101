import type { BinaryExpression, CallExpression, LetExpression, UnaryExpression } from "@borgar/fx/xlsx";
import { columnLetters } from "../column-letters.ts";
import type { Range } from "../tables/range.ts";
import { type Book, type Cell, cellAt, type Position, sizeOf } from "./book.ts";
import { CALENDAR, parameterOf, TRUSTED_FUNCTIONS, VOLATILE } from "./functions.ts";
import { type Reference, resolve } from "./references.ts";
import { type Expression, functionName, parseFormula } from "./syntax.ts";

/** `surely` is false for a range that a branch or a search may never come to. */
export type Read = { range: Range; surely: boolean };

export type Compiled = {
  /** For the engine: no names, tables or implicit intersections are left, and sheets are numbered. */
  text: string;
  reads: Read[];
  functions: Set<string>;
  /** Why it cannot be computed, worded to follow the cell's name. */
  unknown?: string;
  /** Why another program may give another result, worded likewise. */
  doubt?: string;
};

type Context = {
  wantsOneValue: boolean;
  inArray: boolean;
  surely: boolean;
  /** Only a range's place counts. */
  unread?: boolean;
  /** The defined names that are being written out. */
  names: string[];
  /** What LET has named. */
  locals: Map<string, Expression | null>;
};

/** Names that are defined by names can multiply without end. */
const MOST_PARTS = 20_000;
const MOST_DEPTH = 300;

export function engineSheet(index: number): string {
  return `S_${index}`;
}

export function compile(book: Book, sheet: string, cell: Cell): Compiled {
  const compiler = new Compiler(book, { sheet, row: cell.row, column: cell.column });
  const context = {
    wantsOneValue: true,
    inArray: cell.array !== undefined,
    surely: true,
    names: [],
    locals: new Map(),
  };
  const text = compiler.formula(cell.formula ?? "", context);
  return { text, reads: compiler.reads, functions: compiler.functions, unknown: compiler.unknown };
}

class Compiler {
  readonly reads: Read[] = [];
  readonly functions = new Set<string>();
  unknown: string | undefined;
  readonly #book: Book;
  readonly #at: Position;
  #parts = 0;
  #depth = 0;

  constructor(book: Book, at: Position) {
    this.#book = book;
    this.#at = at;
  }

  formula(formula: string, context: Context): string {
    const tree = parseFormula(formula);
    return tree ? this.#write(tree, context) : this.#giveUp("has a formula that cannot be read");
  }

  #giveUp(reason: string): string {
    this.unknown ??= reason;
    return "#N/A";
  }

  #write(node: Expression | null | undefined, context: Context): string {
    if (!node) return "";
    if (++this.#parts > MOST_PARTS || this.#depth > MOST_DEPTH) return this.#giveUp("has too long a formula");
    this.#depth++;
    const text = this.#writeByType(node, context);
    this.#depth--;
    return text;
  }

  #writeByType(node: Expression, context: Context): string {
    switch (node.type) {
      case "Literal":
        return typeof node.value === "string" ? node.raw : String(node.value).toUpperCase();
      case "ErrorLiteral":
        return node.value;
      case "ArrayExpression":
        return `{${node.elements.map((row) => row.map((element) => this.#write(element, context)).join(",")).join(";")}}`;
      case "ReferenceIdentifier":
        return this.#reference(node.value, context);
      case "UnaryExpression":
        return this.#unary(node, context);
      case "BinaryExpression":
        return this.#binary(node, context);
      case "CallExpression":
        return this.#call(node, context);
      case "LetExpression":
        return this.#let(node, context);
      case "LambdaExpression":
        return this.#giveUp("uses LAMBDA, which Handover cannot compute");
    }
  }

  #reference(written: string, context: Context): string {
    const local = written.toLowerCase();
    if (context.locals.has(local)) return this.#write(context.locals.get(local), context);
    const referent = resolve(this.#book, written, this.#at, context.names.length > 0);
    if ("error" in referent) return referent.error;
    if ("unknown" in referent) return this.#giveUp(referent.unknown);
    if ("ranges" in referent) {
      if (referent.ranges.length > 1 && context.wantsOneValue) return "#REF!";
      return referent.ranges.map((range) => this.#range(range, context)).join(",");
    }
    const { name, formula } = referent.name;
    if (context.names.includes(name)) return this.#giveUp(`uses the name ${name}, which is defined by itself`);
    return this.formula(formula, { ...context, names: [...context.names, name], locals: new Map() });
  }

  #range(whole: Reference, { wantsOneValue, inArray, surely, unread }: Context): string {
    const range = wantsOneValue && !inArray ? intersected(whole, this.#at) : whole;
    if (!range) return "#VALUE!";
    if (!unread) this.reads.push({ range, surely });
    const { top, left, bottom, right, anchors } = range;
    const sign = (anchored?: boolean | null) => (anchored ? "$" : "");
    const first = `${sign(anchors?.$left)}${columnLetters(left)}${sign(anchors?.$top)}${top + 1}`;
    const last = `${sign(anchors?.$right)}${columnLetters(right)}${sign(anchors?.$bottom)}${bottom + 1}`;
    const sheet = engineSheet(this.#book.sheets.findIndex(({ name }) => name === range.sheet));
    return `${sheet}!${first}${sizeOf(range) === 1 && wantsOneValue ? "" : `:${last}`}`;
  }

  #unary({ operator, arguments: [operand] }: UnaryExpression, context: Context): string {
    if (operator === "#") return this.#spilled(operand, context);
    if (operator === "@") return this.#write(operand, { ...context, wantsOneValue: true, inArray: false });
    const text = this.#write(operand, { ...context, wantsOneValue: true, unread: false });
    return operator === "%" ? `(${text}/100)` : operator === "-" ? `(-${text})` : text;
  }

  #binary({ operator, arguments: operands }: BinaryExpression, context: Context): string {
    const isOfRanges = [":", ",", " "].includes(operator);
    const inner = { ...context, wantsOneValue: !isOfRanges, unread: false, surely: context.surely && !isOfRanges };
    const text = `(${operands.map((operand) => this.#write(operand, inner)).join(operator)})`;
    return isOfRanges ? this.#giveUp("joins ranges in a way that Handover cannot compute") : text;
  }

  #call({ callee, arguments: given }: CallExpression, context: Context): string {
    const name = functionName(callee.name ?? "LAMBDA");
    if (name === "ANCHORARRAY") return this.#spilled(given[0], context);
    if (name === "SINGLE") return this.#write(given[0], { ...context, wantsOneValue: true, inArray: false });
    this.functions.add(name);
    const isTrusted = TRUSTED_FUNCTIONS.has(name);
    if (VOLATILE.has(name)) this.#giveUp(`uses ${name}, whose result can change at any time`);
    else if (!isTrusted) this.#giveUp(`uses ${name}, which Handover cannot compute`);
    else if (this.#book.date1904 && CALENDAR.has(name)) this.#giveUp(`uses ${name} with dates counted from 1904`);
    const written = given.map((argument, index) => {
      const parameter = parameterOf(name, index);
      return this.#write(argument, {
        ...context,
        wantsOneValue: parameter === "v" || (parameter === "b" && context.wantsOneValue),
        inArray: context.inArray || parameter === "a",
        surely: context.surely && isTrusted && parameter !== "b" && parameter !== "s",
        unread: parameter === "p",
      });
    });
    return `${name}(${written.join(",")})`;
  }

  #let({ declarations, body }: LetExpression, context: Context): string {
    const locals = new Map(context.locals);
    for (const { id, init } of declarations) {
      if (locals.has(id.name.toLowerCase())) return this.#giveUp(`gives ${id.name} two meanings`);
      locals.set(id.name.toLowerCase(), init);
    }
    return this.#write(body, { ...context, locals });
  }

  #spilled(anchor: Expression | undefined, context: Context): string {
    const referent = anchor?.type === "ReferenceIdentifier" ? resolve(this.#book, anchor.value, this.#at) : undefined;
    const first = referent && "ranges" in referent ? referent.ranges[0] : undefined;
    const array = first && cellAt(this.#book, { sheet: first.sheet, row: first.top, column: first.left })?.array;
    return array ? this.#range(array, context) : this.#giveUp("reads a spilled range that the file does not describe");
  }
}

/** The cell of a range that lies in the formula's own row or column. */
function intersected(range: Reference, at: Position): Reference | null {
  if (sizeOf(range) === 1) return range;
  const row = range.top === range.bottom ? range.top : at.row;
  const column = range.left === range.right ? range.left : at.column;
  if (row < range.top || row > range.bottom || column < range.left || column > range.right) return null;
  const cell = { top: row, bottom: row, left: column, right: column };
  return { sheet: range.sheet, ...cell, anchors: { ...cell, $top: row !== at.row, $left: column !== at.column } };
}
