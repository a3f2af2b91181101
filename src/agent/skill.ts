import type { z } from "zod";
import type { KnownAsk } from "../core/ask.ts";
import type { Contract } from "../core/contract.ts";
import type { HouseStyle } from "../core/house-style.ts";
import type { Grants } from "../core/requests.ts";
import type { Settings } from "../core/settings.ts";
import type { Approve } from "../core/signal.ts";
import type { Size } from "../core/size.ts";
import type { Trace } from "../core/trace.ts";
import type { Host } from "../host/host.ts";
import type { Vocabulary } from "../library/flaws.ts";
import type { Models } from "../model/models.ts";
import type { SourceStore } from "../sources/source-store.ts";
import type { Records } from "../store/records.ts";
import type { Workspace } from "../store/workspace.ts";

/** Something that the user asked for and an agent could not do. */
export type Gap = { what: string; why: string };

export type SkillContext = HouseStyle & {
  /** The attempt's own copy of the project. */
  workspace: Workspace;
  records: Records;
  sources: SourceStore;
  /** For this run: with the web off, `search.backend` is "none". */
  settings: Settings;
  host: Host;
  models: Models;
  run: { projectId: string; revision: number; runId: string };
  /** The user's own words: the brief and every follow-up. */
  brief: string;
  asks: KnownAsk[];
  grants: Grants;
  /** This task's contract. */
  contract: Contract | undefined;
  /** How large that contract wants its deliverable. */
  size?: Size;
  /** Contracts of all tasks that have not ended, this one included. */
  pendingContracts: Contract[];
  approve: Approve;
  /** Asks the user to let `next` replace this task's contract. Nothing else can loosen it. */
  proposeContract(next: Contract, question: string): Promise<boolean>;
  reportGap(gap: Gap): void;
  trace: Trace;
  signal: AbortSignal;
  /** The context window of the agent that calls the skill, in tokens, so that long results can come in parts. */
  window?: number;
  /** The roles and skills that exist, for a skill that authors a plan or an agent. */
  vocabulary?: Vocabulary;
};

export type SkillResult = {
  /** For the model. */
  text: string;
  /** For the trace: one line, such as "Wrote post.md". */
  summary: string;
  /** Shown to the model if it can see. */
  images?: { data: Uint8Array; mediaType: string }[];
  /** The skill ran, and what it tried did not work. */
  failed?: boolean;
  /** No reply could help, so the model is not asked for one: the agent's work ends here, and the checks take over. */
  final?: boolean;
};

/** The code of an error that a skill throws to fail its task at once. */
export const MACHINE_FAULT = "machine-fault";

/** A skill `a.b` is offered as the tool `a_b`. An error that it throws goes back to the model with its fix. */
export type Skill<Input = unknown> = {
  id: string;
  description: string;
  input: z.ZodType<Input>;
  /** The JSON Schema that the model is shown, where an outside tool brings its own. */
  parameters?: Record<string, unknown>;
  run(input: Input, context: SkillContext): Promise<SkillResult>;
};

export function defineSkill<Input>(skill: Skill<Input>): Skill<Input> {
  return skill;
}
