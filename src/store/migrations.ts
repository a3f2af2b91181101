import { type Kysely, type Migration, Migrator, sql } from "kysely";
import { HandoverError, messageOf } from "../core/errors.ts";
import { foldForSearch } from "../core/search-text.ts";

const OF_PROJECT = `"projectId" text not null references projects (id) on delete cascade`;
const SPEND = `cost double precision, "inputTokens" integer not null default 0, "outputTokens" integer not null default 0`;

type Change = string | Migration["up"];

/** SQL that SQLite and PostgreSQL read alike. A released migration is never edited: add the next one. */
const MIGRATIONS: Record<string, Change[]> = {
  "001-projects": [
    `create table projects (
      id text primary key, title text not null, titled integer not null, brief text not null, request text not null,
      status text not null, revision integer not null, "acceptedRevision" integer, "runId" text not null,
      "syncedSnapshot" text not null, "traceSeq" integer not null default 0, allowed text not null default '[]',
      waivers text not null default '[]', thumbnail text, "createdAt" text not null, "updatedAt" text not null)`,
    `create index projects_by_age on projects ("createdAt", id)`,
    `create table revisions (
      ${OF_PROJECT}, number integer not null, origin text not null, words text not null, status text not null,
      "runId" text not null, "baseSnapshot" text not null, snapshot text not null, carried text not null default '[]',
      "contractChanges" text not null default '[]', outcome text, ${SPEND},
      "unpricedTokens" integer not null default 0, "dearestCall" double precision not null default 0,
      "createdAt" text not null, primary key ("projectId", number))`,
    `create table runs (
      id text primary key, ${OF_PROJECT}, revision integer not null, purpose text not null, options text not null,
      owner text, halt text, failure text, "approvalsClosed" integer not null default 0,
      "startedAt" text not null, "endedAt" text)`,
    `create index runs_by_project on runs ("projectId")`,
    `create table tasks (
      ${OF_PROJECT}, "runId" text not null, key text not null, position integer not null, step text not null,
      status text not null, summary text, files text not null default '[]', repairs integer not null default 0,
      failure text, judged text, activity text, ${SPEND}, "startedAt" text, "endedAt" text, primary key ("runId", key))`,
    `create index tasks_by_project on tasks ("projectId")`,
    `create table attempts (
      id text primary key, ${OF_PROJECT}, "runId" text not null, job text not null, "taskKey" text,
      state text not null, "workerId" text, "reservedUsd" double precision not null default 0,
      "reservedTokens" integer not null default 0, "queuedAt" double precision not null)`,
    `create index attempts_by_run on attempts ("runId")`,
    `create table workers (
      id text primary key, host text not null, pid integer not null, works text not null,
      "seenAt" double precision not null)`,
    `create table snapshots (${OF_PROJECT}, id text not null, files text not null, primary key ("projectId", id))`,
    `create table "modelsUsed" (
      ${OF_PROJECT}, revision integer not null, model text not null, primary key ("projectId", revision, model))`,
    `create table trace (
      ${OF_PROJECT}, seq integer not null, "runId" text not null, at text not null, entry text not null,
      primary key ("projectId", seq))`,
    `create table signals (
      id text primary key, ${OF_PROJECT}, kind text not null, question text not null, options text not null,
      answer text, "attemptId" text, "createdAt" text not null, "expiresAt" text)`,
    `create index signals_by_project on signals ("projectId")`,
  ],
  "002-previews": [
    `create table "previewKeys" (${OF_PROJECT}, key text not null unique, primary key ("projectId"))`,
    `create table previews (
      ${OF_PROJECT}, name text not null, id text not null unique, version text not null, "workerId" text not null,
      host text not null, port integer, state text not null, problem text, "exitCode" integer, log text not null,
      "endedAt" text, primary key ("projectId", name))`,
  ],
  "003-unsynced": [`alter table projects add column unsynced text not null default '[]'`],
  "004-ended-sessions": [`create table "endedSessions" (id text primary key, "expiresAt" double precision not null)`],
  "005-search": [
    `alter table projects add column "searchTitle" text not null default ''`,
    `alter table projects add column "searchBrief" text not null default ''`,
    fillSearchColumns,
  ],
  "006-hand-edits": [
    `alter table projects add column overwritten text not null default '[]'`,
    `alter table revisions add column "amendedFrom" text`,
    `alter table revisions add column continues text`,
  ],
  "007-max-call-cost": [`alter table revisions rename column "dearestCall" to "maxCallCost"`],
  "008-asks": [
    `alter table revisions add column asks text not null default '[]'`,
    `alter table runs add column "sentBack" integer not null default 0`,
  ],
};

async function fillSearchColumns(db: Kysely<unknown>): Promise<void> {
  const { rows } = await sql<Record<"id" | "title" | "brief", string>>`select id, title, brief from projects`.execute(
    db,
  );
  for (const { id, title, brief } of rows) {
    await sql`update projects set "searchTitle" = ${foldForSearch(title)}, "searchBrief" = ${foldForSearch(brief)}
      where id = ${id}`.execute(db);
  }
}

function migrationOf(changes: Change[]): Migration {
  return {
    async up(db) {
      for (const change of changes) await (typeof change === "string" ? sql.raw(change).execute(db) : change(db));
    },
  };
}

export async function migrate<Tables>(db: Kysely<Tables>): Promise<void> {
  const migrations = Object.fromEntries(Object.entries(MIGRATIONS).map(([name, each]) => [name, migrationOf(each)]));
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => migrations } }).migrateToLatest();
  if (!error) return;
  throw new HandoverError({
    code: "migration-failed",
    kind: "setup",
    problem: `The database could not be brought up to date: ${messageOf(error)}.`,
    fix: "If a newer Handover has used it, upgrade this one. Nothing was changed.",
    cause: error,
  });
}
