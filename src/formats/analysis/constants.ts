/** Between years, quarters, months, weeks, days, hours and milliseconds. */
const PERIODS = [4, 7, 12, 24, 52, 60, 365, 365.25, 3600, 86_400_000];

/** Whether a number on this side of an operator is arithmetic's own, as in `b / a - 1`, `100 * share` or `total / 12`. */
export function isConstantOf(operator: string, side: "left" | "right", number: number): boolean {
  const value = Math.abs(number);
  const changesUnit = (value >= 10 && Number.isInteger(Math.log10(value))) || PERIODS.includes(value);
  switch (operator) {
    case "+":
    case "-":
      return value === 2 || value === 100;
    case "*":
      return changesUnit;
    case "/":
      return side === "left" ? value === 100 || value === 12 : changesUnit || value === 2 || value === 3;
    case "**":
      return side === "left" ? value === 10 : Number.isInteger(value) || Number.isInteger(1 / value);
    default:
      return false;
  }
}

const OPERATIONS: Record<string, (left: number, right: number) => number> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "/": (left, right) => left / right,
  "**": (left, right) => left ** right,
};

export function calculate(operator: string, left: number, right: number): number {
  return OPERATIONS[operator]?.(left, right) ?? Number.NaN;
}

/** Functions whose arguments, from this position on, pick rows, digits or dates and never show in the result. */
const SETTINGS: [from: number, names: string][] = [
  [0, "at slice substring substr charAt split flat includes indexOf startsWith endsWith has get localeCompare"],
  [0, "toFixed toPrecision padStart probit Array Date UTC Error log"],
  [1, "round parseInt quantile quantileSorted quantileRank chunk ckmeans jenks equalIntervalBreaks"],
  [2, "weightedQuantile"],
];

export function isSetting(callee: string, position: number): boolean {
  // Math.log computes, where console.log does nothing.
  const name = callee === "Math.log" ? "" : (callee.split(".").at(-1) ?? "");
  return SETTINGS.some(([from, names]) => position >= from && names.split(" ").includes(name));
}

/** These only count, start a sum or give an order. */
export function isTrivial(value: number): boolean {
  return value === 0 || Math.abs(value) === 1;
}
