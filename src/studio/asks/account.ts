import type { Ask } from "../../core/ask.ts";
import type { CheckResult } from "../../core/check.ts";
import { blocks } from "../../core/standing.ts";
import type { Judgement, StoredAsk, StoredWaiver } from "../../store/schema.ts";
import { named } from "./list.ts";
import { bearingsOn, type Checked } from "./proofs.ts";

type Findings = { deliverables: Checked[]; waivers: StoredWaiver[] };

export const isWaived = ({ id, declined }: StoredAsk, waivers: StoredWaiver[]) =>
  declined !== undefined || waivers.some(({ check }) => check === id);

/** Whether an agent said that it could not be done. */
export const isGap = (judgement: Judgement | undefined) => judgement?.verdict === "unmet" && judgement.byAgent === true;

const OUTDATED = "That was before the last change, and no model has judged it since.";

function reasonOf(judgement: Judgement): string {
  return judgement.verdict === "unmet" && judgement.outdatedBy ? `${judgement.reason} ${OUTDATED}` : judgement.reason;
}

export function pendingAsk({ id, text, quote, revision, byCodeAlone }: StoredAsk): Ask {
  return {
    id,
    text,
    quote,
    revision,
    state: "pending",
    basis: byCodeAlone ? "fact" : "opinion",
    checks: [],
    evidence: [],
  };
}

/** What code makes of an ask. It is `pending` where that leaves something for a model to judge. */
function byCode(ask: StoredAsk, { deliverables, waivers }: Findings): Ask & { passes: boolean } {
  const { bearings, isComplete } = bearingsOn(ask, deliverables);
  const checks = bearings.map(({ check: { id, target } }) => ({ id, target }));
  const open = { ...pendingAsk(ask), checks, passes: false };
  const against = bearings.filter(
    ({ check, findings }) => check.required && (findings.length > 0 || check.state === "not-run"),
  );
  const first = against.find(({ check }) => blocks(check)) ?? against[0];
  if (first) {
    const reason = first.findings[0]?.problem ?? first.check.reason;
    const evidence = first.findings.flatMap(({ at, problem }) => (at ? [{ at, text: problem }] : [])).slice(0, 1);
    return { ...open, state: blocks(first.check) ? "unmet" : "waived", basis: "fact", reason, evidence };
  }
  if (isWaived(ask, waivers)) return { ...open, state: "waived", reason: ask.declined ?? ask.judgement?.reason };
  if (!isComplete) return { ...open, basis: "opinion" };
  const evidence = bearings.flatMap((bearing) => bearing.evidence);
  return { ...open, state: ask.byCodeAlone ? "proved" : "pending", evidence, passes: true };
}

export const needsJudging = (ask: StoredAsk, findings: Findings) => byCode(ask, findings).state === "pending";

/** What became of an ask. `whyUnjudged` is for one on which no model has spoken. */
export function accountFor(ask: StoredAsk, findings: Findings, whyUnjudged: string): Ask {
  const { passes, ...coded } = byCode(ask, findings);
  const { judgement } = ask;
  const standsAsCheck = judgement?.verdict === "unmet" ? [{ id: ask.id, target: judgement.target }] : [];
  const checks = [...standsAsCheck, ...coded.checks];
  if (judgement && isGap(judgement)) {
    const state = isWaived(ask, findings.waivers) && coded.state !== "unmet" ? "waived" : "unmet";
    return { ...coded, state, basis: "opinion", cannot: true, reason: reasonOf(judgement), checks, evidence: [] };
  }
  if (coded.state !== "pending") return { ...coded, checks };
  if (judgement?.verdict === "unmet")
    return { ...coded, state: "unmet", reason: reasonOf(judgement), checks, evidence: judgement.evidence };
  // The contract itself says that this check proves it. A model may object to that, but need not agree.
  if (passes && !ask.clauses) return { ...coded, state: "proved", basis: "fact" };
  if (judgement?.verdict === "met") return { ...coded, state: "met", evidence: judgement.evidence };
  return { ...coded, state: "not-judged", reason: judgement?.reason ?? whyUnjudged };
}

/** An unmet ask is a failed opinion, and so blocks, goes back for repair and is waived like any other. */
export function checkOf(ask: StoredAsk): CheckResult[] {
  if (ask.judgement?.verdict !== "unmet") return [];
  const { target, files, evidence, byAgent } = ask.judgement;
  const reason = reasonOf(ask.judgement);
  const finding = {
    at: evidence[0]?.at,
    problem: byAgent ? `An agent could not do ${named(ask)}: ${reason}` : `${named(ask)} is not met. ${reason}`,
    fix: "Change the work so that it does this.",
  };
  const about = { id: ask.id, target, claim: ask.text, files };
  return [{ ...about, state: "failed", basis: "opinion", required: true, findings: [finding] }];
}
