import { open } from "node:fs/promises";
import { z } from "zod";
import { sha256 } from "../../store/hash.ts";

/*
 * A backup is a zip: the label first, then the data folder under `home/`, then the index.
 * The database is always SQLite, so a backup of either kind of database restores into either.
 */
export const LABEL = "handover-backup.json";
export const INDEX = "index.json";
export const FORMAT_VERSION = 1;

export const LabelSchema = z.object({ version: z.int().positive(), handover: z.string(), createdAt: z.string() });

const inside = z
  .string()
  .refine(
    (path) =>
      path.split(/[/\\]/).every((name) => name !== "..") &&
      path.split("/").every((name) => name !== "" && name !== "."),
    "must lie inside the data folder",
  );

/** What an entry of the zip cannot say: an empty folder, a link, a read-only file, or a name that must be stored as another. */
const SpecialSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("folder"), path: inside }),
  z.object({ type: z.literal("link"), path: inside.includes("/"), target: z.string() }),
  z.object({ type: z.literal("file"), path: inside, storedAs: inside, mode: z.int().min(0).max(0o777) }),
]);
export type Special = z.infer<typeof SpecialSchema>;

export const IndexSchema = z.object({ names: z.string(), specials: z.array(SpecialSchema) });

/** A zip's checksums cover the bytes of its entries. This covers which entries there are. */
export function digestOfNames(names: string[]): string {
  const sorted = names.map((name) => name.normalize()).sort();
  return sha256(sorted.join("\n"));
}

const FIRST_NAME_AT = 30;

/** By the name of the zip's first entry, so also for a backup that was cut short. */
export async function looksLikeBackup(location: string): Promise<boolean> {
  const file = await open(location);
  const start = Buffer.alloc(FIRST_NAME_AT + LABEL.length);
  await file.read(start, 0, start.length, 0).finally(() => file.close());
  return start.toString("latin1", 0, 2) === "PK" && start.toString("latin1", FIRST_NAME_AT) === LABEL;
}

export type BackupSummary = { file: string; home: string; projects: number; bytes: number; createdAt: string };
