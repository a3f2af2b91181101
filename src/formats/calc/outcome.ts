import type { Value } from "./book.ts";

/** `root` is the cell where the trouble starts, as "Sheet!C7": the cell itself, or one that it depends on. */
export type Outcome =
  | { state: "value"; value: number | string | boolean }
  | { state: "error"; error: string; root: string }
  | { state: "cycle"; root: string }
  /** `reason` is worded to follow the root's name: "uses TODAY, whose result can change at any time". */
  | { state: "unknown"; reason: string; root: string };

/** For each cell that a formula fills, by "Sheet!C7". */
export type Outcomes = Map<string, Outcome>;

/** Values that stand in for what cells hold, formulas too, by "Sheet!C7". */
export type Overrides = Map<string, Value>;

/** Null where there is no result to tell. */
export function valueOfOutcome(outcome: Outcome): Value | null {
  if (outcome.state === "value") return outcome.value;
  return outcome.state === "error" ? { error: outcome.error } : null;
}
