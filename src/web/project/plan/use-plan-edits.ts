import type { Step } from "../../../core/plan.ts";
import type { Project, Task } from "../../../core/project.ts";
import { useUnsent } from "../../ui/use-unsent.ts";
import { type AskDraft, asksAfter } from "./ask-edits.ts";
import { withAgreeingContracts } from "./shared-contracts.ts";

/** A plan under review: as it was planned, and as the user has it now. The edits outlive a stop and a resume. */
export function usePlanEdits({ id, tasks, asks, revision }: Project) {
  const planned = withAgreeingContracts(tasks.map(stepOf));
  const [steps, setSteps, forgetSteps] = useUnsent(`plan:${id}`, planned);
  const [askDrafts, setAskDrafts, forgetAsks] = useUnsent<AskDraft[]>(
    `asks:${id}`,
    asks.map((ask) => ({ id: ask.id, text: ask.text })),
  );
  const forget = () => {
    forgetSteps();
    forgetAsks();
  };
  return { planned, steps, setSteps, askDrafts, setAskDrafts, asks: asksAfter(askDrafts, asks, revision), forget };
}

function stepOf({ key, title, instruction, role, tier, skills, dependsOn, outputKind, contract }: Task): Step {
  return { key, title, instruction, role, tier, skills, dependsOn, outputKind, contract };
}
