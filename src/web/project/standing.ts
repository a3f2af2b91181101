import type { CheckResult } from "../../core/check.ts";
import type { Project } from "../../core/project.ts";
import { isLive } from "../../core/status.ts";
import { plural } from "../../core/words.ts";

export function standsInTheWay({ required, state, waived }: CheckResult): boolean {
  return required && state !== "passed" && !waived;
}

/** What blocks the work, then other failures and waivers, then what passed, then what was optional and did not run. */
export function failuresFirst(checks: CheckResult[]): CheckResult[] {
  const rank = (check: CheckResult) =>
    (standsInTheWay(check) ? 0 : 3) + ["failed", "passed", "not-run"].indexOf(check.waived ? "failed" : check.state);
  return checks.toSorted((one, other) => rank(one) - rank(other));
}

/** Why the work is not accepted. Checks that did not run are left out when one failed, since that is usually why. */
export function causesAmong(checks: CheckResult[]): CheckResult[] {
  const blocking = checks.filter(standsInTheWay);
  const failed = blocking.filter(({ state }) => state === "failed");
  return failed.length ? failed : blocking;
}

/** An opinion that blocks nothing is no check that passed or failed, so it is counted apart. */
function isMereOpinion(check: CheckResult): boolean {
  return check.basis === "opinion" && check.state !== "not-run" && !check.waived && !standsInTheWay(check);
}

/** "1 failed · 11 passed · 1 opinion" */
export function tallyOf(checks: CheckResult[]): string {
  const counted = failuresFirst(checks.filter((check) => !isMereOpinion(check)));
  const wordOf = ({ state, waived, required }: CheckResult) =>
    waived ? "waived" : state === "failed" && !required ? "advisory" : state.replace("-", " ");
  const words = counted.map(wordOf);
  const parts = [...new Set(words)].map((word) => `${words.filter((each) => each === word).length} ${word}`);
  const opinions = checks.length - counted.length;
  return (opinions ? [...parts, plural(opinions, "opinion")] : parts).join(" · ");
}

/** The count beside a status: "2 of 9 checks" for a failure, "1 of 3 tasks" under way. */
export function countOf({ status, checks, tasks }: Pick<Project, "status" | "checks" | "tasks">): string | undefined {
  // As in the tally, so that the two agree. Only warnings are left out.
  const counted = checks.filter((check) => !isMereOpinion(check) && (check.required || check.state === "passed"));
  const ofChecks = (some: CheckResult[]) => `${some.length} of ${plural(counted.length, "check")}`;
  const ofTasks = (wanted: string) =>
    `${tasks.filter((task) => task.status === wanted).length} of ${plural(tasks.length, "task")}`;
  if (status === "done") {
    const passed = counted.filter(({ state }) => state === "passed");
    const waived = counted.length - passed.length;
    return waived ? `${ofChecks(passed)}, ${waived} waived` : ofChecks(passed);
  }
  if (status === "failed" && checks.some(standsInTheWay)) return ofChecks(causesAmong(checks));
  if (tasks.length === 0 || status === "waiting") return undefined;
  return ofTasks(status === "failed" ? "failed" : "done");
}

/** Whether the run has ended with work that can be checked, changed or taken up again. */
export function isAtRest({ status }: Project): boolean {
  return !isLive(status);
}
