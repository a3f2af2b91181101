import type { Contract } from "../../core/contract.ts";
import { fileNameOf } from "../../core/paths.ts";
import type { Step } from "../../core/plan.ts";
import { plural } from "../../core/words.ts";
import { contractInWords, sameDeliverable } from "../../kinds/contracts.ts";
import { kindOf } from "../../kinds/index.ts";
import { underTemplates, unusedTemplateNotes } from "../../kinds/templates.ts";
import { fillStep } from "../../library/inputs.ts";
import { addAttachment } from "../../sources/attachments.ts";
import type { Database } from "../../store/database.ts";
import { titleColumns, updateProject, updateRevision } from "../../store/rows.ts";
import type { RunRow } from "../../store/schema.ts";
import { contractsOf } from "../asks/clauses.ts";
import { drawAsks, handlesAsks, withAsksOfBrief } from "../asks/of-brief.ts";
import { followsCitableWork } from "../citable-work.ts";
import { setStatus } from "../jobs/advance.ts";
import { changeUnderLease, endAttempt, type Job, unlessHalted } from "../jobs/job.ts";
import { originalOf, originalRecordsOf } from "../original.ts";
import type { Services } from "../services.ts";
import { attachmentSkillIds, SOURCE_SKILL_IDS } from "../skills.ts";
import { vocabularyOf } from "../vocabulary.ts";
import { withDefaultContracts, withSkills, withSkillsForContract, withUsersContract } from "./contracts.ts";
import { drawBesideTasks, type Provisional } from "./draw-beside.ts";
import { type FollowUpPlan, planFollowUp } from "./follow-up.ts";
import { planFromOriginal, readOriginal, withOriginalChanged } from "./from-original.ts";
import { proposedOrPlainPlan } from "./plain-plan.ts";
import { preflight, underRequest } from "./preflight.ts";
import { type PlanRules, repairPlan } from "./repair-plan.ts";
import { traceAsks, writeTaskRecord } from "./task-record.ts";

type Note = (message: string) => void;
type Planned = Partial<FollowUpPlan> & { steps: Step[]; title?: string; provisional?: Provisional };

const FILE_BASICS = ["files.read", "files.write", "files.edit", "files.list"];

/** From the user's words to tasks with fixed contracts. */
export async function planRun(job: Job): Promise<void> {
  const { project, revision, run } = job;
  if (revision.origin === "refresh") return (await import("./reword.ts")).rewordRefresh(job);
  const {
    steps,
    title,
    provisional,
    asks = revision.asks,
    carried = revision.carried,
    contractChanges = revision.contractChanges,
  } = await unlessHalted(plan(job), job.signal);
  await writeTaskRecord(job, steps, asks, carried);
  const waits = waitsForReview(job);
  const detail = steps.map((step) =>
    [`${step.title} (${step.role}, ${step.tier})`, ...(step.contract ? contractInWords(step.contract) : [])].join(
      "\n  ",
    ),
  );
  job.trace({
    kind: "plan",
    message: `Planned ${plural(steps.length, "task")}.${waits ? " Waiting for you to start them." : ""}`,
    detail: detail.join("\n"),
  });
  for (const change of contractChanges) job.trace({ kind: "plan", message: `The contract changed. ${change}.` });
  for (const message of unusedTemplateNotes(project.request, contractsOf([...carried, ...steps])))
    job.trace({ kind: "plan", message, failed: true });
  if (!provisional) traceAsks(job, asks);

  await (provisional ? changeUnderLease : endAttempt)(job, async (transaction, locked) => {
    await replaceTasks(transaction, run, steps);
    await updateRevision(transaction, project.id, revision.number)
      .set({
        carried: JSON.stringify(carried),
        asks: JSON.stringify(asks),
        contractChanges: JSON.stringify(contractChanges),
      })
      .execute();
    if (title && !locked.titled) await updateProject(transaction, project.id).set(titleColumns(title)).execute();
    await setStatus(transaction, locked, waits ? "waiting" : "running");
  });
  if (provisional) await drawBesideTasks(job, provisional, steps);
}

const waitsForReview = ({ project: { request }, revision }: Job) =>
  request.reviewPlan && revision.origin === "brief" && !request.planStarted;

export async function replaceTasks(
  transaction: Database,
  { id: runId, projectId }: RunRow,
  steps: Step[],
): Promise<void> {
  await transaction.deleteFrom("tasks").where("runId", "=", runId).execute();
  const rows = steps.map((step, position) => ({
    projectId,
    runId,
    key: step.key,
    position,
    step: JSON.stringify(step),
    status: "pending" as const,
  }));
  await transaction.insertInto("tasks").values(rows).execute();
}

export async function planRules({ library, settings }: Services, author: PlanRules["author"]): Promise<PlanRules> {
  return { author, ...vocabularyOf(await library.agents(), settings()) };
}

async function plan(job: Job): Promise<Planned> {
  const { request } = job.project;
  const note: Note = (message) => job.trace({ kind: "plan", message });
  await readAttachments(job);
  await readOriginal(job);
  const planned = await draftPlan(job, note);
  const reading = attachmentSkillIds([...(request.attachments ?? []), ...originalRecordsOf(request)]);
  const researches =
    job.run.options.web && planned.steps.some(({ skills }) => skills.some((id) => id.startsWith("web.")));
  const hasSources = reading.length > 0 || researches;
  // A plan that was reviewed stays as the user left it.
  function completed(contract: Contract, isSourced: boolean): Contract {
    if (job.tasks.length > 0 || isCarriedOver(job, contract)) return contract;
    return underTemplates((isSourced && kindOf(contract).underSources?.(contract)) || contract, request);
  }
  const steps = planned.steps.map((step) => {
    const citesWork = followsCitableWork(step, planned.steps, job.revision.carried);
    return {
      ...withSkills(step, citesWork ? [...reading, ...SOURCE_SKILL_IDS] : reading),
      contract: step.contract && underRequest(completed(step.contract, hasSources || citesWork), request),
    };
  });
  await preflight(job.services, contractsOf(steps), job.run.options, request);
  return { ...planned, steps: await prepareContracts(job, steps) };
}

async function draftPlan(job: Job, note: Note): Promise<Planned> {
  const { project, revision, tasks } = job;
  const { generator, inputs = {}, contract } = project.request;
  async function repaired(steps: Step[], author: PlanRules["author"]): Promise<Step[]> {
    const result = repairPlan(steps, await planRules(job.services, author));
    result.notes.forEach(note);
    return result.steps;
  }
  const equipped = (step: Step) => withSkillsForContract(withSkills(step, FILE_BASICS));
  const underUsersContract = (steps: Step[]) =>
    contract
      ? withUsersContract(steps, contract).map((step) =>
          step.contract === contract ? withSkillsForContract(step) : step,
        )
      : steps;

  // Tasks exist already when the user has edited the plan, or resumed one that was under review.
  if (tasks.length > 0)
    return {
      steps: withDefaultContracts(
        tasks.map(({ step }) => step),
        !generator,
      ),
    };
  if (revision.origin === "follow-up") {
    const followUp = await planFollowUp(job, note);
    const standing = followUp.carried.map((promise) => promise.contract);
    return {
      ...followUp,
      steps: withDefaultContracts(await repaired(followUp.steps, "follow-up"), true, standing).map(equipped),
    };
  }
  if (generator) {
    const steps = await repaired(
      generator.steps.map((step) => fillStep(step, project.brief, inputs)),
      "generator",
    );
    const promised = withDefaultContracts(withOriginalChanged(job, steps, note), false);
    return withAsksOfGenerator(job, underUsersContract(promised), note);
  }
  const original = originalOf(project.request);
  if (original) {
    const { title, steps, drawn } = await planFromOriginal(job, original, note);
    const completed = withDefaultContracts(withOriginalChanged(job, await repaired(steps, "follow-up"), note), true);
    const bound = await withAsksOfBrief(job, underUsersContract(completed), drawn, note);
    return { title, asks: bound.asks, steps: bound.steps.map(equipped) };
  }
  const { title, steps, drawn, plain } = await proposedOrPlainPlan(job, note);
  if (plain) return withAsksOfBrief(job, underUsersContract(await repaired(steps, "generator")), [], note);
  const completed = withDefaultContracts(await repaired(steps, "planner"), true);
  const bound = await withAsksOfBrief(job, underUsersContract(completed), drawn, note);
  return { title, asks: bound.asks, steps: bound.steps.map(equipped) };
}

/** Drawing them takes a call of its own, which no task waits for unless the user is to review them, or changes to name them. */
async function withAsksOfGenerator(job: Job, unbound: Step[], note: Note): Promise<Planned> {
  const draws = job.tools.settings.reading && (await handlesAsks(job));
  const drawsFirst = draws && (waitsForReview(job) || Boolean(job.project.request.edit));
  const { steps, asks } = await withAsksOfBrief(job, unbound, drawsFirst ? await drawAsks(job, unbound) : [], note);
  return { steps, asks, ...(draws && !drawsFirst && { provisional: { unbound, started: steps } }) };
}

async function readAttachments({ project, tools, models }: Job): Promise<void> {
  const done = (await tools.records.readJson<string[]>("attachments.json")) ?? [];
  for (const record of project.request.attachments?.filter((name) => !done.includes(name)) ?? []) {
    await addAttachment(
      { name: fileNameOf(record), location: await tools.records.resolve(record) },
      { ...tools, models },
    );
    done.push(record);
    await tools.records.writeJson("attachments.json", done);
  }
}

const isCarriedOver = ({ revision }: Job, contract: Contract) =>
  revision.carried.some((earlier) => sameDeliverable(earlier.contract, contract));

/** Steps that promise the same thing share one preparation. What a follow-up carries over has had its own. */
async function prepareContracts(job: Job, steps: Step[]): Promise<Step[]> {
  const prepared = new Map<string, Contract>();
  for (const { contract } of steps) {
    if (!contract || prepared.has(JSON.stringify(contract)) || isCarriedOver(job, contract)) continue;
    const next = await kindOf(contract).prepare?.({ ...job.tools, contract, models: job.models, followUp: null });
    prepared.set(JSON.stringify(contract), next ?? contract);
  }
  return steps.map((step) => ({ ...step, contract: prepared.get(JSON.stringify(step.contract)) ?? step.contract }));
}
