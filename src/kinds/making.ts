import type { Skill, SkillContext } from "../agent/skill.ts";
import type { CheckResult } from "../core/check.ts";
import type { Contract } from "../core/contract.ts";
import type { HouseStyle } from "../core/house-style.ts";
import type { Step, Tier } from "../core/plan.ts";
import type { FileHashes } from "../core/snapshot.ts";
import type { Activity } from "../core/trace.ts";
import type { StoredFiles } from "../store/stored-files.ts";

/** How the work is done. */
export interface Making<Of extends Contract> {
  skills: Skill[];
  /** Few plans need its skills, so the planner is not told of them. They come with the contract. */
  unlistedSkills?: true;
  /** Those of its skills whose tools depend on the contract, as they are offered under this one. */
  skillsUnder?(contract: Of): Promise<Skill[]>;
  /** Ids of the skills without which a task cannot meet this contract. */
  skillsNeeded(contract: Of): string[];
  /** For an agent in this role who prepares the work and does not do it. */
  guidanceAhead?(contract: Of, role: string, context: GuidanceContext): string | Promise<string>;
  /** Tells the agent how to do this work well, and what will be checked. */
  guidance?(contract: Of, context: GuidanceContext): string | Promise<string>;
  /** The briefing's last line. Small models act on what they read last. */
  reminder?(contract: Of, files: FileHashes): string;
  /** Where the work grows from a starter: which files a model should be shown. Null where there is no such work. */
  ownFiles?(context: Omit<StoredFiles, "records">, contract?: Of): Promise<OwnFiles | null>;
  /** Saves an agent's closing answer that is plainly the missing work, and says so. Null for any other answer. */
  salvage?(answer: string, contract: Of, context: SkillContext): Promise<string | null>;
  direct?: Direct<Of>;
}

/** The way for a model that is too small to plan or to use tools: one task, which is shown the brief alone. */
export interface Direct<Of extends Contract> {
  step: Omit<Step, "contract">;
  /** Null for a brief that this one task cannot answer. */
  contractFor(brief: string): Of | null;
  /** Whether a window of so many tokens is better spent on the work alone than on a plan, rules and tools. */
  suits(contract: Of, window: number): boolean;
  /** What it returns does the work, or mends what has failed, and answers with an account of it. */
  worker(
    contract: Of,
    tier: Tier,
    context: SkillContext,
    onActivity: (activity: Activity) => void,
  ): (failures: CheckResult[]) => Promise<string>;
}

export type GuidanceContext = Omit<StoredFiles, "records"> &
  Pick<SkillContext, "workspace" | "records" | "asks" | "signal"> &
  HouseStyle & {
    /** The run changes an earlier revision. */
    revising: boolean;
    /** There are sources, or the web is on. */
    canCite: boolean;
    /** Of the agent's model, in tokens. */
    window: number;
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
