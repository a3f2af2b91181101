import type { Skill } from "../../../agent/skill.ts";
import type { Contract } from "../../../core/contract.ts";
import { aimOf } from "../../../core/length.ts";
import type { Step } from "../../../core/plan.ts";
import { isLong } from "../../../kinds/document/prompts.ts";
import { isSmallWindow } from "../../../model/tokens.ts";
import { PLAIN_INSTRUCTION } from "../../planning/prompts.ts";
import type { Job } from "../job.ts";
import type { SizedDocument } from "./writer.ts";

export const PLAIN_PATH = "document.md";

/** The window must hold the text twice, as it stands and as it is rewritten. */
const TOKENS_A_UNIT = 3;

/** Whether a small window is better spent on the text alone than on a plan, rules and tools. */
export function suitsDirectWriting(contract: Contract | undefined, window: number): contract is SizedDocument {
  if (contract?.kind !== "document" || !contract.length || contract.sources || isLong(contract)) return false;
  return isSmallWindow(window) && aimOf(contract.length) * TOKENS_A_UNIT <= window;
}

/** A direct writer is shown the brief alone, so it cannot take a task with sources, instructions or tools of its own. */
export async function needsOnlyTheBrief({ services, tools }: Job, step: Step, skills: Skill[]): Promise<boolean> {
  if (step.instruction !== PLAIN_INSTRUCTION(PLAIN_PATH) || skills.some(({ id }) => !id.startsWith("files.")))
    return false;
  const [agents, sources] = await Promise.all([services.library.agents(), tools.sources.list()]);
  return (
    sources.length === 0 &&
    !agents.some((agent) => agent.id === step.role || (agent.role === step.role && agent.default))
  );
}
