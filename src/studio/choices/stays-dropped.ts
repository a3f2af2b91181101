import { changeInWords } from "../../core/change-words.ts";
import type { CheckResult } from "../../core/check.ts";
import type { ListedChange } from "../../core/choice.ts";
import { plural } from "../../core/words.ts";
import { type CheckContext, defineCheck, hashesOf, runChecks } from "../../evidence/check.ts";
import { kindOf } from "../../kinds/index.ts";
import { loadSnapshot } from "../../store/snapshots.ts";
import { storedFiles } from "../delivery/presentation.ts";
import type { Job } from "../jobs/job.ts";

type Subject = { path: string; earlier: ListedChange[]; now: ListedChange[] };

const effectOf = ({ action, where, before, after, grid }: ListedChange) =>
  JSON.stringify([action, where, before, after, grid]);

const staysDropped = defineCheck<Subject>({
  id: "changes.dropped",
  claim: "No change that you dropped has come back",
  applies: ({ earlier }) => earlier.some(({ dropped }) => dropped),
  inspect({ path, earlier, now }) {
    const dropped = earlier.filter((change) => change.dropped);
    const kept = new Set(earlier.filter((change) => !change.dropped).map(({ id }) => id));
    const findings = now
      .filter((change) => !change.dropped && !kept.has(change.id))
      .flatMap((change) => {
        const twin = dropped.find((each) => each.id === change.id || effectOf(each) === effectOf(change));
        if (!twin) return [];
        const problem = `${change.id} brings back what the user dropped as ${twin.id}. ${changeInWords(twin)}`;
        return { at: { path }, problem, fix: `Undo ${change.id}. Only the user can take ${twin.id} again.` };
      });
    return { findings, measured: `${plural(dropped.length, "change")} dropped` };
  },
});

/** Holds an agent's work against the user's choice, as that stood when the follow-up began. */
export async function checkDropped(job: Job, { contract, files }: CheckContext): Promise<CheckResult[]> {
  const { changes } = kindOf(contract);
  const { services, project, revision } = job;
  if (!changes || revision.origin !== "follow-up") return [];
  const base = await loadSnapshot(services.store.db, project.id, revision.baseSnapshot);
  const listIn = (each: typeof files) => changes.list({ ...storedFiles(services.store, project.id, each), contract });
  // A list that cannot be read is the finding of the kind's own checks.
  const lists = await Promise.all([listIn(base), listIn(files)]).catch(() => null);
  if (!lists) return [];
  const [{ changes: earlier }, { path, changes: now }] = lists;
  return runChecks([staysDropped], { path, earlier, now }, { target: path, files: hashesOf(files, [path]) });
}
