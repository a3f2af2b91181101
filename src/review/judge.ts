import { z } from "zod";
import { messageOf } from "../core/errors.ts";
import type { Recipe } from "../core/recipe.ts";
import type { Models } from "../model/models.ts";
import { isSmallWindow } from "../model/tokens.ts";
import { recipeOf, type Stores } from "../sources/computed/recipes.ts";
import type { SourceText } from "../sources/source-text.ts";
import { sha256 } from "../store/hash.ts";
import type { Assertion } from "./assertions.ts";
import { type Evidence, evidenceFor, holdersBehind } from "./evidence.ts";
import type { Recipes } from "./passages.ts";
import { JUDGE_SYSTEM } from "./prompts.ts";
import { questionOf } from "./question.ts";
import { findQuote, type Quoted } from "./quoted.ts";

const TIER = "standard";
const CLAIMS_A_CALL = 20;
const CALLS_AT_ONCE = 4;
const BYTES_A_CALL = 60_000;
/** A source or table of up to this size is shown whole. */
const BYTES_A_CLAIM = 12_000;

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

/** One opinion for each assertion, in order. `failure` says why some have none. */
export type Judgement = { opinions: (Opinion | undefined)[]; failure: string };

/** A contradiction that another run reached is put to the model again, since it stands in the user's way. */
export type JudgeTools = Stores & { models: Models; signal: AbortSignal; run?: { runId: string } };

type Case = { evidence: Evidence; record: string; opinion?: Opinion };
type Hearing = JudgeTools & { recipes: Recipes; room: number; isSmall: boolean; failures: string[] };

/** Has a model judge each assertion against its places. It throws only when it is stopped. */
export async function judgeAssertions(assertions: Assertion[], tools: JudgeTools): Promise<Judgement> {
  const window = await tools.models.window(TIER).catch(() => Infinity);
  // Half the window is left for the answer, and a token holds about three bytes in any script.
  const room = Math.min(window * 1.5, BYTES_A_CALL) - JUDGE_SYSTEM.length;
  const recipes = await recipesFor(assertions, tools);
  const hearing: Hearing = { ...tools, recipes, room, isSmall: isSmallWindow(window), failures: [] };

  // Opinions are kept by what was judged, so that after a repair only what changed is paid for. The model has no part
  // in the name: a contradiction must not vanish with a change of settings.
  const cases: Case[] = [];
  for (const assertion of assertions) {
    const usual = evidenceFor(assertion, BYTES_A_CLAIM);
    const record = `opinions/${sha256(questionOf([usual], recipes)).slice(0, 24)}.json`;
    const opinion = (await tools.records.readJson<Opinion>(record)) ?? undefined;
    cases.push({ evidence: fitted(usual, BYTES_A_CLAIM, hearing), record, opinion });
  }
  const open = cases.filter(({ opinion }) => isOpen(opinion, hearing));
  await hear(open, hearing);

  // What seems to be missing from a long source may be in the part that was left out.
  const widened = open.filter((each) => {
    const { opinion, evidence } = each;
    if (!evidence.isCut || room <= BYTES_A_CLAIM || !opinion || opinion.quoted || opinion.verdict === "supported")
      return false;
    each.evidence = fitted(evidenceFor(evidence.assertion, room), room, hearing);
    return each.evidence.shown.size > evidence.shown.size;
  });
  if (hearing.failures.length === 0) await hear(widened, hearing);
  return {
    opinions: cases.map(({ opinion }) => opinion),
    failure: hearing.failures[0] ?? "The model gave no verdict on them.",
  };
}

function isOpen(opinion: Opinion | undefined, { isSmall, run }: Hearing): boolean {
  if (!opinion) return true;
  return !isSmall && (opinion.bySmallModel || (opinion.verdict === "contradicted" && opinion.runId !== run?.runId));
}

async function recipesFor(assertions: Assertion[], stores: Stores): Promise<Recipes> {
  const recipes = new Map<SourceText, Recipe | null>();
  for (const { cites, figures } of assertions) {
    const behind = figures.flatMap(({ origin }) => holdersBehind(origin)).map(({ text }) => text);
    for (const { whole } of [...cites, ...behind])
      if (!recipes.has(whole)) recipes.set(whole, await recipeOf(whole.source, stores));
  }
  return recipes;
}

function fits(batch: Evidence[], { recipes, room }: Hearing): boolean {
  return batch.length <= CLAIMS_A_CALL && Buffer.byteLength(questionOf(batch, recipes)) <= room;
}

/** With less around the exact places, until the window holds it. */
function fitted(evidence: Evidence, budget: number, hearing: Hearing): Evidence {
  if (budget < 1 || fits([evidence], hearing)) return evidence;
  const less = budget > 200 ? Math.min(budget * 0.7, hearing.room) : 0;
  return fitted(evidenceFor(evidence.assertion, less), less, hearing);
}

async function hear(cases: Case[], hearing: Hearing): Promise<void> {
  const batches: Case[][] = [];
  for (const each of cases) {
    const last = batches.at(-1);
    if (
      last &&
      fits(
        [...last, each].map(({ evidence }) => evidence),
        hearing,
      )
    )
      last.push(each);
    else if (fits([each.evidence], hearing)) batches.push([each]);
    else
      hearing.failures.push(
        `The claim on line ${each.evidence.assertion.line} and its places do not fit the model's window.`,
      );
  }
  for (let first = 0; first < batches.length; first += CALLS_AT_ONCE) {
    const results = await Promise.allSettled(
      batches.slice(first, first + CALLS_AT_ONCE).map((batch) => ask(batch, hearing)),
    );
    hearing.signal.throwIfAborted();
    const failures = results.flatMap((result) => (result.status === "rejected" ? messageOf(result.reason) : []));
    hearing.failures.push(...failures);
    if (failures.length === results.length) return;
  }
}

async function ask(batch: Case[], hearing: Hearing): Promise<void> {
  const { models, records, recipes } = hearing;
  const prompt = questionOf(
    batch.map(({ evidence }) => evidence),
    recipes,
  );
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
    each.opinion = opinionOf(verdict, each.evidence, hearing);
    await records.writeJson(each.record, each.opinion);
  }
}

function opinionOf(
  { verdict, reason, quote = "" }: Verdict,
  evidence: Evidence,
  { isSmall, recipes, run }: Hearing,
): Opinion {
  const quoted = verdict === "contradicted" && !isSmall && findQuote(quote, evidence, recipes);
  if (quoted) return { verdict, reason, quoted, runId: run?.runId };
  return {
    verdict: verdict === "contradicted" ? "unsupported" : verdict,
    reason,
    ...(isSmall && { bySmallModel: true }),
  };
}
