import { HandoverError } from "../core/errors.ts";
import { foldForSearch } from "../core/search-text.ts";
import { type Database, noSuchProject } from "./database.ts";
import type { ProjectRow, RevisionRow, RunRow, TaskRow } from "./schema.ts";

/** A revision with its latest run. */
export type RunState = { project: ProjectRow; revision: RevisionRow; run: RunRow; tasks: TaskRow[] };

export async function loadProject(db: Database, id: string): Promise<ProjectRow> {
  const project = await db.selectFrom("projects").selectAll().where("id", "=", id).executeTakeFirst();
  if (!project) throw noSuchProject(id);
  return project;
}

export function loadRevisions(db: Database, projectId: string): Promise<RevisionRow[]> {
  return db.selectFrom("revisions").selectAll().where("projectId", "=", projectId).orderBy("number").execute();
}

export async function loadRevision(db: Database, project: ProjectRow, number = project.revision): Promise<RevisionRow> {
  const revision = await db
    .selectFrom("revisions")
    .selectAll()
    .where("projectId", "=", project.id)
    .where("number", "=", number)
    .executeTakeFirst();
  if (revision) return revision;
  throw new HandoverError({
    code: "no-such-revision",
    kind: "not-found",
    problem: `Project ${project.id} has no revision ${number}.`,
    fix: `Choose one from 1 to ${project.revision}.`,
  });
}

export function loadRun(db: Database, id: string): Promise<RunRow> {
  return db.selectFrom("runs").selectAll().where("id", "=", id).executeTakeFirstOrThrow();
}

export function loadTasks(db: Database, runId: string): Promise<TaskRow[]> {
  return db.selectFrom("tasks").selectAll().where("runId", "=", runId).orderBy("position").execute();
}

export async function loadRunState(db: Database, project: ProjectRow, number?: number): Promise<RunState> {
  const revision = await loadRevision(db, project, number);
  return { project, revision, run: await loadRun(db, revision.runId), tasks: await loadTasks(db, revision.runId) };
}

/** A title, with the form in which it is searched. */
export function titleColumns(title: string) {
  return { title, searchTitle: foldForSearch(title) };
}

export function updateProject(db: Database, id: string) {
  return db.updateTable("projects").where("id", "=", id);
}

export function updateRevision(db: Database, projectId: string, number: number) {
  return db.updateTable("revisions").where("projectId", "=", projectId).where("number", "=", number);
}

export function updateRun(db: Database, id: string) {
  return db.updateTable("runs").where("id", "=", id);
}

export function updateTask(db: Database, runId: string, key: string) {
  return db.updateTable("tasks").where("runId", "=", runId).where("key", "=", key);
}

export async function insertTasks(transaction: Database, runId: string, tasks: TaskRow[]): Promise<void> {
  const text = (value: unknown) => (value === null ? null : JSON.stringify(value));
  for (const task of tasks) {
    const columns = {
      step: JSON.stringify(task.step),
      files: JSON.stringify(task.files),
      failure: text(task.failure),
      judged: text(task.judged),
      activity: null,
    };
    await transaction
      .insertInto("tasks")
      .values({ ...task, ...columns, runId })
      .execute();
  }
}
