import type { Table, TableCell, TableRow } from "mdast";
import { listOf, listOfFirst } from "../../../core/words.ts";
import { lineOf } from "../../../formats/markdown.ts";
import { type CellReader, isSetIn, refuseUnreadAmount } from "./cells.ts";
import { type Faults, fault } from "./faults.ts";
import type { Input, Item, Lines, Periods, WorkbookSource } from "./model.ts";
import { validName } from "./names.ts";
import { keyOf } from "./periods.ts";

export const HEADINGS = {
  name: /^name$/i,
  unit: /^units?$/i,
  format: /^format$/i,
  source: /^sources?$/i,
  note: /^notes?$/i,
  formula: /^formula\b/i,
  test: /^test(?:$| (?:by|per|for each) )/i,
};
const BY_PERIOD = /^\w+\s*\(?(?:(?:by|per|for each) )?([^()]*)\)?$/i;

export type Reading = Pick<WorkbookSource, "periods" | "cases"> & { cells: CellReader; faults: Faults };
/** The place of each column that has a meaning of its own, or -1, and those of the values. */
type Columns = Record<keyof typeof HEADINGS, number> & { values: number[] };

/** Whether each row is a named item. A list of people has a column "Name" too, but no names in backticks under it. */
export function isTableOfLines({ children: [header, ...rows] }: Table, { cells }: Reading): boolean {
  const headings = header?.children ?? [];
  if (headings.some((cell) => cells.code(cell))) return false;
  const { name, formula, test, values } = columnsOf(headings, cells);
  const isName = (cell: TableCell | undefined) => cells.code(cell) || /^[a-z_][a-z\d_]*$/.test(cells.words(cell));
  const hasValue = values.some((at) => /^value$/i.test(cells.words(headings[at])));
  return formula > 0 || test > 0 || (name > 0 && (hasValue || rows.some(({ children }) => isName(children[name]))));
}

export function readLines(table: Table, reading: Reading): Lines {
  const { cells, faults } = reading;
  const [header, ...rows] = table.children;
  const headings = header?.children ?? [];
  const columns = columnsOf(headings, cells);
  const unheaded = columns.values.find((at) => !cells.words(headings[at]));
  if (unheaded)
    throw fault(
      `Column ${unheaded + 1} of this table has no heading.`,
      "Give it one, and no row more cells than the header has.",
    );
  const across = acrossOf(
    headings.map((cell) => cells.words(cell)),
    columns,
    reading,
  );
  const items = rows.flatMap((row) => faults.at(lineOf(row), () => itemOf(row, columns, cells)) ?? []);
  return {
    type: "lines",
    line: lineOf(table),
    title: cells.words(headings[0]),
    across,
    hasSources: columns.source > 0,
    items,
  };
}

function columnsOf(headings: TableCell[], cells: CellReader): Columns {
  const texts = headings.map((cell) => cells.words(cell));
  const placeOf = (pattern: RegExp) => texts.findIndex((text, at) => at > 0 && pattern.test(text));
  const known = Object.entries(HEADINGS).map(([role, pattern]) => [role, placeOf(pattern)] as const);
  const values = [...texts.keys()].filter((at) => at > 0 && known.every(([, place]) => place !== at));
  return { ...Object.fromEntries(known), values } as Columns;
}

function acrossOf(headings: string[], columns: Columns, reading: Reading): Lines["across"] {
  const values = columns.values.map((at) => headings[at] ?? "");
  const working = headings[Math.max(columns.formula, columns.test)];
  const typed = values.length > 0 ? acrossValues(values, reading) : undefined;
  if (working === undefined) return typed;
  const named = BY_PERIOD.exec(working)?.[1]?.trim();
  const worked = named ? periodsNamed(named, reading.periods) : undefined;
  if (values.length === 0 || typed === worked || (!worked && typed !== "cases")) return typed ?? worked;
  throw fault("Its values and its formulas are not for the same columns.", "Give inputs and formulas a table each.");
}

function acrossValues(headings: string[], { periods, cases }: Reading): Lines["across"] {
  const are = (labels: string[]) => String(labels.map(keyOf)) === String(headings.map(keyOf));
  const textsOf = ({ labels }: Periods) => labels.map(({ text }) => text);
  const found = are(cases.names) ? "cases" : periods.find((each) => are(textsOf(each)));
  if (found || headings.length === 1) return found;
  const declared = [...periods.map(textsOf), cases.names].flatMap((labels) =>
    labels.length ? `all of ${listOfFirst(labels, 6)}` : [],
  );
  throw fault(
    `The columns ${listOfFirst(headings, 6)} are not the periods or cases of the front matter.`,
    `Beside the label, Name, Unit, Format, Source and Note, a table has ${listOf(["one column Value", ...declared], "disjunction")}.`,
  );
}

function periodsNamed(name: string, periods: Periods[]): Periods {
  const found = periods.find((each) => each.name.toLowerCase() === name.toLowerCase());
  if (found) return found;
  throw fault(
    `There are no periods called ${name}.`,
    periods.length > 0
      ? `Use ${listOf(
          periods.map((each) => each.name),
          "disjunction",
        )}.`
      : 'Declare them in the front matter, as "periods: { year: 2027 to 2029 }".',
  );
}

function itemOf(row: TableRow, columns: Columns, cells: CellReader): Item {
  const cell = (role: keyof typeof HEADINGS) => row.children[columns[role]];
  const [first] = row.children;
  const typed = columns.values.map((at) => row.children[at]);
  const [label, name, unit] = [cells.words(first), cells.name(cell("name")), cells.words(cell("unit"))];
  const marked = cells.citedIn([first, ...typed].filter((each) => each !== undefined));
  const item = {
    line: lineOf(row),
    label,
    name: name ? validName(name) : undefined,
    unit,
    format: cells.format(cell("format")),
    remark: cells.joined([cells.told(cell("source")), ...marked, cells.told(cell("note"))]),
    emphasis: isSetIn("strong", first)
      ? ("total" as const)
      : isSetIn("emphasis", first)
        ? ("aside" as const)
        : undefined,
  };
  const [test, formula] = [formulaIn(cell("test"), cells), formulaIn(cell("formula"), cells)];
  const values = typed.map((each) => cells.input(each));
  const isTyped = values.some(Boolean);
  if (isTyped && (test ?? formula))
    throw fault(`"${label}" has both a value and a formula.`, "Make the value an input in a row of its own.");
  if (test) return { ...item, role: "test", formula: test };
  if (formula) return { ...item, role: "formula", formula };
  if (typed.some((each) => cells.code(each)))
    throw fault(`"${label}" has code in place of a value.`, "Write a value plainly, and a formula under Formula.");
  if (!isTyped && name) throw fault(`"${label}" has no value or formula.`, "Give it one. Nothing is written 0.");
  if (!isTyped) return { ...item, role: "heading" };
  for (const value of values) if (value) refuseMisread(value, unit, values);
  return { ...item, role: "input", values };
}

/** Without backticks, Markdown would read a star as emphasis, and the ledger a constant as a figure. */
function formulaIn(cell: TableCell | undefined, cells: CellReader): string | undefined {
  const [code, words] = [cells.code(cell), cells.words(cell)];
  if (/^[-–—]?$/.test(words)) return code;
  throw fault(
    `"${words}" stands outside a formula's backticks.`,
    "Write the formula as `units * price`, and words under Note.",
  );
}

function refuseMisread(input: Input, unit: string, row: (Input | undefined)[]): void {
  refuseUnreadAmount(
    input,
    row.some((each) => typeof each?.value === "number"),
  );
  if (unit.startsWith("%") && typeof input.value === "number" && input.value !== 0 && !input.written.includes("%"))
    throw fault(`${input.written} has the unit ${unit}, but no percent sign.`, "Write 5% for five per cent.");
}
