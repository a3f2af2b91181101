import type { Gap } from "../../agent/skill.ts";
import type { CheckResult } from "../../core/check.ts";
import type { FileHashes } from "../../core/snapshot.ts";
import type { TaskRow } from "../../store/schema.ts";
import { checkOf, isGap, isWaived } from "../asks/account.ts";
import { askMeantBy } from "../asks/gaps.ts";
import { failingOnlyFor } from "../asks/proofs.ts";
import type { Job } from "../jobs/job.ts";
import type { Round } from "./inspect-draft.ts";

/** What an agent has said it cannot do is not sent back to it, and does not hold up later tasks. It blocks at the end. */
export function withoutGaps({ revision: { asks }, project }: Job, { step }: TaskRow, round: Round, gaps: Gap[]): Round {
  if (!step.contract || !round.judged) return round;
  const givenUp = [
    ...asks.filter(({ cannot }) => cannot),
    ...gaps.flatMap((gap) => askMeantBy(gap, asks, project.waivers) ?? []),
  ];
  const excused = failingOnlyFor(givenUp, [{ contract: step.contract, checks: round.judged.checks }]);
  const isExcused = (check: CheckResult) =>
    excused.includes(check) || (gaps.length > 0 && check.id === "revision.changed");
  return { ...round, checks: round.checks.filter((check) => !isExcused(check)) };
}

/**
 * The asks that were found unmet in this task's deliverable. Where that has changed since, a model's finding may be
 * mended already, and is left to the judge. A gap is always put to the agent, which can then repeat it.
 */
export function unmetAsksFor({ revision, project }: Job, { judged }: Round, files: FileHashes): CheckResult[] {
  const own = judged?.checks ?? [];
  const paths = new Set(own.flatMap((check) => check.files.map(({ path }) => path)));
  const isCurrent = (check: CheckResult) =>
    check.files.every(({ path, sha256 }) => !paths.has(path) || files.get(path) === sha256);
  return revision.asks
    .filter((ask) => !ask.cannot && !isWaived(ask, project.waivers))
    .flatMap((ask) => checkOf(ask).filter((check) => isGap(ask.judgement) || isCurrent(check)))
    .filter(({ target }) => own.some((check) => check.target === target));
}
