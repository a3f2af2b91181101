import type { Project } from "../../../core/project.ts";
import type { TraceEvent } from "../../../core/trace.ts";

export type Group = { key: string; run: number; task?: string; events: TraceEvent[]; failures: number };

export function isFailure({ failed, kind }: TraceEvent): boolean {
  return Boolean(failed) || kind === "error";
}

/** One group for each task of a run, and one for what the studio did before them and after, in order of appearance. */
export function groupEvents(events: TraceEvent[]): Group[] {
  const groups = new Map<string, Group>();
  const runs = new Map<string, { number: number; begun: boolean }>();
  for (const event of events) {
    const run = runs.get(event.runId) ?? { number: runs.size + 1, begun: false };
    runs.set(event.runId, run);
    run.begun ||= event.task !== undefined;
    const key = `${run.number}/${event.task === undefined ? (run.begun ? "end" : "start") : `task/${event.task}`}`;
    const group = groups.get(key) ?? { key, run: run.number, task: event.task, events: [], failures: 0 };
    groups.set(key, group);
    group.events.push(event);
    if (isFailure(event)) group.failures += 1;
  }
  return [...groups.values()];
}

/** The project knows only its latest run's tasks. An earlier one is named as the line that started it names it. */
export function titleOf({ key, task, events }: Group, { runId, tasks }: Pick<Project, "runId" | "tasks">): string {
  if (!task) return key.endsWith("start") ? "Start" : "Verdict";
  const current = events[0]?.runId === runId ? tasks.find((each) => each.key === task) : undefined;
  return current?.title ?? events.find(({ kind }) => kind === "task")?.message.match(/“(.+)”/)?.[1] ?? task;
}

/** What made a run fail: the last failure within a task, which is nearer the cause than the studio's summary of it. */
export function causeOfFailure(events: TraceEvent[], runId: string): TraceEvent | undefined {
  const failures = events.filter((event) => event.runId === runId && isFailure(event));
  return failures.findLast(({ task, kind }) => task && kind !== "task") ?? failures.at(-1);
}
