import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "kysely";
import { HandoverError } from "../../core/errors.ts";
import { formatNumber } from "../../core/words.ts";
import type { Meter, Usage } from "../../model/models.ts";
import { type Database, withProject } from "../../store/database.ts";
import { loadRevision, updateRevision, updateTask } from "../../store/rows.ts";
import type { AttemptRow, RevisionRow, RunRow } from "../../store/schema.ts";
import type { Store } from "../../store/store.ts";
import { dollars } from "../spend.ts";

const RETRY_MS = 100;

/** Opinions that are on record still count in such a run. */
export const UNASKED = {
  code: "model-not-asked",
  problem: "Taking or dropping changes asks no model.",
  fix: "Check again to have it judged.",
};

type Amount = { usd: number; tokens: number };

/** What counts towards a revision's budget. */
export function spentOn({ cost, unpricedTokens, continues }: RevisionRow) {
  return {
    cost: (cost ?? 0) + (continues?.cost ?? 0),
    unpricedTokens: unpricedTokens + (continues?.unpricedTokens ?? 0),
  };
}

/** The error for a budget that is used up, or null while some of it is left. */
export function overBudget(revision: RevisionRow, { limits }: RunRow["options"]): HandoverError | null {
  const { projectId } = revision;
  const { cost, unpricedTokens } = spentOn(revision);
  const spent = (problem: string, flag: string) => {
    const fix = `Run \`handover resume ${projectId} ${flag}\`. The work so far is kept.`;
    const fixOnPage = "Press Raise the budget, and give more than is spent. The work so far is kept.";
    return new HandoverError({ code: "over-budget", kind: "budget", problem, fix, fixOnPage });
  };
  if (cost >= limits.usd) {
    return spent(
      `${dollars(cost)} is spent, and the budget is ${dollars(limits.usd)}.`,
      `--budget ${(Math.ceil(cost * 200) / 100).toFixed(2)}`,
    );
  }
  if (unpricedTokens < limits.tokens) return null;
  return spent(
    `${formatNumber(unpricedTokens)} tokens are spent, and the budget is ${formatNumber(limits.tokens)}.`,
    `--budget-tokens ${unpricedTokens * 2}`,
  );
}

/**
 * Calls go side by side only while all their estimates fit the budget; near the cap they go one at a time.
 * So the budget is passed by one call at most. A reservation lives on the attempt's row and ends with it.
 */
export function meterFor(store: Store, attempt: AttemptRow, run: RunRow, signal: AbortSignal): Meter {
  const { projectId } = attempt;
  const { limits, strictBudget } = run.options;

  function adjust(transaction: Database, { usd, tokens }: Amount, sign: 1 | -1) {
    return transaction
      .updateTable("attempts")
      .set((row) => ({
        reservedUsd: row("reservedUsd", "+", sign * usd),
        reservedTokens: row("reservedTokens", "+", sign * tokens),
      }))
      .where("id", "=", attempt.id)
      .execute();
  }

  function tryReserve(estimate: { tokens: number; usd: number | null }): Promise<Amount | null> {
    if (run.purpose === "choose") throw new HandoverError(UNASKED);
    return withProject(store.db, projectId, async (transaction, project) => {
      const revision = await loadRevision(transaction, project, run.revision);
      const refusal = overBudget(revision, run.options);
      if (refusal) throw refusal;
      const attempts = await transaction
        .selectFrom("attempts")
        .select(["id", "reservedUsd", "reservedTokens"])
        .where("runId", "=", run.id)
        .execute();
      if (!attempts.some(({ id }) => id === attempt.id)) throw new Error("This worker's lease has ended.");

      const unseen = strictBudget && estimate.usd === null && revision.inputTokens === 0 && revision.cost === null;
      const wanted = {
        usd: unseen ? limits.usd : Math.max(estimate.usd ?? 0, revision.maxCallCost),
        tokens: Math.max(1, Math.ceil(estimate.tokens)),
      };
      const held = attempts.reduce(
        (sum, each) => ({ usd: sum.usd + each.reservedUsd, tokens: sum.tokens + each.reservedTokens }),
        { usd: 0, tokens: 0 },
      );
      const spent = spentOn(revision);
      const fits =
        spent.cost + held.usd + wanted.usd <= limits.usd &&
        (estimate.usd !== null || spent.unpricedTokens + held.tokens + wanted.tokens <= limits.tokens);
      if (!fits && held.tokens > 0) return null;
      await adjust(transaction, wanted, 1);
      return wanted;
    });
  }

  async function settle(reserved: Amount, { model, usd, ...usage }: Usage): Promise<void> {
    const [input, output] = [Math.round(usage.inputTokens), Math.round(usage.outputTokens)];
    const spend = {
      inputTokens: sql<number>`"inputTokens" + ${input}`,
      outputTokens: sql<number>`"outputTokens" + ${output}`,
      ...(usd !== null && { cost: sql<number>`coalesce(cost, 0) + ${usd}` }),
    };
    const budgeting =
      usd === null
        ? { unpricedTokens: sql<number>`"unpricedTokens" + ${input + output}` }
        : { maxCallCost: sql<number>`case when "maxCallCost" < ${usd} then ${usd} else "maxCallCost" end` };
    await withProject(store.db, projectId, async (transaction) => {
      await adjust(transaction, reserved, -1);
      await updateRevision(transaction, projectId, run.revision)
        .set({ ...spend, ...budgeting })
        .execute();
      if (attempt.taskKey) await updateTask(transaction, run.id, attempt.taskKey).set(spend).execute();
      await transaction
        .insertInto("modelsUsed")
        .values({ projectId, revision: run.revision, model })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    });
  }

  return {
    async reserve(estimate) {
      for (;;) {
        const reserved = await tryReserve(estimate);
        if (reserved) return { settle: (usage) => settle(reserved, usage) };
        await sleep(RETRY_MS);
        signal.throwIfAborted();
      }
    },
  };
}
