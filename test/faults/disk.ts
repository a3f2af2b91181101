// Reads a data folder as a stranger would, with none of Handover's code.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";

export const bytesAt = (...path) => (existsSync(join(...path)) ? readFileSync(join(...path)) : null);
export const hashOf = (bytes) => bytes && createHash("sha256").update(bytes).digest("hex");
export const namesIn = (...path) => (existsSync(join(...path)) ? readdirSync(join(...path), { recursive: true }) : []);

/** Every project by its id. A file's bytes are null where the stored ones are missing or do not match their hash. */
export function readHome(home) {
  const db = new Database(join(home, "handover.db"));
  const rows = (table) => db.prepare(`select * from ${table}`).all();
  const [revisions, runs, tasks, attempts, snapshots] = ["revisions", "runs", "tasks", "attempts", "snapshots"].map(
    rows,
  );

  function filesOf({ projectId, snapshot }) {
    const listed = snapshots.find((row) => row.projectId === projectId && row.id === snapshot)?.files ?? "[]";
    const intact = (hash, bytes = bytesAt(home, "blobs", projectId, hash)) => (hashOf(bytes) === hash ? bytes : null);
    return new Map(JSON.parse(listed).map(([path, hash]) => [path, intact(hash)]));
  }

  const projects = rows("projects").map((project) => {
    const own = (all) => all.filter(({ projectId }) => projectId === project.id);
    return {
      ...project,
      revisions: own(revisions).map((revision) => ({ ...revision, files: filesOf(revision) })),
      runs: own(runs),
      tasks: own(tasks),
      attempts: own(attempts),
      failure: JSON.parse(runs.find(({ id }) => id === project.runId).failure),
      records: join(home, "records", project.id),
      workingCopy: join(home, "projects", project.id),
    };
  });
  const [{ integrity_check: integrity }] = db.prepare("pragma integrity_check").all();
  db.close();
  return { projects: new Map(projects.map((project) => [project.id, project])), integrity };
}
