import { readFile as readBytes } from "node:fs/promises";
import { fileNameOf } from "../core/paths.ts";
import { bytesOf, type Input, sizeOf } from "./input.ts";
import type { KeptFiles } from "./kept/files.ts";
import { Keeper, type Kept } from "./kept/keeper.ts";
import { KeeperApart } from "./kept/keeper-apart.ts";
import { MEGABYTE } from "./limits.ts";
import { emptyFile, readableFormat, readFile } from "./read.ts";
import type { ParsedFile } from "./reader.ts";
import type { Readings } from "./readings.ts";
import type { KeptTable, Table } from "./table.ts";
import { type Streamed, streamSheet } from "./tables/stream-sheet.ts";
import type { SheetStreams } from "./tables/streams.ts";

/** From here on, a second thread saves more time than it takes to start. */
const BIG_BYTES = 4 * MEGABYTE;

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
    const newKeeper = () => (files && sizeOf(input) > BIG_BYTES ? new KeeperApart(files) : new Keeper(files));
    const kept = await loadSheets(streams, newKeeper);
    if (kept.parts.length === 0) throw emptyFile(name);
    return { title: fileNameOf(name), mediaType, scans: [], doubts: [], ...kept };
  }
  const parsedFile = await readFile(name, await bytesOf(input), {}, readings);
  const kept = await keeping(new Keeper(files), async (keeper) => {
    keeper.addTables(parsedFile.tables);
    for (const part of parsedFile.parts) keeper.part(part);
  });
  return { ...parsedFile, ...kept, notes: [...parsedFile.notes, ...kept.notes] };
}

/** Loads the tables that release 0.1.0 kept as one JSON file. */
export async function loadJsonTables(path: string, files: KeptFiles): Promise<KeptTable[]> {
  const tables: Table[] = JSON.parse(await readBytes(path, "utf8"));
  return (await keeping(new Keeper(files), async (keeper) => keeper.addTables(tables))).tables;
}

/** They are read a second time only if a late row changes the type of a column. */
async function loadSheets(
  streams: SheetStreams,
  newKeeper: () => Keeper | KeeperApart,
  earlier?: Streamed[],
): Promise<Kept> {
  const read: Streamed[] = [];
  const kept = await keeping(newKeeper(), async (keeper) => {
    for (const [at, sheet] of streams.sheets.entries())
      read.push(await streamSheet(sheet, keeper, earlier?.[at]?.columns));
  });
  if (!earlier && !read.every(({ isRight }) => isRight)) return loadSheets(streams, newKeeper, read);
  return { ...kept, notes: [streams, ...read, kept].flatMap(({ notes }) => notes) };
}

async function keeping<Own extends Keeper | KeeperApart>(
  keeper: Own,
  fill: (keeper: Own) => Promise<void>,
): Promise<Kept> {
  try {
    await fill(keeper);
    return await keeper.end();
  } finally {
    await keeper.close();
  }
}
