import { readFile as readBytes } from "node:fs/promises";
import type { KeptFiles } from "./kept/files.ts";
import { Keeper } from "./kept/keeper.ts";
import { readFile } from "./read.ts";
import type { ParsedFile } from "./reader.ts";
import type { Readings } from "./readings.ts";
import type { KeptTable, Table } from "./table.ts";

/** What an agent gets to know of a user's file. Its tables' rows lie on disk, and a big table's text is abridged. */
export type LoadedFile = Omit<ParsedFile, "tables"> & { tables: KeptTable[] };

/** Reads a file, given as its bytes or its path, and writes its tables to `files`. Without those it only looks. */
export async function loadFile(
  name: string,
  input: Uint8Array | string,
  files?: KeptFiles,
  readings?: Readings,
): Promise<LoadedFile> {
  const parsedFile = await readFile(name, typeof input === "string" ? await readBytes(input) : input, {}, readings);
  const keeper = new Keeper(files);
  try {
    keeper.addTables(parsedFile.tables);
    for (const part of parsedFile.parts) keeper.part(part);
    const { parts, tables, notes } = keeper.end();
    return { ...parsedFile, parts, tables, notes: [...parsedFile.notes, ...notes] };
  } finally {
    keeper.close();
  }
}

/** Loads the tables that release 0.1.0 kept as one JSON file. */
export async function loadJsonTables(path: string, files: KeptFiles): Promise<KeptTable[]> {
  const keeper = new Keeper(files);
  try {
    keeper.addTables(JSON.parse(await readBytes(path, "utf8")) as Table[]);
    return keeper.end().tables;
  } finally {
    keeper.close();
  }
}
