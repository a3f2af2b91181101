import type { Step } from "../../../core/plan.ts";

/** Those that waited for it wait for what it waited for, so that the order of the rest holds. */
export function withoutStep(steps: Step[], removed: Step): Step[] {
  const inherit = (key: string) => (key === removed.key ? removed.dependsOn : key);
  return steps
    .filter((step) => step !== removed)
    .map((step) => ({
      ...step,
      dependsOn: [...new Set(step.dependsOn.flatMap(inherit))],
      instruction: step.instruction.replaceAll(`{{steps.${removed.key}.output}}`, ""),
    }));
}

/** A blank task for the same kind of agent, which `next` then waits for. */
export function withStepBefore(steps: Step[], next: Step): Step[] {
  let number = steps.length + 1;
  while (steps.some(({ key }) => key === `task-${number}`)) number += 1;
  const { role, tier, skills, dependsOn } = next;
  const added = { key: `task-${number}`, title: "", instruction: "", role, tier, skills, dependsOn };
  return steps.flatMap((step) => (step === next ? [added, { ...step, dependsOn: [...dependsOn, added.key] }] : step));
}
