import type { ProjectLedger } from "../../core/ledger.ts";
import type { SourceStore } from "../../sources/source-store.ts";
import type { Services } from "../services.ts";
import type { LedgerRequest } from "./read-ledger.ts";
import { sourcesAsOf } from "./sources-as-of.ts";

/** A ledger is never stored. It is computed from a revision's files and the sources that it could cite. */
export interface Ledgers {
  get(projectId: string, request?: LedgerRequest): Promise<ProjectLedger>;
  workbook(projectId: string, request?: LedgerRequest): Promise<{ name: string; bytes: Uint8Array }>;
  /** Without a revision, all of them. */
  sources(projectId: string, revision?: number): Promise<SourceStore>;
}

export function ledgersOf(services: Services): Ledgers {
  const read = async (projectId: string, request: LedgerRequest = {}) =>
    (await import("./read-ledger.ts")).readLedger(services, projectId, request);
  return {
    get: async (projectId, request) => (await read(projectId, request)).ledger,
    workbook: async (projectId, request) => (await import("./workbook.ts")).workbookOf(await read(projectId, request)),
    sources: (projectId, revision) => sourcesAsOf(services.store, projectId, revision),
  };
}
