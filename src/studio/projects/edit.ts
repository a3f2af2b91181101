import type { Edit, Settlement } from "../../core/changes.ts";
import { HandoverError } from "../../core/errors.ts";
import type { Snapshot } from "../../core/snapshot.ts";
import { loadRevision } from "../../store/rows.ts";
import { loadSnapshot, snapshotId } from "../../store/snapshots.ts";
import { applyHandEdits } from "../changes/hand-edits.ts";
import { conflictAt, settle } from "../changes/settle.ts";
import { insideProject } from "../delivery/files.ts";
import type { Services } from "../services.ts";
import { type Latest, latestWithEdits } from "./latest.ts";
import { editedInWords, openNextRun, revisionByHand } from "./next-run.ts";
import { runSettingsOf } from "./open-run.ts";

function saveAndCheck(services: Services, latest: Latest, files: Snapshot, words: string, discards = false) {
  const options = runSettingsOf(services, {}, latest.run.options);
  return openNextRun(services, latest, {
    purpose: "check",
    options,
    discards,
    ...revisionByHand(latest, files, words),
  });
}

function nothingToSave(problem: string): HandoverError {
  return new HandoverError({
    code: "nothing-to-save",
    problem,
    fix: "Change one of the project's files, then save it.",
  });
}

/** The files as the editor had them. */
async function baseOf({ store }: Services, latest: Latest, path: string, { base, original }: Edit) {
  const { project, blobs, stored } = latest;
  const revision = base === undefined ? null : await loadRevision(store.db, project, base);
  // Of a revision that was amended, the editor may have had either state. The earlier one can cost nothing.
  const files = revision ? await loadSnapshot(store.db, project.id, revision.amendedFrom ?? revision.snapshot) : stored;
  if (!files.has(path) && !latest.files.has(path)) throw nothingToSave(`There is no file ${path} in this project.`);
  return original === undefined
    ? files
    : files.with([[path, { ...files.file(path), sha256: await blobs.add(original) }]]);
}

export async function editFile(services: Services, id: string, edit: Edit): Promise<void> {
  const path = insideProject(edit.path);
  const latest = await latestWithEdits(services.store, id);
  const base = await baseOf(services, latest, path, edit);
  const hasChanged = latest.editedPaths.includes(path) || latest.stored.get(path) !== base.get(path);
  if (edit.base !== undefined && !edit.merge && hasChanged) {
    throw new HandoverError({
      code: "changed-since",
      kind: "conflict",
      problem: `${path} has changed since revision ${edit.base}.`,
      fix: 'Edit the newest version, and send the text that you began from as `original`. Or add `"merge": true`.',
      fixOnPage: "Reload the page, and save again.",
    });
  }
  const saved = base.with([[path, { ...base.file(path), sha256: await latest.blobs.add(edit.content) }]]);
  const { files } = await applyHandEdits(latest, latest.files, { base, saved });
  if (snapshotId(files) === snapshotId(latest.stored) && latest.editedPaths.length === 0)
    throw nothingToSave(`${path} is unchanged.`);
  await saveAndCheck(services, latest, files, editedInWords([...new Set([path, ...latest.editedPaths])]));
}

export async function settleConflict(services: Services, id: string, settlement: Settlement): Promise<void> {
  const latest = await latestWithEdits(services.store, id);
  // Edits on the disk may bring conflicts of their own, which the user has not seen yet.
  const conflict = conflictAt(latest.stored, settlement.path);
  const files = await settle(latest, latest.files, conflict, settlement.keep);
  await saveAndCheck(services, latest, files, `Settled the conflict in ${conflict.path}.`, true);
}
