import type { Source } from "../../core/source.ts";
import { SourceStore } from "../../sources/source-store.ts";
import { loadProject, loadRevision, loadRevisions } from "../../store/rows.ts";
import type { Store } from "../../store/store.ts";
import { outdatedIn } from "../refresh/records.ts";

/** What a revision could cite. A later one may have attached newer data under the same name. */
export async function sourcesAsOf(store: Store, projectId: string, revision?: number): Promise<SourceStore> {
  const project = await loadProject(store.db, projectId);
  const records = store.records(project.id);
  const { number } = await loadRevision(store.db, project, revision);
  const outdated = await outdatedIn(records, await loadRevisions(store.db, project.id), number);
  if (number === project.revision) return new SourceStore(records, outdated);
  const { createdAt } = await loadRevision(store.db, project, number + 1);
  return new (class extends SourceStore {
    override async list(): Promise<Source[]> {
      const all = await super.list();
      const isEarlier = ({ fetchedAt }: Source) => fetchedAt < createdAt;
      // A source that is read again unchanged gets the later time, so one goes only where an earlier version stays.
      const versioned = new Set(all.filter(isEarlier).map(({ address }) => address));
      return all.filter((source) => isEarlier(source) || !versioned.has(source.address));
    }
  })(records, outdated);
}
