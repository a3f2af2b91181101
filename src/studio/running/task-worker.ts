import { startAgent } from "../../agent/agent.ts";
import type { Gap, Skill, SkillContext } from "../../agent/skill.ts";
import type { CheckResult } from "../../core/check.ts";
import type { Contract } from "../../core/contract.ts";
import type { Step, Tier } from "../../core/plan.ts";
import type { Activity } from "../../core/trace.ts";
import { describeChange, sizeOf } from "../../kinds/contracts.ts";
import { kindOf } from "../../kinds/index.ts";
import { withProject } from "../../store/database.ts";
import { loadRevision, updateRevision, updateTask } from "../../store/rows.ts";
import type { TaskRow } from "../../store/schema.ts";
import type { Job } from "../jobs/job.ts";
import { briefingFor } from "./briefing.ts";
import type { Draft } from "./draft.ts";
import { staffingFor } from "./staffing.ts";

/** Does the task or, given findings, repairs it. Answers with an account of what it did. */
type Worker = (findings: string, failures: CheckResult[]) => Promise<string>;

export async function staff(job: Job, task: TaskRow, draft: Draft, tier: Tier, gaps: Gap[]): Promise<Worker> {
  const { project, run, services } = job;
  const unfinished = job.tasks.filter(({ status }) => status !== "done");
  const { system, skills, vocabulary } = await staffingFor(job, task.step);
  const onActivity = (activity: Activity) =>
    services.store.journal.activity(project.id, run.id, task.key, job.redact(activity));
  const context: SkillContext = {
    ...job.tools,
    vocabulary,
    workspace: draft.workspace,
    models: job.models,
    get contract() {
      return task.step.contract;
    },
    get size() {
      return sizeOf(task.step.contract);
    },
    pendingContracts: unfinished.flatMap(({ step }) => step.contract ?? []),
    reportGap: (gap) => gaps.push(job.redact(gap)),
    proposeContract: async (next, question) => (await job.askToLoosen(question)) && replaceContract(job, task, next),
  };
  const { contract } = task.step;
  const { direct, salvage } = contract ? kindOf(contract) : {};
  if (
    contract &&
    direct?.step.instruction === task.step.instruction &&
    (await needsOnlyTheBrief(job, task.step, skills)) &&
    direct.suits(contract, await job.models.window(tier))
  ) {
    const work = direct.worker(contract, tier, context, onActivity);
    return (_, failures) => work(failures);
  }
  const agent = startAgent({ tier, system, skills, onActivity, context });
  let briefed = false;
  return async (findings) => {
    const briefing = briefed ? "" : await briefingFor(job, task, draft, tier);
    const answer = await agent.ask(`${briefing}\n\n${findings}`.trim());
    briefed = true;
    return (context.contract && (await salvage?.(answer, context.contract, context))) ?? answer;
  };
}

/** A direct worker is shown the brief alone, so it cannot take a task with sources, an agent or tools of its own. */
async function needsOnlyTheBrief({ services, tools }: Job, step: Step, skills: Skill[]): Promise<boolean> {
  if (skills.some(({ id }) => !/^(?:files|task)\./.test(id))) return false;
  const [agents, sources] = await Promise.all([services.library.agents(), tools.sources.list()]);
  return (
    sources.length === 0 &&
    !agents.some((agent) => agent.id === step.role || (agent.role === step.role && agent.default))
  );
}

/** Every task that made the same promise is released from it alike. */
async function replaceContract(job: Job, { step }: TaskRow, next: Contract): Promise<boolean> {
  const { project, run } = job;
  if (!step.contract) return false;
  const changes = describeChange(step.contract, next).map((line) => `${line} (the user agreed)`);
  const bound = job.tasks.filter((task) => JSON.stringify(task.step.contract) === JSON.stringify(step.contract));
  await withProject(job.services.store.db, project.id, async (transaction) => {
    for (const task of bound) {
      task.step.contract = next;
      await updateTask(transaction, run.id, task.key)
        .set({ step: JSON.stringify(task.step), judged: null })
        .execute();
    }
    const { contractChanges } = await loadRevision(transaction, project);
    await updateRevision(transaction, project.id, run.revision)
      .set({ contractChanges: JSON.stringify([...contractChanges, ...changes]) })
      .execute();
  });
  job.trace({ kind: "plan", message: `The contract was changed. ${changes.join(". ")}.` });
  return true;
}
