import type { Skill } from "../../agent/skill.ts";
import type { AgentProfile } from "../../core/library.ts";
import { isBuiltInRole, type Step } from "../../core/plan.ts";
import { listOf } from "../../core/words.ts";
import { kindOf } from "../../kinds/index.ts";
import type { Vocabulary } from "../../library/flaws.ts";
import { bundleSkills } from "../../skills/bundles.ts";
import { mcpSkillId, mcpSkills } from "../../skills/mcp.ts";
import { cannotSkill } from "../../skills/task.ts";
import type { Job } from "../jobs/job.ts";
import { allSkills } from "../skills.ts";
import { serversIn, vocabularyOf } from "../vocabulary.ts";
import { BUNDLES_ON_OFFER, ROLE_PROMPTS, USERS_AGENT, WORKING_RULES } from "./prompts.ts";

export type Staffing = { system: string; skills: Skill[]; vocabulary: Vocabulary };

/** Who takes a task, what they are told about themselves, and what they may use. */
export async function staffingFor({ services: { library }, tools }: Job, step: Step): Promise<Staffing> {
  const [agents, bundles] = await Promise.all([library.agents(), library.approvedBundles()]);
  const vocabulary = vocabularyOf(agents, tools.settings);
  const agent = agentFor(step, agents);
  const wanted = [...step.skills, ...(agent?.skills ?? []), cannotSkill.id];
  const missing = wanted.filter((id) => !vocabulary.skills.includes(id));
  const note = (message: string) => tools.trace({ kind: "note", message });
  if (agent) note(`Your agent “${agent.name}” takes this task.`);
  else if (!isBuiltInRole(step.role)) note(`The agent "${step.role}" is no longer in the library; the lead takes it.`);
  if (missing.length > 0) note(`These skills do not exist, and are left out: ${listOf(missing)}.`);

  const servers = serversIn(tools.settings).filter(({ name }) => wanted.includes(mcpSkillId(name)));
  const fitted = (step.contract && (await kindOf(step.contract).skillsUnder?.(step.contract))) ?? [];
  const builtIn = allSkills()
    .filter(({ id }) => wanted.includes(id))
    .map((skill) => fitted.find(({ id }) => id === skill.id) ?? skill);
  const role = agent ? USERS_AGENT(agent) : ROLE_PROMPTS[isBuiltInRole(step.role) ? step.role : "lead"];
  return {
    system: [WORKING_RULES, role, ...(bundles.length > 0 ? [BUNDLES_ON_OFFER(bundles)] : [])].join("\n\n"),
    skills: [...builtIn, ...bundleSkills(bundles, library), ...(await mcpSkills(servers, tools))],
    vocabulary,
  };
}

/** A specialist does not take every task of a built-in role unless the user has said so. */
function agentFor({ role }: Step, agents: AgentProfile[]): AgentProfile | undefined {
  const ofRole = agents.filter((agent) => agent.role === role);
  return (
    agents.find(({ id }) => id === role) ??
    ofRole.find((agent) => agent.default) ??
    (isBuiltInRole(role) ? undefined : ofRole[0])
  );
}
