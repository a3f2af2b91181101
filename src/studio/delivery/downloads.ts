import type { Output } from "../../core/output.ts";
import type { Page } from "../../core/requests.ts";
import type { Snapshot } from "../../core/snapshot.ts";
import type { Records } from "../../store/records.ts";

/** A file to send: from the disk, or made on the spot. */
export type FileEntry = { path: string } & ({ location: string } | { content: string });

export type Download = { name: string } & ({ location: string; mediaType: string } | { entries: FileEntry[] });

/** Without a revision, these serve the hand-over: the last accepted revision, else the newest. */
export interface Files {
  /** One file to look at, built files and their client routes included. */
  locate(
    projectId: string,
    path: string,
    revision?: number,
  ): Promise<{ location: string; mediaType: string; built?: boolean }>;
  list(projectId: string, revision?: number): Promise<{ path: string; size: number }[]>;
  /** An output's file, or a folder's entries. Refuses what is withheld, and a draft unless `draft` is set. */
  download(outputId: string, options?: { revision?: number; draft?: boolean }): Promise<Download>;
  /** Any folder of the project. */
  folder(projectId: string, path: string, revision?: number): Promise<Download>;
  /** The files with their receipt, its summary and the evidence. `name` ends in .zip. */
  handOver(
    projectId: string,
    options?: { revision?: number; attachments?: boolean },
  ): Promise<{ name: string; entries: FileEntry[] }>;
  /** Outputs of all projects, newest first. */
  everywhere(query?: {
    after?: string;
    limit?: number;
    search?: string;
  }): Promise<Page<Output & { projectId: string; projectTitle: string }>>;
  snapshot(projectId: string, revision?: number): Promise<Snapshot>;
  records(projectId: string): Promise<Records>;
  /** The folder that the user may edit. */
  workingCopy(projectId: string): string;
}
