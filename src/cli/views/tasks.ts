import type { Task } from "../../core/project.ts";
import { plural, truncate } from "../../core/words.ts";
import { aligned, dim, dotted, duration, MARK, oneLine, spendInWords } from "./style.ts";

const MARKS: Record<Task["status"], string> = {
  pending: MARK.waiting,
  running: MARK.busy,
  done: MARK.good,
  failed: MARK.bad,
  skipped: MARK.skipped,
};

/** One row a task. While it runs, `spinner` stands for its mark and what it is doing is shown beneath. */
export function taskLines(tasks: Task[], spinner = MARK.busy): string[] {
  const rows = tasks.map((task) => [
    `  ${task.status === "running" ? spinner : MARKS[task.status]} ${truncate(oneLine(task.title), 40)}`,
    dim(oneLine(task.role)),
    dim(task.startedAt && (task.endedAt || task.status === "running") ? duration(task.startedAt, task.endedAt) : ""),
    dim(dotted(task.tokens.total > 0 && spendInWords(task), task.repairs > 0 && plural(task.repairs, "repair"))),
  ]);
  return aligned(rows).flatMap((row, index) => {
    const { status, activity, failure } = tasks[index] ?? {};
    if (status === "running" && activity) return [row, `      ${dim(truncate(oneLine(activity.doing), 66))}`];
    return status === "failed" && failure && failure.code !== "contract"
      ? [row, `      ${truncate(oneLine(failure.problem), 300)}`]
      : [row];
  });
}
