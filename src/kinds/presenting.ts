import type { CheckResult } from "../core/check.ts";
import type { Contract } from "../core/contract.ts";
import type { OutputKind } from "../core/output.ts";
import type { Gate } from "../core/standing.ts";
import type { CheckContext } from "../evidence/check.ts";
import type { StoredFiles } from "../store/stored-files.ts";

/** How files appear among the outputs. */
export interface Presenting<Of extends Contract> {
  /** Told every decision on this contract, waivers applied. */
  decided?(
    context: Pick<CheckContext<Of>, "contract" | "records" | "files" | "run">,
    checks: CheckResult[],
  ): Promise<void>;
  /** How a snapshot's files appear among the outputs. Asked of every kind, whatever the contracts. */
  present?(context: StoredFiles): Promise<Presentation>;
}

export type Presentation = {
  /** Folders that count as one output each. The project's root is "". `page` is a built one's first page, for `locate`. */
  folders?: { path: string; kind: OutputKind; built: boolean; page?: string }[];
  /** Files that can be viewed, but are never downloaded or handed over. */
  withheld?: { path: string; reason: string }[];
  /** Files that the work is made or checked from, and that are no outputs. A `private` one travels only as attachments do. */
  workings?: { path: string; private: boolean }[];
  /**
   * Files that are never accepted along with other work. Until one has passed its gate, it is downloaded only when a
   * draft is asked for, and has DRAFT in its name even inside a hand-over.
   */
  gates?: Gate[];
  /** The user's own files, which answer to their contract and to no gate. */
  ungated?: string[];
};
