import type { Source } from "../../core/source.ts";
import type { Table } from "../../formats/table.ts";
import type { Records } from "../../store/records.ts";

/** Kept apart from `sources/`, which travels with a hand-over: tables are the user's data, whole. */
export async function keepAttachmentFacts(
  records: Records,
  { id }: Source,
  { tables, notes }: { tables: Table[]; notes: string[] },
): Promise<void> {
  await records.write(`tables/${id}.json`, JSON.stringify(tables));
  await records.writeJson(`tables/${id}.notes.json`, notes);
}

export async function tablesOf(records: Records, { id }: Source): Promise<Table[]> {
  return (await records.readJson<Table[]>(`tables/${id}.json`)) ?? [];
}

export async function notesOn(records: Records, { id }: Source): Promise<string[]> {
  return (await records.readJson<string[]>(`tables/${id}.notes.json`)) ?? [];
}

/** Of each address, only the copy stored last, as when a follow-up attaches a newer version. Oldest first. */
export function currentSources(sources: Source[]): Source[] {
  const inOrder = sources.toSorted((a, b) => a.fetchedAt.localeCompare(b.fetchedAt) || a.id.localeCompare(b.id));
  return [...new Map(inOrder.map((source) => [source.address, source])).values()];
}
