import { setTimeout as sleep } from "node:timers/promises";
import { knownError } from "../core/errors.ts";
import type { Project } from "../core/project.ts";
import type { Signal } from "../core/signal.ts";
import type { Studio } from "../studio/studio.ts";
import { type Progress, progressOn } from "./progress.ts";
import type { Terminal } from "./terminal.ts";
import { openingLines } from "./views/project.ts";

const REFRESH_MS = 400;

/** Shows a run until it has settled, asks its questions, and stops it on Ctrl-C. */
export async function watchRun(terminal: Terminal, studio: Studio, started: Project): Promise<Project> {
  terminal.say(started, openingLines);
  const progress = progressOn(terminal);
  const ended = new AbortController();
  const log = holdLog(studio, terminal);
  const watchers = Promise.all([
    relayEvents(studio, started, progress, ended.signal),
    terminal.live && attend(terminal, studio, started.id, progress, log, ended.signal),
  ]);
  // A fault in showing the run must not end it. It is thrown once the run has settled.
  watchers.catch(() => {});
  try {
    return await settle(studio, started.id, terminal.interruption());
  } finally {
    ended.abort();
    await watchers.finally(() => {
      progress.hide();
      log.release();
    });
    if (!terminal.live) terminal.say(null, () => [""]);
  }
}

type HeldLog = { lines: string[]; print(): void; release(): void };

/** A line that fell into a display that is being redrawn, or into a question, would tear it. */
function holdLog({ host }: Studio, { live }: Terminal): HeldLog {
  const lines: string[] = [];
  const restore = live ? host.log.output.divert((line) => lines.push(line)) : null;
  const print = () => {
    for (const line of lines.splice(0)) process.stderr.write(line);
  };
  const release = () => {
    restore?.();
    print();
  };
  return { lines, print, release };
}

async function settle({ projects }: Studio, id: string, interruption: AbortSignal): Promise<Project> {
  try {
    return await projects.settled(id, interruption);
  } catch (error) {
    if (!interruption.aborted) throw error;
    // It may have ended by itself in this very moment, and then there is nothing left to stop.
    return projects.stop(id).catch((refusal) => {
      if (knownError(refusal)?.kind !== "conflict") throw refusal;
      return projects.get(id);
    });
  }
}

async function relayEvents(studio: Studio, { id, runId }: Project, progress: Progress, ended: AbortSignal) {
  let seen = 0;
  try {
    for await (const item of studio.events.follow(id, 0, ended, { live: true })) {
      if (item.type === "trace") seen = item.event.seq;
      if (item.type === "activity" || item.event.runId === runId) progress.event(item);
    }
  } catch (error) {
    if (!ended.aborted) throw error;
  }
  for (const event of await studio.events.list(id, { after: seen })) {
    if (event.runId === runId) progress.event({ type: "trace", event });
  }
}

async function attend(
  terminal: Terminal,
  studio: Studio,
  id: string,
  progress: Progress,
  log: HeldLog,
  ended: AbortSignal,
) {
  while (!ended.aborted) {
    const project = await studio.projects.get(id);
    if (log.lines.length > 0) {
      progress.hide();
      log.print();
    }
    progress.update(project);
    const [question] = terminal.attended && !terminal.wasInterrupted ? await openQuestions(studio, id) : [];
    // A decision that outlives the run is asked after the result, which the user needs to see first.
    if (question?.expiresAt) {
      progress.hide();
      await ask(terminal, studio, question, ended);
    }
    await pause(ended);
  }
}

export async function openQuestions(studio: Studio, projectId: string): Promise<Signal[]> {
  return (await studio.signals.list({ projectId })).filter(({ kind }) => kind !== "notice");
}

/** The question leaves the screen when it is answered on the page, or expires. */
async function ask(terminal: Terminal, studio: Studio, signal: Signal, ended: AbortSignal): Promise<void> {
  const closed = new AbortController();
  const over = AbortSignal.any([ended, closed.signal]);
  const isOpen = async () => (await openQuestions(studio, signal.projectId)).some(({ id }) => id === signal.id);
  const watchElsewhere = async () => {
    while (!over.aborted && (await isOpen())) await pause(over);
    closed.abort();
  };
  const choosing = terminal.choose(signal.question, signal.options, over).finally(() => closed.abort());
  const [choice] = await Promise.all([choosing, watchElsewhere()]);
  const option = signal.options[choice ?? -1];
  if (option !== undefined && (await isOpen())) await studio.signals.answer(signal.id, option);
}

/** Ends early, and without an error, when aborted. */
function pause(signal: AbortSignal): Promise<void> {
  return sleep(REFRESH_MS, undefined, { signal }).catch(() => {});
}
