import { isDeepStrictEqual } from "node:util";
import { plural } from "../../../core/words.ts";
import { valueInWords } from "../../../evidence/workbook/words.ts";
import { type Book, cellAt, keyOf, positionOf, positionsIn, sizeOf, type Value } from "../../../formats/calc/book.ts";
import { calculate } from "../../../formats/calc/calculation.ts";
import type { Outcomes } from "../../../formats/calc/outcome.ts";
import { readBook } from "../../../formats/calc/read.ts";
import { definedName, rangeOfName } from "../../../formats/calc/references.ts";
import type { Change, Expectation, Scenario } from "../spec/scenario.ts";
import { changeInWords, expectationInWords } from "../spec/scenario-words.ts";
import { disappointment } from "./expectations.ts";

type Failure = { problem: string; fix: string; cell?: string };

/** `cell` is where its first result stands. */
export type Played = { name: string } & ({ cell?: string } | { failure: Failure } | { unknown: string });

const MOST_CELLS = 10_000;
const FOLLOW_THE_INPUTS = "Make the formulas follow the inputs as the scenario says.";

/** Ends a scenario, as failed or as one that cannot be judged. */
class Halt extends Error {
  readonly result: { failure: Failure } | { unknown: string };

  constructor(result: Halt["result"]) {
    super();
    this.result = result;
  }
}

const failed = (problem: string, fix: string, cell?: string) => new Halt({ failure: { problem, fix, cell } });

/** Runs each scenario on the file itself. Run it in a thread. */
export async function playScenarios(path: string, bytes: Uint8Array, scenarios: Scenario[]): Promise<Played[]> {
  const book = await readBook(path, bytes);
  const saved = await calculate(book);
  const played: Played[] = [];
  for (const scenario of scenarios) {
    const result = await play(scenario, book, saved).catch((error) => {
      if (error instanceof Halt) return error.result;
      throw error;
    });
    played.push({ name: scenario.name, ...result });
  }
  return played;
}

async function play({ change, expect }: Scenario, book: Book, saved: Outcomes): Promise<{ cell?: string }> {
  const inputs = new Map<string, number>();
  for (const each of change) {
    for (const cell of inputCells(book, each)) {
      const { set, scale = 1, add = 0 } = each;
      inputs.set(cell, set ?? (inputs.get(cell) ?? numberIn(book, saved, cell, each.input)) * scale + add);
    }
  }
  const outputs = expect.map((each) => outputCells(book, each, change, inputs));
  const changed = await calculate(book, inputs);
  let unknown: Halt | undefined;
  for (const [index, expectation] of expect.entries()) {
    try {
      const observed = (outputs[index] ?? []).map((cell) => {
        const after =
          inputs.get(cell) ?? numberIn(book, changed, cell, expectation.output, "With the scenario's inputs, ");
        // What it was does not matter to a fixed value, and may be text such as "never".
        const isFree = expectation.equals !== undefined && !isNumber(saved, cell);
        return { cell, after, before: isFree ? after : numberIn(book, saved, cell, expectation.output) };
      });
      const wrong = disappointment(expectation, observed);
      if (!wrong) continue;
      const steps = change.map(changeInWords).join("; ");
      throw failed(
        `${steps}. Expected ${expectationInWords(expectation)}, but ${wrong.cell} ${wrong.did}.`,
        FOLLOW_THE_INPUTS,
        wrong.cell,
      );
    } catch (error) {
      // What cannot be computed must not hide an expectation that fails.
      if (!(error instanceof Halt && "unknown" in error.result)) throw error;
      unknown ??= error;
    }
  }
  if (unknown) throw unknown;
  const results = outputs.flat().filter((cell) => !inputs.has(cell));
  const isFixed = expect.some(({ equals }) => equals !== undefined);
  if (isFixed && !differAt(results, saved, changed)) await refuseUnconnected(book, changed, inputs, results);
  return { cell: outputs[0]?.[0] };
}

const differAt = (cells: string[], one: Outcomes, other: Outcomes) =>
  cells.some((cell) => !isDeepStrictEqual(one.get(cell), other.get(cell)));

/** A fixed value could simply be typed in. Errors in place of the inputs show whether any result reads them. */
async function refuseUnconnected(book: Book, changed: Outcomes, inputs: Map<string, number>, results: string[]) {
  const spoiled = await calculate(book, new Map([...inputs.keys()].map((cell) => [cell, { error: "#N/A" }])));
  if (differAt(results, changed, spoiled)) return;
  throw failed("None of its results is calculated from the inputs that it changes.", FOLLOW_THE_INPUTS, results[0]);
}

/** The cells of a name that hold something, or the one of a period. */
function cellsOf(book: Book, name: string, period: Change["period"]): string[] {
  const local = book.names.filter((other) => other.name.toLowerCase() === name.toLowerCase());
  const defined = definedName(book, name) ?? (local.length === 1 ? local[0] : undefined);
  const range = defined && rangeOfName(book, defined);
  if (!range)
    throw failed(`The workbook has no range named ${name}.`, `Give that name to the cell or row that holds it.`);
  if (sizeOf(range) > MOST_CELLS)
    throw failed(
      `The name ${name} covers more than ${plural(MOST_CELLS, "cell")}.`,
      "Name only the cells that hold it.",
    );
  const positions = [...positionsIn(range)];
  if (period === undefined)
    return (
      positions.length > 1 && positions.some((at) => cellAt(book, at))
        ? positions.filter((at) => cellAt(book, at))
        : positions
    ).map(keyOf);
  const position = positions.at(period === "last" ? -1 : period - 1);
  if (position) return [keyOf(position)];
  throw failed(
    `${name} has ${plural(positions.length, "cell")}, and so no period ${period}.`,
    "Name the whole row, with one cell for each period.",
  );
}

/** Where a row's first value is typed and the rest follow from it, changing them all would hide whether they do. */
function inputCells(book: Book, { input, period }: Change): string[] {
  const cells = cellsOf(book, input, period);
  const typed = cells.filter((cell) => cellAt(book, positionOf(cell))?.formula === undefined);
  return typed.length > 0 ? typed : cells;
}

function outputCells(
  book: Book,
  { output, period }: Expectation,
  change: Change[],
  inputs: Map<string, number>,
): string[] {
  const cells = cellsOf(book, output, period);
  const shared = change.some(({ input }) => input.toLowerCase() === output.toLowerCase())
    ? undefined
    : cells.find((cell) => inputs.has(cell));
  if (!shared) return cells;
  throw failed(
    `${output} names ${shared}, which is one of the scenario's inputs.`,
    "Name the cells that calculate it.",
    shared,
  );
}

function isNumber(outcomes: Outcomes, cell: string): boolean {
  const outcome = outcomes.get(cell);
  return outcome?.state === "value" && typeof outcome.value === "number";
}

function numberIn(book: Book, outcomes: Outcomes, cell: string, name: string, when = ""): number {
  const outcome = outcomes.get(cell);
  if (outcome?.state === "unknown") throw new Halt({ unknown: `${outcome.root} ${outcome.reason}.` });
  if (outcome?.state === "cycle")
    throw failed(`${name} rests on a cycle at ${outcome.root}.`, "Break the circle.", outcome.root);
  if (outcome?.state === "error")
    throw failed(
      `${when}${name} gives ${outcome.error}, which starts at ${outcome.root}.`,
      "Make that formula cope with these inputs.",
      outcome.root,
    );
  const value: Value = outcome?.value ?? cellAt(book, positionOf(cell))?.value ?? 0;
  if (typeof value === "number" || typeof value === "boolean") return Number(value);
  throw failed(
    `${when}${name} is ${valueInWords(value)} in ${cell}, which is no number.`,
    "Name only cells that hold numbers.",
    cell,
  );
}
