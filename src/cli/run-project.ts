import type { ChangeSet } from "../core/choice.ts";
import { knownError } from "../core/errors.ts";
import type { Project } from "../core/project.ts";
import type { Signal } from "../core/signal.ts";
import { isLive } from "../core/status.ts";
import { openStudio } from "../studio/open-studio.ts";
import { openSettings } from "../studio/settings/settings-store.ts";
import type { Studio } from "../studio/studio.ts";
import { deliver, refuseBadOut } from "./deliver.ts";
import { EXIT, type ExitStatus } from "./exit-status.ts";
import { type OutFlags, type RunFlags, runOptionsOf } from "./options.ts";
import type { Terminal } from "./terminal.ts";
import { type Outcome, outcomeLines, signalLines } from "./views/project.ts";
import { problemLines } from "./views/style.ts";
import { openQuestions, watchRun } from "./watch-run.ts";

const DECISION_MS = 60_000;

/** Opens the studio for one command. It works only on the runs that the command starts. */
export async function withStudio<Result>(
  terminal: Terminal,
  use: (studio: Studio) => Promise<Result>,
): Promise<Result> {
  const studio = await openStudio({ settings: openSettings().current, works: "own", attended: terminal.attended });
  try {
    return await use(studio);
  } finally {
    await studio.close();
  }
}

/** The whole of a command that opens a run: watch it, hand it over, and offer the choice that it left open. */
export async function runProject(
  terminal: Terminal,
  flags: RunFlags,
  open: (studio: Studio) => Promise<Project>,
): Promise<ExitStatus> {
  await refuseBadOut(flags);
  terminal.interruption();
  return withStudio(terminal, async (studio) => seeThrough(terminal, studio, await open(studio), flags));
}

export async function seeThrough(
  terminal: Terminal,
  studio: Studio,
  opened: Project,
  flags: RunFlags,
): Promise<ExitStatus> {
  const project = isLive(opened.status) ? await watchRun(terminal, studio, opened) : opened;
  const questions = await openQuestions(studio, project.id);
  const canAsk = terminal.attended && !terminal.json && !terminal.wasInterrupted && !project.recorded;
  const decision = canAsk ? questions.shift() : undefined;
  await report(terminal, studio, { project, signals: questions }, flags);
  const revised = decision && (await decide(terminal, studio, decision, flags));
  if (revised) return seeThrough(terminal, studio, revised, flags);
  if (project.status === "done") return EXIT.done;
  return project.failure?.kind === "setup" ? EXIT.usage : EXIT.notDone;
}

export async function report(
  terminal: Terminal,
  studio: Studio,
  { project, signals }: Pick<Outcome, "project" | "signals">,
  flags: OutFlags & { revision?: number },
): Promise<void> {
  const changes = await changesOf(studio, project);
  terminal.say({ project, signals, changes, delivery: await deliver(studio, project, flags) }, outcomeLines);
  // Findings speak for themselves, among the checks.
  const { failure } = project;
  if (failure && failure.code !== "contract") terminal.warn(failure, (problem) => ["", ...problemLines(problem)]);
  terminal.result(project, () => []);
}

/** Null for a project that changes no file of the user's, or whose list is damaged, as its checks then say. */
function changesOf({ projects }: Studio, { id, revision }: Project): Promise<ChangeSet | null> {
  return projects.changes(id, { revision }).catch((error) => {
    if (!knownError(error)) throw error;
    return null;
  });
}

/** The revision that the user's answer started. The work is finished, so an unanswered question does not hold it up. */
async function decide(terminal: Terminal, studio: Studio, signal: Signal, flags: RunFlags): Promise<Project | null> {
  const options = ["Decide later", ...signal.options];
  const timeout = new AbortController();
  setTimeout(() => timeout.abort(), DECISION_MS).unref();
  const choice = await terminal.choose(signal.question, options, timeout.signal);
  const option = signal.options[(choice ?? 0) - 1];
  if (option === undefined) {
    terminal.say(signal, signalLines);
    return null;
  }
  await studio.signals.answer(signal.id, option, runOptionsOf(flags));
  return studio.projects.get(signal.projectId);
}
