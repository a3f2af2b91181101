import { SourceStore } from "../../sources/source-store.ts";
import { loadProject, loadRevisions } from "../../store/rows.ts";
import type { Store } from "../../store/store.ts";
import { sourcesFor } from "../citable-work.ts";
import { storedFiles } from "../delivery/presentation.ts";
import { openRevision } from "../delivery/stored-revision.ts";
import { outdatedIn } from "../refresh/records.ts";

/** What a revision could cite. A later one may have attached newer data under the same name. */
export async function sourcesAsOf(store: Store, projectId: string, wanted?: number): Promise<SourceStore> {
  const project = await loadProject(store.db, projectId);
  const { revision, planned, files } = await openRevision(store, project.id, wanted ?? project.revision);
  const records = store.records(project.id);
  const revisions = await loadRevisions(store.db, project.id);
  const outdated = await outdatedIn(records, revisions, revision.number);
  const before = revisions.find(({ number }) => number === revision.number + 1)?.createdAt;
  const stored = new SourceStore(records, { outdated, before });
  return sourcesFor(undefined, stored, planned, storedFiles(store, project.id, files));
}
