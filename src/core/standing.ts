import type { CheckResult } from "./check.ts";
import { markedPath } from "./paths.ts";
import type { Deliverable, ProjectStatus } from "./project.ts";
import { plural } from "./words.ts";

/** How one check counts. Only a required check can have `failed`; any other gives a `warning`. */
export type Result = "passed" | "failed" | "not-run" | "warning" | "waived";

export function resultOf({ state, required, waived }: CheckResult): Result {
  if (waived) return "waived";
  return state === "failed" && !required ? "warning" : state;
}

export function blocks(check: CheckResult): boolean {
  return check.required && check.state !== "passed" && !check.waived;
}

/** Why the work is not accepted. Checks that did not run are left out when one failed, since that is usually why. */
export function causesAmong(checks: CheckResult[]): CheckResult[] {
  const blocking = checks.filter(blocks);
  const failed = blocking.filter(({ state }) => state === "failed");
  return failed.length > 0 ? failed : blocking;
}

/** What blocks the work, then warnings and waivers, then what passed, then what was optional and did not run. */
export function failuresFirst(checks: CheckResult[]): CheckResult[] {
  const rank = (check: CheckResult) =>
    (blocks(check) ? 0 : 3) + ["failed", "passed", "not-run"].indexOf(check.waived ? "failed" : check.state);
  return checks.toSorted((one, other) => rank(one) - rank(other));
}

const RESULTS: Result[] = ["passed", "failed", "not-run", "warning", "waived"];

/** An opinion proves nothing, so it never "passes". */
const WORDS: Record<CheckResult["basis"], Record<Result, string>> = {
  fact: { passed: "passed", failed: "failed", "not-run": "not run", warning: "warning", waived: "waived" },
  opinion: { passed: "in favour", failed: "against", "not-run": "not run", warning: "warning", waived: "waived" },
  hint: {
    passed: "nothing found",
    failed: "worth a look",
    "not-run": "not run",
    warning: "worth a look",
    waived: "waived",
  },
};

/** "Passed", "Not run", "In favour" */
export function resultInWords(check: CheckResult): string {
  return WORDS[check.basis][resultOf(check)].replace(/^./, (first) => first.toUpperCase());
}

/** Where a count says "checks", it means those of fact. Opinions are counted apart. */
export type Tally = Record<"facts" | "opinions", Record<Result | "total", number>>;

export function tallyOf(checks: CheckResult[]): Tally {
  const count = (basis: CheckResult["basis"]) => {
    const counts = { total: 0, passed: 0, failed: 0, "not-run": 0, warning: 0, waived: 0 };
    for (const check of checks.filter((each) => each.basis === basis)) {
      counts.total++;
      counts[resultOf(check)]++;
    }
    return counts;
  };
  return { facts: count("fact"), opinions: count("opinion") };
}

function factsInWords({ facts }: Tally, results: Result[]): string[] {
  return results
    .filter((result) => facts[result] > 0)
    .map((result) =>
      result === "warning" ? plural(facts.warning, "warning") : `${facts[result]} ${WORDS.fact[result]}`,
    );
}

function opinionsInWords({ opinions }: Tally, results: Result[]): string[] {
  const wordFor = (result: Result) => (result === "warning" ? "with a warning" : WORDS.opinion[result]);
  return results
    .filter((result) => opinions[result] > 0)
    .map((result) => `${plural(opinions[result], "opinion")} ${wordFor(result)}`);
}

/** "5 of 7 checks passed, 1 failed, 1 waived; 1 opinion in favour". Empty when nothing was checked. */
export function tallyInWords(checks: CheckResult[]): string {
  const tally = tallyOf(checks);
  const { passed, total } = tally.facts;
  const facts = total > 0 ? [`${passed} of ${plural(total, "check")} passed`] : [];
  const hints = checks.flatMap(({ basis, waived, findings }) => (basis === "hint" && !waived ? findings : [])).length;
  return [
    [...facts, ...factsInWords(tally, RESULTS.slice(1))],
    opinionsInWords(tally, RESULTS),
    hints > 0 ? [plural(hints, "hint")] : [],
  ]
    .filter((parts) => parts.length > 0)
    .map((parts) => parts.join(", "))
    .join("; ");
}

/** The same tally, short enough to follow a status: "Done · 6 of 7 checks, 1 waived", "Failed · 2 of 9 checks". */
export function tallyInBrief(checks: CheckResult[]): string {
  const tally = tallyOf(checks);
  const ofChecks = (count: number) => `${count} of ${plural(tally.facts.total, "check")}`;
  const causes = tallyOf(causesAmong(checks));
  const objections = opinionsInWords(causes, RESULTS);
  if (causes.facts.failed > 0) return [ofChecks(causes.facts.failed), ...objections].join(", ");
  if (causes.facts.total > 0) return [`${ofChecks(tally.facts["not-run"])} not run`, ...objections].join(", ");
  if (objections.length > 0) return objections.join(", ");
  const rest = [...factsInWords(tally, ["not-run", "warning", "waived"]), ...opinionsInWords(tally, ["waived"])];
  return [ofChecks(tally.facts.passed), ...rest].join(", ");
}

/** A file that is accepted only once these checks have run on it, whatever its revision's standing. */
export type Gate = { path: string; checks: string[] };

export function passesGate({ path, checks: needed }: Gate, checks: CheckResult[]): boolean {
  const own = checks.filter(({ target }) => target === path);
  return !own.some(blocks) && needed.every((id) => own.some((check) => check.id === id));
}

type Judged = Pick<Deliverable, "targets" | "status">;

/** A revision as it was last judged. A Project and a Receipt both fit. */
export type JudgedRevision = {
  status: ProjectStatus;
  deliverables: Judged[];
  checks: CheckResult[];
  /** A Project's status is its last run's, which may be a recheck that was cut short. */
  accepted?: boolean;
};

export type Standing = {
  accepted: boolean;
  /** "Accepted", "Not accepted" or "1 of 2 accepted" */
  inWords: string;
  acceptedDeliverables: number;
  statusOf(deliverable: Judged): Deliverable["status"];
  /** Whether a file is work that was not accepted. */
  isDraft(path: string): boolean;
  /** Whether it is a draft because it has not passed its gate. */
  isHeld(path: string): boolean;
};

/**
 * Whether a revision, and each file of it, is accepted. It depends on that revision alone, so neither a later one nor
 * an edit in the working copy changes it.
 */
export function standingOf(judged: JudgedRevision, gates: Gate[] = []): Standing {
  const { status, deliverables, checks, accepted = status === "done" } = judged;
  const checksOf = ({ targets }: Judged) => checks.filter(({ target }) => targets.includes(target));
  const holds = (deliverable: Judged) => deliverable.status === "accepted" && !checksOf(deliverable).some(blocks);

  const judgedPaths = new Map(deliverables.map((each) => [each, pathsJudgedBy(checksOf(each))]));

  // A rejected deck does not take an accepted report down with it. A failure that is no deliverable's takes them all.
  const rejected = deliverables.filter((each) => !holds(each));
  const isOfRejected = ({ target, files }: CheckResult) =>
    rejected.some(
      (each) => each.targets.includes(target) || files.some(({ path }) => judgedPaths.get(each)?.has(path)),
    );
  const failedInPart = rejected.length > 0 && checks.filter(blocks).every(isOfRejected);
  const stands = (deliverable: Judged) => accepted || (failedInPart && holds(deliverable));

  function ownersOf(path: string): Judged[] {
    const named = deliverables.filter(({ targets }) => targets.includes(path));
    return named.length > 0 ? named : deliverables.filter((each) => judgedPaths.get(each)?.has(path));
  }

  const held = new Set(gates.filter((gate) => !passesGate(gate, checks)).map(({ path }) => path));
  const acceptedDeliverables = deliverables.filter(stands).length;
  const inPart = acceptedDeliverables > 0 && `${acceptedDeliverables} of ${deliverables.length} accepted`;
  return {
    accepted,
    inWords: accepted ? "Accepted" : inPart || "Not accepted",
    acceptedDeliverables,
    statusOf: (each) => (stands(each) ? "accepted" : each.status === "pending" ? "pending" : "rejected"),
    isHeld: (path) => held.has(path),
    isDraft(path) {
      if (held.has(path)) return true;
      const owners = ownersOf(path);
      return !accepted && !(owners.length > 0 && owners.every(stands));
    },
  };
}

function pathsJudgedBy(checks: CheckResult[]): Set<string> {
  return new Set(checks.flatMap(({ files }) => files.map(({ path }) => path)));
}

/** The name under which work leaves: `post.md`, or for a draft `post.DRAFT.md`. */
export function downloadName(name: string, draft: boolean | undefined): string {
  return draft ? markedPath(name, "DRAFT") : name;
}
