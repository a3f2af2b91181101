import { type Expectation, expectsNoChange } from "../spec/scenario.ts";
import { figureInWords } from "../spec/scenario-words.ts";

/** One cell of an output, as it was saved and with the scenario's inputs. */
export type Observed = { cell: string; before: number; after: number };

/** Of the expected change, since a model may round on the way. */
const TOLERANCE = 0.005;
const NOISE = 1e-9;

const noiseOf = ({ before, after }: Observed) => NOISE * Math.max(1, Math.abs(before), Math.abs(after));
const stepOf = (cell: Observed) =>
  Math.abs(cell.after - cell.before) <= noiseOf(cell) ? 0 : Math.sign(cell.after - cell.before);

/** The first cell that disappoints, and what it did, in words. */
export function disappointment(
  expectation: Expectation,
  observed: Observed[],
): { cell: string; did: string } | undefined {
  const wrong = observed.find((cell) => !isAsExpected(expectation, cell));
  if (wrong) {
    const { cell, before, after } = wrong;
    const did =
      stepOf(wrong) === 0
        ? `stays at ${figureInWords(before)}`
        : `goes from ${figureInWords(before)} to ${figureInWords(after)}`;
    const target =
      expectation.ratio === undefined && expectation.by === undefined ? undefined : targetOf(expectation, before);
    return { cell, did: target === undefined ? did : `${did}, where it should be ${figureInWords(target)}` };
  }
  // A rise may spare some periods, and any ratio fits a zero, but something must move.
  const [first] = observed;
  const mustMove = expectation.equals === undefined && !expectsNoChange(expectation);
  if (!first || !mustMove || observed.some((cell) => stepOf(cell) !== 0)) return undefined;
  return {
    cell: first.cell,
    did: `stays at ${figureInWords(first.before)}${observed.length > 1 ? ", and no other period moves" : ""}`,
  };
}

function targetOf({ ratio = 1, by = 0, equals }: Expectation, before: number): number {
  return equals ?? before * ratio + by;
}

function isAsExpected(expectation: Expectation, cell: Observed): boolean {
  const { moves, equals } = expectation;
  if (moves === "up" || moves === "down") return stepOf(cell) !== (moves === "up" ? -1 : 1);
  const target = targetOf(expectation, cell.before);
  const slack = equals === undefined ? TOLERANCE * Math.abs(target - cell.before) : roundingOf(equals);
  return Math.abs(cell.after - target) <= slack + noiseOf(cell);
}

/** Half of its last written digit, but never more than a small share of it: 0 means zero, and 5 is not 5.4. */
function roundingOf(value: number): number {
  const decimals = String(value).split(".")[1]?.length ?? 0;
  return Math.min(0.5 * 10 ** -decimals, TOLERANCE * Math.abs(value));
}
