import type { FileHash } from "../../core/check.ts";
import { sha256 } from "../../store/hash.ts";
import type { Judgement, StoredAsk } from "../../store/schema.ts";
import type { FindPassage, Located } from "./passages.ts";
import type { Opinion } from "./reading.ts";

const MAX_EVIDENCE = 3;
const UNFOUNDED = "A model called it met, but code did not find the evidence that it gave.";

/** The work that is being judged. */
export type Basis = { files: FileHash[]; hash: string };

export const basisOf = (files: FileHash[]): Basis => ({ files, hash: sha256(JSON.stringify(files)) });

const evidenceOf = (found: Located[]) => found.map(({ section, ...evidence }) => evidence);

export function judgementOfAgent(reason: string, target: string, { files, hash }: Basis): Judgement {
  return { verdict: "unmet", byAgent: true, reason, evidence: [], basis: hash, target, files };
}

/** A model's "met" counts only with evidence that is really in the work. */
export function judgementOf(opinion: Opinion, find: FindPassage, target: string, { files, hash }: Basis): Judgement {
  const { verdict, reason, evidence: quotes, local } = opinion;
  const found = quotes.flatMap((quote) => find(quote) ?? []).slice(0, MAX_EVIDENCE);
  const said = { reason, evidence: evidenceOf(found), basis: hash };
  if (verdict === "unmet") return { ...said, verdict, target, files };
  if (verdict === "unknown") return { ...said, verdict };
  if (found.length === 0) return { ...said, verdict: "unknown", reason: UNFOUNDED };
  const isLocal = local && found.length === quotes.length;
  return { ...said, verdict, ...(isLocal && { sections: found.map(({ section }) => section) }) };
}

/** An ask's earlier judgement, if what it rests on has not changed. */
export async function stillHolding(
  { judgement, isChange, isRest, revision: asked }: StoredAsk,
  { hash }: Basis,
  revision: number,
  passages: () => Promise<FindPassage>,
): Promise<Judgement | undefined> {
  if (judgement?.basis === hash)
    return judgement.verdict === "unmet" ? { ...judgement, outdatedBy: undefined } : judgement;
  // A change was made once and for all: later follow-ups may well undo it.
  const wasMade = isChange && !isRest && asked < revision;
  if (judgement?.verdict !== "met" || !(wasMade || judgement.sections)) return undefined;
  const find = await passages();
  const found = judgement.evidence.flatMap(({ text }) => find(text) ?? []);
  if (found.length > 0 && found.map(({ section }) => section).join() === judgement.sections?.join())
    return { ...judgement, basis: hash, evidence: evidenceOf(found) };
  const evidence = found.length > 0 ? evidenceOf(found) : judgement.evidence.map(({ text }) => ({ at: {}, text }));
  return wasMade ? { ...judgement, basis: hash, evidence } : undefined;
}

/**
 * What a model said of an ask outlasts the user's choice among other asks' changes, if its evidence is still there.
 * It keeps its basis, so the next run that may ask a model judges it anew.
 */
export async function outlastingChoice(
  { judgement }: StoredAsk,
  passages: () => Promise<FindPassage>,
): Promise<Judgement | undefined> {
  if (judgement?.verdict !== "met") return undefined;
  const find = await passages();
  const found = judgement.evidence.flatMap(({ text }) => find(text) ?? []);
  return found.length > 0 ? { ...judgement, evidence: evidenceOf(found) } : undefined;
}

/**
 * Changing the files does not clear an unmet ask: only a new verdict does. An agent's word is the exception, since
 * agents who have changed the work were told of it and could have repeated it.
 */
export function untilJudgedAgain({ judgement }: StoredAsk, { hash }: Basis, isWorkRun: boolean): Judgement | undefined {
  if (judgement?.verdict !== "unmet") return undefined;
  const agentsChangedIt = isWorkRun && judgement.outdatedBy !== hash;
  return judgement.byAgent && agentsChangedIt ? undefined : { ...judgement, evidence: [], outdatedBy: hash };
}
