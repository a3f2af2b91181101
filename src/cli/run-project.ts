import type { Project } from "../core/project.ts";
import { isLive } from "../core/status.ts";
import { openStudio } from "../studio/open-studio.ts";
import { openSettings } from "../studio/settings/settings-store.ts";
import type { Studio } from "../studio/studio.ts";
import { deliver, refuseBadOut } from "./deliver.ts";
import { EXIT, type ExitStatus } from "./exit-status.ts";
import type { OutFlags } from "./options.ts";
import type { Terminal } from "./terminal.ts";
import { outcomeLines } from "./views/project.ts";
import { openQuestions, watchRun } from "./watch-run.ts";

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
  flags: OutFlags,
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
  flags: OutFlags,
): Promise<ExitStatus> {
  const project = isLive(opened.status) ? await watchRun(terminal, studio, opened) : opened;
  await report(terminal, studio, project, flags);
  const revised = await decide(terminal, studio, project);
  if (revised) return seeThrough(terminal, studio, revised, flags);
  if (project.status === "done") return EXIT.done;
  return project.failure?.kind === "setup" ? EXIT.usage : EXIT.notDone;
}

export async function report(
  terminal: Terminal,
  studio: Studio,
  project: Project,
  flags: OutFlags & { revision?: number },
): Promise<void> {
  const delivery = await deliver(studio, project, flags);
  const outcome = { project, delivery, signals: await openQuestions(studio, project.id) };
  terminal.say(outcome, outcomeLines);
  terminal.result(project, () => []);
}

/** The revision that an answer started, if the user gave one. */
async function decide(terminal: Terminal, studio: Studio, project: Project): Promise<Project | null> {
  if (!terminal.attended || terminal.json || terminal.wasInterrupted) return null;
  const [signal] = await openQuestions(studio, project.id);
  if (!signal) return null;
  const choice = await terminal.choose(signal.question, ["Decide later", ...signal.options]);
  const option = signal.options[(choice ?? 0) - 1];
  if (option === undefined) return null;
  await studio.signals.answer(signal.id, option);
  const after = await studio.projects.get(project.id);
  return after.runId === project.runId ? null : after;
}
