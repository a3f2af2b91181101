import type { EditedAsks } from "../core/ask.ts";
import type { Edit, Settlement } from "../core/changes.ts";
import type { ChangeSet, ChangesRequest, Choice } from "../core/choice.ts";
import type { HouseStyle } from "../core/house-style.ts";
import type { GeneratorForm, LibraryEntry } from "../core/library.ts";
import type { Step } from "../core/plan.ts";
import type { Comparison, Project, ProjectSummary, Revision } from "../core/project.ts";
import type { RefreshRequest } from "../core/refresh.ts";
import type { Again, FollowUp, Grants, NewProject, Page, RunOptions, Waiver } from "../core/requests.ts";
import type { Settings } from "../core/settings.ts";
import type { Signal } from "../core/signal.ts";
import type { Spend } from "../core/spend.ts";
import type { ProjectEvent, TraceEvent } from "../core/trace.ts";
import type { Host } from "../host/host.ts";
import type { Previews } from "../kinds/previews.ts";
import type { Brands } from "../library/brands.ts";
import type { Library } from "../library/library.ts";
import type { EndedSessions } from "../store/ended-sessions.ts";
import type { Files } from "./delivery/downloads.ts";
import type { Ledgers } from "./ledger/index.ts";
import type { Readouts } from "./readouts/index.ts";
import type { Uploads } from "./uploads.ts";

export type StudioOptions = {
  /** Asked again for each job, so that what the Settings page saves takes effect at once. */
  settings: () => Settings;
  /** Which jobs this process works on: everyone's (`serve`, `worker`), or only those of runs that it opened. */
  works: "all" | "own";
  /** Whether someone is there to answer a Signal: a page, or a terminal. */
  attended: boolean;
};

/** Everything that the server and the command line can ask for. Failures are HandoverErrors. */
export interface Studio {
  host: Host;
  library: Library;
  brands: Brands;
  projects: Projects;
  events: Events;
  signals: Signals;
  files: Files;
  ledgers: Ledgers;
  previews: Previews;
  uploads: Uploads;
  readouts: Readouts;
  endedSessions: EndedSessions;
  figures(): Promise<Figures>;
  /** Stops this process's running work, which `resume` can take up, and closes the store. */
  close(): Promise<void>;
}

export type Figures = Spend & {
  projects: Record<string, number>;
  attempts: Record<string, number>;
  workers: number;
  longestWaitSeconds: number;
};

/** Methods that open a run return at once; `settled` waits for it. */
export interface Projects {
  /** `recording` points this one project at a replayed model. */
  create(request: NewProject, recording?: { baseUrl: string }): Promise<Project>;
  get(id: string, revision?: number): Promise<Project>;
  list(query?: { after?: string; limit?: number; search?: string }): Promise<Page<ProjectSummary>>;
  /** Resolves when the project is neither planning nor running. */
  settled(id: string, signal?: AbortSignal): Promise<Project>;
  /** Starts a `waiting` project, with the steps as the user edited them. */
  start(id: string, steps?: Step[], asks?: EditedAsks): Promise<Project>;
  /** Brings the work up to date with new versions of its attachments. */
  refresh(id: string, request: RefreshRequest): Promise<Project>;
  pause(id: string): Promise<Project>;
  stop(id: string): Promise<Project>;
  resume(id: string, options?: RunOptions): Promise<Project>;
  recheck(id: string, options?: RunOptions): Promise<Project>;
  waive(id: string, waiver: Waiver): Promise<Project>;
  revise(id: string, followUp: FollowUp): Promise<Project>;
  /** Saves the user's edit as a new revision, and checks it. */
  edit(id: string, edit: Edit): Promise<Project>;
  /** Settles a conflict in a new revision, and checks it. */
  settle(id: string, settlement: Settlement): Promise<Project>;
  /** The changes to the user's own file. */
  changes(id: string, request?: ChangesRequest): Promise<ChangeSet>;
  /** Takes or drops some of them in a new revision, and checks it with no model. */
  choose(id: string, choice: Choice): Promise<Project>;
  /** Makes an earlier revision's files and contract the newest revision, and checks it. */
  restore(id: string, revision: number): Promise<Project>;
  revisions(id: string): Promise<Revision[]>;
  compare(id: string, from: number, to: number): Promise<Comparison>;
  rename(id: string, title: string): Promise<Project>;
  /** A new project from the same request. */
  runAgain(id: string, changes?: Again): Promise<Project>;
  /** Its templates and brand, as it keeps them. */
  houseStyle(id: string): Promise<HouseStyle>;
  saveAsGenerator(id: string, form: GeneratorForm): Promise<LibraryEntry>;
  remove(id: string): Promise<void>;
  grants(id: string): Promise<Grants>;
  setGrants(id: string, grants: Grants): Promise<void>;
}

export interface Events {
  list(projectId: string, query?: { after?: number; limit?: number }): Promise<TraceEvent[]>;
  /** Every trace event after `after`, once and in order, until aborted. With `live`, activity comes between them. */
  follow(
    projectId: string,
    after: number,
    signal: AbortSignal,
    options?: { live?: boolean },
  ): AsyncIterable<ProjectEvent>;
}

export interface Signals {
  /** Open ones, newest first, unless `all` is set. */
  list(query?: { projectId?: string; all?: boolean }): Promise<Signal[]>;
  /** `option` is an option's text, or its number from 1. An answered decision may start a revision, with `options`. */
  answer(id: string, option: string, options?: RunOptions): Promise<Signal>;
}
