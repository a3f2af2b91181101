import { Play, Plus, Trash2 } from "lucide-react";
import type { Step } from "../../../core/plan.ts";
import { ancestorsOf } from "../../../core/plan-graph.ts";
import type { Project } from "../../../core/project.ts";
import { describeSize } from "../../../core/size.ts";
import { listOf } from "../../../core/words.ts";
import type { Labels } from "../../client/faults.ts";
import { useAction } from "../../client/use-action.ts";
import { sizeOf } from "../../kinds/index.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Select, TextArea, TextField } from "../../ui/fields.tsx";
import { ErrorNotice, Notice } from "../../ui/notice.tsx";
import { Scroller } from "../../ui/scroller.tsx";
import { AskEditor } from "./ask-editor.tsx";
import { editsOf } from "./ask-edits.ts";
import { ContractEditor } from "./contract-editor.tsx";
import { withoutStep, withStepBefore } from "./edit-steps.ts";
import { sharedContracts, withSharedContract } from "./shared-contracts.ts";
import { sizeClash } from "./size-clash.ts";
import { usePlanEdits } from "./use-plan-edits.ts";

export const PLAN_FORM = "plan-review";

const TIERS = [
  ["cheap", "Cheap"],
  ["standard", "Standard"],
  ["strong", "Strong"],
] as const;

export function PlanReview({ project }: { project: Project }) {
  const { planned, steps, setSteps, askDrafts, setAskDrafts, asks, forget } = usePlanEdits(project);
  const start = useAction(project.id, "/start", { inline: true, onDone: forget });
  const contracts = sharedContracts(steps);
  const change = (key: string, fields: Partial<Step>) =>
    setSteps(steps.map((step) => (step.key === key ? { ...step, ...fields } : step)));
  return (
    <form
      id={PLAN_FORM}
      className="viewer"
      onSubmit={(event) => {
        event.preventDefault();
        if (!start.isPending) start.mutate({ steps, asks: editsOf(asks, project.asks) });
      }}
    >
      <ErrorNotice error={start.error} labels={labelsOf(steps)} />
      <Scroller label="The plan" tabIndex={-1}>
        <div className="statement">
          <h2 className="heading">Here is the plan. Change what you like, then start it.</h2>
          <h3 className="eyebrow">The asks: what the receipt will account for</h3>
          <AskEditor planned={project.asks} drafts={askDrafts} onChange={setAskDrafts} />
          {contracts.length > 0 && <h3 className="eyebrow">The contract: what code will check</h3>}
          {contracts.map((shared) => (
            <ContractEditor
              key={shared.keys[0]}
              contract={shared.contract}
              onChange={(edited) => setSteps(withSharedContract(steps, shared, edited))}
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
              <ClashNotice
                step={step}
                steps={steps}
                planned={planned}
                onMend={(instruction) => change(step.key, { instruction })}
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
        <span className="hint grow">Once work starts, no agent can change the asks or the contract.</span>
        <Button type="submit" variant="primary" icon={Play} busy={start.isPending}>
          Start the work
        </Button>
      </footer>
    </form>
  );
}

type ClashProps = { step: Step; steps: Step[]; planned: Step[]; onMend(instruction: string): void };

/** Points out an instruction that asks for another length than the contract which its task works towards. */
function ClashNotice({ step, steps, planned, onMend }: ClashProps) {
  const isLater = ({ key }: Step) => ancestorsOf(steps, key).has(step.key);
  const owner = step.contract ? step : steps.find((other) => sizeOf(other.contract) && isLater(other));
  const size = sizeOf(owner?.contract);
  const plannedSize = sizeOf(planned.find(({ key }) => key === owner?.key)?.contract);
  // A task without a contract writes notes of its own length, unless it names the very size that was planned.
  const clash = size && (step.contract || plannedSize) && sizeClash(step.instruction, size, plannedSize);
  if (!clash) return null;
  return (
    <Notice tone="warn" action={<Button onClick={() => onMend(clash.mended)}>Follow the contract</Button>}>
      This instruction says “{clash.said}”, but the contract asks for {describeSize(size)}.
    </Notice>
  );
}

function labelsOf(steps: Step[]): Labels {
  const pairs = steps.flatMap((_, index) => [
    [`steps.${index}.title`, `The title of task ${index + 1}`],
    [`steps.${index}.instruction`, `The instruction of task ${index + 1}`],
    [`steps.${index}.contract`, "A value in the contract"],
  ]);
  return { steps: "The plan", asks: "An ask", ...Object.fromEntries(pairs) };
}

function orderOf({ dependsOn }: Step, steps: Step[]): string {
  const numbers = dependsOn.map((key) => String(steps.findIndex((step) => step.key === key) + 1));
  return numbers.length ? `After task ${listOf(numbers)}` : "Starts at once";
}
