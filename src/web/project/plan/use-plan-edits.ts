import type { Step } from "../../../core/plan.ts";
import type { Project, Task } from "../../../core/project.ts";
import { useUnsent } from "../../ui/use-unsent.ts";
import { withAgreeingContracts } from "./shared-contracts.ts";

/** A plan under review: as it was planned, and as the user has it now. The edits outlive a stop and a resume. */
export function usePlanEdits({ id, tasks }: Project) {
  const planned = withAgreeingContracts(tasks.map(stepOf));
  const [steps, setSteps, forget] = useUnsent(`plan:${id}`, planned);
  return { planned, steps, setSteps, forget };
}

function stepOf({ key, title, instruction, role, tier, skills, dependsOn, outputKind, contract }: Task): Step {
  return { key, title, instruction, role, tier, skills, dependsOn, outputKind, contract };
}
