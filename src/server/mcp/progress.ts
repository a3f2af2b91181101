import { asksInWords, gapsFirst } from "../../core/ask.ts";
import { checksBesideAsks } from "../../core/ask-standing.ts";
import type { Project } from "../../core/project.ts";
import type { Signal } from "../../core/signal.ts";
import { standingOf, tallyInWords } from "../../core/standing.ts";
import type { TraceEvent } from "../../core/trace.ts";
import type { Studio } from "../../studio/studio.ts";

const MAX_EVENTS = 40;

/** A project without what would only fill the calling agent's window. */
export async function progressOf(studio: Studio, project: Project) {
  const { id, title, status, revision, acceptedRevision, cost, tokens, failure, notes } = project;
  return {
    ...{ id, title, status, revision, acceptedRevision, cost, tokens, failure, notes },
    refresh: project.refresh,
    unchanged: project.unchanged,
    accepted: standingOf(project).accepted,
    askTally: asksInWords(project.asks),
    asks: gapsFirst(project.asks),
    tally: tallyInWords(checksBesideAsks(project)),
    tasks: project.tasks.map((task) => ({ title: task.title, status: task.status })),
    outputs: project.outputs.map(({ path, kind, size, draft }) => ({ path, kind, size, draft })),
    checks: project.checks.map(({ files, pictures, ...check }) => check),
    signals: (await questionsOf(studio, id)).map((each) => ({
      id: each.id,
      question: each.question,
      options: each.options,
    })),
  };
}

async function questionsOf(studio: Studio, projectId: string): Promise<Signal[]> {
  return (await studio.signals.list({ projectId })).filter(({ kind }) => kind !== "notice");
}

/** Waits for the end of the run, a question or the time, then gives the progress and the latest of the trace. */
export async function follow(
  studio: Studio,
  id: string,
  wait: { after: number; seconds: number },
  signal: AbortSignal,
) {
  await studio.projects.get(id);
  const over = new AbortController();
  const timer = setTimeout(() => over.abort(), wait.seconds * 1000);
  const waiting = AbortSignal.any([signal, over.signal]);
  const waits = [studio.projects.settled(id, waiting), untilAsked(studio, id, wait.after, waiting)];
  await Promise.race(waits)
    .catch((error) => {
      if (!waiting.aborted) throw error;
    })
    .finally(() => {
      clearTimeout(timer);
      over.abort();
    });

  const events = await eventsAfter(studio, id, wait.after);
  const told = events.filter(({ kind, failed }) => failed || (kind !== "model" && kind !== "tool"));
  return {
    ...(await progressOf(studio, await studio.projects.get(id))),
    events: told.slice(-MAX_EVENTS).map(({ message }) => message),
    eventsLeftOut: Math.max(0, told.length - MAX_EVENTS),
    next: events.at(-1)?.seq ?? wait.after,
  };
}

async function untilAsked(studio: Studio, id: string, after: number, signal: AbortSignal): Promise<void> {
  // One that expires is one that a task is waiting on.
  const isAsked = async () => (await questionsOf(studio, id)).some(({ expiresAt }) => expiresAt !== null);
  if (await isAsked()) return;
  for await (const each of studio.events.follow(id, after, signal)) {
    if (each.type === "trace" && each.event.kind === "signal" && (await isAsked())) return;
  }
}

async function eventsAfter(studio: Studio, id: string, after: number): Promise<TraceEvent[]> {
  const page = await studio.events.list(id, { after });
  const last = page.at(-1);
  return last ? [...page, ...(await eventsAfter(studio, id, last.seq))] : [];
}
