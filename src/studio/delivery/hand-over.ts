import { HandoverError } from "../../core/errors.ts";
import { RECEIPT_FILE, RECEIPT_SUMMARY_FILE } from "../../core/receipt.ts";
import { isTheme } from "../../core/themes.ts";
import { slugOf } from "../../core/words.ts";
import { kindOf } from "../../kinds/index.ts";
import { SourceStore } from "../../sources/source-store.ts";
import { sha256, sha256OfFile } from "../../store/hash.ts";
import type { Records } from "../../store/records.ts";
import type { Outcome } from "../../store/schema.ts";
import type { Store } from "../../store/store.ts";
import { EVIDENCE_FOLDER } from "../../store/workspace.ts";
import { exportedReports } from "../report/kept-reports.ts";
import type { FileEntry } from "./downloads.ts";
import { receiptOf } from "./receipt.ts";
import { receiptSummary } from "./receipt-summary.ts";
import type { Shelf } from "./shelf.ts";

/** A run that is still going has judged nothing yet, and its receipt says so. */
function outcomeOf({ revision, run, promises }: Shelf): Outcome {
  if (revision.outcome?.snapshot === revision.snapshot) return revision.outcome;
  const deliverables = promises.map((promise) => ({ ...promise, targets: [], status: "pending" as const }));
  const place = { snapshot: revision.snapshot, runId: run.id, endedAt: new Date().toISOString() };
  return { ...place, status: revision.status, deliverables, checks: [], review: null, reading: null, notes: [] };
}

/** What the checks read. An attachment's text, and a template with its old content, go along only on request. */
async function evidenceOf({ project, promises }: Shelf, records: Records, withAttachments: boolean): Promise<string[]> {
  const { attachments = [], template } = project.request;
  const wanted = ["sources", ...promises.flatMap(({ contract }) => kindOf(contract).evidence ?? [])];
  const found = await Promise.all(
    wanted.map(async (name) => ((await records.exists(name)) ? [name] : records.list(name))),
  );
  const names = [...new Set(found.flat())];
  if (withAttachments) return [...names, ...attachments, ...(template && !isTheme(template) ? [template] : [])];
  const privateIds = (await new SourceStore(records).list())
    .filter(({ kind }) => kind === "attachment")
    .map(({ id }) => id);
  return names.filter((name) => name.startsWith("sources/index/") || !privateIds.some((id) => name.includes(id)));
}

export async function handOver(
  store: Store,
  shelf: Shelf,
  withAttachments: boolean,
): Promise<{ name: string; entries: FileEntry[] }> {
  const { project, revision, files } = shelf;
  const records = store.records(project.id);
  const outcome = outcomeOf(shelf);
  const superseded =
    outcome.status === "done" && shelf.presented.drafts.length > 0 && revision.number < (project.acceptedRevision ?? 0);
  if (superseded) {
    throw new HandoverError({
      code: "superseded",
      kind: "conflict",
      problem: `Revision ${revision.number} lost its acceptance when revision ${project.acceptedRevision} was accepted.`,
      fix: "Restore it to have it checked and handed over again, or save its files as drafts.",
    });
  }
  const { receipt, paths } = await receiptOf(store, project, revision.number, outcome);
  const blobs = store.blobs(project.id);
  const work = receipt.files.map(({ path }, index) => ({
    path,
    location: blobs.location(files.get(paths[index] ?? "") ?? ""),
  }));

  const evidence: FileEntry[] = [];
  for (const name of await evidenceOf(shelf, records, withAttachments)) {
    const entry = { path: `${EVIDENCE_FOLDER}/${name}`, location: await records.resolve(name) };
    evidence.push(entry);
    receipt.evidence.push({ path: entry.path, sha256: await sha256OfFile(entry.location) });
  }
  for (const entry of await exportedReports(records, shelf)) {
    evidence.push(entry);
    const hash = "content" in entry ? sha256(entry.content) : await sha256OfFile(entry.location);
    receipt.evidence.push({ path: entry.path, sha256: hash });
  }
  const summary = receiptSummary(receipt);
  receipt.evidence.unshift({ path: RECEIPT_SUMMARY_FILE, sha256: sha256(summary) });
  evidence.unshift({ path: RECEIPT_SUMMARY_FILE, content: summary });
  const entries = [...work, { path: RECEIPT_FILE, content: `${JSON.stringify(receipt, null, 2)}\n` }, ...evidence];
  return { name: `handover-${slugOf(project.title)}.zip`, entries };
}
