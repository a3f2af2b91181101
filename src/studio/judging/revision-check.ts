import type { CheckResult } from "../../core/check.ts";
import { isResearchNote } from "../../core/output-kind.ts";
import { extensionOf, fileNameOf, withExtension } from "../../core/paths.ts";
import { changesBetween, type Snapshot } from "../../core/snapshot.ts";
import { listOf, truncate } from "../../core/words.ts";
import { loadSnapshot } from "../../store/snapshots.ts";
import type { Job } from "../running/job.ts";

const MADE_FROM_MARKDOWN = ["docx", "pdf", "xlsx", "pptx"];

/** A follow-up has not been done by the same bytes, by notes that nobody asked for, or by the user's own edit. */
export async function revisionCheck(job: Job, files: Snapshot): Promise<CheckResult[]> {
  const { revision, revisions, project, services } = job;
  if (revision.origin !== "follow-up") return [];
  const load = (id: string) => loadSnapshot(services.store.db, project.id, id);
  const base = await load(revision.baseSnapshot);
  const beforeEdits = await load(revisions.at(-2)?.snapshot ?? revision.baseSnapshot);
  const differs = (path: string) => beforeEdits.get(path) !== base.get(path);
  const followsAnEdit = (path: string) =>
    base.has(path) && MADE_FROM_MARKDOWN.includes(extensionOf(path)) && differs(withExtension(path, "md"));
  const isAside = (path: string) => isResearchNote(path) && !revision.words.includes(fileNameOf(path));

  const changed = changesBetween(base, files).map(({ path }) => path);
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
