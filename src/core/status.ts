import type { ProjectStatus } from "./project.ts";

/** Whether a run is under way, or held for the user's word on its plan. */
export function isLive(status: ProjectStatus): boolean {
  return status === "planning" || status === "running" || status === "waiting";
}
