import { HandoverError } from "../../core/errors.ts";
import type { Assumption } from "../../core/recipe.ts";
import { listOf, truncate } from "../../core/words.ts";
import { isPlainLabel, vocabularyOf } from "../labels.ts";
import { textsHeld } from "../sql/values.ts";
import type { NamedTable, Rows } from "../table.ts";
import { rowsOf } from "./result.ts";
import { callInSandbox } from "./sandbox.ts";
import { parseAnalysis } from "./script.ts";
import { type Names, typedNumbers } from "./typed-numbers.ts";

export const ANALYSIS_LIMITS = { rows: 200, columns: 50, seconds: 10, megabytes: 512 };

type Options = { assumptions?: Assumption[]; signal?: AbortSignal; limits?: typeof ANALYSIS_LIMITS };

/** Runs JavaScript whose every figure comes from the tables or the assumptions. `read` are the tables that it used. */
export async function analyseTables<Table extends NamedTable>(
  code: string,
  tables: Table[],
  { assumptions = [], signal, limits = ANALYSIS_LIMITS }: Options = {},
): Promise<Rows & { read: Table[] }> {
  const { tree, script } = parseAnalysis(code);
  const typed = (await withNames((names) => typedNumbers(tree, names), tables, { assumptions, signal })).map(
    ({ start, end, loc }) => `\`${truncate(code.slice(start, end), 40)}\` in line ${loc?.start.line}`,
  );
  if (typed.length > 0) {
    const some = listOf([...new Set(typed)].slice(0, 8));
    throw refusal(`${some} would put a figure into the result that does not come from a table.`);
  }
  const { returned, read } = await callInSandbox(script, { tables, assumptions }, limits, signal);
  const { columns, rows } = rowsOf(returned, limits);
  if (read.length === 0)
    throw refusal("The analysis reads no table. Arithmetic on other figures needs none: give its formula in the text.");
  const withFigures = ({ isLabel }: Names) => columns.filter((column) => code.includes(column) && !isLabel(column));
  const [named] = await withNames(withFigures, tables, { assumptions, signal });
  if (named) throw refusal(`The column "${named}" has a figure in its name.`);
  return { columns, rows, read };
}

/** Asks `judge` twice: first to learn which texts it doubts, and then knowing which of those the tables hold. */
async function withNames<Verdict>(
  judge: (names: Names) => Verdict,
  tables: NamedTable[],
  { assumptions, signal }: { assumptions: Assumption[]; signal?: AbortSignal },
): Promise<Verdict> {
  const vocabulary = vocabularyOf(tables);
  const known = new Set([...assumptions, ...tables].map(({ name }) => name));
  const doubted = new Set<string>();
  const names: Names = {
    isYear: (value) => vocabulary.years.has(String(value)),
    isLabel(text) {
      // The first of a month, and the zero that pads one, are typed to make dates.
      const isLabel = known.has(text) || isPlainLabel(text.replace(/^(-01)+$|^0$/, ""), vocabulary);
      if (!isLabel) doubted.add(text);
      return isLabel;
    },
  };
  judge(names);
  for (const table of tables) {
    const open = [...doubted].filter((text) => !known.has(text));
    for (const text of await textsHeld(table, open, signal)) known.add(text);
  }
  return judge(names);
}

function refusal(problem: string): HandoverError {
  return new HandoverError({
    code: "literal-in-analysis",
    problem,
    fix:
      "A result is a source, so compute it from `tables`, and name columns and groups in words. Declare a rate or an amount " +
      'of your own under `assumptions`, as in {"Yearly growth": 0.05}, and read it as assumptions["Yearly growth"]. Numbers are ' +
      "fine in comparisons, indexes, loops, round() and ss.quantile(), and to change a unit (100 * a / b, a / 1000). " +
      "Take a count from `.length`, and 1.96 from ss.probit(0.975).",
  });
}
