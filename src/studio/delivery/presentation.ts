import type { CheckResult } from "../../core/check.ts";
import { isResearchNote, outputKindOf } from "../../core/output-kind.ts";
import { isInside, markedPath, withExtension } from "../../core/paths.ts";
import { RECEIPT_FILE, RECEIPT_SUMMARY_FILE } from "../../core/receipt.ts";
import type { FileHashes } from "../../core/snapshot.ts";
import { downloadName } from "../../core/standing.ts";
import { promisedPaths } from "../../kinds/contracts.ts";
import { kinds } from "../../kinds/index.ts";
import type { Presentation } from "../../kinds/presenting.ts";
import type { PlannedDeliverable } from "../../store/schema.ts";
import type { Store } from "../../store/store.ts";
import type { StoredFiles } from "../../store/stored-files.ts";

export const DRAFT_NOTICE_FILE = "DRAFT-NOT-ACCEPTED.txt";
const RESERVED_NAMES = [RECEIPT_FILE, RECEIPT_SUMMARY_FILE, DRAFT_NOTICE_FILE].map((name) => name.toLowerCase());

export type Presented = Required<Omit<Presentation, "ungated">>;

export function storedFiles(store: Store, projectId: string, files: FileHashes): StoredFiles {
  return {
    files,
    records: store.records(projectId),
    read: (path) => store.blobs(projectId).read(files.get(path) ?? ""),
  };
}

export async function presentationOf(store: Store, projectId: string, files: FileHashes): Promise<Presented> {
  const parts = await Promise.all(kinds.map((kind) => kind.present?.(storedFiles(store, projectId, files))));
  const ungated = parts.flatMap((part) => part?.ungated ?? []);
  return {
    folders: parts.flatMap((part) => part?.folders ?? []),
    withheld: parts.flatMap((part) => part?.withheld ?? []),
    workings: parts.flatMap((part) => part?.workings ?? []),
    gates: parts.flatMap((part) => part?.gates ?? []).filter(({ path }) => !ungated.includes(path)),
  };
}

/** Lower comes first: what was promised, its exports, other documents, then code and data, and research last. */
export function rankOf(path: string, planned: PlannedDeliverable[]): number {
  const promised = planned.flatMap(promisedPaths);
  if (isResearchNote(path)) return 5;
  if (promised.includes(path)) return 0;
  if (promised.some((each) => withExtension(each, "") === withExtension(path, ""))) return 1;
  const kind = outputKindOf(path);
  return kind === "code" || kind === "data" ? 4 : kind === "pptx" ? 2 : 3;
}

/** Every file that may leave the studio, the deliverables first. */
export function handedOverPaths(
  files: FileHashes,
  { withheld, workings }: Presented,
  planned: PlannedDeliverable[],
  { withPrivate = false } = {},
): string[] {
  const keptBack = [...withheld, ...workings.filter((each) => each.private && !withPrivate)];
  return [...files.keys()]
    .filter((path) => !keptBack.some((each) => each.path === path))
    .map((path) => ({ path, rank: rankOf(path, planned) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ path }) => path);
}

/** A file's path inside a hand-over. No file of the project can pose as the receipt. */
export function handedOverAs(path: string, held: boolean): string {
  return RESERVED_NAMES.includes(path.toLowerCase()) ? markedPath(path, "project") : downloadName(path, held);
}

/** The path under which the checks knew a file of a hand-over. */
export function pathInProject(path: string, checks: CheckResult[]): string {
  const judged = checks.flatMap(({ files }) => files.map((file) => file.path));
  if (judged.includes(path)) return path;
  return judged.find((each) => [false, true].some((held) => handedOverAs(each, held) === path)) ?? path;
}

/** The innermost folder that a file is shown within. */
export function folderHolding(path: string, { folders }: Presented) {
  return folders.filter((folder) => isInside(path, folder.path)).sort((a, b) => b.path.length - a.path.length)[0];
}
