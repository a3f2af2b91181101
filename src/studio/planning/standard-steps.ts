import type { Step } from "../../core/plan.ts";

const RESEARCH_INSTRUCTION =
  "Find what the brief needs from outside: facts, figures and exact quotations. Save short notes in research/notes.md, each with the mark that cites it. If the brief needs none, or none can be found, say so and stop.";

const POLISH_INSTRUCTION =
  "Read the finished work against the brief, and improve it in place where that makes a real difference. Add no new files. If it is good as it stands, change nothing and say so.";

export const WEB_SKILLS = ["web.search", "web.fetch", "web.research"];

export function researchStep(key: string): Step {
  return {
    key,
    title: "Research the subject",
    instruction: RESEARCH_INSTRUCTION,
    role: "researcher",
    tier: "cheap",
    skills: [...WEB_SKILLS, "files.write"],
    dependsOn: [],
  };
}

/** It works with the tools of the task that it follows, and answers to the same contract. */
export function polishStep(key: string, last: Step, dependsOn: string[]): Step {
  const { outputKind, contract } = last;
  const skills = [
    ...new Set([...last.skills.filter((id) => !WEB_SKILLS.includes(id)), "files.read", "files.edit", "files.write"]),
  ];
  const [role, tier] = last.role === "engineer" ? ["engineer", last.tier] : ["editor", "cheap" as const];
  return {
    key,
    title: "Polish the work",
    instruction: POLISH_INSTRUCTION,
    role,
    tier,
    skills,
    dependsOn,
    outputKind,
    contract,
  };
}

export const isInsertedResearch = ({ instruction }: Step) => instruction === RESEARCH_INSTRUCTION;
export const isAppendedPolish = ({ instruction }: Step) => instruction === POLISH_INSTRUCTION;
