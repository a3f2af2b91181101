import type { Contract } from "../core/contract.ts";
import type { Step } from "../core/plan.ts";
import type { Records } from "../store/records.ts";

/** How work begins with something of the user's, given with `--edit`. `name` is what the user calls it. */
export interface Starting<Of extends Contract> {
  /** What it takes, in words. */
  takes: string;
  /** By the name alone. It also claims what it knows only well enough to refuse with the cause. */
  claims(name: string): boolean;
  /** Throws a HandoverError unless work can safely begin with it. */
  validate(location: string, name: string): Promise<void>;
  /** The record that keeps it as it came, under its name. */
  recordOf(name: string): string;
  /** The project's first files, once that record is there. */
  files(name: string, records: Records): Promise<[path: string, content: Buffer | string][]>;
  /** Whether the result shows all that the original held, as tracked changes do. If so, the original is no secret. */
  showsOriginal(name: string): boolean;
  /** The one task that most such briefs need. */
  step(name: string, request: { wholeFile: boolean }): Step & { contract: Of };
}
