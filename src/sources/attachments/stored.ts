import { mkdir } from "node:fs/promises";
import { dirname } from "node:path";
import type { Source } from "../../core/source.ts";
import { inThread } from "../../formats/in-thread.ts";
import { type KeptFiles, keptFiles } from "../../formats/kept/files.ts";
import type { KeptTable, StoredTable } from "../../formats/table.ts";
import { newId } from "../../store/ids.ts";
import type { Records } from "../../store/records.ts";

/** Kept apart from `sources/`, which travels with a hand-over: tables are the user's data, whole. */
export const tableRecordsOf = (id: string) => keptFiles(`tables/${id}`);

export async function tableFilesOf(records: Records, { id }: Source): Promise<KeptFiles> {
  return keptFiles(await records.resolve(`tables/${id}`));
}

type Keep = (source: Source, tables: KeptTable[]) => Promise<void>;

/** Gives `load` a place to write tables to. They become a source's only with `keep`, since its id follows from them. */
export async function withTableFiles<Result>(
  records: Records,
  load: (files: KeptFiles, keep: Keep) => Promise<Result>,
): Promise<Result> {
  const folder = `tables/${newId("partial")}`;
  const [names, files] = [keptFiles(`${folder}/new`), keptFiles(await records.resolve(`${folder}/new`))];
  await mkdir(dirname(files.database), { recursive: true });
  try {
    return await load(files, async ({ id }, tables) => {
      for (const file of ["database", "rows", "index"] as const)
        if (await records.exists(names[file])) await records.move(names[file], tableRecordsOf(id)[file]);
      await records.write(`tables/${id}.tables.json`, JSON.stringify(tables));
    });
  } finally {
    await records.remove(folder);
  }
}

export async function tablesOf(records: Records, source: Source): Promise<StoredTable[]> {
  const kept = await records.readJson<KeptTable[]>(`tables/${source.id}.tables.json`);
  const { database } = await tableFilesOf(records, source);
  return (kept ?? (await tablesFromJson(records, source))).map((table) => ({ ...table, database }));
}

/** Release 0.1.0 kept the rows as JSON. They are loaded when they are first needed. */
async function tablesFromJson(records: Records, source: Source): Promise<KeptTable[]> {
  const name = `tables/${source.id}.json`;
  if (!(await records.exists(name))) return [];
  return withTableFiles(records, async (files, keep) => {
    const tables = await inThread("loadJsonTables", [await records.resolve(name), files]);
    await keep(source, tables);
    return tables;
  });
}

/** Of each address, only the copy stored last, as when a follow-up attaches a newer version. Oldest first. */
export function currentSources(sources: Source[]): Source[] {
  const inOrder = sources.toSorted((a, b) => a.fetchedAt.localeCompare(b.fetchedAt) || a.id.localeCompare(b.id));
  return [...new Map(inOrder.map((source) => [source.address, source])).values()];
}
