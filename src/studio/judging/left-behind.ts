import type { CheckResult } from "../../core/check.ts";
import type { Snapshot } from "../../core/snapshot.ts";
import { blocks } from "../../core/standing.ts";
import type { PlannedDeliverable } from "../../store/schema.ts";
import { loadSnapshot } from "../../store/snapshots.ts";
import { citablePaths, isCitable } from "../citable-work.ts";
import { storedFiles } from "../delivery/presentation.ts";
import type { Job } from "../jobs/job.ts";

/** What now fails in the other deliverables, after this revision changed one that they may cite. */
export async function leftBehind(
  { services, project, revision }: Job,
  checked: (PlannedDeliverable & { checks: CheckResult[] })[],
  files: Snapshot,
): Promise<CheckResult[]> {
  const cited = await citablePaths(checked, storedFiles(services.store, project.id, files));
  if (cited.length === 0) return [];
  const before = await loadSnapshot(services.store.db, project.id, revision.baseSnapshot);
  if (cited.every((path) => before.get(path) === files.get(path))) return [];
  return checked
    .filter((deliverable) => !isCitable(deliverable))
    .flatMap(({ checks }) => checks.filter((check) => check.state === "failed" && blocks(check)));
}
