import { type Ask, asksInWords } from "../../core/ask.ts";
import type { CheckResult } from "../../core/check.ts";
import { messageOf } from "../../core/errors.ts";
import { isResearchNote } from "../../core/output-kind.ts";
import type { Review } from "../../core/project.ts";
import type { Snapshot } from "../../core/snapshot.ts";
import { hashesOf } from "../../evidence/check.ts";
import { isMachineFault } from "../../evidence/verdict.ts";
import { applyWaivers } from "../../evidence/waivers.ts";
import type { WorkPart } from "../../kinds/accounting.ts";
import type { Judgement, PlannedDeliverable, StoredAsk } from "../../store/schema.ts";
import { accountFor, checkOf, isGap, isWaived, needsJudging } from "../asks/account.ts";
import { handlesAsks } from "../asks/of-brief.ts";
import type { Checked } from "../asks/proofs.ts";
import type { Job } from "../jobs/job.ts";
import { UNASKED } from "../jobs/meter.ts";
import {
  type Basis,
  basisOf,
  judgementOf,
  judgementOfAgent,
  outlastingChoice,
  stillHolding,
  untilJudgedAgain,
} from "./judgements.ts";
import { passagesIn } from "./passages.ts";
import { type Asked, readWork } from "./reading.ts";
import { changesSince, measurementsOf, partsOfWork } from "./work.ts";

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
  const { project, revision, run } = job;
  const findings = { deliverables: work.deliverables, waivers: project.waivers };
  const basis = basisOf(hashesOf(work.files, work.paths.filter((path) => !isResearchNote(path)).sort()));
  const parts = once(() => partsOfWork(job, work.files, work.paths, work.deliverables));
  const passages = once(async () => passagesIn(await parts()));

  const judgements = new Map<StoredAsk, Judgement | undefined>();
  for (const ask of revision.asks) {
    const held =
      (await stillHolding(ask, basis, revision.number, passages)) ??
      (run.purpose === "choose" ? await outlastingChoice(ask, passages) : undefined);
    if (ask.cannot) judgements.set(ask, judgementOfAgent(ask.cannot, targetOf(ask, work), basis));
    else if (isWaived(ask, project.waivers)) judgements.set(ask, ask.judgement);
    else if (isGap(held) || needsJudging(ask, findings)) judgements.set(ask, held);
  }
  const open = [...judgements]
    .filter(([ask, held]) => !isWaived(ask, project.waivers) && (held?.verdict ?? "unknown") === "unknown")
    .map(([ask]) => ask);

  const excused = revision.asks.filter((ask) => isWaived(ask, project.waivers) || isGap(judgements.get(ask)));
  const read = await readIfDue(job, work, parts, { open, excused }, basis);
  for (const ask of open) {
    const said = read.judged.get(ask) ?? judgements.get(ask);
    const isSettled = said && said.verdict !== "unknown";
    judgements.set(ask, isSettled ? said : (untilJudgedAgain(ask, basis, run.purpose === "work") ?? said));
  }

  const stored = revision.asks.map((ask) => ({ ...ask, judgement: judgements.get(ask) }));
  const asks = stored.map((ask) => accountFor(ask, findings, read.whyUnjudged));
  const agentsFirst = stored.toSorted((one, other) => Number(isGap(other.judgement)) - Number(isGap(one.judgement)));
  const checks = applyWaivers(agentsFirst.flatMap(checkOf), project.waivers);
  const fresh = [...read.judged].flatMap(([ask, judgement]) => checkOf({ ...ask, judgement }));
  traceAccount(job, asks);
  return { stored, asks, checks, fresh, reading: read.reading };
}

function once<Value>(make: () => Promise<Value>): () => Promise<Value> {
  let made: Promise<Value> | undefined;
  return () => (made ??= make());
}

function whyUnread({ run, tools, models, revision }: Job, { deliverables }: Work, { files }: Basis): string | null {
  if (run.purpose === "choose") return `${UNASKED.problem} ${UNASKED.fix}`;
  if (!tools.settings.reading) return "The reading is turned off, so no model has judged it.";
  if (!models.has("strong")) return "No model is set to judge it.";
  if (files.length === 0 || deliverables.length === 0) return "There is no work to judge.";
  if (deliverables.some(({ checks }) => checks.some(isMachineFault))) return "The work could not be checked.";
  // A waiver that changes no file is no occasion to pay for a reading.
  const { outcome, snapshot } = revision;
  if (run.purpose !== "waive" || outcome?.snapshot !== snapshot) return null;
  return outcome.asks?.find(({ state }) => state === "not-judged")?.reason ?? "Check again to have it judged.";
}

type Read = { reading: Review | null; judged: Map<StoredAsk, Judgement> };

/** New work is always read. Other work is read only for the sake of its open asks. */
async function readIfDue(
  job: Job,
  work: Work,
  parts: () => Promise<WorkPart[]>,
  { open, excused }: Asked,
  basis: Basis,
): Promise<Read & { whyUnjudged: string }> {
  const unread = (whyUnjudged: string) => ({ reading: null, judged: new Map(), whyUnjudged });
  const obstacle = whyUnread(job, work, basis);
  const isNewWork = job.run.purpose === "work" && job.run.sentBack === 0;
  if (obstacle || (!isNewWork && open.length === 0)) return unread(obstacle ?? "");
  try {
    const judges = await handlesAsks(job);
    const whyUnjudged = judges ? "The model gave no verdict on it." : "The model is too small to judge it.";
    if (!judges && !isNewWork) return unread(whyUnjudged);
    return {
      ...(await readAndJudge(job, work, await parts(), { open: judges ? open : [], excused }, basis)),
      whyUnjudged,
    };
  } catch (error) {
    job.signal.throwIfAborted();
    job.trace({ kind: "review", message: `There is no reading. ${messageOf(error)}` });
    return unread(`The work could not be read. ${messageOf(error)}`);
  }
}

async function readAndJudge(job: Job, work: Work, parts: WorkPart[], asks: Asked, basis: Basis): Promise<Read> {
  const changeAsked = asks.open.find(({ isChange }) => isChange)?.revision;
  const changes = changeAsked ? [await changesSince(job, changeAsked, work.files, parts)] : [];
  const shown = [...parts, measurementsOf(work.paths, work.deliverables), ...changes];
  const { reading, opinions } = await readWork(job, shown, asks);
  // A diff also holds what is no longer in the work.
  const [inWork, inChanges] = [passagesIn(parts), passagesIn(changes)];
  const judged = new Map<StoredAsk, Judgement>();
  for (const ask of asks.open) {
    const opinion = opinions.find(({ id }) => id === ask.id);
    const find = (quote: string) => inWork(quote) ?? (ask.isChange ? inChanges(quote) : null);
    if (opinion) judged.set(ask, judgementOf(opinion, find, targetOf(ask, work, opinion.file), basis));
  }
  return { reading, judged };
}

/** The deliverable that answers for an ask: the one that is named, else the last. */
function targetOf({ about, clauses }: StoredAsk, { deliverables }: Work, file?: string | null): string {
  const results = deliverables.flatMap(({ checks }) => checks);
  const named = [about, file, clauses?.path]
    .map((path) => results.find(({ target, files }) => target === path || files.some((each) => each.path === path)))
    .find(Boolean);
  return (named ?? results.findLast(({ target }) => !isResearchNote(target)) ?? results.at(-1))?.target ?? ".";
}

function traceAccount({ trace }: Job, asks: Ask[]): void {
  if (asks.length === 0) return;
  const detail = asks.map(({ id, state, text, reason }) => `${state}  ${id}  ${text}${reason ? `\n  ${reason}` : ""}`);
  const failed = asks.some(({ state }) => state === "unmet");
  trace({ kind: "check", message: `${asksInWords(asks)}.`, failed, detail: detail.join("\n") });
}
