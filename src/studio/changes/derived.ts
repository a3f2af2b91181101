import type { Snapshot } from "../../core/snapshot.ts";
import { inThread } from "../../formats/in-thread.ts";
import type { Carried, DerivedFile, FileEdit } from "../../kinds/deriving.ts";
import { kindOf } from "../../kinds/index.ts";
import type { Blobs } from "../../store/blobs.ts";
import type { Records } from "../../store/records.ts";
import type { PlannedDeliverable } from "../../store/schema.ts";

/** Where a project's bytes and records lie, and what it is to deliver. */
export type ProjectFiles = { blobs: Blobs; records: Records; planned: PlannedDeliverable[] };

function contextsOf({ blobs, records, planned }: ProjectFiles, files: Snapshot) {
  const read = (path: string) => blobs.read(files.get(path) ?? "");
  return planned.map(({ contract, written }) => ({ contract, written, files, read, records }));
}

/** The snapshot, knowing which of its files were built from which. */
export async function markDerived(project: ProjectFiles, files: Snapshot): Promise<Snapshot> {
  const found = await Promise.all(
    contextsOf(project, files).map(async (context) => (await kindOf(context.contract).derivedFiles?.(context)) ?? []),
  );
  return files.with(found.flat().map(({ path, ...derived }) => [path, { ...files.file(path), ...derived }]));
}

/** Lets the user's `version` of a derived file stand in the place of the one in `files`. */
export async function adoptVersion(project: ProjectFiles, files: Snapshot, version: DerivedFile): Promise<void> {
  for (const context of contextsOf(project, files)) await kindOf(context.contract).adoptVersion?.(context, version);
}

/** Carries an edit of one of the derived `files` into its source, in the way of the kind that built it. */
export async function carryEdits(project: ProjectFiles, files: Snapshot, edit: FileEdit): Promise<Carried> {
  for (const context of contextsOf(project, files)) {
    const kind = kindOf(context.contract);
    if (kind.carryEdits && (await kind.derivedFiles?.(context))?.some(({ path }) => path === edit.path))
      return kind.carryEdits(edit);
  }
  return inThread("carryEdits", [edit]);
}

/** What a reader of the receipt should know of derived files that Handover did not build. */
export function notesOnEditedFiles(files: Snapshot): string[] {
  return files.files.flatMap(([path, { edited, builtFrom, conflict }]) => {
    const source = builtFrom?.[0]?.path;
    if (!edited || !source || conflict) return [];
    return edited === "carried"
      ? `${path} was edited by hand. Any words that changed were carried into ${source}, and checked there.`
      : `${path} is the user's own version, kept in place of the one built from ${source}. The two may differ.`;
  });
}
