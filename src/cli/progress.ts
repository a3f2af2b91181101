import { createLogUpdate } from "log-update";
import type { Project } from "../core/project.ts";
import type { ProjectEvent } from "../core/trace.ts";
import { printable } from "./printable.ts";
import type { Terminal } from "./terminal.ts";
import { traceLine } from "./views/project.ts";
import { bold, cyan, dim, dotted, duration, oneLine, spendInWords } from "./views/style.ts";
import { taskLines } from "./views/tasks.ts";

export interface Progress {
  update(project: Project): void;
  event(event: ProjectEvent): void;
  /** Leaves the screen to something else until the next `update`. */
  hide(): void;
}

export function progressOn(terminal: Terminal): Progress {
  return terminal.live ? liveProgress(terminal) : plainProgress(terminal);
}

/** For logs and pipes: the trace as it comes, less the line for each model call. */
function plainProgress(terminal: Terminal): Progress {
  return {
    update() {},
    hide() {},
    event(item) {
      if (item.type !== "trace" || (item.event.kind === "model" && !item.event.failed)) return;
      terminal.say(item.event, (event) => [traceLine(event)]);
    },
  };
}

const SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const FRAME_MS = 100;

function liveProgress(terminal: Terminal): Progress {
  const draw = createLogUpdate(terminal.stream);
  const doing = new Map<string, string>();
  let shown: Project | undefined;
  let timer: NodeJS.Timeout | undefined;

  function frame(project: Project): string[] {
    const spinner = cyan(SPINNER.charAt(Math.floor(Date.now() / FRAME_MS) % SPINNER.length));
    const tasks = project.tasks.map((task) => ({ ...task, activity: { doing: doing.get(task.key) ?? "Starting" } }));
    const between = tasks.some(({ status }) => status === "running") ? [] : [`  ${spinner} ${stageOf(project)}`];
    const footer = dotted(spendInWords(project), duration(project.startedAt, null), "Ctrl-C stops and keeps the work");
    return [bold(oneLine(project.title)), ...taskLines(tasks, spinner), ...between, "", dim(footer)];
  }

  return {
    update(project) {
      shown = printable(project);
      timer ??= setInterval(() => shown && draw(terminal.render(frame(shown))), FRAME_MS).unref();
    },
    event(item) {
      if (item.type === "activity") doing.set(item.task, printable(item.activity.doing));
      else if (item.event.task && item.event.kind !== "model")
        doing.set(item.event.task, printable(item.event.message));
    },
    hide() {
      clearInterval(timer);
      timer = undefined;
      draw.clear();
      draw.done();
    },
  };
}

/** What is going on while no task runs. */
function stageOf({ status, tasks }: Project): string {
  if (status === "planning") return "Planning";
  return tasks.some((task) => task.status === "pending") ? "Starting the next task" : "Checking the work";
}
