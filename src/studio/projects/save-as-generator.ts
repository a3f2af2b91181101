import { isDeepStrictEqual } from "node:util";
import { HandoverError } from "../../core/errors.ts";
import type { GeneratorForm, LibraryEntry } from "../../core/library.ts";
import type { Step } from "../../core/plan.ts";
import { kindOf } from "../../kinds/index.ts";
import { generatorFrom } from "../../library/from-project.ts";
import { fillStep } from "../../library/inputs.ts";
import { yamlFileOf } from "../../library/item-files.ts";
import { loadProject, loadRevisions, loadTasks } from "../../store/rows.ts";
import type { ProjectRow } from "../../store/schema.ts";
import { PLANNED_FOR_ANOTHER_BRIEF } from "../planning/prompts.ts";
import { isAppendedPolish, isInsertedResearch } from "../planning/standard-steps.ts";
import type { Services } from "../services.ts";

/** From the first revision, since later ones plan only a change. No model is asked. */
export async function saveAsGenerator(
  { store, library }: Services,
  id: string,
  form: GeneratorForm,
): Promise<LibraryEntry> {
  const project = await loadProject(store.db, id);
  const [first] = await loadRevisions(store.db, id);
  const tasks = first ? await loadTasks(store.db, first.runId) : [];
  if (tasks.length === 0) {
    const problem = `Project ${id} has no plan to save.`;
    throw new HandoverError({ code: "no-plan", kind: "conflict", problem, fix: "Save it once it has been planned." });
  }
  const steps = tasks.map(({ step }) => reusable(step, project));
  const generator = generatorFrom(
    steps,
    form,
    project.request,
    (contract, general) => kindOf(contract).generalise?.(contract, general) ?? contract,
  );
  return library.save("generator", yamlFileOf(generator));
}

/** A generator's step gets its placeholders back. A planner's step knows only the old subject, and is told so. */
function reusable(step: Step, { brief, request: { generator, inputs = {} } }: ProjectRow): Step {
  if (isInsertedResearch(step) || isAppendedPolish(step)) return step;
  const original = generator?.steps.find(({ key }) => key === step.key);
  if (!original) return { ...step, instruction: `${step.instruction}\n\n${PLANNED_FOR_ANOTHER_BRIEF}` };
  const filled = fillStep(original, brief, inputs);
  return {
    ...step,
    title: filled.title === step.title ? original.title : step.title,
    contract: isDeepStrictEqual(filled.contract, step.contract) ? original.contract : step.contract,
  };
}
