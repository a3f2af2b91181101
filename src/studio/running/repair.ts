import { findingsInWords } from "../../agent/findings.ts";
import type { CheckResult } from "../../core/check.ts";
import { messageOf } from "../../core/errors.ts";
import { blocks } from "../../core/standing.ts";
import { listOf, plural, truncate } from "../../core/words.ts";
import { isMachineFault } from "../../evidence/verdict.ts";
import type { Job } from "../jobs/job.ts";
import { isAdvice, noteGivenAdvice, withoutGivenAdvice } from "./advice.ts";
import type { Draft } from "./draft.ts";
import { REPAIR_OPENING, UNDONE_OPENING } from "./prompts.ts";

const SHOWN_CHARACTERS = 300;

type Repairs<Round> = {
  job: Job;
  draft: Draft;
  maxRepairs: number;
  /** Checks the draft as it stands. */
  inspect(): Promise<Round>;
  /** Gives findings to the agent, and waits for it. */
  repair(findings: string, failures: CheckResult[]): Promise<void>;
};

const identity = ({ id, target }: CheckResult) => `${id} ${target}`;

function fingerprint(checks: CheckResult[]): string {
  return JSON.stringify(checks.map((check) => [identity(check), check.findings.map(({ problem }) => problem)]));
}

/** Opinions that cannot block go back once. Warnings never do, and nothing does when the machine is at fault. */
function toMend(checks: CheckResult[], withAdvice: boolean): CheckResult[] {
  if (checks.some(isMachineFault)) return [];
  const isDue = (check: CheckResult) => withAdvice && isAdvice(check) && !check.waived;
  return checks.filter((check) => check.state === "failed" && (blocks(check) || isDue(check)));
}

/** A check that passed with no file to judge proved nothing, and so cannot be broken. */
function brokenBy(before: CheckResult[], after: CheckResult[]): CheckResult[] {
  const held = new Set(before.filter(({ state, files }) => state === "passed" && files.length > 0).map(identity));
  const wasAccepted = !before.some(blocks);
  return after.filter(
    (check) =>
      blocks(check) &&
      (wasAccepted || (check.state === "failed" && check.basis === "fact" && held.has(identity(check)))),
  );
}

/** Taking advice is optional, so a breakdown in the middle of it does not cost work that had passed. */
function keepAccepted({ signal, trace }: Job, { checks }: { checks: CheckResult[] }, error: unknown): null {
  if (signal.aborted || checks.some(blocks)) throw error;
  const message = `The repair broke off, so the work stays as it passed its checks. ${messageOf(error)}`;
  trace({ kind: "repair", failed: true, message });
  return null;
}

/** Checks, and has findings repaired a bounded number of times. Returns the round that the draft's files belong to. */
export async function checkAndRepair<Round extends { checks: CheckResult[] }>({
  job,
  draft,
  maxRepairs,
  inspect,
  repair,
}: Repairs<Round>): Promise<Round> {
  const seen = new Set<string>();
  const isNew = (failures: CheckResult[]) => seen.size < seen.add(fingerprint(failures)).size;
  let round = await inspect();
  let broken: CheckResult[] = [];
  let withAdvice = true;

  for (let count = 1; count <= maxRepairs; count++) {
    const failures = await withoutGivenAdvice(job.tools.records, toMend(round.checks, withAdvice));
    if (failures.length === 0) break;
    if (!isNew([...failures, ...broken])) {
      job.trace({
        kind: "repair",
        failed: true,
        message: "The same findings came back, so no further repair is tried.",
      });
      break;
    }
    const findings = findingsInWords(failures);
    const problems = failures.flatMap((check) => check.findings.map(({ problem }) => problem));
    const sent = `${plural(problems.length, "finding")} went back to the agent`;
    job.trace({
      kind: "repair",
      message: `Repair ${count} of ${maxRepairs}: ${sent}. ${truncate(problems[0] ?? "", SHOWN_CHARACTERS)}`.trim(),
      detail: findings,
    });

    const undo = draft.checkpoint();
    const opening =
      broken.length > 0 ? `${UNDONE_OPENING(findingsInWords(broken))}\n\n${REPAIR_OPENING}` : REPAIR_OPENING;
    const next = await repair(`${opening}\n\n${findings}`, failures)
      .then(inspect)
      .catch((error) => keepAccepted(job, round, error));
    if (!next) {
      await undo();
      break;
    }
    broken = brokenBy(round.checks, next.checks);
    if (broken.length === 0) {
      // Advice is spent only by a repair that is kept.
      withAdvice &&= failures.every(({ required }) => required);
      await noteGivenAdvice(job.tools.records, failures);
      round = next;
      continue;
    }
    await undo();
    const message = `The repair was undone, because it broke ${listOf(broken.map(({ id }) => id))}.`;
    job.trace({ kind: "repair", failed: true, message, detail: findingsInWords(broken) });
  }
  return round;
}
