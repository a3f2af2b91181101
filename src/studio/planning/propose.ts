import { z } from "zod";
import { toolNameOf } from "../../agent/toolbox.ts";
import type { Contract } from "../../core/contract.ts";
import { OutputKindSchema } from "../../core/output.ts";
import { type Plan, type Step, TIERS } from "../../core/plan.ts";
import { listOf, truncate } from "../../core/words.ts";
import { contractInWords } from "../../kinds/contracts.ts";
import { ContractSchema, kinds } from "../../kinds/index.ts";
import { mcpSkillId, toolsOf } from "../../skills/mcp.ts";
import { cannotSkill } from "../../skills/task.ts";
import { type DrawnAsks, DrawnAsksSchema } from "../asks/drawn.ts";
import { attachmentsInBrief, handlesAsks } from "../asks/of-brief.ts";
import { ASKS_OF_BRIEF } from "../asks/prompts.ts";
import type { Job } from "../jobs/job.ts";
import { originalOf } from "../original.ts";
import { allSkills } from "../skills.ts";
import { serversIn } from "../vocabulary.ts";
import { adopted } from "./implied.ts";
import { PLANNER_SYSTEM } from "./prompts.ts";

/** Looser than a step, so that a slip in one field costs a trace note and not another call. */
export const ProposedStepSchema = z.object({
  key: z.string().trim().min(1).max(80),
  title: z.string().trim().min(1),
  instruction: z.string().trim().min(1),
  role: z.string().default("lead"),
  tier: z.enum(TIERS).catch("standard"),
  skills: z.array(z.string()).default([]),
  dependsOn: z.array(z.string()).default([]),
  outputKind: OutputKindSchema.optional().catch(undefined),
  contract: z.record(z.string(), z.unknown()).nullish(),
});

const ProposalSchema = z.object({ title: z.string().trim().min(1), steps: z.array(ProposedStepSchema).min(1).max(40) });
const WithAsksSchema = z.object({ asks: DrawnAsksSchema, ...ProposalSchema.shape });

/** Clauses that only the user may set. */
const USERS_CLAUSES = ["maxRepairs", "version", "asks", ...kinds.flatMap(({ usersClauses = [] }) => usersClauses)];

/** The clauses that are valid, laid over `base`. Null when they do not make a contract. */
export function usableContract(
  proposed: Record<string, unknown>,
  note: (message: string) => void,
  base?: Contract,
): Contract | null {
  const allowed = Object.entries(proposed).filter(
    ([clause]) => !USERS_CLAUSES.includes(clause) && !(base && clause === "kind"),
  );
  const clauses = Object.fromEntries(
    Object.entries({ ...base, ...Object.fromEntries(allowed) }).filter(([, value]) => value !== null),
  );
  const parsed = ContractSchema.safeParse(clauses);
  if (parsed.success) return parsed.data;
  const faulty = parsed.error.issues.flatMap((issue) =>
    issue.path.length === 0 && "keys" in issue ? issue.keys : String(issue.path[0]),
  );
  const rest = Object.fromEntries(allowed.filter(([clause]) => !faulty.includes(clause)));
  if (Object.keys(rest).length === allowed.length) {
    note(`A proposed contract could not be used: ${truncate(JSON.stringify(proposed), 200)}`);
    return base ?? null;
  }
  note(`Clauses of a proposed contract were not valid, and are dropped: ${listOf([...new Set(faulty)])}.`);
  return usableContract(rest, note, base);
}

/** What a planner may choose from. The user's agents and servers take room only where there are some. */
export async function catalogue({ services, tools, project }: Job, detailed: boolean) {
  const offered = kinds.filter(({ starting }) => !starting || starting === originalOf(project.request)?.starting);
  const unlisted = [cannotSkill, ...kinds.flatMap(({ skills, unlistedSkills }) => (unlistedSkills ? skills : []))];
  const builtIn = allSkills().filter((skill) => !unlisted.includes(skill));
  const outside = await Promise.all(
    serversIn(tools.settings).map(async (server) => {
      const names = (await toolsOf(server, tools)).map(({ name }) => toolNameOf(name));
      return names.length > 0
        ? `\n- ${mcpSkillId(server.name)}: the user's own tools ${truncate(names.join(", "), 300)}`
        : "";
    }),
  );
  const skills = builtIn.map(({ id, description }) =>
    detailed ? `- ${id}: ${truncate(description.split(/(?<=\.)\s/)[0] ?? "", 110)}` : id,
  );
  const agents = (await services.library.agents()).map(
    ({ id, name, role, description }) => `- ${id} (${role}): ${truncate(description ?? name, 160)}`,
  );
  return {
    skills: skills.join(detailed ? "\n" : ", ") + outside.join(""),
    kinds: offered.map(({ planning }) => planning.trim()).join("\n\n"),
    agents: agents.join("\n"),
  };
}

export async function circumstancesOf(job: Job): Promise<string> {
  const { run, project, tools } = job;
  const { template, wordTemplate, contract } = project.request;
  const original = originalOf(project.request);
  const attached = (await tools.sources.list()).filter(({ kind }) => kind === "attachment");
  return [
    run.options.web ? "The web is on." : "The web is off.",
    original ? `The user's own file ${original.name} is to be changed.` : "",
    attached.length > 0
      ? `Attached, to be read with the sources and tables skills: ${listOf(attached.map(({ address }) => address))}.`
      : "",
    template ? "The user chose a design for slides." : "",
    wordTemplate ? "The user chose a Word template for documents." : "",
    contract ? `The user's contract for the final step: ${contractInWords(contract).join(". ")}.` : "",
    attached.length > 0 && (await handlesAsks(job)) ? await attachmentsInBrief(job) : "",
  ]
    .filter(Boolean)
    .join("\n");
}

/** One call to the strong tier, which draws the asks too. */
export async function proposePlan(job: Job, note: (message: string) => void): Promise<Plan & { drawn: DrawnAsks }> {
  const prompt = `## The brief\n${job.project.brief}\n\n## Circumstances\n${await circumstancesOf(job)}`;
  const draws = await handlesAsks(job);
  const proposal = await job.models.structured<z.infer<typeof ProposalSchema> & { asks?: DrawnAsks }>({
    name: "plan",
    tier: "strong",
    system: PLANNER_SYSTEM({ ...(await catalogue(job, true)), asks: draws ? ASKS_OF_BRIEF() : "" }),
    prompt,
    schema: draws ? WithAsksSchema : ProposalSchema,
  });
  const canCite = job.run.options.web || Boolean(job.project.request.attachments?.length);
  const steps = proposal.steps.map(({ contract: proposed, ...step }): Step => {
    const given = proposed && Object.keys(proposed).length > 0;
    const contract = given && usableContract(proposed, note);
    return contract ? { ...step, contract: adopted(contract, canCite, note) } : step;
  });
  return { title: truncate(proposal.title, 120), steps, drawn: proposal.asks ?? [] };
}
