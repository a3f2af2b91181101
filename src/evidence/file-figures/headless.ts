import type { Root, Table, TableRow } from "mdast";
import { visit } from "unist-util-visit";
import { proseOf } from "../../formats/markdown.ts";
import type { Figure } from "../../sources/figures/figure.ts";
import { figuresIn } from "../../sources/figures/read.ts";

/** A table of key figures often has no header. It gets an empty one, since a header is not read for figures. */
export function addMissingHeaders(tree: Root): void {
  visit(tree, "table", ({ children: rows }: Table) => {
    const [first, second] = rows;
    if (!first || !isData(first, second)) return;
    rows.unshift({ ...first, children: first.children.map((cell) => ({ ...cell, children: [] })) });
  });
}

/** "Revenue | €9.1 million" is data. Round steps above columns of numbers, "Growth | 5% | 10%", are a header. */
function isData(first: TableRow, second?: TableRow): boolean {
  const amounts = amountsIn(first);
  const areSteps = amounts.length > 1 && amounts.every(({ value }) => Number(value.toPrecision(2)) === value);
  return amounts.length > 0 && !(areSteps && second && amountsIn(second).length >= amounts.length);
}

/** The cells that hold one amount and no more than its unit. */
function amountsIn({ children }: TableRow): Figure[] {
  return children.flatMap((cell) => {
    const text = proseOf(cell).trim();
    const [figure, other] = figuresIn(text);
    if (!figure || other || figure.kind === "year" || figure.kind === "date" || !/\d/.test(figure.text)) return [];
    const rest = text.slice(0, figure.start) + (figure.unit ? "" : text.slice(figure.end));
    return figure.value > 0 && /^(?:[-−+~≈()*\s\p{Sc}]|[A-Z]{3})*$/u.test(rest) ? figure : [];
  });
}
