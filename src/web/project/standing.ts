import type { CheckResult } from "../../core/check.ts";
import type { Project } from "../../core/project.ts";
import { isLive } from "../../core/status.ts";
import { plural } from "../../core/words.ts";

export function standsInTheWay({ required, state, waived }: CheckResult): boolean {
  return required && state !== "passed" && !waived;
}

/** What blocks the work, then other failures, then what did not run, then what passed. */
export function failuresFirst(checks: CheckResult[]): CheckResult[] {
  const rank = (check: CheckResult) =>
    (standsInTheWay(check) ? 0 : 3) + ["failed", "not-run", "passed"].indexOf(check.state);
  return checks.toSorted((one, other) => rank(one) - rank(other));
}

/** The count beside a status: "2 of 9 checks" for a failure, "1 of 3 tasks" under way. */
export function countOf({ status, checks, tasks }: Pick<Project, "status" | "checks" | "tasks">): string | undefined {
  const required = checks.filter((check) => check.required);
  const ofChecks = (counted: CheckResult[]) => `${counted.length} of ${plural(required.length, "check")}`;
  const ofTasks = (wanted: string) =>
    `${tasks.filter((task) => task.status === wanted).length} of ${plural(tasks.length, "task")}`;
  if (status === "done") {
    const passed = required.filter(({ state }) => state === "passed");
    const waived = required.length - passed.length;
    return waived ? `${ofChecks(passed)}, ${waived} waived` : ofChecks(passed);
  }
  if (status === "failed" && checks.some(standsInTheWay)) return ofChecks(checks.filter(standsInTheWay));
  if (tasks.length === 0 || status === "waiting") return undefined;
  return ofTasks(status === "failed" ? "failed" : "done");
}

/** Whether the run has ended with work that can be checked, changed or taken up again. */
export function isAtRest({ status }: Project): boolean {
  return !isLive(status);
}
