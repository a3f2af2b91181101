import type { Change, Expectation, Scenario } from "./scenario.ts";

const MOVES = { up: "rise", down: "fall", no: "stay the same" };

export function figureInWords(value: number): string {
  return (value + 0).toLocaleString("en", { maximumSignificantDigits: 10 });
}

/** One sentence for each change, then one for each expectation. */
export function scenarioInWords({ change, expect }: Scenario): string[] {
  return [...change.map(changeInWords), ...expect.map((each) => `Expect ${expectationInWords(each)}`)];
}

export function changeInWords({ input, set, scale, add = 0, period }: Change): string {
  const when = periodInWords(period);
  if (set !== undefined) return `Set ${input} to ${figureInWords(set)}${when}`;
  const [step, unit] = scale === undefined ? [add, ""] : [(scale - 1) * 100, "%"];
  return `${step < 0 ? "Lower" : "Raise"} ${input} by ${figureInWords(Math.abs(step))}${unit}${when}`;
}

/** "revenue to rise by 10% in period 2" */
export function expectationInWords({ output, ratio, by = 0, equals, moves, period }: Expectation): string {
  const [step, unit] = ratio === undefined ? [by, ""] : [(ratio - 1) * 100, "%"];
  const shift = step === 0 ? MOVES.no : `${step < 0 ? "fall" : "rise"} by ${figureInWords(Math.abs(step))}${unit}`;
  const what = moves ? MOVES[moves] : equals === undefined ? shift : `be ${figureInWords(equals)}`;
  return `${output} to ${what}${periodInWords(period)}`;
}

function periodInWords(period: Change["period"]): string {
  if (period === undefined) return "";
  return period === "last" ? " in the last period" : ` in period ${period}`;
}
