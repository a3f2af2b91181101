import { problemOf, rethrowIfHalted } from "../../core/errors.ts";
import type { Step } from "../../core/plan.ts";
import { kindOf, kinds } from "../../kinds/index.ts";
import { PLAIN_PATH, suitsDirectWriting } from "../running/direct/suits.ts";
import { haltsTheRun, type Job } from "../running/job.ts";
import { withDefaultContracts, withDocumentContract, withSkillsForContract } from "./contracts.ts";
import { PLAIN_INSTRUCTION } from "./prompts.ts";
import { proposePlan } from "./propose.ts";

const NAMES_FILES = /\w\.(?:md|txt|csv|json|ya?ml|html|svg|py|[jt]s)\b|\b(?:files|documents|csv|json|yaml|svg)\b|文件/i;

/** One writing task, for a brief that states a length and asks for nothing but text. Null for any other. */
function plainSteps(brief: string): Step[] | null {
  const contract = kindOf({ kind: "document" }).readBrief?.(brief, { kind: "document", path: PLAIN_PATH });
  if (contract?.kind !== "document" || !contract.length || kinds.some((kind) => kind.askedFor?.(brief))) return null;
  const step = {
    key: "write",
    title: "Write it",
    instruction: PLAIN_INSTRUCTION(PLAIN_PATH),
    role: "writer",
    tier: "cheap" as const,
  };
  return [
    withSkillsForContract({ ...step, skills: ["files.append"], dependsOn: [], outputKind: "markdown", contract }),
  ];
}

/** A small model plans badly and slowly, so it is not asked to where one text is all that is wanted. */
async function needsNoPlanner({ project, models }: Job, [step]: Step[]): Promise<boolean> {
  const { attachments, contract = step?.contract } = project.request;
  if (attachments?.length || NAMES_FILES.test(project.brief)) return false;
  const windows = await Promise.all([models.window("strong"), models.window("cheap")]);
  return windows.every((window) => suitsDirectWriting(contract, window));
}

/**
 * The planner's plan, or a plain one where the planner has lost sight of the deliverable, as small models do.
 * Otherwise any file at all would answer a brief whose length code can read.
 */
export async function proposedOrPlainPlan(
  job: Job,
  note: (message: string) => void,
): Promise<{ title?: string; steps: Step[]; plain: boolean }> {
  const plain = plainSteps(job.project.brief);
  if (plain && (await needsNoPlanner(job, plain))) {
    note("The model's window is small and the brief asks for one text, so one task writes it.");
    return { steps: plain, plain: true };
  }
  let reason = "It promised no document.";
  try {
    const { title, steps: proposed } = await proposePlan(job, note);
    const steps = withDocumentContract(proposed);
    const promises = withDefaultContracts(steps, true).some(({ contract }) => contract && contract.kind !== "files");
    if (promises || !plain) return { title, steps, plain: false };
  } catch (error) {
    rethrowIfHalted(error, job.signal);
    if (haltsTheRun(error) || !plain) throw error;
    reason = problemOf(error).problem;
  }
  note(`The planner's answer could not be used, so one task writes the document. ${reason}`);
  return { steps: plain, plain: true };
}
