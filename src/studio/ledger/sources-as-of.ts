import type { Source } from "../../core/source.ts";
import { SourceStore } from "../../sources/source-store.ts";
import { loadProject, loadRevision } from "../../store/rows.ts";
import type { Store } from "../../store/store.ts";

/** What a revision could cite. A later one may have attached newer data under the same name. */
export async function sourcesAsOf(store: Store, projectId: string, revision?: number): Promise<SourceStore> {
  const project = await loadProject(store.db, projectId);
  const records = store.records(project.id);
  const { number } = await loadRevision(store.db, project, revision);
  if (number === project.revision) return new SourceStore(records);
  const { createdAt } = await loadRevision(store.db, project, number + 1);
  return new (class extends SourceStore {
    override async list(): Promise<Source[]> {
      return (await super.list()).filter(({ fetchedAt }) => fetchedAt < createdAt);
    }
  })(records);
}
