import { refuseOver } from "../limits.ts";
import { locatorOf, type Range } from "../tables/range.ts";
import { type Book, type Cell, keyOf, type Position, positionsIn, rangeAt, sizeOf } from "./book.ts";
import { type Compiled, compile } from "./compile.ts";
import { componentsOf } from "./components.ts";
import { Grid } from "./grid.ts";
import { CALC_LIMITS } from "./limits.ts";

/** `range` is the cells that it fills: one, but for an array formula. */
export type Formula = Compiled & Position & { key: string; cell: Cell; range: Range };

/** Formulas that read only typed values and earlier levels, so that the engine never follows a chain itself. */
export type Level = { formulas: Formula[]; loops: Loop[] };

/** Formulas that lead back to themselves. Those in `cycles` do so whatever the values are. */
export type Loop = { formulas: Formula[]; cycles: Formula[][] };

type Node = Formula | Range;

/** Which formulas read which. A range is a node of its own, shared by all that read it. */
export class Graph {
  readonly formulas: Formula[] = [];
  readonly #filled = new Grid<Formula>();
  readonly #ranges = new Map<string, Range>();
  readonly #members = new Map<Range, Node[]>();
  #links = 0;

  constructor(book: Book) {
    const written = book.sheets.flatMap(({ name, cells }) =>
      [...cells.values()]
        .filter(({ formula }) => formula !== undefined)
        .map((cell) => {
          const at = { sheet: name, row: cell.row, column: cell.column };
          return { ...at, key: keyOf(at), cell, range: cell.array ?? rangeAt(at) };
        }),
    );
    const count = written.reduce((all, { range }) => all + sizeOf(range), 0);
    refuseOver("The workbook", count, CALC_LIMITS.formulas, "cells with formulas");
    for (const one of written) {
      const formula = { ...one, ...compile(book, one.sheet, one.cell) };
      this.formulas.push(formula);
      for (const position of positionsIn(formula.range)) this.#filled.set(position, formula);
      for (const read of formula.reads) read.range = this.#shared(read.range);
    }
  }

  levels(): Level[] {
    const depths = new Map<Node, number>();
    const levels: Level[] = [];
    for (const nodes of componentsOf<Node>(this.formulas, (node) => this.#next(node))) {
      let depth = 0;
      for (const node of nodes) for (const next of this.#next(node)) depth = Math.max(depth, depths.get(next) ?? 0);
      const formulas = nodes.filter(isFormula);
      for (const node of nodes) depths.set(node, formulas.length > 0 ? depth + 1 : depth);
      if (formulas.length === 0) continue;
      const level = levels[depth] ?? { formulas: [], loops: [] };
      levels[depth] = level;
      if (nodes.length === 1) level.formulas.push(...formulas);
      else level.loops.push({ formulas, cycles: this.#cyclesAmong(new Set(nodes)) });
    }
    return levels;
  }

  #cyclesAmong(nodes: Set<Node>): Formula[][] {
    const sureNext = (node: Node) =>
      isFormula(node) ? node.reads.filter(({ surely }) => surely).map(({ range }) => range) : this.#next(node);
    return componentsOf(nodes, (node) => sureNext(node).filter((next) => nodes.has(next)))
      .filter((members) => members.length > 1)
      .map((members) => members.filter(isFormula));
  }

  #shared(range: Range): Range {
    const locator = locatorOf(range);
    const known = this.#ranges.get(locator) ?? range;
    this.#ranges.set(locator, known);
    return known;
  }

  #next(node: Node): Node[] {
    if (isFormula(node)) return node.reads.map(({ range }) => range);
    const known = this.#members.get(node);
    if (known) return known;
    // Each range of a running total is the one before it and one more row.
    const shorter = node.bottom > node.top && this.#ranges.get(locatorOf({ ...node, bottom: node.bottom - 1 }));
    const members = shorter
      ? [shorter, ...this.#filled.within({ ...node, top: node.bottom })]
      : this.#filled.within(node);
    this.#links += members.length;
    refuseOver("The workbook", this.#links, CALC_LIMITS.dependencies, "links or more between its formulas");
    this.#members.set(node, members);
    return members;
  }
}

function isFormula(node: Node): node is Formula {
  return "cell" in node;
}
