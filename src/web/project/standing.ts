import type { Project } from "../../core/project.ts";
import { isLive } from "../../core/status.ts";

/** Whether the run has ended with work that can be checked, changed or taken up again. */
export function isAtRest({ status }: Project): boolean {
  return !isLive(status);
}
