import { join } from "node:path";
import type { CheckResult } from "../../core/check.ts";
import { knownError, type Problem } from "../../core/errors.ts";
import { redact } from "../../core/redact.ts";
import type { Settings } from "../../core/settings.ts";
import type { Snapshot } from "../../core/snapshot.ts";
import type { Trace } from "../../core/trace.ts";
import { truncate } from "../../core/words.ts";
import type { CheckContext, CheckTools } from "../../evidence/check.ts";
import { createGateway } from "../../model/gateway.ts";
import type { Models } from "../../model/models.ts";
import type { Database } from "../../store/database.ts";
import { newId } from "../../store/ids.ts";
import { release } from "../../store/leases.ts";
import { loadProject, loadRevisions, loadRunState, type RunState } from "../../store/rows.ts";
import type { AttemptRow, ProjectRow, RevisionRow, RunSettings } from "../../store/schema.ts";
import { Workspace } from "../../store/workspace.ts";
import { NO_GRANTS, readGrants } from "../grants.ts";
import { houseStyleOf } from "../house-style.ts";
import { asksOf, wordsOf } from "../lineage.ts";
import { sourcesIn } from "../refresh/records.ts";
import type { Services } from "../services.ts";
import { changeProject, haltRun } from "./advance.ts";
import { approverFor, askToLoosen } from "./asking.ts";
import { meterFor } from "./meter.ts";

const MAX_DETAIL_CHARACTERS = 20_000;

/** One attempt at planning, a task or finishing, with all that it may use. The rows are as they were when it began. */
export type Job = RunState & {
  services: Services;
  attempt: AttemptRow;
  revisions: RevisionRow[];
  tools: CheckTools & Pick<CheckContext, "sources" | "asks" | "run">;
  models: Models;
  trace: Trace;
  signal: AbortSignal;
  /** The same value, with every key and secret taken out of its text. */
  redact<Value>(value: Value): Value;
  askToLoosen(question: string): Promise<boolean>;
  /** This attempt's results that went back for repair, by all that they rest on. */
  failedBefore: Map<string, CheckResult[]>;
  /** A new folder with these files, removed when the attempt ends. */
  checkOut(files: Snapshot, folder?: string): Promise<Workspace>;
};

export function settingsFor(settings: Settings, { limits, mode, web, recordingUrl }: RunSettings): Settings {
  const forRun: Settings = { ...settings, limits, mode, search: web ? settings.search : { backend: "none" } };
  if (!recordingUrl) return forRun;
  const models = { cheap: "recording", standard: "recording", strong: "recording", vision: "recording" };
  return {
    ...forRun,
    endpoint: { baseUrl: recordingUrl, provider: "compatible" },
    models,
    contextTokens: 200_000,
    reading: true,
  };
}

function redactor(secrets: string[]): Job["redact"] {
  return (value) =>
    secrets.length === 0
      ? value
      : JSON.parse(JSON.stringify(value), (_, part) => (typeof part === "string" ? redact(part, secrets) : part));
}

export async function openJob(
  services: Services,
  attempt: AttemptRow,
  signal: AbortSignal,
  scratch: string,
): Promise<Job> {
  const { store } = services;
  const { projectId, runId } = attempt;
  const state = await loadRunState(store.db, await loadProject(store.db, projectId));
  const { project, run } = state;
  const revisions = project.revision === 1 ? [state.revision] : await loadRevisions(store.db, projectId);
  const settings = settingsFor(services.settings(), run.options);
  // Closing a halted run is the way out of every failure, so it depends on as little as it can.
  const grants = run.halt ? NO_GRANTS : await readGrants(store.home, projectId);
  const records = store.records(projectId);
  const redact = redactor([...settings.secrets, ...Object.values(grants.secrets)]);
  const trace: Trace = (raw) => {
    const entry = redact({ task: attempt.taskKey ?? undefined, ...raw });
    store.journal.trace(projectId, runId, {
      ...entry,
      detail: entry.detail && truncate(entry.detail, MAX_DETAIL_CHARACTERS),
    });
  };
  const asker = { store, attempt, run, trace, signal };
  return {
    ...state,
    services,
    attempt,
    revisions,
    trace,
    signal,
    redact,
    tools: {
      records,
      settings,
      grants,
      trace,
      signal,
      sources: await sourcesIn(records, revisions, run.revision),
      host: services.host(),
      brief: wordsOf(revisions, run.revision),
      asks: asksOf(revisions, run.revision),
      ...houseStyleOf(records, project.request),
      approve: approverFor(asker),
      run: { projectId, revision: run.revision, runId },
    },
    models: createGateway(settings).bind({ meter: meterFor(store, attempt, run, signal), signal, trace }),
    failedBefore: new Map(),
    askToLoosen: (question) => askToLoosen(asker, question),
    async checkOut(files, folder = join(scratch, newId("files"))) {
      const workspace = new Workspace(folder);
      await store.blobs(projectId).unpack(workspace.root, files);
      return workspace;
    },
  };
}

/** Ends an attempt and makes its change in one transaction. Once the lease is lost, nothing happens. */
export async function endAttempt(
  { services, attempt }: Pick<Job, "services" | "attempt">,
  change: (transaction: Database, project: ProjectRow) => Promise<void>,
): Promise<void> {
  await services.store.journal.flush();
  await changeProject(services, attempt.projectId, async (transaction, project) => {
    if (await release(transaction, attempt.id)) await change(transaction, project);
  });
}

/** The same for an attempt that goes on afterwards. */
export async function changeUnderLease(
  ...[{ services, attempt }, change]: Parameters<typeof endAttempt>
): Promise<void> {
  await services.store.journal.flush();
  await changeProject(services, attempt.projectId, async (transaction, project) => {
    const held = await transaction.selectFrom("attempts").select("id").where("id", "=", attempt.id).executeTakeFirst();
    if (held) await change(transaction, project);
  });
}

/** Whether no other task could get past this error either. */
export function haltsTheRun(error: unknown): boolean {
  const kind = knownError(error)?.kind;
  return kind === "budget" || kind === "setup";
}

export function haltFor(transaction: Database, runId: string, error: unknown, problem: Problem): Promise<void> {
  const kind = knownError(error)?.kind;
  return haltRun(
    transaction,
    runId,
    kind === "budget" ? "over-budget" : "failed",
    kind === "setup" ? { ...problem, kind } : problem,
  );
}

const GRACE_MS = 700;

/** The work's result; but after a stop, work that does not heed the signal is left behind. */
export function unlessHalted<Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const giveUp = () => setTimeout(() => reject(signal.reason), GRACE_MS).unref();
    if (signal.aborted) giveUp();
    else signal.addEventListener("abort", giveUp, { once: true });
    work.then(resolve, reject);
  });
}
