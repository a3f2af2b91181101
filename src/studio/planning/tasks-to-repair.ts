import type { Problem } from "../../core/errors.ts";
import type { Step } from "../../core/plan.ts";
import type { Snapshot } from "../../core/snapshot.ts";
import { blocks } from "../../core/standing.ts";
import { kindOf } from "../../kinds/index.ts";
import type { RunState } from "../../store/rows.ts";
import type { Outcome, PlannedDeliverable, TaskRow } from "../../store/schema.ts";

type State = Pick<RunState, "project" | "run" | "tasks"> & { files: Snapshot };

const REPAIR_INSTRUCTION =
  "The work does not meet its contract, or what the user asked for. Mend that, and change nothing else: the user may have edited it by hand.";

/** A task that carries this failure starts with its checks, and its agent is asked only if they find something. */
const FAILED_ITS_CHECKS: Problem = { code: "contract", problem: "Its checks did not pass.", fix: "Resume it." };

/**
 * A run's tasks, pending where there is something to do: they had not finished, or what they delivered
 * no longer holds. A deliverable that failed and has no task, as after a hand edit, is given one.
 */
export function tasksToRepair(state: State, outcome: Outcome | null): TaskRow[] {
  const { deliverables = [], checks = [] } = outcome ?? {};
  const failing = deliverables.filter(({ targets }) =>
    checks.some((check) => blocks(check) && targets.includes(check.target) && check.id !== "files.conflict"),
  );
  const toMerge = state.files.files.map(([, { conflict }]) => conflict?.task);
  const delivers = ({ key, step }: TaskRow, { task, contract }: PlannedDeliverable) =>
    key === task && JSON.stringify(step.contract) === JSON.stringify(contract);
  const tasks = state.tasks.map((task): TaskRow => {
    if (task.status !== "done") return { ...task, status: "pending" };
    const holds = !failing.some((each) => delivers(task, each)) && !toMerge.includes(task.key);
    return holds ? task : { ...task, status: "pending", failure: FAILED_ITS_CHECKS };
  });
  const orphans = failing.filter((each) => !tasks.some((task) => delivers(task, each)));
  return [...tasks, ...orphans.map((each, index) => repairTask(state, each, tasks.length + index))];
}

function repairTask(
  { project, run, tasks }: State,
  { title, contract, written }: PlannedDeliverable,
  position: number,
): TaskRow {
  const skills = ["files.read", "files.write", "files.edit", "files.list", "sources.search", "sources.read"];
  const step: Step = {
    key: `repair-${project.revision}-${position + 1}`,
    title: `Repair: ${title}`,
    instruction: REPAIR_INSTRUCTION,
    role: "editor",
    tier: "standard",
    skills: [...new Set([...skills, ...kindOf(contract).skillsNeeded(contract)])],
    dependsOn: tasks.map(({ key }) => key),
    contract,
  };
  const unstarted = { summary: null, repairs: 0, judged: null, activity: null, startedAt: null, endedAt: null };
  const unspent = { cost: null, inputTokens: 0, outputTokens: 0 };
  const place = { projectId: project.id, runId: run.id, key: step.key, position };
  return { ...place, ...unstarted, ...unspent, step, status: "pending", files: written, failure: FAILED_ITS_CHECKS };
}
