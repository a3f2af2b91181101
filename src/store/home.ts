import { join } from "node:path";

/** Where things lie under HANDOVER_HOME. */
export function homeAt(root: string) {
  return {
    root,
    database: join(root, "handover.db"),
    uploads: join(root, "uploads"),
    workingCopy: (projectId: string) => join(root, "projects", projectId),
    records: (projectId: string) => join(root, "records", projectId),
    /** Apart from the records, which are served and exported. */
    grants: (projectId: string) => join(root, "grants", `${projectId}.json`),
    /** Kept by project, so that deleting one takes its bytes along. */
    blobs: (projectId: string) => join(root, "blobs", projectId),
    /** Attempts' own copies. */
    scratch: (workerId: string) => join(root, "work", workerId),
  };
}

export type Home = ReturnType<typeof homeAt>;
