import { type AttachmentShare, excerptsCaveat, RECEIPT_FILE, RECEIPT_SUMMARY_FILE } from "../../core/receipt.ts";
import type { Settings } from "../../core/settings.ts";
import { downloadName } from "../../core/standing.ts";
import { listOf, slugOf } from "../../core/words.ts";
import { sha256, sha256OfFile } from "../../store/hash.ts";
import type { Store } from "../../store/store.ts";
import { EVIDENCE_FOLDER } from "../../store/workspace.ts";
import { sendsOriginal } from "../original.ts";
import type { FileEntry, HandOver } from "./downloads.ts";
import { draftNotice } from "./draft-notice.ts";
import { exportedReports } from "./kept-reports.ts";
import { receiptOf } from "./receipt.ts";
import { receiptSummary } from "./receipt-summary.ts";
import { sentEvidence } from "./sent-evidence.ts";
import { entryOf, type StoredRevision } from "./stored-revision.ts";

export async function handOver(
  store: Store,
  stored: StoredRevision,
  share: AttachmentShare,
  settings: Settings,
): Promise<HandOver> {
  const { project, revision, outcome, standing } = stored;
  const records = store.records(project.id);
  const withOriginal = sendsOriginal(project.request, share);
  const { receipt, paths } = await receiptOf(store, project, revision.number, outcome, { withOriginal });
  const work = paths.map((path) => entryOf(store, stored, path));
  const drafts = work.filter(({ draft }) => draft).map(({ path }) => path);

  const { names, excerpts, cited } = await sentEvidence(store, stored, {
    share,
    paths,
    brief: receipt.brief,
    settings,
  });
  const evidence: FileEntry[] = [];
  for (const name of names)
    evidence.push({ path: `${EVIDENCE_FOLDER}/${name}`, location: await records.resolve(name) });
  for (const { name, content } of excerpts) evidence.push({ path: `${EVIDENCE_FOLDER}/${name}`, content });
  if (excerpts.length > 0) receipt.excerpts = cited;
  const unverifiable = share ? [] : cited;
  if (receipt.excerpts) receipt.notes.push(excerptsCaveat(cited));
  if (unverifiable.length > 0)
    receipt.notes.push(
      `Nothing of ${listOf(cited)} travelled, so what is cited from there cannot be verified from this hand-over. Ask for one with the cited passages.`,
    );
  const originalLeftOut = withOriginal ? undefined : receipt.original?.path;
  if (originalLeftOut)
    receipt.notes.push(
      `The original of ${originalLeftOut} did not travel, nor did the words that were taken out of it, so this hand-over cannot prove that nothing else changed. Ask for one with whole attachments.`,
    );
  const notices = standing.accepted ? [] : [draftNotice(stored, drafts)];
  evidence.push(...(await exportedReports(records, stored)), ...notices);
  for (const entry of evidence) {
    const hash = "content" in entry ? sha256(entry.content) : await sha256OfFile(entry.location);
    receipt.evidence.push({ path: entry.path, sha256: hash });
  }
  const summary = receiptSummary(receipt, drafts);
  receipt.evidence.unshift({ path: RECEIPT_SUMMARY_FILE, sha256: sha256(summary) });
  evidence.unshift({ path: RECEIPT_SUMMARY_FILE, content: summary });
  const entries = [...work, { path: RECEIPT_FILE, content: `${JSON.stringify(receipt, null, 2)}\n` }, ...evidence];
  return {
    name: downloadName(`handover-${slugOf(project.title)}.zip`, !standing.accepted),
    entries,
    unverifiable,
    original: receipt.original,
    originalLeftOut,
    excerpts: receipt.excerpts ?? [],
  };
}
