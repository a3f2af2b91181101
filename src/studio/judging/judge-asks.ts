import { type Ask, asksInWords } from "../../core/ask.ts";
import type { CheckResult, FileHash } from "../../core/check.ts";
import { messageOf } from "../../core/errors.ts";
import { isResearchNote } from "../../core/output-kind.ts";
import type { Review } from "../../core/project.ts";
import type { Snapshot } from "../../core/snapshot.ts";
import { hashesOf } from "../../evidence/check.ts";
import { isMachineFault } from "../../evidence/verdict.ts";
import { applyWaivers } from "../../evidence/waivers.ts";
import type { WorkPart } from "../../kinds/accounting.ts";
import type { Judgement, PlannedDeliverable, StoredAsk } from "../../store/schema.ts";
import { accountFor, checkOf, isWaived, needsJudging } from "../asks/account.ts";
import type { Checked } from "../asks/proofs.ts";
import type { Job } from "../jobs/job.ts";
import { type Opinion, readWork } from "./reading.ts";
import { changesSince, measurementsOf, partsOfWork, passagesIn } from "./work.ts";

const MAX_EVIDENCE = 3;

type Work = { files: Snapshot; paths: string[]; deliverables: (PlannedDeliverable & Checked)[] };

export type Accounted = {
  /** The revision's asks, with the judgements that hold for these files. */
  stored: StoredAsk[];
  asks: Ask[];
  /** One for each ask that a model or an agent holds against the work, the agents' first. */
  checks: CheckResult[];
  /** Those of them that were found just now, and that no agent has been told of. */
  fresh: CheckResult[];
  /** Null where the work was not read. */
  reading: Review | null;
};

/** Accounts for every ask. A model is asked only about those that code cannot settle, and that no judgement covers. */
export async function judgeAsks(job: Job, work: Work): Promise<Accounted> {
  const { waivers } = job.project;
  const findings = { deliverables: work.deliverables, waivers };
  const basis = hashesOf(work.files, work.paths.filter((path) => !isResearchNote(path)).sort());
  let shown: Promise<WorkPart[]> | undefined;
  const parts = () => (shown ??= partsOfWork(job, work.files, work.paths, work.deliverables));

  let stored: StoredAsk[] = [];
  for (const ask of job.revision.asks) {
    const judgement = ask.cannot
      ? byAgent(ask.cannot, targetOf(ask, work), basis)
      : await standing(job, ask, basis, parts);
    const isOpen = needsJudging(ask, findings) || isWaived(ask, waivers) || judgement?.byAgent;
    stored.push({ ...ask, judgement: isOpen ? judgement : undefined });
  }
  const open = stored.filter((ask) => !ask.judgement && needsJudging(ask, findings));

  let whyUnjudged = whyUnread(job, work, basis);
  let reading: Review | null = null;
  const isNewWork = job.run.purpose === "work" && job.run.sentBack === 0;
  if (!whyUnjudged && (isNewWork || open.length > 0)) {
    try {
      const read = await readAndJudge(job, work, await parts(), open, basis);
      reading = read.reading;
      stored = stored.map((ask) => read.judged.find(({ id }) => id === ask.id) ?? ask);
      whyUnjudged = "The model gave no verdict on it.";
    } catch (error) {
      job.signal.throwIfAborted();
      whyUnjudged = `The work could not be read. ${messageOf(error)}`;
      job.trace({ kind: "review", message: `There is no reading, which changes no status. ${messageOf(error)}` });
    }
  }

  const asks = stored.map((ask) => accountFor(ask, findings, whyUnjudged ?? ""));
  const agentsFirst = stored.toSorted(
    (one, other) => Number(!one.judgement?.byAgent) - Number(!other.judgement?.byAgent),
  );
  const checks = applyWaivers(agentsFirst.flatMap(checkOf), waivers);
  traceAsks(job, asks);
  return { stored, asks, checks, fresh: checks.filter(({ id }) => open.some((ask) => ask.id === id)), reading };
}

function whyUnread({ run, tools, models, revision }: Job, { deliverables }: Work, basis: FileHash[]): string | null {
  if (!tools.settings.reading) return "The reading is turned off, so no model has judged it.";
  if (!models.has("strong")) return "No model is set to judge it.";
  if (basis.length === 0 || deliverables.length === 0) return "There is no work to judge.";
  if (deliverables.some(({ checks }) => checks.some(isMachineFault))) return "The work could not be checked.";
  if (run.purpose !== "waive") return null;
  return (
    revision.outcome?.asks?.find(({ state }) => state === "not-judged")?.reason ?? "Check again to have it judged."
  );
}

const byAgent = (reason: string, target: string, files: FileHash[]): Judgement => ({
  verdict: "unmet",
  byAgent: true,
  reason,
  evidence: [],
  target,
  files,
});

/** The earlier judgement, if what it rests on has not changed. */
async function standing(
  { project, revision, run }: Job,
  ask: StoredAsk,
  files: FileHash[],
  parts: () => Promise<WorkPart[]>,
): Promise<Judgement | undefined> {
  const { judgement } = ask;
  if (!judgement || isWaived(ask, project.waivers)) return judgement;
  if (JSON.stringify(judgement.files) === JSON.stringify(files))
    return judgement.verdict === "unknown" && run.purpose !== "waive" ? undefined : judgement;
  // A change was made once and for all: later follow-ups may well undo it.
  const wasMade = ask.isChange && ask.revision < revision.number;
  if (judgement.verdict !== "met" || !(wasMade || judgement.sections)) return undefined;
  const find = passagesIn(await parts());
  const found = judgement.evidence.flatMap(({ text }) => find(text) ?? []);
  const isIntact = found.length > 0 && found.map(({ section }) => section).join() === judgement.sections?.join();
  return wasMade || isIntact ? { ...judgement, files, evidence: found.map(({ section, ...each }) => each) } : undefined;
}

async function readAndJudge(job: Job, work: Work, parts: WorkPart[], open: StoredAsk[], files: FileHash[]) {
  const changeAsked = open.find(({ isChange }) => isChange)?.revision;
  const changes = changeAsked ? [await changesSince(job, changeAsked, work.files, parts)] : [];
  const present = [...parts, measurementsOf(work.paths, work.deliverables)];
  const { reading, opinions } = await readWork(job, [...present, ...changes], open);
  // A diff also holds what is no longer in the work.
  const [inWork, inChanges] = [passagesIn(present), passagesIn(changes)];
  const judged = open.flatMap((ask) => {
    const opinion = opinions.find(({ id }) => id === ask.id);
    if (!opinion) return [];
    const find = (quote: string) => inWork(quote) ?? (ask.isChange ? inChanges(quote) : null);
    const place = { target: targetOf(ask, work, opinion.file), files };
    return [{ ...ask, judgement: { ...judgementOf(opinion, find), ...place } }];
  });
  return { reading, judged };
}

/** A model's "met" counts only with evidence that is really in the work. */
function judgementOf({ verdict, reason, evidence: quotes, local }: Opinion, find: ReturnType<typeof passagesIn>) {
  const found = quotes.flatMap((quote) => find(quote) ?? []);
  const kept = found.slice(0, MAX_EVIDENCE);
  const evidence = kept.map(({ section, ...each }) => each);
  if (verdict !== "met") return { verdict, reason, evidence };
  if (found.length === 0) {
    const unfounded = "A model called it met, but code did not find the evidence that it gave.";
    return { verdict: "unknown" as const, reason: unfounded, evidence };
  }
  const isLocal = local && kept.length === quotes.length;
  return { verdict, reason, evidence, ...(isLocal && { sections: kept.map(({ section }) => section) }) };
}

/** The deliverable that answers for an ask: the one that is named, else the last. */
function targetOf({ about, clauses }: StoredAsk, { deliverables }: Work, file?: string | null): string {
  const results = deliverables.flatMap(({ checks }) => checks);
  const named = [about, file, clauses?.path]
    .map((path) => results.find(({ target, files }) => target === path || files.some((each) => each.path === path)))
    .find(Boolean);
  return (named ?? results.findLast(({ target }) => !isResearchNote(target)) ?? results.at(-1))?.target ?? ".";
}

function traceAsks({ trace }: Job, asks: Ask[]): void {
  if (asks.length === 0) return;
  const detail = asks.map(({ id, state, text, reason }) => `${state}  ${id}  ${text}${reason ? `\n  ${reason}` : ""}`);
  const failed = asks.some(({ state }) => state === "unmet");
  trace({ kind: "check", message: `${asksInWords(asks)}.`, failed, detail: detail.join("\n") });
}
