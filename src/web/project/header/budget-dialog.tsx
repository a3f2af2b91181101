import type { Project } from "../../../core/project.ts";
import { useAction } from "../../client/use-action.ts";
import { FormDialog } from "../../ui/dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { formatDollars, formatSpend, formatTokens } from "../../ui/format.ts";

export function BudgetDialog({ project, onClose }: { project: Project; onClose(): void }) {
  const resume = useAction(project.id, "/resume", { inline: true, onDone: onClose });
  const { usd, tokens } = project.limits;
  const inDollars = {
    name: "budget",
    label: "New budget, in dollars",
    defaultValue: Math.ceil(Math.max(usd, project.cost ?? 0) * 2),
    hint: `It was ${formatDollars(usd)}.`,
  };
  const inTokens = {
    name: "budgetTokens",
    label: "New budget, in tokens",
    defaultValue: tokens * 2,
    hint: `It was ${formatTokens(tokens)}. It holds for calls with no known price.`,
  };
  return (
    <FormDialog
      title="Resume with a higher budget"
      description={`The project has used ${formatSpend(project)} so far. Finished tasks are kept.`}
      action="Resume"
      state={resume}
      labels={{ budget: "The budget in dollars", budgetTokens: "The budget in tokens" }}
      onClose={onClose}
      onSubmit={(form) => resume.mutate(Object.fromEntries([...form].map(([name, value]) => [name, Number(value)])))}
    >
      <TextField type="number" min="0" step="any" required {...inDollars} />
      {!project.cost && <TextField type="number" min="1" required {...inTokens} />}
    </FormDialog>
  );
}
