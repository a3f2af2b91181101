import type { CheckResult } from "../../core/check.ts";
import { isResearchNote } from "../../core/output-kind.ts";
import { fileNameOf } from "../../core/paths.ts";
import { differingPaths, type Snapshot } from "../../core/snapshot.ts";
import { listOf, truncate } from "../../core/words.ts";
import type { Blobs } from "../../store/blobs.ts";
import { loadSnapshot } from "../../store/snapshots.ts";
import { textOf } from "../changes/merge.ts";
import type { Job } from "../jobs/job.ts";
import { readTheSame } from "./whitespace.ts";

/** A follow-up has not been done by the same bytes, by whitespace, by notes that nobody asked for, or by the user's own edit. */
export async function revisionCheck(job: Job, files: Snapshot): Promise<CheckResult[]> {
  const { revision, project, services } = job;
  if (revision.origin !== "follow-up") return [];
  const base = await loadSnapshot(services.store.db, project.id, revision.baseSnapshot);
  // A derived file that was out of date when the follow-up began would have been built again anyway.
  const followsAnEdit = (path: string) =>
    base.file(path)?.builtFrom?.some((input) => base.get(input.path) !== input.sha256);
  const isAside = (path: string) => isResearchNote(path) && !revision.words.includes(fileNameOf(path));

  const changed = differingPaths(base, files).filter((path) => !files.file(path)?.conflict);
  const respaced = await respacedAmong(changed, base, files, services.store.blobs(project.id));
  const done = changed.some((path) => !followsAnEdit(path) && !isAside(path) && !respaced.has(path));
  const only = changed.every((path) => respaced.has(path)) ? "only whitespace in" : "only";
  const what = changed.length > 0 ? `${only} ${truncate(listOf(changed), 200)}` : "no file has";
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

/** The files that changed in whitespace alone, and those that were built again for no other reason. */
async function respacedAmong(changed: string[], base: Snapshot, files: Snapshot, blobs: Blobs): Promise<Set<string>> {
  const respaced = new Set<string>();
  for (const path of changed) {
    const [was, is] = [base.file(path), files.file(path)];
    if (!was || !is || was.executable !== is.executable) continue;
    const [before, after] = await Promise.all([textOf(blobs, was.sha256), textOf(blobs, is.sha256)]);
    if (before !== undefined && after !== undefined && (await readTheSame(path, before, after))) respaced.add(path);
  }
  const rebuilt = changed.filter((path) => {
    const inputs = files.file(path)?.builtFrom?.filter((input) => changed.includes(input.path)) ?? [];
    return base.has(path) && inputs.length > 0 && inputs.every((input) => respaced.has(input.path));
  });
  return new Set([...respaced, ...rebuilt]);
}
