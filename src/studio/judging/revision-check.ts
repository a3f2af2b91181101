import type { CheckResult } from "../../core/check.ts";
import { isResearchNote } from "../../core/output-kind.ts";
import { fileNameOf } from "../../core/paths.ts";
import { differingPaths, type Snapshot } from "../../core/snapshot.ts";
import { listOf, truncate } from "../../core/words.ts";
import { loadSnapshot } from "../../store/snapshots.ts";
import type { Job } from "../jobs/job.ts";

/** A follow-up has not been done by the same bytes, by notes that nobody asked for, or by the user's own edit. */
export async function revisionCheck(job: Job, files: Snapshot): Promise<CheckResult[]> {
  const { revision, project, services } = job;
  if (revision.origin !== "follow-up") return [];
  const base = await loadSnapshot(services.store.db, project.id, revision.baseSnapshot);
  // A derived file that was out of date when the follow-up began would have been built again anyway.
  const followsAnEdit = (path: string) =>
    base.file(path)?.builtFrom?.some((input) => base.get(input.path) !== input.sha256);
  const isAside = (path: string) => isResearchNote(path) && !revision.words.includes(fileNameOf(path));

  const changed = differingPaths(base, files).filter((path) => !files.file(path)?.conflict);
  const done = changed.some((path) => !followsAnEdit(path) && !isAside(path));
  const what = changed.length > 0 ? `only ${truncate(listOf(changed), 200)}` : "no file has";
  const finding = {
    problem: `The follow-up was not carried out: ${what} changed.`,
    fix: "Make the change in the files.",
  };
  return [
    {
      id: "revision.changed",
      target: `revision ${revision.number}`,
      claim: "The follow-up changed the work",
      state: done ? "passed" : "failed",
      basis: "fact",
      required: true,
      files: [],
      findings: done ? [] : [finding],
    },
  ];
}
