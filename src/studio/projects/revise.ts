import { HandoverError } from "../../core/errors.ts";
import type { FollowUp } from "../../core/requests.ts";
import { loadRunState, updateProject } from "../../store/rows.ts";
import { loadSnapshot } from "../../store/snapshots.ts";
import { reservedRecordsOf } from "../original.ts";
import { plannedDeliverablesOf } from "../planning/deliverables.ts";
import type { Services } from "../services.ts";
import { givenAttachments, keepGivenFiles } from "./given-files.ts";
import { latestWithEdits, refuseUnsavedEdits } from "./latest.ts";
import { openNextRun } from "./next-run.ts";
import { requireModel, runSettingsOf, usableWords } from "./open-run.ts";

export async function reviseProject(
  services: Services,
  id: string,
  { text, attachments: uploads, ...asked }: FollowUp,
): Promise<void> {
  const words = usableWords(text, "follow-up");
  const latest = await latestWithEdits(services.store, id);
  requireModel(services);
  // A follow-up inherits its contracts, so without any it could be done with less than the brief asked for.
  if (latest.planned.length === 0) {
    throw new HandoverError({
      code: "not-planned",
      kind: "conflict",
      problem: `Project ${id} ended before it was planned, so there is nothing to change yet.`,
      fix: `Run \`handover resume ${id}\`, or start a new project with another brief.`,
      fixOnPage: "Press Resume, or start a new project with another brief.",
    });
  }
  const earlier = latest.project.request.attachments ?? [];
  const added = await givenAttachments(services, uploads, [...earlier, ...reservedRecordsOf(latest.project.request)]);
  await keepGivenFiles(services.store.records(id), added);
  const options = runSettingsOf(
    services,
    { ...asked, web: asked.web ?? (added.length > 0 ? false : undefined) },
    latest.run.options,
  );
  const request = { ...latest.project.request, attachments: [...earlier, ...added.map(({ record }) => record)] };
  await openNextRun(services, latest, {
    purpose: "work",
    plans: true,
    options,
    revision: { origin: "follow-up", words, files: latest.files, carried: latest.planned },
    also: (transaction) =>
      updateProject(transaction, id)
        .set({ request: JSON.stringify(request) })
        .execute(),
  });
}

export async function restoreRevision(services: Services, id: string, number: number): Promise<void> {
  const { store } = services;
  const latest = await latestWithEdits(store, id);
  refuseUnsavedEdits(latest, "Restoring would overwrite");
  const earlier = await loadRunState(store.db, latest.project, number);
  const files = await loadSnapshot(store.db, id, earlier.revision.snapshot);
  await openNextRun(services, latest, {
    purpose: "check",
    options: runSettingsOf(services, {}, latest.run.options),
    revision: {
      origin: "restore",
      words: `Restored revision ${number}.`,
      files,
      carried: plannedDeliverablesOf(earlier),
      asks: earlier.revision.asks,
    },
  });
}
