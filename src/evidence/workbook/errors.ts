import { groupBy } from "../../core/group-by.ts";
import { listOfFirst, plural } from "../../core/words.ts";
import { type Cell, cellAt, isErrorValue, keyOf, positionOf } from "../../formats/calc/book.ts";
import type { Audit } from "../../formats/calc/calculation.ts";
import { Grid } from "../../formats/calc/grid.ts";
import { type CellFinding, cellInWords, findingAt, formulaInWords } from "./words.ts";

const CYCLE = "cycle";

/** `error` is such as "#DIV/0!", or "cycle". `others` are the cells that it spreads to. */
type ErrorRoot = { cell: string; error: string; others: string[] };

const FIXES: Record<string, string> = {
  "#DIV/0!": "Fill in what it divides by, or say with IF what it should give for zero.",
  "#REF!": "Point it at cells that exist.",
  "#NAME?": "Correct the spelling, or define the name.",
  "#VALUE!": "Give it numbers where it calculates, and ranges that fit.",
  "#N/A": "Add what it looks for, or say with IFNA what it should give without.",
  "#NUM!": "Give it numbers for which there is a result.",
};

/** Errors and cycles, each at the cell where it starts. A cell that cannot be computed is judged by what it stores. */
function errorRootsIn(audit: Audit): ErrorRoot[] {
  const roots = new Map<string, ErrorRoot>();
  for (const { key, root, error } of [...computedErrors(audit), ...storedErrors(audit)]) {
    const found = roots.get(root) ?? { cell: root, error, others: [] };
    if (key !== root) found.others.push(key);
    roots.set(root, found);
  }
  // NA() is how a chart is told to leave a gap.
  const gaps = new Set(audit.formulas.filter(({ functions }) => functions.has("NA")).map(({ key }) => key));
  const copies = new Set(audit.formulas.filter(({ functions }) => functions.size === 0).map(({ key }) => key));
  return [...roots.values()].filter(
    ({ cell, error, others }) =>
      !(error === "#N/A" && gaps.has(cell) && others.every((other) => gaps.has(other) || isCopy(other))),
  );

  function isCopy(key: string): boolean {
    return (
      copies.has(key) && !/[-+*/^&]/.test(cellAt(audit.book, positionOf(key))?.formula?.replace(/'[^']*'/g, "") ?? "")
    );
  }
}

export function errorsIn(audit: Audit): CellFinding[] {
  return errorRootsIn(audit).map(({ cell: key, error, others }) => {
    const cell = cellAt(audit.book, positionOf(key));
    const named = cellInWords(audit.book, key);
    const spread = others.length > 0 ? ` It spreads to ${listOfFirst(others, 3)}.` : "";
    if (cell?.formula === undefined)
      return findingAt(key, `${named} holds ${error}.${spread}`, "Type the value that belongs there.");
    if (error === CYCLE)
      return findingAt(
        key,
        `${named} depends on itself: ${formulaInWords(cell)}.${spread}`,
        "Break the circle, as by reading the period before.",
      );
    return findingAt(
      key,
      `${named} gives ${error}: ${formulaInWords(cell)}.${spread}`,
      FIXES[error] ?? "Correct the formula.",
    );
  });
}

/** What could not be computed, in words, or nothing if all could. */
export function unknownIn({ outcomes }: Audit): { cells: number; reason: string } | undefined {
  const unknown = [...outcomes.values()].filter((outcome) => outcome.state === "unknown");
  if (unknown.length === 0) return undefined;
  const causes = [...groupBy(unknown, ({ reason }) => reason)].map(([reason, own]) => {
    const more = own.length > 1 ? ` (${plural(own.length, "cell")} in all)` : "";
    return `${own[0]?.root} ${reason}${more}.`;
  });
  const rest = causes.length > 5 ? [`There are ${causes.length - 5} more causes.`] : [];
  return { cells: unknown.length, reason: [...causes.slice(0, 5), ...rest].join(" ") };
}

type Struck = { key: string; root: string; error: string };

function computedErrors({ outcomes }: Audit): Struck[] {
  return [...outcomes].flatMap(([key, outcome]) => {
    if (outcome.state === "cycle") return { key, root: outcome.root, error: CYCLE };
    return outcome.state === "error" ? { key, root: outcome.root, error: outcome.error } : [];
  });
}

function storedErrors({ book, formulas, outcomes }: Audit): Struck[] {
  const struck = new Grid<Struck>();
  const all: Struck[] = [];
  const add = (sheet: string, { value, ...at }: Cell, cause?: Struck) => {
    if (!isErrorValue(value)) return;
    const key = keyOf({ ...at, sheet });
    const own = { key, root: cause?.root ?? key, error: value.error };
    struck.set({ ...at, sheet }, own);
    all.push(own);
  };
  for (const { name: sheet, cells } of book.sheets)
    for (const cell of cells.values())
      if (isErrorValue(cell.value) && !outcomes.has(keyOf({ ...cell, sheet }))) add(sheet, cell);
  // Outcomes come in the order of calculation, so a cause is met before what it spreads to.
  const byKey = new Map(formulas.map((formula) => [formula.key, formula]));
  for (const [key, outcome] of outcomes) {
    if (outcome.state === "error") struck.set(positionOf(key), { key, ...outcome });
    const formula = outcome.state === "unknown" ? byKey.get(key) : undefined;
    if (!formula || !isErrorValue(formula.cell.value)) continue;
    const { error } = formula.cell.value;
    const causes = formula.reads.flatMap(({ range }) => struck.within(range));
    add(
      formula.sheet,
      formula.cell,
      causes.find((cause) => cause.error === error),
    );
  }
  return all;
}
