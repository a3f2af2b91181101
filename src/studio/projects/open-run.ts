import { HandoverError } from "../../core/errors.ts";
import { missingModel } from "../../core/missing-model.ts";
import type { ProjectStatus } from "../../core/project.ts";
import { MAX_BRIEF_CHARACTERS, type RunOptions } from "../../core/requests.ts";
import { isLive } from "../../core/status.ts";
import { formatNumber } from "../../core/words.ts";
import type { Database } from "../../store/database.ts";
import { newId } from "../../store/ids.ts";
import { appendTrace } from "../../store/journal.ts";
import { updateProject, updateRevision } from "../../store/rows.ts";
import type { ProjectRow, RunRow, RunSettings } from "../../store/schema.ts";
import type { Services } from "../services.ts";

/** The user's words, trimmed, or a refusal. `what` is "brief" or "follow-up". */
export function usableWords(text: string, what: string): string {
  const words = text.replace(/\r\n?/g, "\n").trim();
  if (!words)
    throw new HandoverError({
      code: "empty-brief",
      problem: `The ${what} is empty.`,
      fix: "Say what you want, in a sentence or more.",
    });
  if (words.length <= MAX_BRIEF_CHARACTERS) return words;
  throw new HandoverError({
    code: "brief-too-long",
    kind: "too-large",
    problem: `The ${what} has ${formatNumber(words.length)} characters; the limit is ${formatNumber(MAX_BRIEF_CHARACTERS)}.`,
    fix: "Shorten it, and give the background as an attachment.",
  });
}

export function requireModel({ settings }: Services): void {
  const missing = missingModel(settings());
  if (missing) throw new HandoverError({ ...missing, kind: "setup" });
}

/** Flags win over what the last run had, and that over the settings. Full Auto is never inherited. */
export function runSettingsOf(services: Services, asked: RunOptions, earlier?: RunSettings): RunSettings {
  const { limits, mode, search } = services.settings();
  const asBefore = (name: "usd" | "tokens", wasNamed = false) =>
    Math.max(wasNamed ? 0 : limits[name], earlier?.limits[name] ?? 0);
  return {
    mode: asked.mode ?? mode,
    quality: asked.quality ?? earlier?.quality ?? "standard",
    web: search.backend !== "none" && (asked.web ?? earlier?.web ?? true),
    attended: services.attended,
    limits: {
      ...limits,
      usd: asked.budget ?? asBefore("usd", earlier?.strictBudget),
      tokens: asked.budgetTokens ?? asBefore("tokens", earlier?.strictTokens),
    },
    strictBudget: asked.budget !== undefined || (earlier?.strictBudget ?? false),
    strictTokens: asked.budgetTokens !== undefined || earlier?.strictTokens,
  };
}

export function refuseWhileLive({ id, status }: ProjectRow): void {
  if (!isLive(status)) return;
  throw new HandoverError({
    code: "still-running",
    kind: "conflict",
    problem: `Project ${id} is still ${status}.`,
    fix: `${status === "waiting" ? "Start its plan on its page" : "Wait for it"}, or run \`handover stop ${id}\` first.`,
    fixOnPage: `${status === "waiting" ? "Press Start" : "Wait for it"}, or press Stop first.`,
  });
}

/** What was read before the lock was taken holds only if no other run has been opened since. */
export function refuseIfMoved(locked: ProjectRow, seen: ProjectRow): void {
  refuseWhileLive(locked);
  if (locked.runId === seen.runId) return;
  throw new HandoverError({
    code: "changed-meanwhile",
    kind: "conflict",
    problem: `Project ${seen.id} changed meanwhile.`,
    fix: "Look at it again, and repeat the request.",
  });
}

export const ownerFor = ({ works, workerId }: Services) => (works === "own" ? workerId : null);

type NewRun = Pick<RunRow, "projectId" | "revision" | "purpose" | "options"> & {
  status: ProjectStatus;
  message: string;
};

/** Makes a new run the project's live one. Its revision must exist. */
export async function openRun(
  services: Services,
  transaction: Database,
  { status, message, options, ...run }: NewRun,
): Promise<string> {
  const runId = newId("r");
  const startedAt = new Date().toISOString();
  await transaction
    .insertInto("runs")
    .values({ ...run, id: runId, options: JSON.stringify(options), owner: ownerFor(services), startedAt })
    .execute();
  await updateRevision(transaction, run.projectId, run.revision).set({ runId, status }).execute();
  await updateProject(transaction, run.projectId).set({ runId, status, revision: run.revision }).execute();
  await appendTrace(transaction, run.projectId, [{ runId, entry: { kind: "plan", message } }]);
  return runId;
}
