import { agrees, type Figure } from "../../sources/figures/figure.ts";
import { termsOf, weightOf } from "../../sources/terms.ts";
import { sha256 } from "../../store/hash.ts";
import type { Records } from "../../store/records.ts";
import type { Claim } from "./claims.ts";

/** The folder of records in which figures that failed are remembered. It must travel with a hand-over. */
export const CITATION_RECORDS = "citations";

export type Flagged = { figure: Figure; sentence: string };

const folderFor = (path: string) => `${CITATION_RECORDS}/${sha256(path).slice(0, 16)}`;

export function flag(figure: Figure, claim: Claim): Flagged {
  return { figure, sentence: claim.form === "cell" ? `${claim.context}: ${claim.text}` : claim.text };
}

/** One record a figure, named after its content, so that checks which run side by side lose nothing. */
export async function remember(records: Records, path: string, flagged: Flagged[]): Promise<void> {
  for (const entry of flagged) {
    const name = `${folderFor(path)}/${sha256(`${entry.figure.text} ${entry.sentence}`).slice(0, 16)}.json`;
    if (!(await records.exists(name))) await records.writeJson(name, entry);
  }
}

export async function recall(records: Records, path: string): Promise<Flagged[]> {
  const flagged: Flagged[] = [];
  for (const name of await records.list(folderFor(path))) {
    const entry = name.endsWith(".json") ? await records.readJson<Flagged>(name) : null;
    if (entry) flagged.push(entry);
  }
  return flagged;
}

/** Whether an uncited figure repeats one that failed, and not rather one that the document supports elsewhere. */
export function repeats(uncited: Flagged, failed: Flagged[], supported: Flagged[]): boolean {
  const { figure } = uncited;
  const closest = (others: Flagged[]) =>
    Math.max(-1, ...others.filter((other) => agrees(figure, other.figure)).map((other) => shared(uncited, other)));
  const likeness = closest(failed);
  // 47% is recognisable in any wording; 3 or 50% turn up by chance.
  const isDistinctive =
    figure.kind !== "year" &&
    figure.kind !== "date" &&
    /[1-9]\d*[1-9]/.test(String(Math.round(figure.value / figure.step)));
  const needed = isDistinctive && (figure.kind !== "count" || figure.value > 100) ? 0 : 0.4;
  return likeness >= needed && closest(supported) < likeness * 0.8;
}

/** The share of the shorter sentence's terms that the other has too. */
function shared(one: Flagged, other: Flagged): number {
  const [ours, theirs] = [termsOf(one.sentence), termsOf(other.sentence)];
  const weight = (terms: Iterable<string>) => [...terms].reduce((sum, term) => sum + weightOf(term), 0);
  return weight([...ours].filter((term) => theirs.has(term))) / (Math.min(weight(ours), weight(theirs)) || 1);
}
