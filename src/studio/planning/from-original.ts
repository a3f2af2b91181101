import { z } from "zod";
import { knownError } from "../../core/errors.ts";
import type { Step } from "../../core/plan.ts";
import { leavesOf } from "../../core/plan-graph.ts";
import { kindOf } from "../../kinds/index.ts";
import { addAttachment } from "../../sources/attachments.ts";
import { type DrawnAsks, DrawnAsksSchema } from "../asks/drawn.ts";
import { drawAsksWith, handlesAsks } from "../asks/of-brief.ts";
import type { Job } from "../jobs/job.ts";
import { originalOf } from "../original.ts";
import { withSkills, withSkillsForContract } from "./contracts.ts";
import { ABOUT_ORIGINAL } from "./prompts.ts";
import { proposePlan } from "./propose.ts";
import { freeKey } from "./repair-plan.ts";
import { WEB_SKILLS } from "./standard-steps.ts";

type Original = NonNullable<ReturnType<typeof originalOf>>;
type Note = (message: string) => void;

const AnswerSchema = z.object({
  asks: DrawnAsksSchema,
  wholeFile: z.boolean().catch(false),
  wantsMore: z.boolean().catch(false),
});

/** One task changes the user's file. The planner is paid only where the brief wants something else made as well. */
export async function planFromOriginal(
  job: Job,
  { name, starting }: Original,
  note: Note,
): Promise<{ title?: string; steps: Step[]; drawn: DrawnAsks }> {
  const question = { schema: AnswerSchema, more: ABOUT_ORIGINAL(name) };
  const answer = (await handlesAsks(job))
    ? await drawAsksWith(job, [starting.step(name, { wholeFile: false })], question)
    : null;
  const own = starting.step(name, { wholeFile: answer?.wholeFile ?? false });
  if (!answer?.wantsMore)
    return { steps: [withSkills(own, job.run.options.web ? WEB_SKILLS : [])], drawn: answer?.asks ?? [] };
  const { steps, ...plan } = await proposePlan(job, note);
  const changesIt = ({ contract }: Step) => contract?.kind === own.contract.kind || contract?.path === name;
  return { ...plan, steps: steps.map((step) => (changesIt(step) ? { ...step, contract: own.contract } : step)) };
}

/** The steps, of which at least one answers for the user's file and has the tools to change it. */
export function withOriginalChanged({ project }: Job, steps: Step[], note: Note): Step[] {
  const original = originalOf(project.request);
  if (!original) return steps;
  const own = original.starting.step(original.name, { wholeFile: false });
  const isPromised = ({ contract }: Step) => contract?.kind === own.contract.kind;
  if (steps.some(isPromised)) return steps.map((step) => (isPromised(step) ? withSkillsForContract(step) : step));

  const tools = kindOf(own.contract).skills.map(({ id }) => id);
  const free = steps.filter(({ contract }) => !contract);
  const meant =
    free.findLast(({ skills }) => skills.some((id) => tools.includes(id))) ??
    leavesOf(steps).findLast((step) => free.includes(step) && !step.outputKind);
  if (meant)
    return steps.map((step) => (step === meant ? withSkillsForContract({ ...step, contract: own.contract }) : step));
  note(`No task of the plan changed ${original.name}, so one now does, before the others.`);
  const first = withSkillsForContract({ ...own, key: freeKey(steps, own.key) });
  return [first, ...steps.map((step) => (step.dependsOn.length > 0 ? step : { ...step, dependsOn: [first.key] }))];
}

/** Makes the user's file a source, as it came. One that cannot be read, as with no text in it, can still be changed. */
export async function readOriginal({ project, revision, tools }: Job): Promise<void> {
  const original = originalOf(project.request);
  if (!original || revision.origin !== "brief") return;
  try {
    await addAttachment({ name: original.sourceName, location: await tools.records.resolve(original.record) }, tools);
  } catch (error) {
    const known = knownError(error);
    if (!known) throw error;
    tools.trace({ kind: "note", message: `${original.name} cannot be cited as it was. ${known.problem}` });
  }
}
