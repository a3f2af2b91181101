import type { ColumnType, Generated, Selectable } from "kysely";
import type { Ask, Evidence } from "../core/ask.ts";
import type { BrandKit } from "../core/brand.ts";
import type { CheckResult, FileHash } from "../core/check.ts";
import type { Contract } from "../core/contract.ts";
import type { Problem } from "../core/errors.ts";
import type { Step } from "../core/plan.ts";
import type { Preview } from "../core/preview.ts";
import type { Deliverable, Project, ProjectStatus, ProjectSummary, Review, Task } from "../core/project.ts";
import type { NewProject, Waiver } from "../core/requests.ts";
import type { Signal } from "../core/signal.ts";
import type { StoredFile } from "../core/snapshot.ts";
import type { Limits } from "../core/spend.ts";
import type { Activity, TraceEntry } from "../core/trace.ts";

/** Written as JSON text, which both databases keep whole, and read back parsed. */
type Json<Value> = ColumnType<Value, string, string>;
type JsonWithDefault<Value> = ColumnType<Value, string | undefined, string>;
type OptionalJson<Value> = ColumnType<Value | null, string | null | undefined, string | null>;

export const JSON_COLUMNS = new Set([
  "request",
  "unsynced",
  "overwritten",
  "allowed",
  "waivers",
  "thumbnail",
  "carried",
  "asks",
  "continues",
  "contractChanges",
  "outcome",
  "options",
  "failure",
  "step",
  "files",
  "judged",
  "activity",
  "entry",
]);

/** Attachments and templates are names of records here, not ids of uploads. */
export type StoredRequest = Omit<NewProject, "brief" | "title" | "template" | "brand"> & {
  /** The record of the user's file that the project started from. */
  edit?: string;
  /** For decks. It may also be a theme's name. */
  template?: string;
  wordTemplate?: string;
  /** Its own copy of the brand. */
  brand?: BrandKit;
  recorded?: boolean;
  /** The user has reviewed the plan, and started it. */
  planStarted?: boolean;
};
export type StoredWaiver = Waiver & { target: string; files: FileHash[]; at: string };
export type PlannedDeliverable = { task: string; title: string; contract: Contract; written: string[] };
export type Judged = { snapshot: string; runId: string; checks: CheckResult[] };

/** What was said of an ask. `basis` is a hash of the work that it was said of. */
export type Judgement = { reason: string; evidence: Evidence[]; basis: string } & (
  | { verdict: "unknown" }
  | {
      verdict: "met";
      /** Hashes of the sections that hold the evidence, where those alone settle the ask. */
      sections?: string[];
    }
  | {
      verdict: "unmet";
      /** The deliverable that answers for it, as its checks name it. */
      target: string;
      files: FileHash[];
      /** No model judged it: an agent said that it could not be done. */
      byAgent?: true;
      /** The hash of later work, on which it could not be judged again. */
      outdatedBy?: string;
    }
);

export type StoredAsk = Pick<Ask, "id" | "text" | "quote" | "revision"> & {
  /** The path of the one deliverable that it concerns. */
  about?: string;
  /** What it has put into that deliverable's contract. */
  clauses?: Contract;
  /** Its clauses are the whole of it, so no model judges it. */
  byCodeAlone?: true;
  /** It stands for all of a request that was not split into asks. */
  isRest?: true;
  /** It is told by comparing the work with what it was before the follow-up. */
  isChange?: true;
  /** Why an agent could not do it. When the run closes, this has become its judgement. */
  cannot?: string;
  /** Which of its changes the user dropped, in words. It then counts as waived. */
  declined?: string;
  judgement?: Judgement;
};

/** How a revision's latest run ended. */
export type Outcome = Judged & {
  status: ProjectStatus;
  deliverables: (PlannedDeliverable & Deliverable)[];
  /** Missing where an earlier release judged it. */
  asks?: Ask[];
  review: Review | null;
  reading: Review | null;
  notes: string[];
  endedAt: string;
};

export type RunSettings = {
  mode: "default" | "auto";
  quality: "standard" | "best";
  web: boolean;
  attended: boolean;
  limits: Limits;
  /** The user named a sum, so calls of unknown price go one at a time until one has shown its cost. */
  strictBudget: boolean;
  /** The user named a number of tokens, which later runs keep. */
  strictTokens?: boolean;
  /** A replayed model that stands in for the configured one. */
  recordingUrl?: string;
};

export type Halt = "paused" | "stopped" | "over-budget" | "failed";

type SpendColumns = {
  cost: number | null;
  inputTokens: Generated<number>;
  outputTokens: Generated<number>;
};

type Projects = {
  id: string;
  title: string;
  /** 1 once the user has named it, so that no plan renames it. */
  titled: number;
  brief: string;
  /** The title and the brief as `foldForSearch` gives them, since SQLite knows the case of ASCII letters only. */
  searchTitle: Generated<string>;
  searchBrief: Generated<string>;
  request: Json<StoredRequest>;
  status: ProjectStatus;
  revision: number;
  acceptedRevision: number | null;
  runId: string;
  /** What the working copy was last brought up to. For a file with a hand edit, the version that was edited. */
  syncedSnapshot: string;
  /** Snapshots that the latest run has published. A sync that was cut short may have left files of any of them. */
  unsynced: JsonWithDefault<string[]>;
  /** The last versions that Handover wrote over in the working copy, of files that the user has not saved since. */
  overwritten: JsonWithDefault<FileHash[]>;
  traceSeq: Generated<number>;
  allowed: JsonWithDefault<string[]>;
  waivers: JsonWithDefault<StoredWaiver[]>;
  thumbnail: OptionalJson<ProjectSummary["thumbnail"]>;
  createdAt: string;
  updatedAt: string;
};

type Revisions = SpendColumns & {
  projectId: string;
  number: number;
  origin: "brief" | "follow-up" | "edit" | "restore" | "repair" | "refresh";
  words: string;
  status: ProjectStatus;
  runId: string;
  baseSnapshot: string;
  snapshot: string;
  /** Promises of earlier revisions that no task of this one takes on. */
  carried: JsonWithDefault<PlannedDeliverable[]>;
  /** All that stand, those of earlier revisions too. */
  asks: JsonWithDefault<StoredAsk[]>;
  contractChanges: JsonWithDefault<string[]>;
  /** Its snapshot before hand edits were taken into it, as they are into a revision that had failed. */
  amendedFrom: string | null;
  /** It goes on with an earlier revision's request, after hand edits. What was spent on that counts towards its budget. */
  continues: OptionalJson<{ cost: number; unpricedTokens: number }>;
  outcome: OptionalJson<Outcome>;
  unpricedTokens: Generated<number>;
  maxCallCost: Generated<number>;
  createdAt: string;
};

type Runs = {
  id: string;
  projectId: string;
  revision: number;
  /** `check` and `waive` rewrite nothing; `waive` also keeps the facts that still hold. `choose` asks no model. */
  purpose: "work" | "check" | "waive" | "choose";
  options: Json<RunSettings>;
  /** The one process that may work on it, or null for any. */
  owner: string | null;
  halt: Halt | null;
  failure: OptionalJson<Project["failure"]>;
  approvalsClosed: Generated<number>;
  /** How often unmet asks have gone back for repair. */
  sentBack: Generated<number>;
  startedAt: string;
  endedAt: string | null;
};

type Tasks = SpendColumns & {
  projectId: string;
  runId: string;
  key: string;
  position: number;
  step: Json<Step>;
  status: Task["status"];
  summary: string | null;
  files: JsonWithDefault<string[]>;
  repairs: Generated<number>;
  failure: OptionalJson<Problem>;
  /** Its own contract's latest results. */
  judged: OptionalJson<Judged>;
  activity: OptionalJson<Activity>;
  startedAt: string | null;
  endedAt: string | null;
};

/** A job that is queued or running. Its row is its lease: once that is gone, it can change nothing. */
type Attempts = {
  id: string;
  projectId: string;
  runId: string;
  job: "plan" | "task" | "finish";
  taskKey: string | null;
  state: "queued" | "running";
  workerId: string | null;
  reservedUsd: Generated<number>;
  reservedTokens: Generated<number>;
  queuedAt: number;
};

/** An app's server that some process runs, or ran. Each start has a new id. */
type Previews = Pick<Preview, "state" | "problem" | "exitCode" | "log"> & {
  projectId: string;
  name: string;
  id: string;
  /** Stands for the files and grants that it was started with. */
  version: string;
  workerId: string;
  host: string;
  port: number | null;
  endedAt: string | null;
};

export type Tables = {
  projects: Projects;
  revisions: Revisions;
  runs: Runs;
  tasks: Tasks;
  attempts: Attempts;
  previews: Previews;
  endedSessions: { id: string; expiresAt: number };
  previewKeys: { projectId: string; key: string };
  workers: { id: string; host: string; pid: number; works: "all" | "own"; seenAt: number };
  snapshots: {
    projectId: string;
    id: string;
    files: Json<[path: string, sha256: string, known?: Omit<StoredFile, "sha256">][]>;
  };
  modelsUsed: { projectId: string; revision: number; model: string };
  trace: { projectId: string; seq: number; runId: string; at: string; entry: Json<TraceEntry> };
  signals: Omit<Signal, "source" | "options"> & {
    options: Json<string[]>;
    /** The attempt that waits for the answer. Without one, answering a decision starts a revision. */
    attemptId: string | null;
  };
};

export type ProjectRow = Selectable<Projects>;
export type RevisionRow = Selectable<Revisions>;
export type RunRow = Selectable<Runs>;
export type TaskRow = Selectable<Tasks>;
export type AttemptRow = Selectable<Attempts>;
export type PreviewRow = Selectable<Previews>;
export type SignalRow = Selectable<Tables["signals"]>;
