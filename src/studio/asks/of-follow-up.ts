import { z } from "zod";
import type { Contract } from "../../core/contract.ts";
import type { StoredAsk } from "../../store/schema.ts";
import type { Job } from "../jobs/job.ts";
import { boundTo, releasedFrom } from "./clauses.ts";
import { AddedAsksSchema, verifiedAsks } from "./drawn.ts";
import { askForTheRest, named, stillInForce, withNewAsks } from "./list.ts";
import { attachmentsInBrief } from "./of-brief.ts";
import { asksReadByPatterns } from "./patterns.ts";
import { asWrittenIn } from "./quotes.ts";

/** What a follow-up's planner says of the asks. */
export const FollowUpAsksSchema = z.object({
  asks: AddedAsksSchema,
  withdrawn: z.array(z.object({ id: z.string(), quote: z.string() })).catch([]),
});
export type FollowUpAsks = z.infer<typeof FollowUpAsksSchema>;

export type FollowUpReading = {
  /** A contract as the user's words change it. Null where no model has read them, and patterns must. */
  asWorded: ((contract: Contract) => Contract) | null;
  /** The revision's asks, once its contracts are fixed, and a line for each earlier one that has gone. */
  settle(contracts: Contract[]): { asks: StoredAsk[]; changes: string[] };
};

/** Earlier asks carry over, unless the follow-up's own words withdraw them or set their clause anew. */
export async function readFollowUp(
  job: Job,
  { asks: drawn, withdrawn }: FollowUpAsks,
  contracts: Contract[],
  note: (message: string) => void,
): Promise<FollowUpReading> {
  const { words, number, asks: earlier } = job.revision;
  const inWords = asWrittenIn(words);
  const withdrawals = earlier.flatMap((ask) => {
    const given = withdrawn.find(({ id }) => id === ask.id);
    const quote = given && inWords(given.quote);
    if (given && !quote) note(`The ask ${named(ask)} stays: the words given for withdrawing it are not yours.`);
    return quote ? [{ ask, change: `The ask ${named(ask)} is withdrawn by “${quote}”` }] : [];
  });
  const gone = withdrawals.map(({ ask }) => ask);
  // An earlier agent's word is not about the work that is now to be done.
  const kept = earlier.filter((ask) => !gone.includes(ask)).map(({ cannot, ...ask }) => ask);
  const outlines = drawn.length > 0 ? await attachmentsInBrief(job) : "";
  const verified = verifiedAsks(drawn, { words, outlines, contracts, note });
  const isDrawn = verified.asks.length + gone.length > 0;

  return {
    asWorded: isDrawn ? (contract) => boundTo(verified.asks, releasedFrom(gone, kept, contract)) : null,
    settle(fixed) {
      const carried = stillInForce(kept, fixed);
      const added = isDrawn ? stillInForce(verified.asks, fixed).asks : asksReadByPatterns(words, fixed);
      const rest = isDrawn && verified.isComplete ? [] : [askForTheRest(words, "follow-up", added)];
      return job.redact({
        asks: withNewAsks(carried.asks, [...added, ...rest], number, job.revisions),
        changes: [...withdrawals.map(({ change }) => change), ...carried.changes],
      });
    },
  };
}
