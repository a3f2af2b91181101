import { join } from "node:path";

/** Where things lie under HANDOVER_HOME. */
export function homeAt(root: string) {
  return {
    root,
    database: join(root, "handover.db"),
    uploads: join(root, "uploads"),
    /** The uploads that the user offered as templates. */
    templates: join(root, "templates"),
    allRecords: join(root, "records"),
    /** Exists only while a backup is being restored. */
    restoring: join(root, ".restoring"),
    work: join(root, "work"),
    workingCopy: (projectId: string) => join(root, "projects", projectId),
    records: (projectId: string) => join(root, "records", projectId),
    /** Apart from the records, which are served and exported. */
    grants: (projectId: string) => join(root, "grants", `${projectId}.json`),
    /** Kept by project, so that deleting one takes its bytes along. */
    blobs: (projectId: string) => join(root, "blobs", projectId),
    /** What a previewed app stores. It is in no snapshot, so it outlives revisions and stays out of zips. */
    appData: (projectId: string) => join(root, "app-data", projectId),
    /** Attempts' own copies. */
    scratch: (workerId: string) => join(root, "work", workerId),
    /** The copy in which an attempt's agent works. */
    draft: (workerId: string, attemptId: string) => join(root, "work", workerId, attemptId, "draft"),
  };
}

export type Home = ReturnType<typeof homeAt>;

/** Everywhere that a project has files of its own. */
export function placesOf(home: Home, projectId: string): string[] {
  return [home.workingCopy, home.records, home.blobs, home.grants, home.appData].map((place) => place(projectId));
}
