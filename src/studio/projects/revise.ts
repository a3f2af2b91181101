import { HandoverError } from "../../core/errors.ts";
import type { FollowUp } from "../../core/requests.ts";
import type { Snapshot } from "../../core/snapshot.ts";
import { listOf, truncate } from "../../core/words.ts";
import { loadRunState, updateProject } from "../../store/rows.ts";
import type { Promised, RevisionRow, RunSettings } from "../../store/schema.ts";
import { loadSnapshot, saveSnapshot } from "../../store/snapshots.ts";
import { insideProject } from "../delivery/files.ts";
import { promisesOf } from "../judging/promises.ts";
import { changeProject } from "../running/advance.ts";
import type { Services } from "../services.ts";
import { givenAttachments, keepGivenFiles } from "./given-files.ts";
import { adopt, type Latest, latestWithEdits, refuseUnsavedEdits } from "./latest.ts";
import { openRun, refuseIfMoved, requireModel, runSettingsOf, usableWords } from "./open-run.ts";

type NewRevision = Pick<RevisionRow, "origin" | "words"> & {
  files: Snapshot;
  carried: Promised[];
  options: RunSettings;
  attachments?: string[];
};

function openRevision(
  services: Services,
  latest: Latest,
  { origin, words, files, carried, options, attachments }: NewRevision,
): Promise<void> {
  const { project } = latest;
  const number = project.revision + 1;
  const plans = origin === "follow-up";
  const status = plans ? "planning" : "running";
  return changeProject(services, project.id, async (transaction, locked) => {
    refuseIfMoved(locked, project);
    await adopt(transaction, latest);
    const snapshot = await saveSnapshot(transaction, project.id, files);
    await transaction
      .insertInto("revisions")
      .values({
        projectId: project.id,
        number,
        origin,
        words,
        status,
        runId: "",
        baseSnapshot: snapshot,
        snapshot,
        carried: JSON.stringify(carried),
        createdAt: new Date().toISOString(),
      })
      .execute();
    if (attachments)
      await updateProject(transaction, project.id)
        .set({ request: JSON.stringify({ ...project.request, attachments }) })
        .execute();
    // Open questions were about the revision before.
    await transaction.deleteFrom("signals").where("projectId", "=", project.id).where("answer", "is", null).execute();
    const message = `Revision ${number}: ${truncate(words, 200)}`;
    await openRun(services, transaction, {
      projectId: project.id,
      revision: number,
      purpose: plans ? "work" : "check",
      options,
      status,
      message,
    });
  });
}

export async function reviseProject(
  services: Services,
  id: string,
  { text, attachments: uploads, ...asked }: FollowUp,
): Promise<void> {
  const words = usableWords(text, "follow-up");
  const latest = await latestWithEdits(services.store, id);
  requireModel(services);
  // A follow-up inherits its contracts, so without any it could be done with less than the brief asked for.
  if (promisesOf(latest).length === 0) {
    throw new HandoverError({
      code: "not-planned",
      kind: "conflict",
      problem: `Project ${id} ended before it was planned, so there is nothing to change yet.`,
      fix: `Run \`handover resume ${id}\`, or start a new project with another brief.`,
      fixOnPage: "Press Resume, or start a new project with another brief.",
    });
  }
  const earlier = latest.project.request.attachments ?? [];
  const added = await givenAttachments(services, uploads, earlier);
  await keepGivenFiles(services.store.records(id), added);
  const options = runSettingsOf(
    services,
    { ...asked, web: asked.web ?? (added.length > 0 ? false : undefined) },
    latest.run.options,
  );
  const attachments = [...earlier, ...added.map(({ record }) => record)];
  await openRevision(services, latest, {
    origin: "follow-up",
    words,
    files: latest.edits.files,
    carried: promisesOf(latest),
    options,
    attachments,
  });
}

export function saveHandEdits(
  services: Services,
  latest: Latest,
  options: RunSettings,
  files = latest.edits.files,
  paths = latest.edits.paths,
): Promise<void> {
  const words = `Edited ${truncate(listOf(paths), 200)} by hand.`;
  return openRevision(services, latest, { origin: "edit", words, files, carried: promisesOf(latest), options });
}

export async function editFile(services: Services, id: string, given: string, content: string): Promise<void> {
  const path = insideProject(given);
  const latest = await latestWithEdits(services.store, id);
  const hash = await services.store.blobs(id).add(content);
  if (!latest.edits.files.has(path) || (latest.edits.files.get(path) === hash && latest.edits.paths.length === 0)) {
    const problem = latest.edits.files.has(path)
      ? `${path} is unchanged.`
      : `There is no file ${path} in this project.`;
    throw new HandoverError({
      code: "nothing-to-save",
      problem,
      fix: "Change one of the project's files, then save it.",
    });
  }
  const files = new Map(latest.edits.files).set(path, hash);
  await saveHandEdits(services, latest, runSettingsOf(services, {}, latest.run.options), files, [
    ...new Set([path, ...latest.edits.paths]),
  ]);
}

export async function restoreRevision(services: Services, id: string, number: number): Promise<void> {
  const { store } = services;
  const latest = await latestWithEdits(store, id);
  refuseUnsavedEdits(latest, "Restoring would overwrite");
  const earlier = await loadRunState(store.db, latest.project, number);
  const files = await loadSnapshot(store.db, id, earlier.revision.snapshot);
  const options = runSettingsOf(services, {}, latest.run.options);
  await openRevision(services, latest, {
    origin: "restore",
    words: `Restored revision ${number}.`,
    files,
    carried: promisesOf(earlier),
    options,
  });
}
