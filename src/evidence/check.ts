import type { KnownAsk } from "../core/ask.ts";
import type { CheckResult, FileHash, Finding } from "../core/check.ts";
import type { Contract } from "../core/contract.ts";
import { type Advice, joinAdvice } from "../core/errors.ts";
import type { HouseStyle } from "../core/house-style.ts";
import type { Grants } from "../core/requests.ts";
import type { Settings } from "../core/settings.ts";
import type { Approve } from "../core/signal.ts";
import type { FileHashes } from "../core/snapshot.ts";
import type { Trace } from "../core/trace.ts";
import type { Host } from "../host/host.ts";
import type { SourceStore } from "../sources/source-store.ts";
import type { Records } from "../store/records.ts";
import type { Workspace } from "../store/workspace.ts";

/** What checks may use, whoever asks: a run, `check` or `verify`. It holds no model. */
export type CheckTools = HouseStyle & {
  /** Where screenshots, renderings and builds are kept. */
  records: Records;
  settings: Settings;
  host: Host;
  /** The user's own words: the brief and every follow-up. Empty when there are none. */
  brief: string;
  grants: Grants;
  approve: Approve;
  trace: Trace;
  signal: AbortSignal;
};

export type CheckContext<Of extends Contract = Contract> = CheckTools & {
  contract: Of;
  /** A throwaway copy of `files`. */
  workspace: Workspace;
  files: FileHashes;
  /** The paths that the contract's task wrote. */
  written: string[];
  sources: SourceStore;
  /** All that was ever asked of these files. */
  asks: KnownAsk[];
  run: { projectId: string; revision: number; runId: string };
};

type Inspection =
  Finding[] | ({ findings: Finding[] } & Pick<CheckResult, "measured" | "found" | "repairable" | "pictures">) | NotRun;

/** `optional` is for a question that no machine could answer, and that therefore says nothing against the work. */
export type NotRun = { notRun: string; notRunOnPage?: string; optional?: true };

/** A check that could not run, with what to do about it. */
export function notRunBecause(...causes: (Advice & { problem: string })[]): NotRun {
  const { fix, fixOnPage } = joinAdvice(...causes.flatMap((cause) => [cause.problem, cause]));
  return { notRun: fix, notRunOnPage: fixOnPage };
}

export type Check<Subject> = {
  id: string;
  claim: string | ((subject: Subject) => string);
  /** "fact" unless said. */
  basis?: CheckResult["basis"];
  /** True unless said. A check that is not required is a warning. */
  required?: boolean;
  /** Whether there is anything to judge, such as a clause of the contract. A check that does not apply is not listed. */
  applies?(subject: Subject): boolean | Promise<boolean>;
  inspect(subject: Subject): Inspection | Promise<Inspection>;
};

export function defineCheck<Subject>(check: Check<Subject>): Check<Subject> {
  return check;
}

/** Runs every check that applies, also after one has failed, and binds each result to the bytes that it judged. */
export async function runChecks<Subject>(
  checks: readonly Check<Subject>[],
  subject: Subject,
  judged: { target: string; files: FileHash[] },
): Promise<CheckResult[]> {
  const results: CheckResult[] = [];
  for (const { id, claim, basis = "fact", required = true, applies, inspect } of checks) {
    if (applies && !(await applies(subject))) continue;
    const about = { id, claim: typeof claim === "string" ? claim : claim(subject), basis, required, ...judged };
    const inspection = await inspect(subject);
    const outcome = Array.isArray(inspection) ? { findings: inspection } : inspection;
    if ("notRun" in outcome) {
      const { notRun: reason, notRunOnPage: reasonOnPage, optional } = outcome;
      const why = { reason, ...(reasonOnPage && { reasonOnPage }) };
      results.push({ ...about, required: required && !optional, state: "not-run", ...why, findings: [] });
    } else results.push({ ...about, state: outcome.findings.length > 0 ? "failed" : "passed", ...outcome });
  }
  return results;
}

/** The hashes of those paths that exist. */
export function hashesOf(files: FileHashes, paths: Iterable<string> = files.keys()): FileHash[] {
  return [...paths].flatMap((path) => {
    const sha256 = files.get(path);
    return sha256 ? [{ path, sha256 }] : [];
  });
}
