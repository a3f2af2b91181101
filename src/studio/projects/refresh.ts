import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { conflictsIn } from "../../core/conflicts.ts";
import { HandoverError } from "../../core/errors.ts";
import { missingModel } from "../../core/missing-model.ts";
import type { RefreshRequest } from "../../core/refresh.ts";
import { listOf } from "../../core/words.ts";
import type { Stores } from "../../sources/computed/recipes.ts";
import { SourceStore } from "../../sources/source-store.ts";
import { appendTrace } from "../../store/journal.ts";
import { Records } from "../../store/records.ts";
import { loadProject, loadRevisions, updateProject } from "../../store/rows.ts";
import { isCitable, sourcesFor } from "../citable-work.ts";
import { storedFiles } from "../delivery/presentation.ts";
import { wordsOf } from "../lineage.ts";
import { pairVersions, type Version } from "../refresh/pairing.ts";
import { prepareRefresh } from "../refresh/prepare.ts";
import { attachmentsIn, keepRefresh, sourcesIn } from "../refresh/records.ts";
import { traceOf } from "../refresh/telling.ts";
import { currentVersions, readVersion } from "../refresh/versions.ts";
import type { Services } from "../services.ts";
import { givenAttachments, keepGivenFiles } from "./given-files.ts";
import { type Latest, latestWithEdits } from "./latest.ts";
import { openNextRun } from "./next-run.ts";
import { runSettingsOf } from "./open-run.ts";

/** Opens a revision on new versions of the attachments. Where they are all unchanged it makes none, and says so. */
export async function refreshProject(
  services: Services,
  id: string,
  request: RefreshRequest,
): Promise<string | undefined> {
  const latest = await latestWithEdits(services.store, id);
  refuseUnready(latest);
  // Until the revision is opened the new data lies apart, so that a refusal leaves nothing behind.
  const records = new Records(await mkdtemp(join(tmpdir(), "handover-")));
  try {
    return await refreshFrom(services, latest, request, { records, sources: new SourceStore(records) });
  } finally {
    await rm(records.root, { recursive: true, force: true, maxRetries: 3 });
  }
}

async function refreshFrom(services: Services, latest: Latest, request: RefreshRequest, staged: Stores) {
  const { attachments: uploads, replaces, renames = [], ...asked } = request;
  const { project, records } = latest;
  const earlier = project.request.attachments ?? [];
  const revisions = await loadRevisions(services.store.db, project.id);
  const work = storedFiles(services.store, project.id, latest.files);
  const attached = await sourcesIn(records, revisions, project.revision);
  const stored = { records, sources: await sourcesFor(undefined, attached, latest.planned, work) };
  const current = await currentVersions(await attachmentsIn(records, revisions, project.revision, earlier), stored);
  const given = await givenAttachments(services, uploads, earlier, { atOnce: true });
  const added: Version[] = [];
  for (const file of given) added.push(await readVersion(file, staged));

  const paired = pairVersions(added, current, replaces);
  // With a rename, even the same file gives other figures.
  const isSame = ([after, before]: [Version, Version]) =>
    after.source.sha256 === before.source.sha256 && renames.length === 0;
  const same = paired.filter(isSame).map(([{ name }]) => name);
  const unchanged = `${listOf(same)} ${same.length > 1 ? "are" : "is"} unchanged`;
  const pairs = paired.filter((pair) => !isSame(pair));
  if (pairs.length === 0) return `${unchanged}, so no revision was made.`;
  for (const [{ source }] of paired.filter(isSame))
    for (const name of (await staged.records.list()).filter((each) => each.includes(source.id)))
      await staged.records.remove(name);
  for (const [{ source }, before] of pairs)
    await staged.sources.keep({ ...source, firstTitle: before.source.firstTitle ?? before.source.title });

  const context = { latest, stored, staged, current, pairs, renames };
  const { files, refresh } = await prepareRefresh({
    ...context,
    brief: wordsOf(revisions, project.revision),
    settings: services.settings(),
  });
  if (same.length > 0) refresh.report.notes.unshift(`${unchanged}.`);
  const kept = pairs.map(([{ record }]) => record);
  const hasModel = !missingModel(services.settings());
  const rewords = hasModel && refresh.doubts.length > 0;
  // What cites a rebuilt workbook goes back for repair when the run finishes.
  const mayRepair = rewords || (hasModel && latest.planned.some(isCitable));
  const moved = renames.map(({ from, to }) => ` ${from} is now ${to}.`).join("");
  await openNextRun(services, latest, {
    purpose: mayRepair ? "work" : "check",
    plans: rewords,
    discards: true,
    options: runSettingsOf(services, asked, latest.run.options),
    revision: {
      origin: "refresh",
      words: `Refreshed from ${listOf(pairs.map(([{ name }]) => name))}.${moved}`,
      files,
      carried: latest.planned,
    },
    async also(transaction) {
      const { revision, runId } = await loadProject(transaction, project.id);
      await keepRefresh(records, revision, refresh);
      await keepGivenFiles(
        records,
        given.filter(({ record }) => kept.includes(record)),
      );
      for (const name of await staged.records.list()) await records.copy(await staged.records.resolve(name), name);
      await records.writeJson("attachments.json", [
        ...((await records.readJson<string[]>("attachments.json")) ?? []),
        ...kept,
      ]);
      await updateProject(transaction, project.id)
        .set({ request: JSON.stringify({ ...project.request, attachments: [...earlier, ...kept] }) })
        .execute();
      await appendTrace(
        transaction,
        project.id,
        traceOf(refresh.report, rewords).map((entry) => ({ runId, entry })),
      );
    },
  });
  return undefined;
}

function refuseUnready({ project: { id, request }, planned, files }: Latest): void {
  const [conflict] = conflictsIn(files);
  const refuse = (problem: string, fix: string, fixOnPage: string) => {
    throw new HandoverError({ code: "not-refreshable", kind: "conflict", problem, fix, fixOnPage });
  };
  if (request.edit)
    refuse(
      `Project ${id} changes a file of yours, whose figures code cannot rewrite by itself.`,
      `Run \`handover revise ${id} "Bring it up to date" --attach FILE\`.`,
      "Attach the new data to a follow-up, and ask for the file to be brought up to date.",
    );
  if (!request.attachments?.length)
    refuse(
      `Project ${id} has no attachments to replace.`,
      `Add one with \`handover revise ${id} "…" --attach FILE\`.`,
      "Attach the file to a follow-up.",
    );
  if (planned.length === 0)
    refuse(`Project ${id} has made nothing yet.`, `Run \`handover resume ${id}\` first.`, "Press Resume first.");
  if (conflict)
    refuse(
      `${conflict.path} has two versions.`,
      `Run \`handover recheck ${id}\`, and settle the conflict first.`,
      "Settle the conflict first.",
    );
}
