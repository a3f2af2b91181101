import { isInside } from "../../core/paths.ts";
import type { Snapshot } from "../../core/snapshot.ts";
import { type Standing, standingOf } from "../../core/standing.ts";
import { loadProject, loadRunState, type RunState } from "../../store/rows.ts";
import type { Outcome, PlannedDeliverable, RevisionRow } from "../../store/schema.ts";
import { loadSnapshot } from "../../store/snapshots.ts";
import type { Store } from "../../store/store.ts";
import { pendingAsk } from "../asks/account.ts";
import { plannedDeliverablesOf } from "../planning/deliverables.ts";
import type { WorkEntry } from "./downloads.ts";
import { handedOverAs, type Presented, presentationOf } from "./presentation.ts";

/** A revision's stored files, and how each may be shown and sent. */
export type StoredRevision = RunState & {
  files: Snapshot;
  planned: PlannedDeliverable[];
  presented: Presented;
  outcome: Outcome;
  standing: Standing;
};

/** Evidence belongs to bytes: files that have changed since the last run ended are not judged yet. */
export function currentOutcomeOf({ outcome, snapshot }: RevisionRow): Outcome | undefined {
  return outcome?.snapshot === snapshot ? outcome : undefined;
}

function pendingOutcome({ revision, run }: RunState, planned: PlannedDeliverable[]): Outcome {
  const deliverables = planned.map((deliverable) => ({ ...deliverable, targets: [], status: "pending" as const }));
  const place = { snapshot: revision.snapshot, runId: run.id, endedAt: new Date().toISOString() };
  const asks = revision.asks.map(pendingAsk);
  return { ...place, status: revision.status, deliverables, asks, checks: [], review: null, reading: null, notes: [] };
}

export async function storedRevisionOf(store: Store, state: RunState): Promise<StoredRevision> {
  const files = await loadSnapshot(store.db, state.project.id, state.revision.snapshot);
  const planned = plannedDeliverablesOf(state);
  const presented = await presentationOf(store, state.project.id, files);
  const outcome = currentOutcomeOf(state.revision) ?? pendingOutcome(state, planned);
  return { ...state, files, planned, presented, outcome, standing: standingOf(outcome, presented.gates) };
}

/** Without a number: the last accepted revision, else the newest. */
export async function openRevision(store: Store, projectId: string, revision?: number): Promise<StoredRevision> {
  const project = await loadProject(store.db, projectId);
  return storedRevisionOf(
    store,
    await loadRunState(store.db, project, revision ?? project.acceptedRevision ?? project.revision),
  );
}

/** A file as it goes into a zip or a folder. */
export function entryOf(store: Store, { project, files, standing }: StoredRevision, path: string): WorkEntry {
  return {
    path: handedOverAs(path, standing.isHeld(path)),
    location: store.blobs(project.id).location(files.get(path) ?? ""),
    ...(files.file(path)?.executable && { mode: 0o755 }),
    pathInProject: path,
    draft: standing.isDraft(path),
  };
}

/** In an accepted revision, the only drafts are files held at a gate, and those are marked wherever they lie. */
export function isDraftFolder({ files, standing }: StoredRevision, folder: string): boolean {
  return !standing.accepted && [...files.keys()].some((path) => isInside(path, folder) && standing.isDraft(path));
}
