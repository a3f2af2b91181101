import type { CheckResult } from "../core/check.ts";

/** Checks that release 0.1.0 did not have: rules of craft, and one of words that its files do not show. */
const LATER_CHECKS = [
  "document.maths",
  "document.alt-text",
  "deck.maths",
  "deck.alt-text",
  "deck.artwork",
  "document.chart-notes",
];

/** On the very bytes that were accepted without them, those checks only warn. `accepted` are the results of that time. */
export function sparingAccepted(checks: CheckResult[], accepted: CheckResult[]): CheckResult[] {
  const known = new Set(accepted.flatMap(({ files }) => files.map(({ sha256 }) => sha256)));
  return checks.map((result) => {
    const { id, target, state, files } = result;
    const wasRequired = accepted.some((then) => then.id === id && then.target === target && then.required);
    const isAsAccepted = files.some(({ path, sha256 }) => path === target && known.has(sha256));
    const isSpared = state !== "passed" && LATER_CHECKS.includes(id) && isAsAccepted && !wasRequired;
    return isSpared ? { ...result, required: false } : result;
  });
}
