import type { Contract } from "../../core/contract.ts";
import { problemOf, rethrowIfHalted } from "../../core/errors.ts";
import type { Step } from "../../core/plan.ts";
import { isCatchAll } from "../../kinds/contracts.ts";
import { kindOf, kinds } from "../../kinds/index.ts";
import type { DrawnAsks } from "../asks/drawn.ts";
import { haltsTheRun, type Job } from "../jobs/job.ts";
import { withDefaultContracts, withLastClaimed, withSkillsForContract } from "./contracts.ts";
import { proposePlan } from "./propose.ts";

const NAMES_FILES = /\w\.(?:md|txt|csv|json|ya?ml|html|svg|py|[jt]s)\b|\b(?:files|documents|csv|json|yaml|svg)\b|文件/i;

type PlainStep = Step & { contract: Contract };

/** The one task that would answer a brief which asks for nothing else. */
function plainStep(brief: string): PlainStep | undefined {
  for (const kind of kinds) {
    const contract = kind.direct?.contractFor(brief);
    if (!kind.direct || !contract || kinds.some((other) => other !== kind && other.askedFor?.({ brief }))) continue;
    return { ...withSkillsForContract({ ...kind.direct.step, contract }), contract };
  }
}

/** A small model plans badly and slowly, so it is not asked to where one text is all that is wanted. */
async function needsNoPlanner({ project, models }: Job, step: PlainStep): Promise<boolean> {
  const { attachments, contract = step.contract } = project.request;
  if (attachments?.length || NAMES_FILES.test(project.brief)) return false;
  const windows = await Promise.all([models.window("strong"), models.window("cheap")]);
  return windows.every((window) => kindOf(contract).direct?.suits(contract, window));
}

/**
 * The planner's plan, or a plain one where the planner has lost sight of the deliverable, as small models do.
 * Otherwise any file at all would answer a brief whose length code can read.
 */
export async function proposedOrPlainPlan(
  job: Job,
  note: (message: string) => void,
): Promise<{ title?: string; steps: Step[]; drawn: DrawnAsks; plain: boolean }> {
  const plain = plainStep(job.project.brief);
  if (plain && (await needsNoPlanner(job, plain))) {
    note("The model's window is small and the brief asks for one text, so one task writes it.");
    return { steps: [plain], drawn: [], plain: true };
  }
  let reason = `It promised no ${plain?.contract.kind}.`;
  try {
    const { title, steps: proposed, drawn } = await proposePlan(job, note);
    const steps = withLastClaimed(proposed);
    const promises = withDefaultContracts(steps, true).some(({ contract }) => contract && !isCatchAll(contract));
    if (promises || !plain) return { title, steps, drawn, plain: false };
  } catch (error) {
    rethrowIfHalted(error, job.signal);
    if (haltsTheRun(error) || !plain) throw error;
    reason = problemOf(error).problem;
  }
  note(`The planner's answer could not be used, so one task writes the ${plain.contract.kind}. ${reason}`);
  return { steps: [plain], drawn: [], plain: true };
}
