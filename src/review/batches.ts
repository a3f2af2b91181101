import { z } from "zod";
import { messageOf } from "../core/errors.ts";
import type { Models } from "../model/models.ts";
import type { Records } from "../store/records.ts";
import type { Evidence } from "./evidence.ts";
import type { Recipes } from "./passages.ts";
import { JUDGE_SYSTEM } from "./prompts.ts";
import { questionOf } from "./question.ts";
import { findQuote, type Quoted } from "./quoted.ts";

export const TIER = "standard";
const CLAIMS_A_CALL = 20;
const CALLS_AT_ONCE = 4;
const BYTES_A_CALL = 60_000;

/** The bytes that a prompt may have. Half the window is left for the answer, and a token holds about three bytes. */
export function roomIn(window: number, system: string): number {
  return Math.min(window * 1.5, BYTES_A_CALL) - system.length;
}

const VerdictSchema = z.object({
  claim: z.int(),
  reason: z.string().optional(),
  quote: z.string().optional(),
  verdict: z.enum(["supported", "partly", "unsupported", "contradicted"]),
});
const AnswerSchema = z.object({ verdicts: z.array(VerdictSchema) });
type Verdict = z.infer<typeof VerdictSchema>;

/** "contradicted" always has `quoted`, which code found in the source. A small model's word vouches for nothing. */
export type Opinion = Pick<Verdict, "verdict" | "reason"> & { quoted?: Quoted[]; bySmallModel?: true; runId?: string };

/** An assertion's evidence, and the opinion that is kept in `record` once there is one. */
export type Case = { evidence: Evidence; record: string; opinion?: Opinion };

/** `room` is the bytes that one prompt may have. `failures` gathers why cases got no opinion. */
export type Session = {
  models: Models;
  records: Records;
  signal: AbortSignal;
  runId?: string;
  recipes: Recipes;
  room: number;
  isSmall: boolean;
  failures: string[];
};

const promptOf = (batch: Case[], { recipes }: Session) =>
  questionOf(
    batch.map(({ evidence }) => evidence),
    recipes,
  );

export function fits(batch: Case[], session: Session): boolean {
  return batch.length <= CLAIMS_A_CALL && Buffer.byteLength(promptOf(batch, session)) <= session.room;
}

/** Gives the cases their opinions, in as few calls as fit. It gives up once every call of a round has failed. */
export async function askInBatches(cases: Case[], session: Session): Promise<void> {
  const batches: Case[][] = [];
  for (const each of cases) {
    const last = batches.at(-1);
    const { line } = each.evidence.assertion;
    if (last && fits([...last, each], session)) last.push(each);
    else if (fits([each], session)) batches.push([each]);
    else session.failures.push(`The claim on line ${line} and its places do not fit the model's window.`);
  }
  for (let first = 0; first < batches.length; first += CALLS_AT_ONCE) {
    const results = await Promise.allSettled(
      batches.slice(first, first + CALLS_AT_ONCE).map((batch) => ask(batch, session)),
    );
    session.signal.throwIfAborted();
    const failures = results.flatMap((result) => (result.status === "rejected" ? messageOf(result.reason) : []));
    session.failures.push(...failures);
    if (failures.length === results.length) return;
  }
}

async function ask(batch: Case[], session: Session): Promise<void> {
  const { models, records } = session;
  const prompt = promptOf(batch, session);
  const { verdicts } = await models.structured({
    tier: TIER,
    name: "claims",
    system: JUDGE_SYSTEM,
    prompt,
    schema: AnswerSchema,
  });
  for (const verdict of verdicts) {
    const each = batch[verdict.claim - 1];
    if (!each) continue;
    each.opinion = opinionOf(verdict, each.evidence, session);
    await records.writeJson(each.record, each.opinion);
  }
}

function opinionOf(
  { verdict, reason, quote = "" }: Verdict,
  evidence: Evidence,
  { isSmall, recipes, runId }: Session,
): Opinion {
  const quoted = verdict === "contradicted" && !isSmall && findQuote(quote, evidence, recipes);
  if (quoted) return { verdict, reason, quoted, runId };
  return {
    verdict: verdict === "contradicted" ? "unsupported" : verdict,
    reason,
    ...(isSmall && { bySmallModel: true }),
  };
}
