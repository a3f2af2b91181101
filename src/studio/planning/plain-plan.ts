import { problemOf, rethrowIfHalted } from "../../core/errors.ts";
import type { Step } from "../../core/plan.ts";
import { kindOf, kinds } from "../../kinds/index.ts";
import { haltsTheRun, type Job } from "../running/job.ts";
import { withDefaultContracts, withDocumentContract, withSkillsForContract } from "./contracts.ts";
import { PLAIN_INSTRUCTION } from "./prompts.ts";
import { proposePlan } from "./propose.ts";

const PATH = "document.md";

/** One writing task, for a brief that states a length and asks for nothing but text. Null for any other. */
function plainSteps(brief: string): Step[] | null {
  const contract = kindOf({ kind: "document" }).readBrief?.(brief, { kind: "document", path: PATH });
  if (contract?.kind !== "document" || !contract.length || kinds.some((kind) => kind.askedFor?.(brief))) return null;
  const step = {
    key: "write",
    title: "Write it",
    instruction: PLAIN_INSTRUCTION(PATH),
    role: "writer",
    tier: "cheap" as const,
  };
  return [
    withSkillsForContract({ ...step, skills: ["files.append"], dependsOn: [], outputKind: "markdown", contract }),
  ];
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
