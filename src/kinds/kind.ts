import type { Skill } from "../agent/skill.ts";
import type { CheckResult } from "../core/check.ts";
import type { Contract } from "../core/contract.ts";
import type { Settings } from "../core/settings.ts";
import type { CheckContext, CheckTools } from "../evidence/check.ts";
import type { Host } from "../host/host.ts";
import type { Models } from "../model/models.ts";
import type { StoredFiles } from "../store/stored-files.ts";
import type { Delivering } from "./delivering.ts";
import type { Deriving } from "./deriving.ts";
import type { Presenting } from "./presenting.ts";

/** A kind of deliverable: how it is planned, made, checked and shown. Methods are listed in the order of a run. */
export interface Kind<Of extends Contract = Contract> extends Deriving<Of>, Presenting<Of>, Delivering {
  id: Of["kind"];
  skills: Skill[];
  /** A few lines for the planner: when to choose this kind, its contract's shape, its usual tasks. */
  planning: string;
  /** Whether a brief plainly asks for this kind, so that `preflight` can speak before even the planner is paid. */
  askedFor?(brief: string): boolean;
  /** Ids of the skills without which a task cannot meet this contract. */
  skillsNeeded(contract: Of): string[];
  /** The contract with what code reads in the user's words laid over it. */
  readBrief?(words: string, contract: Of): Of;
  /** Throws an error of kind "setup" when this machine could never accept the work, before money is spent on it. */
  preflight?(context: PreflightContext<Of>): Promise<void>;
  /** Completes the contract during planning, before it is fixed. */
  prepare?(context: PrepareContext<Of>): Promise<Of>;
  /** For an agent in this role who prepares the work and does not do it. */
  guidanceAhead?(contract: Of, role: string): string;
  /** Tells the agent how to do this work well, and what will be checked. */
  guidance(contract: Of, context: GuidanceContext): string | Promise<string>;
  /** Where the work grows from a starter: which files a model should be shown. Null where there is no such work. */
  ownFiles?(context: Omit<StoredFiles, "records">, contract?: Of): Promise<OwnFiles | null>;
  /** Facts. Also run by `verify`, on another machine, with the records that `evidence` names. */
  check(context: CheckContext<Of>): Promise<CheckResult[]>;
  /** Opinions. A required one can block; any other goes back for repair once and changes no status. */
  review?(context: CheckContext<Of> & { models: Models; facts: CheckResult[] }): Promise<CheckResult[]>;
  /** Records, or folders of them, that `check` needs beyond the sources. They travel with a hand-over. */
  evidence?: string[];
  /** `handover check`: the facts about anyone's file, folder or URL. Null when the target is not of this kind. */
  checkTarget?(target: string, context: CheckTools & { contract: Of | undefined }): Promise<CheckResult[] | null>;
}

export type PreflightContext<Of> = {
  contract: Of;
  settings: Settings;
  host: Host;
  template: string | null;
  /** Whether an approval can be had: Full Auto, a terminal or a page. */
  canApprove: boolean;
};

export type PrepareContext<Of> = CheckTools & {
  contract: Of;
  models: Models;
  /** On a revision: what the user asked to change. `contract` is then the one carried over. */
  followUp: string | null;
};

export type GuidanceContext = Omit<StoredFiles, "records"> & {
  template: string | null;
  /** The run changes an earlier revision. */
  revising: boolean;
  /** There are sources, or the web is on. */
  canCite: boolean;
};

/** Text files, by their paths in the project. */
export type OwnFiles = {
  /** Those that were written for this work, the most telling first. */
  own: string[];
  /** Those that are still as a starter had them. */
  untouched: string[];
  /** The work on the starter has not begun. */
  isStarter: boolean;
};
