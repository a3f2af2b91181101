import type { Gap } from "../../agent/skill.ts";
import type { Database } from "../../store/database.ts";
import { loadRevisions, updateRevision } from "../../store/rows.ts";
import type { StoredAsk, StoredWaiver } from "../../store/schema.ts";
import type { Job } from "../jobs/job.ts";
import { isWaived } from "./account.ts";
import { withNewAsks } from "./list.ts";
import { quotesIn } from "./quotes.ts";

const holds = (text: string, words: string) => quotesIn(text)(words) !== null;
const isMostOf = (text: string, words: string) => words.length * 2 >= text.length && holds(text, words);

/** The one ask that an agent means, by its id or its words. A waived one must be named exactly, or it would hide a new gap. */
export function askMeantBy({ what }: Gap, asks: StoredAsk[], waivers: StoredWaiver[]): StoredAsk | undefined {
  const wordings = ({ text, quote, isRest }: StoredAsk) => (isRest ? [] : [text, ...(quote ? [quote] : [])]);
  const surestFirst: ((ask: StoredAsk) => boolean)[] = [
    ({ id }) => what.match(/\bask\.\d+/)?.[0] === id,
    (ask) => wordings(ask).some((words) => holds(what, words) && holds(words, what)),
    (ask) => !isWaived(ask, waivers) && wordings(ask).some((words) => isMostOf(what, words) || isMostOf(words, what)),
  ];
  return surestFirst.map((fits) => asks.filter(fits)).find((meant) => meant.length === 1)?.[0];
}

/** A gap that belongs to no ask becomes one, so that it is shown, carried over and waived like any other. */
export async function recordGaps(transaction: Database, { project, revision }: Job, gaps: Gap[]): Promise<void> {
  if (gaps.length === 0) return;
  const revisions = await loadRevisions(transaction, project.id);
  let asks = revisions.find(({ number }) => number === revision.number)?.asks ?? [];
  for (const gap of gaps) {
    const meant = askMeantBy(gap, asks, project.waivers);
    asks = meant
      ? asks.map((ask) => (ask === meant ? { ...ask, cannot: gap.why } : ask))
      : withNewAsks(asks, [{ text: gap.what, quote: null, cannot: gap.why }], revision.number, revisions);
  }
  await updateRevision(transaction, project.id, revision.number)
    .set({ asks: JSON.stringify(asks) })
    .execute();
}
