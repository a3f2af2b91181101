import { readFile as readBytes } from "node:fs/promises";
import { fileNameOf } from "../core/paths.ts";
import { bytesOf, type Input, sizeOf } from "./input.ts";
import type { KeptFiles } from "./kept/files.ts";
import { Keeper, type Kept } from "./kept/keeper.ts";
import { emptyFile, readableFormat, readFile } from "./read.ts";
import type { ParsedFile } from "./reader.ts";
import type { Readings } from "./readings.ts";
import type { KeptTable, Table } from "./table.ts";
import { type Streamed, streamSheet } from "./tables/stream-sheet.ts";
import type { SheetStreams } from "./tables/streams.ts";

/** What an agent gets to know of a user's file. Its tables' rows lie on disk, and a big table's text is abridged. */
export type LoadedFile = Omit<ParsedFile, "tables"> & { tables: KeptTable[] };

/** Reads a file, and writes its tables to `files`. Without those it only looks. */
export async function loadFile(
  name: string,
  input: Input,
  files?: KeptFiles,
  readings?: Readings,
): Promise<LoadedFile> {
  const { mediaType, stream } = readableFormat(name, sizeOf(input));
  const streams = await stream?.(name, input);
  if (streams) {
    const kept = await loadSheets(streams, files);
    if (kept.parts.length === 0) throw emptyFile(name);
    return { title: fileNameOf(name), mediaType, scans: [], doubts: [], ...kept };
  }
  const parsedFile = await readFile(name, await bytesOf(input), {}, readings);
  const kept = await keeping(files, async (keeper) => {
    keeper.addTables(parsedFile.tables);
    for (const part of parsedFile.parts) keeper.part(part);
  });
  return { ...parsedFile, ...kept, notes: [...parsedFile.notes, ...kept.notes] };
}

/** Loads the tables that release 0.1.0 kept as one JSON file. */
export async function loadJsonTables(path: string, files: KeptFiles): Promise<KeptTable[]> {
  const tables: Table[] = JSON.parse(await readBytes(path, "utf8"));
  return (await keeping(files, async (keeper) => keeper.addTables(tables))).tables;
}

/** They are read a second time only if a late row changes the type of a column. */
async function loadSheets(streams: SheetStreams, files?: KeptFiles, earlier?: Streamed[]): Promise<Kept> {
  const read: Streamed[] = [];
  const kept = await keeping(files, async (keeper) => {
    for (const [at, sheet] of streams.sheets.entries())
      read.push(await streamSheet(sheet, keeper, earlier?.[at]?.columns));
  });
  if (!earlier && !read.every(({ isRight }) => isRight)) return loadSheets(streams, files, read);
  return { ...kept, notes: [streams, ...read, kept].flatMap(({ notes }) => notes) };
}

async function keeping(files: KeptFiles | undefined, fill: (keeper: Keeper) => Promise<void>): Promise<Kept> {
  const keeper = new Keeper(files);
  try {
    await fill(keeper);
    return keeper.end();
  } finally {
    keeper.close();
  }
}
