import { isTextKind } from "../../core/output-kind.ts";
import type { Comparison, Revision } from "../../core/project.ts";
import { changesBetween } from "../../core/snapshot.ts";
import { blocks, standingOf } from "../../core/standing.ts";
import type { Blobs } from "../../store/blobs.ts";
import { loadProject, loadRevision, loadRevisions } from "../../store/rows.ts";
import type { RevisionRow } from "../../store/schema.ts";
import { loadSnapshot } from "../../store/snapshots.ts";
import type { Store } from "../../store/store.ts";
import { kindOfFile } from "../delivery/outputs.ts";
import { currentOutcomeOf } from "../delivery/stored-revision.ts";
import { spendOf } from "../spend.ts";

const MAX_COMPARED_BYTES = 1024 * 1024;
const MAX_CHANGED_LINES = 5000;

/** Where the status of a hand edit would mislead. Every run leaves an outcome, even one that was stopped. */
export function remarksOn({ origin, status, outcome }: RevisionRow): Pick<Revision, "unchecked" | "unfinished"> {
  if (origin !== "edit") return {};
  if (!outcome) return status === "stopped" ? { unchecked: true } : {};
  const passed = outcome.checks.length > 0 && !outcome.checks.some(blocks);
  return passed && status === "failed" && outcome.status === "failed" ? { unfinished: true } : {};
}

function revisionOf(row: RevisionRow): Revision {
  const { number, words, status, createdAt, contractChanges, continues, outcome } = row;
  const current = currentOutcomeOf(row);
  return {
    number,
    request: words,
    ...(continues && { resumed: true }),
    status,
    accepted: current !== undefined && standingOf(current).accepted,
    ...remarksOn(row),
    createdAt,
    ...spendOf(row),
    contractChanges,
    checks: outcome?.checks ?? [],
  };
}

export async function listRevisions({ db }: Store, id: string): Promise<Revision[]> {
  return (await loadRevisions(db, (await loadProject(db, id)).id)).map(revisionOf);
}

async function textOf(blobs: Blobs, path: string, hash: string | undefined): Promise<string | null> {
  if (!hash) return "";
  const comparable = (await blobs.size(hash)) <= MAX_COMPARED_BYTES && isTextKind(await kindOfFile(path, blobs, hash));
  return comparable ? (await blobs.read(hash)).toString() : null;
}

export async function compareRevisions(store: Store, id: string, first: number, second: number): Promise<Comparison> {
  const { createPatch } = await import("diff");
  const project = await loadProject(store.db, id);
  const [from, to] = [await loadRevision(store.db, project, first), await loadRevision(store.db, project, second)];
  const [before, after] = [
    await loadSnapshot(store.db, id, from.snapshot),
    await loadSnapshot(store.db, id, to.snapshot),
  ];
  const blobs = store.blobs(id);
  const files: Comparison["files"] = [];
  for (const { path, change } of changesBetween(before, after)) {
    const [was, is] = [await textOf(blobs, path, before.get(path)), await textOf(blobs, path, after.get(path))];
    const patch =
      was === null || is === null
        ? null
        : createPatch(path, was, is, undefined, undefined, { maxEditLength: MAX_CHANGED_LINES });
    files.push({ path, change, patch: patch ?? null });
  }
  return { from: revisionOf(from), to: revisionOf(to), files };
}
