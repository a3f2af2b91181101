import type { CheckResult } from "../core/check.ts";

/** Rules of craft that release 0.1.0 did not have. None says that a figure or a word is wrong. */
const LATER_CHECKS = ["document.maths", "document.alt-text", "deck.maths", "deck.alt-text", "deck.artwork"];

/** On the very bytes that were accepted without them, those checks only warn. `accepted` are the results of that time. */
export function sparingAccepted(checks: CheckResult[], accepted: CheckResult[]): CheckResult[] {
  const known = new Set(accepted.flatMap(({ files }) => files.map(({ sha256 }) => sha256)));
  return checks.map((result) => {
    const { id, target, state, files } = result;
    const wasRequired = accepted.some((then) => then.id === id && then.target === target && then.required);
    const isAsAccepted = files.some(({ path, sha256 }) => path === target && known.has(sha256));
    const isSpared = state === "failed" && LATER_CHECKS.includes(id) && isAsAccepted && !wasRequired;
    return isSpared ? { ...result, required: false } : result;
  });
}
