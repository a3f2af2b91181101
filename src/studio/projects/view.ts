import { conflictsIn } from "../../core/conflicts.ts";
import { fileNameOf } from "../../core/paths.ts";
import type { Project, Task } from "../../core/project.ts";
import { isLive } from "../../core/status.ts";
import { formatNumber } from "../../core/words.ts";
import { fillText, unusedInputNotes } from "../../library/inputs.ts";
import { loadProject, loadRevisions, loadRunState, type RunState } from "../../store/rows.ts";
import type { TaskRow } from "../../store/schema.ts";
import type { Store } from "../../store/store.ts";
import { pendingAsk } from "../asks/account.ts";
import { editedPaths } from "../changes/working-copy.ts";
import { MAX_OUTPUTS, outputsOf } from "../delivery/outputs.ts";
import { storedRevisionOf } from "../delivery/stored-revision.ts";
import { summaryOf } from "../list-projects.ts";
import { recordedShare } from "../recorded.ts";
import { attachmentsIn } from "../refresh/records.ts";
import { reportOf } from "../refresh/stale-check.ts";
import { spendOf } from "../spend.ts";
import { remarksOn } from "./history.ts";

function taskOf(task: TaskRow, { project, revision }: RunState): Task {
  const { step, status, summary, files, repairs, failure, activity, startedAt, endedAt } = task;
  const { generator, inputs = {} } = project.request;
  const values = { brief: project.brief, inputs, outputOf: (key: string) => `{{steps.${key}.output}}` };
  const instruction =
    generator && ["brief", "edit"].includes(revision.origin) ? fillText(step.instruction, values) : step.instruction;
  return {
    ...step,
    instruction,
    status,
    ...spendOf(task),
    summary,
    files,
    repairs,
    failure,
    activity,
    startedAt,
    endedAt,
  };
}

export async function viewProject(store: Store, id: string, number?: number): Promise<Project> {
  const state = await loadRunState(store.db, await loadProject(store.db, id), number);
  const { project, revision, run } = state;
  const stored = await storedRevisionOf(store, state);
  const { outputs, total } = await outputsOf(stored, store.blobs(id));
  const outcome = isLive(revision.status) ? null : revision.outcome;
  const deliverables =
    outcome?.deliverables ??
    stored.planned.map((deliverable) => ({ ...deliverable, targets: [], status: "pending" as const }));
  const [records, revisions] = [store.records(id), await loadRevisions(store.db, id)];
  const refresh = await reportOf(records, state);
  const attachments = await attachmentsIn(records, revisions, revision.number, project.request.attachments);
  const isNewest = revision.number === project.revision;
  const cut =
    total > MAX_OUTPUTS
      ? [`Only the first ${MAX_OUTPUTS} of ${formatNumber(total)} files are listed. The zip holds them all.`]
      : [];
  return {
    ...summaryOf(project, revisions),
    revision: revision.number,
    runId: run.id,
    status: revision.status,
    accepted: stored.standing.accepted,
    ...remarksOn(revision),
    generatorId: project.request.generator?.id ?? null,
    followUp: revision.origin === "brief" ? null : revision.words,
    contractChanges: revision.contractChanges,
    ...(refresh && { refresh }),
    tasks: state.tasks.map((task) => taskOf(task, state)),
    contracts: deliverables.map(({ contract }) => contract),
    deliverables: deliverables.map(({ written, ...deliverable }) => deliverable),
    outputs,
    asks: outcome?.asks ?? revision.asks.map(pendingAsk),
    checks: outcome?.checks ?? [],
    review: outcome?.review ?? null,
    reading: outcome?.reading ?? null,
    failure: isLive(revision.status) ? null : run.failure,
    notes: [...(outcome?.notes ?? []), ...cut, ...(revision.number === 1 ? unusedInputNotes(project.request) : [])],
    attachments: attachments.map(({ name }) => name),
    template: project.request.template ? fileNameOf(project.request.template) : null,
    wordTemplate: project.request.wordTemplate ? fileNameOf(project.request.wordTemplate) : null,
    brand: project.request.brand?.name ?? null,
    limits: run.options.limits,
    recorded: (await recordedShare(store.db, project, revision.number)) === "all",
    editedPaths: isNewest && !isLive(revision.status) ? await editedPaths(store, project, stored.files) : [],
    conflicts: conflictsIn(stored.files),
    startedAt: run.startedAt,
    endedAt: run.endedAt,
  };
}
