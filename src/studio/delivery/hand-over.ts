import { type AttachmentShare, excerptsCaveat, RECEIPT_FILE, RECEIPT_SUMMARY_FILE } from "../../core/receipt.ts";
import type { Settings } from "../../core/settings.ts";
import { downloadName } from "../../core/standing.ts";
import { isTheme } from "../../core/themes.ts";
import { listOf, slugOf } from "../../core/words.ts";
import { SourceStore } from "../../sources/source-store.ts";
import { sha256, sha256OfFile } from "../../store/hash.ts";
import type { Records } from "../../store/records.ts";
import type { Store } from "../../store/store.ts";
import { EVIDENCE_FOLDER } from "../../store/workspace.ts";
import { evidenceNames } from "../evidence-names.ts";
import type { FileEntry, HandOver } from "./downloads.ts";
import { draftNotice } from "./draft-notice.ts";
import { citedAttachments, excerptEntries } from "./excerpts.ts";
import { exportedReports } from "./kept-reports.ts";
import { receiptOf } from "./receipt.ts";
import { receiptSummary } from "./receipt-summary.ts";
import { entryOf, type StoredRevision } from "./stored-revision.ts";

/** What the checks read. An attachment's text, and a template with its old content, go along only on request. */
async function evidenceOf(
  { project, planned }: StoredRevision,
  records: Records,
  withAttachments: boolean,
): Promise<string[]> {
  const { attachments = [], template } = project.request;
  const names = await evidenceNames(records, ...planned.map(({ contract }) => contract));
  if (withAttachments) return [...names, ...attachments, ...(template && !isTheme(template) ? [template] : [])];
  const privateIds = (await new SourceStore(records).list())
    .filter(({ kind }) => kind === "attachment")
    .map(({ id }) => id);
  return names.filter((name) => name.startsWith("sources/index/") || !privateIds.some((id) => name.includes(id)));
}

export async function handOver(
  store: Store,
  stored: StoredRevision,
  share: AttachmentShare,
  settings: Settings,
): Promise<HandOver> {
  const { project, revision, outcome, standing } = stored;
  const records = store.records(project.id);
  const { receipt, paths } = await receiptOf(store, project, revision.number, outcome);
  const work = paths.map((path) => entryOf(store, stored, path));
  const drafts = work.filter(({ draft }) => draft).map(({ path }) => path);

  const evidence: FileEntry[] = [];
  for (const name of await evidenceOf(stored, records, share === true)) {
    const entry = { path: `${EVIDENCE_FOLDER}/${name}`, location: await records.resolve(name) };
    evidence.push(entry);
    receipt.evidence.push({ path: entry.path, sha256: await sha256OfFile(entry.location) });
  }
  const cited = share === true ? [] : await citedAttachments(store, stored);
  const excerpts = share === "cited" ? await excerptEntries(store, stored, { brief: receipt.brief, settings }) : [];
  if (excerpts.length > 0) receipt.excerpts = cited;
  const unverifiable = share ? [] : cited;
  if (receipt.excerpts) receipt.notes.push(excerptsCaveat(cited));
  if (unverifiable.length > 0)
    receipt.notes.push(
      `Nothing of ${listOf(cited)} travelled, so what is cited from there cannot be verified from this hand-over. Ask for one with the cited passages.`,
    );
  const notices = standing.accepted ? [] : [draftNotice(stored, drafts)];
  for (const entry of [...excerpts, ...(await exportedReports(records, stored)), ...notices]) {
    evidence.push(entry);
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
    excerpts: receipt.excerpts ?? [],
  };
}
