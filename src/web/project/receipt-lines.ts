import type { CheckResult } from "../../core/check.ts";
import { failuresFirst } from "../../core/standing.ts";

const isPlainPass = ({ state, basis, waived }: CheckResult) => state === "passed" && basis !== "opinion" && !waived;
/** The checks of an app's pages are many and alike, and would crowd out its scenarios. */
const isRoutine = ({ id, required }: CheckResult) => !required || id.startsWith("page.");

/** The checks that get a line on a slip with room for `lines`, and those that are summed up in one more. */
export function linesOf(checks: CheckResult[], lines: number): { shown: CheckResult[]; rest: CheckResult[] } {
  const ordered = failuresFirst(checks);
  if (ordered.length <= lines + 1) return { shown: ordered, rest: [] };
  const rank = (check: CheckResult) => (isPlainPass(check) ? (isRoutine(check) ? 2 : 1) : 0);
  const kept = ordered.toSorted((one, other) => rank(one) - rank(other)).slice(0, lines);
  return {
    shown: ordered.filter((check) => kept.includes(check)),
    rest: ordered.filter((check) => !kept.includes(check)),
  };
}
