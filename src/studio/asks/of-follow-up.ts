import { z } from "zod";
import type { Contract } from "../../core/contract.ts";
import type { RevisionRow, StoredAsk } from "../../store/schema.ts";
import type { Job } from "../jobs/job.ts";
import { lineageOf } from "../lineage.ts";
import { boundTo, clausesOf, releasedFrom } from "./clauses.ts";
import { AddedAsksSchema, verifiedAsks } from "./drawn.ts";
import { askForTheRest, type NewAsk, named, stillInForce, withNewAsks } from "./list.ts";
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

  const clausesIn = ({ clauses }: NewAsk) => (clauses ? clausesOf(clauses).map(([clause]) => clause) : []);
  // A new "at least" leaves an earlier "at most" standing.
  const touched = kept.filter((ask) =>
    clausesIn(ask).some((clause) => verified.asks.flatMap(clausesIn).includes(clause)),
  );

  return {
    asWorded: isDrawn
      ? (contract) => boundTo([...touched, ...verified.asks], releasedFrom(gone, kept, contract))
      : null,
    settle(fixed) {
      const carried = stillInForce(kept, fixed);
      const added = isDrawn ? stillInForce(verified.asks, fixed).asks : asksReadByPatterns(words, fixed);
      const rest = verified.isComplete ? [] : [askForTheRest(words, "follow-up", added)];
      return job.redact({
        asks: withNewAsks(withUnsplitRequests(job, carried.asks), [...added, ...rest], number, job.revisions),
        changes: [...withdrawals.map(({ change }) => change), ...carried.changes],
      });
    },
  };
}

/** An earlier release drew no asks, and neither did a follow-up that ended before it was planned. Each is judged whole. */
function withUnsplitRequests({ revisions, revision: current, project }: Job, asks: StoredAsk[]): StoredAsk[] {
  const earlier = lineageOf(revisions, current.number).slice(0, -1);
  const isUnsplit = ({ number, origin, continues, words }: RevisionRow) =>
    (origin === "follow-up" || (origin === "brief" && !project.request.planStarted)) &&
    !continues &&
    !revisions.some((later) => later.continues && later.words === words) &&
    !earlier.some((each) => each.asks.some(({ revision }) => revision === number));
  return earlier.filter(isUnsplit).reduce((all, { origin, words, number }) => {
    const rest = askForTheRest(words, origin === "brief" ? "brief" : "follow-up", []);
    return withNewAsks(all, [rest], number, revisions);
  }, asks);
}
