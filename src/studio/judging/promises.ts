import { isCatchAll } from "../../kinds/contracts.ts";
import type { RunState } from "../../store/rows.ts";
import type { Promised, TaskRow } from "../../store/schema.ts";
import { isAppendedPolish } from "../planning/standard-steps.ts";

/** A task's promise, if it has a contract. A polish that finds nothing to improve answers for the files it was given. */
export function promiseOf({ key, step, files }: TaskRow, tasks: TaskRow[]): Promised[] {
  if (!step.contract) return [];
  const given = isAppendedPolish(step) ? tasks.filter((task) => step.dependsOn.includes(task.key)) : [];
  return [
    {
      task: key,
      title: step.title,
      contract: step.contract,
      written: [...new Set([...files, ...given.flatMap((task) => task.files)])],
    },
  ];
}

/** Everything that a revision must deliver. Where several tasks make the same promise, the last one speaks for them. */
export function promisesOf({ revision, tasks }: Pick<RunState, "revision" | "tasks">): Promised[] {
  const all = [...revision.carried, ...tasks.flatMap((task) => promiseOf(task, tasks))];
  const identity = ({ contract, task, written }: Promised) =>
    JSON.stringify(isCatchAll(contract) ? [contract, written[0] ?? task] : contract);
  const merged = new Map<string, Promised>();
  for (const promise of all) {
    const written = [...new Set([...(merged.get(identity(promise))?.written ?? []), ...promise.written])];
    merged.set(identity(promise), { ...promise, written });
  }
  return [...merged.values()];
}
