import type { LedgerEntry } from "../core/ledger.ts";
import type { Snapshot } from "../core/snapshot.ts";
import type { StoredFiles } from "../store/stored-files.ts";

export type AuditContext = StoredFiles & { files: Snapshot };

/** How the figures of finished work are listed. Asked of every kind, whatever the contracts. */
export interface Auditing {
  /** The Markdown whose figures this file shows. Null for a file of another kind. */
  markdownBehind?(path: string, context: AuditContext): Promise<string | null>;
  /** Adds where the work shows each figure of that Markdown. Null where it is the source of no such work. */
  placeFigures?(
    ledger: { path: string; markdown: string; entries: LedgerEntry[] },
    context: AuditContext,
  ): Promise<LedgerEntry[] | null>;
}
