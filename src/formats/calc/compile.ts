import type { BinaryExpression, CallExpression, LetExpression, UnaryExpression } from "@borgar/fx/xlsx";
import type { Range } from "../tables/range.ts";
import { type Book, type Cell, cellAt, type Position, sizeOf } from "./book.ts";
import { writeCall } from "./calls.ts";
import { CALENDAR, parameterOf, TRUSTED_FUNCTIONS, VOLATILE } from "./functions.ts";
import { asText, cancelling, forEachOf } from "./mends.ts";
import { offsetRange } from "./offset.ts";
import { engineRange, intersected, usedPartOf } from "./ranges.ts";
import { type Reference, resolve } from "./references.ts";
import { type Expression, functionName, parseFormula } from "./syntax.ts";
import type { Written } from "./written.ts";

/** `surely` is false for a range that a branch or a search may never come to. */
export type Read = { range: Range; surely: boolean };

export type Compiled = {
  /** For the engine: no names, tables or implicit intersections are left. */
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
  /** The empty rest of a whole column counts. */
  countsEmpty?: boolean;
  /** The defined names that are being written out. */
  names: string[];
  /** What LET has named. */
  locals: Map<string, Expression | null>;
};

/** Names that are defined by names can multiply without end. */
const MOST = { parts: 20_000, depth: 300, characters: 100_000 };
const TOO_LONG = "has too long a formula";
const ONE_VALUE = { wantsOneValue: true, inArray: false };

export function compile(book: Book, sheet: string, cell: Cell): Compiled {
  const compiler = new Compiler(book, { sheet, row: cell.row, column: cell.column });
  const context = {
    wantsOneValue: true,
    inArray: cell.array !== undefined,
    surely: true,
    names: [],
    locals: new Map(),
  };
  const { text } = compiler.formula(cell.formula ?? "", context);
  const { reads, functions, unknown, doubt } = compiler;
  return { text, reads, functions, unknown, doubt };
}

class Compiler {
  readonly reads: Read[] = [];
  readonly functions = new Set<string>();
  unknown: string | undefined;
  doubt: string | undefined;
  readonly #book: Book;
  readonly #at: Position;
  #parts = 0;
  #depth = 0;

  constructor(book: Book, at: Position) {
    this.#book = book;
    this.#at = at;
  }

  formula(formula: string, context: Context): Written {
    const tree = parseFormula(formula);
    return tree ? this.#write(tree, context) : this.#giveUp("has a formula that cannot be read");
  }

  #giveUp(reason: string): Written {
    this.unknown ??= reason;
    return { text: "#N/A" };
  }

  #write(node: Expression | null | undefined, context: Context): Written {
    if (!node) return { text: "" };
    if (++this.#parts > MOST.parts || this.#depth > MOST.depth) return this.#giveUp(TOO_LONG);
    this.#depth++;
    const written = this.#writeByType(node, context);
    this.#depth--;
    return written.text.length > MOST.characters ? this.#giveUp(TOO_LONG) : written;
  }

  #writeByType(node: Expression, context: Context): Written {
    switch (node.type) {
      case "Literal":
        return typeof node.value === "string"
          ? { text: node.raw, isText: true }
          : { text: String(node.value).toUpperCase() };
      case "ErrorLiteral":
        return { text: node.value };
      case "ArrayExpression": {
        const rows = node.elements.map((row) => row.map((element) => this.#write(element, context).text).join(","));
        return { text: `{${rows.join(";")}}`, isMany: true };
      }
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

  #reference(written: string, context: Context): Written {
    const local = written.toLowerCase();
    if (context.locals.has(local)) {
      const names = [...context.locals.keys()];
      const earlier = new Map([...context.locals].slice(0, names.indexOf(local)));
      return this.#write(context.locals.get(local), { ...context, locals: earlier });
    }
    const referent = resolve(this.#book, written, this.#at, context.names.length > 0);
    if ("error" in referent) return { text: referent.error };
    if ("unknown" in referent) return this.#giveUp(referent.unknown);
    if ("ranges" in referent) {
      const [only, ...more] = referent.ranges;
      if (only && more.length === 0) return this.#range(only, context);
      if (context.wantsOneValue) return { text: "#REF!" };
      return { text: referent.ranges.map((range) => this.#range(range, context).text).join(",") };
    }
    const { name, formula } = referent.name;
    if (context.names.includes(name)) return this.#giveUp(`uses the name ${name}, which is defined by itself`);
    // Excel computes a name's own formula as an array formula.
    const inArray =
      context.inArray || (parseFormula(formula)?.type !== "ReferenceIdentifier" && !context.wantsOneValue);
    return this.formula(formula, { ...context, inArray, names: [...context.names, name], locals: new Map() });
  }

  #range(whole: Reference, { wantsOneValue, inArray, surely, unread, countsEmpty }: Context): Written {
    const kept = unread || countsEmpty ? whole : usedPartOf(this.#book, whole);
    const range = wantsOneValue && !inArray ? intersected(whole, this.#at) : kept;
    if (inArray && kept !== whole)
      this.doubt ??= "calculates with whole columns, of which Handover takes the used rows";
    if (!range) return { text: "#VALUE!" };
    if (!unread) this.reads.push({ range, surely });
    const isMany = sizeOf(range) > 1;
    return { text: engineRange(this.#book, range, wantsOneValue && !isMany), range, isMany };
  }

  #unary({ operator, arguments: [operand] }: UnaryExpression, context: Context): Written {
    if (operator === "#") return this.#spilled(operand, context);
    if (operator === "@") return this.#write(operand, { ...context, ...ONE_VALUE });
    const { text, isMany } = this.#write(operand, { ...context, wantsOneValue: true, unread: false });
    return { text: { "%": `(${text}/100)`, "-": `(0-${text})`, "+": text }[operator], isMany };
  }

  #binary({ operator, arguments: given }: BinaryExpression, context: Context): Written {
    const isOfRanges = [":", ",", " "].includes(operator);
    const inner = { ...context, wantsOneValue: !isOfRanges, unread: false, surely: context.surely && !isOfRanges };
    const operands = given.map((operand) => this.#write(operand, inner));
    if (isOfRanges) return this.#giveUp("joins ranges in a way that Handover cannot compute");
    const texts = operands.map(({ text }) => text);
    const arrays = [...operands.keys()].filter((index) => operands[index]?.isMany);
    const isMany = arrays.length > 0;
    if (operator === "&") {
      const join = (parts: string[]) =>
        `(${parts.map((part, index) => (operands[index]?.isText ? part : asText(part))).join("&")})`;
      return { text: isMany ? forEachOf(arrays, texts, join) : join(texts), isMany, isText: true };
    }
    const [left = "", right = ""] = texts;
    const isLastStep = this.#depth === 1 && !isMany && (operator === "+" || operator === "-");
    return { text: isLastStep ? cancelling(left, operator, right) : `(${left}${operator}${right})`, isMany };
  }

  #call({ callee, arguments: given }: CallExpression, context: Context): Written {
    const name = functionName(callee.name ?? "LAMBDA");
    if (name === "ANCHORARRAY") return this.#spilled(given[0], context);
    if (name === "SINGLE") return this.#write(given[0], { ...context, ...ONE_VALUE });
    this.functions.add(name);
    if (name === "OFFSET") return this.#offset(given, context);
    const isTrusted = TRUSTED_FUNCTIONS.has(name);
    if (VOLATILE.has(name)) this.#giveUp(`uses ${name}, whose result can change at any time`);
    else if (!isTrusted) this.#giveUp(`uses ${name}, which Handover cannot compute`);
    else if (this.#book.date1904 && CALENDAR.has(name)) this.#giveUp(`uses ${name} with dates counted from 1904`);
    const written = given.map((argument, index) => {
      const parameter = parameterOf(name, index);
      return this.#write(argument, {
        ...context,
        wantsOneValue: "vtc".includes(parameter) || (parameter === "b" && context.wantsOneValue),
        inArray: context.inArray || parameter === "a" || parameter === "i",
        surely: context.surely && isTrusted && !"bsi".includes(parameter),
        unread: parameter === "p",
        countsEmpty: /^(?:COUNTBLANK|COUNTIFS?|INDEX)$/.test(name),
      });
    });
    const call = writeCall(name, written, { book: this.#book, inArray: context.inArray });
    if ("unknown" in call) return this.#giveUp(call.unknown);
    this.doubt ??= call.doubt;
    return call;
  }

  #offset([base, ...rest]: CallExpression["arguments"], context: Context): Written {
    const { range } = this.#write(base, { ...context, wantsOneValue: false, unread: true });
    // In a name, a reference may be relative, and in LET a word may be no name.
    const isPlain = context.locals.size === 0 && context.names.length === 0;
    const moved = range && isPlain ? offsetRange(this.#book, this.#at, range, rest) : undefined;
    if (moved === undefined) return this.#giveUp("uses OFFSET with a distance or size that is itself calculated");
    return moved ? this.#range(moved, context) : { text: "#REF!" };
  }

  #let({ declarations, body }: LetExpression, context: Context): Written {
    const locals = new Map(context.locals);
    for (const { id, init } of declarations) {
      if (locals.has(id.name.toLowerCase())) return this.#giveUp(`gives ${id.name} two meanings`);
      locals.set(id.name.toLowerCase(), init);
    }
    return this.#write(body, { ...context, locals });
  }

  #spilled(anchor: Expression | undefined, context: Context): Written {
    const referent = anchor?.type === "ReferenceIdentifier" ? resolve(this.#book, anchor.value, this.#at) : undefined;
    const first = referent && "ranges" in referent ? referent.ranges[0] : undefined;
    const array = first && cellAt(this.#book, { sheet: first.sheet, row: first.top, column: first.left })?.array;
    return array ? this.#range(array, context) : this.#giveUp("reads a spilled range that the file does not describe");
  }
}
