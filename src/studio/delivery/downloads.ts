import type { FileHash } from "../../core/check.ts";
import type { Output } from "../../core/output.ts";
import type { AttachmentShare } from "../../core/receipt.ts";
import type { Page } from "../../core/requests.ts";
import type { Snapshot } from "../../core/snapshot.ts";
import type { Records } from "../../store/records.ts";

/** A file to send: from the disk, or made on the spot. Only an executable has a `mode`. */
export type FileEntry = { path: string; mode?: number } & ({ location: string } | { content: string });

/** One of the project's own files. */
export type WorkEntry = FileEntry & { pathInProject: string; draft: boolean };

/** `unverifiable` names the attachments that are cited and left out. `excerpts` are those of which passages go along. */
export type HandOver = {
  name: string;
  entries: (FileEntry | WorkEntry)[];
  unverifiable: string[];
  excerpts: string[];
  /** The user's file that the project started from, and its name again if that stays behind. */
  original?: FileHash;
  originalLeftOut?: string;
};

export type Located = { location: string; mediaType: string; built?: boolean };

/** `name` is the one to save it under: a draft's says DRAFT. */
export type NamedFile = Located & { name: string; revision: number; draft: boolean };

/** `draft` asks for a file even though it is held at its gate. */
export type DownloadOptions = { revision?: number; draft?: boolean };

export type Download = { name: string } & ({ location: string; mediaType: string } | { entries: FileEntry[] });

/** Without a revision, these serve the hand-over: the last accepted revision, else the newest. */
export interface Files {
  /** One file to look at, built files and their client routes included. */
  locate(projectId: string, path: string, revision?: number): Promise<Located>;
  /** The same, for a file that may be saved. */
  named(projectId: string, path: string, revision?: number): Promise<NamedFile>;
  list(projectId: string, revision?: number): Promise<{ path: string; size: number; draft?: boolean }[]>;
  /** An output's file, or a folder's entries. Refuses what is withheld or held. */
  download(outputId: string, options?: DownloadOptions): Promise<Download>;
  /** The same for any one file, by its path. */
  downloadFile(projectId: string, path: string, options?: DownloadOptions): Promise<NamedFile>;
  /** Any folder of the project. */
  folder(projectId: string, path: string, revision?: number): Promise<Download>;
  /** The files with their receipt, its summary and the evidence. `name` ends in .zip. */
  handOver(projectId: string, options?: { revision?: number; attachments?: AttachmentShare }): Promise<HandOver>;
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
