import type { Recipe } from "../core/recipe.ts";
import type { Models } from "../model/models.ts";
import { isSmallWindow } from "../model/tokens.ts";
import { recipeOf, type Stores } from "../sources/computed/recipes.ts";
import type { SourceText } from "../sources/source-text.ts";
import { sha256 } from "../store/hash.ts";
import type { Assertion } from "./assertions.ts";
import { askInBatches, type Case, fits, type Opinion, roomIn, type Session, TIER } from "./batches.ts";
import { evidenceFor, holdersBehind } from "./evidence.ts";
import type { Recipes } from "./passages.ts";
import { JUDGE_SYSTEM } from "./prompts.ts";
import { questionOf } from "./question.ts";

export type { Opinion };

/** A source or table of up to this size is shown whole. */
const BYTES_A_CLAIM = 12_000;
/** Too little for one more line. */
const NO_ROOM = 200;

/** One opinion for each assertion, in order. `failure` says why some have none. */
export type Judgement = { opinions: (Opinion | undefined)[]; failure: string };

export type JudgeTools = Stores & { models: Models; signal: AbortSignal; run?: { runId: string } };

/** Has a model judge each assertion against its places. A model that fails leaves them without an opinion. */
export async function judgeAssertions(assertions: Assertion[], tools: JudgeTools): Promise<Judgement> {
  // With no model set, the first call says so.
  const window = await tools.models.window(TIER).catch(() => Infinity);
  const room = roomIn(window, JUDGE_SYSTEM);
  const recipes = await recipesFor(assertions, tools);
  const isSmall = isSmallWindow(window);
  const session: Session = { ...tools, runId: tools.run?.runId, recipes, room, isSmall, failures: [] };

  // Opinions are kept by what was judged, so that after a repair only what changed is paid for. The model has no part
  // in the name: a contradiction must not vanish with a change of settings.
  const cases: Case[] = [];
  for (const assertion of assertions) {
    const evidence = evidenceFor(assertion, BYTES_A_CLAIM);
    // A new version of a file has another address, and may say just the same.
    const question = questionOf([evidence], recipes).replace(/\b(?:attachment|query):[^\s"]+/g, "");
    const record = `opinions/${sha256(question).slice(0, 24)}.json`;
    cases.push({ evidence, record, opinion: (await tools.records.readJson<Opinion>(record)) ?? undefined });
  }
  const open = cases.filter(({ opinion }) => isOpen(opinion, session));
  for (const each of open) shrinkToFit(each, BYTES_A_CLAIM, session);
  await askInBatches(open, session);
  if (session.failures.length === 0) await askInBatches(widenDoubted(open, session), session);
  const [failure = "The model gave no verdict on them."] = session.failures;
  return { opinions: cases.map(({ opinion }) => opinion), failure };
}

/** A contradiction that another run reached is put to the model again, since it stands in the user's way. */
function isOpen(opinion: Opinion | undefined, { isSmall, runId }: Session): boolean {
  if (!opinion) return true;
  return !isSmall && (opinion.bySmallModel || (opinion.verdict === "contradicted" && opinion.runId !== runId));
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

/** Shows less around the exact places, until the window holds it. */
function shrinkToFit(each: Case, budget: number, session: Session): void {
  if (budget === 0 || fits([each], session)) return;
  const less = budget > NO_ROOM ? Math.max(0, Math.min(budget * 0.7, session.room)) : 0;
  each.evidence = evidenceFor(each.evidence.assertion, less);
  shrinkToFit(each, less, session);
}

/** What seems to be missing from a long source may be in the part that was left out. Returns the cases that gained. */
function widenDoubted(cases: Case[], session: Session): Case[] {
  const gained: Case[] = [];
  for (const each of session.room > BYTES_A_CLAIM ? cases : []) {
    const { opinion, evidence } = each;
    if (!evidence.isCut || !["partly", "unsupported"].includes(opinion?.verdict ?? "")) continue;
    each.evidence = evidenceFor(evidence.assertion, session.room);
    shrinkToFit(each, session.room, session);
    if (each.evidence.shown.size > evidence.shown.size) gained.push(each);
  }
  return gained;
}
