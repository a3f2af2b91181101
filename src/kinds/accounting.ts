import type { CheckResult, Place } from "../core/check.ts";
import type { Contract } from "../core/contract.ts";
import type { StoredFiles } from "../store/stored-files.ts";

/** How the user's asks are settled: by a clause that code checks, or by a model that is shown the work. */
export interface Accounting<Of extends Contract> {
  /** The clauses to which an ask can be bound, by name. */
  provable?: Record<string, Provable>;
  /** The work as its user meets it. Without this, or where it gives null, a model is shown the files' text. */
  show?(context: ShowContext<Of>): Promise<Shown | null>;
  /** Checks that the contract itself ties to an ask, as a scenario that names the words which it proves. */
  proofsOf?(ask: { text: string; quote: string | null }, contract: Of): Proof[];
}

export type Provable = {
  /** The id of the check that holds the work to this clause. */
  check: string;
  /** For the model that draws the asks: an example of its value, and when to give it. */
  usage: string;
  /** What code must find in the user's words before it takes the clause: each item of its list, or its figure. */
  stated?: "items" | "figure";
};

/** With `items`, only those findings count against the ask whose `item` is among them. */
export type Proof = { check: string; items?: string[] };

export type ShowContext<Of> = StoredFiles & {
  contract: Of;
  /** The paths that the contract's task wrote. */
  written: string[];
  /** The contract's results on these files. */
  checks: CheckResult[];
};

/** A section, a slide, a screen or a played scenario. `at.line`, if given, is that of the text's first line. */
export type WorkPart = {
  /** Such as "Slide 3" or "Scenario: Add a task". */
  label: string;
  at: Place;
  text: string;
  /** The record of a PNG, which goes to a model that can see. */
  picture?: string;
};

export type Shown = {
  parts: WorkPart[];
  /** Files that these parts stand for, or that no model needs to read. Every other text file is shown too. */
  covers: string[];
};
