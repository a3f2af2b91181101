import type { CheckResult } from "../../core/check.ts";
import { isClaimsCheck } from "../../core/claim-checks.ts";
import { targetInWords } from "../../core/paths.ts";
import type { Snapshot } from "../../core/snapshot.ts";
import { blocks, tallyInWords } from "../../core/standing.ts";
import type { CheckContext } from "../../evidence/check.ts";
import { sparingAccepted } from "../../evidence/later-checks.ts";
import { isMachineFault, issuesOf } from "../../evidence/verdict.ts";
import { applyWaivers } from "../../evidence/waivers.ts";
import { kindOf } from "../../kinds/index.ts";
import type { ReviewContext } from "../../kinds/kind.ts";
import { sha256, sha256OfFile } from "../../store/hash.ts";
import type { PlannedDeliverable } from "../../store/schema.ts";
import { snapshotId } from "../../store/snapshots.ts";
import { markDerived } from "../changes/derived.ts";
import { keepUsersFiles } from "../changes/merge.ts";
import { checkDropped } from "../choices/stays-dropped.ts";
import { evidenceNames } from "../evidence-names.ts";
import type { Job } from "../jobs/job.ts";
import { checkStale } from "../refresh/stale-check.ts";
import { toolsFor } from "./tools.ts";

async function contextFor(job: Job, { contract, written }: PlannedDeliverable, files: Snapshot): Promise<CheckContext> {
  return { ...(await toolsFor(job, contract, files)), contract, written, files, workspace: await job.checkOut(files) };
}

/** The files with what follows from them, such as exports, brought up to date. One that the user edited is kept too. */
export async function derive(job: Job, planned: PlannedDeliverable[], files: Snapshot): Promise<Snapshot> {
  const blobs = job.services.store.blobs(job.project.id);
  let current = files;
  for (const deliverable of planned) {
    const kind = kindOf(deliverable.contract);
    if (!kind.derive) continue;
    const context = await contextFor(job, deliverable, current);
    await kind.derive(context);
    current = await blobs.capture(context.workspace, current);
  }
  return keepUsersFiles(files, await markDerived({ blobs, records: job.tools.records, planned }, current));
}

/** Facts first, then opinions. `knownFacts` are results that were reached on these very files. */
export async function judge(
  job: Job,
  deliverable: PlannedDeliverable,
  files: Snapshot,
  knownFacts?: CheckResult[],
): Promise<CheckResult[]> {
  const unchanged = job.failedBefore.size > 0 && job.failedBefore.get(await groundsOf(job, deliverable, files));
  if (unchanged) {
    job.trace({ kind: "check", failed: true, message: "Nothing has changed, so the results of the checks stand." });
    return unchanged;
  }
  const kind = kindOf(deliverable.contract);
  const context = await contextFor(job, deliverable, files);
  const settle = (checks: CheckResult[]) => applyWaivers(job.redact(checks), job.project.waivers);
  const facts = settle(knownFacts ?? (await factsOf(job, context, files)));
  const opinions = facts.some(isMachineFault)
    ? []
    : await opinionsOn(job, { ...context, models: job.models, facts }, files);
  job.signal.throwIfAborted();
  const checks = [...facts, ...settle(opinions)];
  await kind.decided?.(context, checks);
  traceChecks(job, checks);
  if (checks.some(({ state }) => state === "failed"))
    job.failedBefore.set(await groundsOf(job, deliverable, files), checks);
  return checks;
}

/** The look of the work and its claims are judged apart, so that neither is repeated or skipped for the other's sake. */
async function opinionsOn(job: Job, context: ReviewContext, files: Snapshot): Promise<CheckResult[]> {
  const kind = kindOf(context.contract);
  const standing = (isOwn: (id: string) => boolean) => standingOpinions(job, context.facts, files, isOwn);
  const looks = kind.review && (standing((id) => !isClaimsCheck(id)) ?? (await kind.review(context)));
  // A source can change under the same bytes, and the judge of claims keeps its own opinions by content.
  const claims = (job.run.purpose === "waive" && standing(isClaimsCheck)) || (await kind.reviewClaims?.(context));
  return [...(looks ?? []), ...(claims ?? [])];
}

async function factsOf(job: Job, context: CheckContext, files: Snapshot): Promise<CheckResult[]> {
  const { revisions, revision, project, services, tools } = job;
  const accepted = revisions.flatMap(({ outcome }) => (outcome?.status === "done" ? outcome.checks : []));
  const facts = sparingAccepted(await kindOf(context.contract).check(context), accepted);
  const checked = {
    revisions,
    number: revision.number,
    records: tools.records,
    blobs: services.store.blobs(project.id),
  };
  return [...facts, ...(await checkStale(checked, facts, files)), ...(await checkDropped(job, context))];
}

/** All that results rest on. A repair may change no file and still mend a finding, as by opening a cited page. */
async function groundsOf({ tools: { records } }: Job, { contract, written }: PlannedDeliverable, files: Snapshot) {
  const names = await evidenceNames(records, contract);
  const evidence = await Promise.all(names.map(async (name) => sha256OfFile(await records.resolve(name))));
  return sha256(JSON.stringify([contract, written, snapshotId(files), names, evidence]));
}

/** A model is not paid to look at the same bytes twice, unless its opinion stands in the way and the user asks again. */
function standingOpinions(
  job: Job,
  facts: CheckResult[],
  files: Snapshot,
  isOwn: (id: string) => boolean,
): CheckResult[] | null {
  const targets = new Set(facts.map(({ target }) => target));
  const earlier = [
    ...job.revisions.map(({ outcome }) => outcome),
    ...job.tasks.map(({ judged }) => judged),
    ...[...job.failedBefore.values()].map((checks) => ({ checks, runId: job.run.id })),
  ];
  for (const judged of earlier.toReversed()) {
    const opinions = applyWaivers(judged?.checks ?? [], job.project.waivers).filter(
      ({ id, basis, target }) => basis === "opinion" && targets.has(target) && isOwn(id),
    );
    const holds = (check: CheckResult) =>
      check.state !== "not-run" &&
      check.files.length > 0 &&
      check.files.every(({ path, sha256 }) => files.get(path) === sha256) &&
      (!blocks(check) || judged?.runId === job.run.id || job.run.purpose === "waive");
    if (opinions.length > 0 && opinions.every(holds)) return opinions;
  }
  return null;
}

function traceChecks({ trace }: Job, checks: CheckResult[]): void {
  const issues = issuesOf(checks);
  const detail = checks.map(
    ({ id, state, waived, measured }) => `${waived ? "waived" : state}  ${id}${measured ? `  ${measured}` : ""}`,
  );
  const message = `Checked ${targetInWords(checks[0]?.target ?? "nothing")}: ${tallyInWords(checks)}.`;
  trace({ kind: "check", message, failed: issues.length > 0, detail: [...detail, "", ...issues].join("\n").trim() });
}
