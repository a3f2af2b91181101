import { Play, Plus, Trash2 } from "lucide-react";
import { useState } from "react";
import type { Step } from "../../../core/plan.ts";
import type { Project, Task } from "../../../core/project.ts";
import { listOf } from "../../../core/words.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Select, TextArea, TextField } from "../../ui/fields.tsx";
import { ErrorNotice } from "../../ui/notice.tsx";
import { Scroller } from "../../viewers/parts.tsx";
import { useAction } from "../use-action.ts";
import { ContractEditor } from "./contract-editor.tsx";
import { withoutStep, withStepBefore } from "./edit-steps.ts";

export const PLAN_FORM = "plan-review";

const TIERS = [
  ["cheap", "Cheap"],
  ["standard", "Standard"],
  ["strong", "Strong"],
] as const;

export function PlanReview({ project }: { project: Project }) {
  const [steps, setSteps] = useState(() => project.tasks.map(stepOf));
  const start = useAction(project.id, "/start", { inline: true });
  // A draft and its edit often carry the same contract. The user edits it once.
  const alike = Map.groupBy(project.tasks, ({ contract }) => JSON.stringify(contract));
  const contracts = [...alike.values()].flatMap((tasks) => {
    const keys = tasks.map(({ key }) => key);
    const contract = steps.find(({ key }) => keys.includes(key))?.contract;
    return contract ? [{ keys, contract }] : [];
  });
  const change = (key: string, fields: Partial<Step>) =>
    setSteps(steps.map((step) => (step.key === key ? { ...step, ...fields } : step)));
  return (
    <form
      id={PLAN_FORM}
      className="viewer"
      onSubmit={(event) => {
        event.preventDefault();
        if (!start.isPending) start.mutate({ steps });
      }}
    >
      <ErrorNotice error={start.error} />
      <Scroller label="The plan" tabIndex={-1}>
        <div className="statement">
          <h2 className="heading">Here is the plan. Change what you like, then start it.</h2>
          {contracts.length > 0 && <h3 className="eyebrow">The contract: what code will check</h3>}
          {contracts.map(({ keys, contract }) => (
            <ContractEditor
              key={keys[0]}
              contract={contract}
              onChange={(edited) =>
                setSteps(steps.map((step) => (keys.includes(step.key) ? { ...step, contract: edited } : step)))
              }
            />
          ))}
          <h3 className="eyebrow">The tasks</h3>
          {steps.map((step, index) => (
            <fieldset key={step.key} className="card padded stack" aria-label={`Task ${index + 1}`}>
              <div className="step-heading">
                <TextField
                  label={`Task ${index + 1}, for the ${step.role}`}
                  required
                  value={step.title}
                  onChange={({ target }) => change(step.key, { title: target.value })}
                />
                <Select
                  label="Model"
                  value={step.tier}
                  options={TIERS}
                  onChange={(tier) => change(step.key, { tier })}
                />
              </div>
              <TextArea
                label="Instruction"
                required
                value={step.instruction}
                onChange={({ target }) => change(step.key, { instruction: target.value })}
              />
              <div className="row">
                <span className="hint grow">{orderOf(step, steps)}</span>
                <Button variant="quiet" icon={Plus} onClick={() => setSteps(withStepBefore(steps, step))}>
                  Add a task before
                </Button>
                {!step.contract && steps.length > 1 && (
                  <IconButton
                    label={`Remove task ${index + 1}`}
                    icon={Trash2}
                    onClick={() => setSteps(withoutStep(steps, step))}
                  />
                )}
              </div>
            </fieldset>
          ))}
        </div>
      </Scroller>
      <footer className="viewer-bar stage-footer">
        <span className="hint grow">Once work starts, no agent can change the contract.</span>
        <Button type="submit" variant="primary" icon={Play} busy={start.isPending}>
          Start the work
        </Button>
      </footer>
    </form>
  );
}

function stepOf({ key, title, instruction, role, tier, skills, dependsOn, outputKind, contract }: Task): Step {
  return { key, title, instruction, role, tier, skills, dependsOn, outputKind, contract };
}

function orderOf({ dependsOn }: Step, steps: Step[]): string {
  const numbers = dependsOn.map((key) => String(steps.findIndex((step) => step.key === key) + 1));
  return numbers.length ? `After task ${listOf(numbers)}` : "Starts at once";
}
