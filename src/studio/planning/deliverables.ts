import { isCatchAll } from "../../kinds/contracts.ts";
import type { RunState } from "../../store/rows.ts";
import type { PlannedDeliverable, TaskRow } from "../../store/schema.ts";
import { isAppendedPolish } from "./standard-steps.ts";

/** A task's promise, if it has a contract. A polish that finds nothing to improve answers for the files it was given. */
export function plannedBy({ key, step, files }: TaskRow, tasks: TaskRow[]): PlannedDeliverable[] {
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
export function plannedDeliverablesOf({ revision, tasks }: Pick<RunState, "revision" | "tasks">): PlannedDeliverable[] {
  const all = [...revision.carried, ...tasks.flatMap((task) => plannedBy(task, tasks))];
  const identity = ({ contract, task, written }: PlannedDeliverable) =>
    JSON.stringify(isCatchAll(contract) ? [contract, written[0] ?? task] : contract);
  const merged = new Map<string, PlannedDeliverable>();
  for (const deliverable of all) {
    const written = [...new Set([...(merged.get(identity(deliverable))?.written ?? []), ...deliverable.written])];
    merged.set(identity(deliverable), { ...deliverable, written });
  }
  return [...merged.values()];
}
