import { fileNameOf } from "../../core/paths.ts";
import type { Refresh } from "../../core/refresh.ts";
import { SourceStore } from "../../sources/source-store.ts";
import type { Records } from "../../store/records.ts";
import type { RevisionRow } from "../../store/schema.ts";
import { lineageOf } from "../lineage.ts";
import type { Doubt } from "./text/doubts.ts";

/** What a refresh did. `added` and `retired` hold addresses of sources and records of attachments. */
export type StoredRefresh = {
  report: Refresh;
  /** The user's name for each new attachment, by its record. */
  names: Record<string, string>;
  added: string[];
  retired: string[];
  /** The sentences that a model has yet to read, by file. */
  doubts: { path: string; doubts: Doubt[] }[];
};

const recordOf = (revision: number) => `refreshes/${revision}.json`;

export function keepRefresh(records: Records, revision: number, refresh: StoredRefresh): Promise<void> {
  return records.writeJson(recordOf(revision), refresh);
}

export async function refreshOf(records: Records, { origin, number }: RevisionRow): Promise<StoredRefresh | null> {
  return origin === "refresh" ? records.readJson(recordOf(number)) : null;
}

/** What is not a revision's data: all that was replaced on the way to it, and all that came with other refreshes. */
export async function outdatedIn(records: Records, revisions: RevisionRow[], number: number): Promise<Set<string>> {
  const lineage = lineageOf(revisions, number);
  const lists = revisions.map(async (revision) => {
    const refresh = await refreshOf(records, revision);
    return (lineage.includes(revision) ? refresh?.retired : refresh?.added) ?? [];
  });
  return new Set((await Promise.all(lists)).flat());
}

/** The sources as a revision knows them. Neither its agents nor its checks can reach another version. */
export async function sourcesIn(records: Records, revisions: RevisionRow[], number: number): Promise<SourceStore> {
  return new SourceStore(records, { outdated: await outdatedIn(records, revisions, number) });
}

/** A revision's attachments among `all` the project's, each with the name that the user knows it by. */
export async function attachmentsIn(
  records: Records,
  revisions: RevisionRow[],
  number: number,
  all: string[] = [],
): Promise<{ record: string; name: string }[]> {
  const outdated = await outdatedIn(records, revisions, number);
  const refreshes = await Promise.all(revisions.map((revision) => refreshOf(records, revision)));
  const names = new Map(refreshes.flatMap((refresh) => Object.entries(refresh?.names ?? {})));
  return all
    .filter((record) => !outdated.has(record))
    .map((record) => ({ record, name: names.get(record) ?? fileNameOf(record) }));
}
