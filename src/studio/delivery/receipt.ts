import { RECEIPT_FILE, type Receipt } from "../../core/receipt.ts";
import { standingOf } from "../../core/standing.ts";
import { applyWaivers } from "../../evidence/waivers.ts";
import { loadRevisions } from "../../store/rows.ts";
import type { Outcome, ProjectRow, StoredWaiver } from "../../store/schema.ts";
import { loadSnapshot } from "../../store/snapshots.ts";
import type { Store } from "../../store/store.ts";
import { asksOf, lineageOf, wordsOf } from "../lineage.ts";
import { recordedShare } from "../recorded.ts";
import { spendOf } from "../spend.ts";
import { handedOverAs, handedOverPaths, presentationOf, storedFiles } from "./presentation.ts";
import { changesForReceipt } from "./receipt-changes.ts";

const RECORDING_NOTES = {
  none: [],
  "first run": ["In the first run, the model was a recording. Later runs and all checks were real."],
  all: ["The model was a recording. The checks were real."],
};

/** `paths` gives, for each of the receipt's files in turn, its path in the project. */
export async function receiptOf(
  store: Store,
  project: ProjectRow,
  number: number,
  outcome: Outcome,
  { withOriginal = true } = {},
): Promise<{ receipt: Receipt; paths: string[] }> {
  const { status, runId, checks, deliverables, notes, reading, asks = [] } = outcome;
  const revisions = (await loadRevisions(store.db, project.id)).filter((each) => each.number <= number);
  const files = await loadSnapshot(store.db, project.id, outcome.snapshot);
  const presented = await presentationOf(store, project.id, files);
  const standing = standingOf(outcome, presented.gates);
  const paths = handedOverPaths(files, presented, deliverables, { withPrivate: withOriginal });
  const models = await store.db
    .selectFrom("modelsUsed")
    .select("model")
    .distinct()
    .where("projectId", "=", project.id)
    .where("revision", "<=", number)
    .orderBy("model")
    .execute();
  const unwaived = checks.map((check) => ({ ...check, waived: false }));
  const isInForce = (waiver: StoredWaiver) =>
    asks.some(({ id }) => id === waiver.check) || applyWaivers(unwaived, [waiver]).some(({ waived }) => waived);
  const receipt: Receipt = {
    version: 1,
    projectId: project.id,
    title: project.title,
    brief: wordsOf(revisions, number),
    revision: number,
    runId,
    status,
    accepted: standing.accepted,
    issuedAt: outcome.endedAt,
    asks,
    template: project.request.template ?? null,
    wordTemplate: project.request.wordTemplate,
    deliverables,
    ...(await changesForReceipt(project.request, storedFiles(store, project.id, files), {
      planned: deliverables,
      asks: asksOf(revisions, number),
      withOriginal,
    })),
    contractChanges: lineageOf(revisions, number).flatMap(({ contractChanges }) => contractChanges),
    checks,
    reading,
    waivers: project.waivers.filter(isInForce),
    notes: [...RECORDING_NOTES[await recordedShare(store.db, project, number)], ...notes],
    files: paths.map((path) => ({ path: handedOverAs(path, standing.isHeld(path)), sha256: files.get(path) ?? "" })),
    evidence: [],
    models: models.map(({ model }) => model),
    ...spendOf(...revisions),
  };
  return { receipt, paths };
}

/** The newest stands at the top of the records, and every run keeps its own. */
export async function writeReceipt(store: Store, project: ProjectRow, number: number, outcome: Outcome): Promise<void> {
  const { receipt } = await receiptOf(store, project, number, outcome);
  const records = store.records(project.id);
  await Promise.all([
    records.writeJson(`receipts/${outcome.runId}.json`, receipt),
    records.writeJson(RECEIPT_FILE, receipt),
  ]);
}
