import { startAgent } from "../../agent/agent.ts";
import type { SkillContext } from "../../agent/skill.ts";
import type { CheckResult } from "../../core/check.ts";
import type { Contract } from "../../core/contract.ts";
import { describeChange } from "../../core/contract-change.ts";
import type { Tier } from "../../core/plan.ts";
import type { Activity } from "../../core/trace.ts";
import { withProject } from "../../store/database.ts";
import { loadRevision, updateRevision, updateTask } from "../../store/rows.ts";
import type { TaskRow } from "../../store/schema.ts";
import { staffingFor } from "../staffing/staff.ts";
import { briefingFor } from "./briefing.ts";
import { savePastedDocument } from "./direct/pasted.ts";
import { needsOnlyTheBrief, suitsDirectWriting } from "./direct/suits.ts";
import { DirectWriter } from "./direct/writer.ts";
import type { Draft } from "./draft.ts";
import type { Job } from "./job.ts";

/** Does the task or, given findings, repairs it. Answers with an account of what it did. */
type Worker = (findings: string, failures: CheckResult[]) => Promise<string>;

export async function staff(job: Job, task: TaskRow, draft: Draft, tier: Tier): Promise<Worker> {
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
    pendingContracts: unfinished.flatMap(({ step }) => step.contract ?? []),
    proposeContract: async (next, question) => (await job.askToLoosen(question)) && replaceContract(job, task, next),
  };
  const { contract } = task.step;
  if (
    (await needsOnlyTheBrief(job, task.step, skills)) &&
    suitsDirectWriting(contract, await job.models.window(tier))
  ) {
    const writer = new DirectWriter(contract, tier, context, onActivity);
    return (_, failures) => writer.work(failures);
  }
  const agent = startAgent({ tier, system, skills, onActivity, context });
  let briefed = false;
  return async (findings) => {
    const briefing = briefed ? "" : await briefingFor(job, task, draft, tier);
    const answer = await agent.ask(`${briefing}\n\n${findings}`.trim());
    briefed = true;
    return (await savePastedDocument(answer, context)) ?? answer;
  };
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
