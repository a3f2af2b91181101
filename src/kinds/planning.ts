import type { Contract } from "../core/contract.ts";
import type { Role, Step } from "../core/plan.ts";
import type { NewProject } from "../core/requests.ts";
import type { Settings } from "../core/settings.ts";
import type { CheckTools } from "../evidence/check.ts";
import type { Host } from "../host/host.ts";
import type { Models } from "../model/models.ts";

/** How a contract comes to be, from the user's request to the moment it is fixed. */
export interface Planning<Of extends Contract> {
  /** A few lines for the planner: when to choose this kind, its contract's shape, its usual tasks. */
  planning: string;
  /** The contract that a request plainly asks for, so that `preflight` can speak before even the planner is paid. */
  askedFor?(request: Omit<NewProject, "brand">): Of | null;
  /** The contract that a step owes for what it makes, even where the plan declares none. */
  impliedBy?(step: Pick<Step, "outputKind" | "skills">): Of | null;
  /** The contract for a planner's last step, where it has none and no step implies one. */
  claimLast?(last: Step, steps: Step[]): Of | null;
  /** Clauses that no planner may set, or is shown. */
  usersClauses?: string[];
  /** Completes a new contract that no user wrote. */
  adopt?(contract: Of, context: AdoptContext): Of;
  /** The contract with what code reads in the user's words laid over it. */
  readBrief?(words: string, contract: Of): Of;
  /** The contract with the request's switches laid over it, whoever proposed it. */
  readRequest?(request: Omit<NewProject, "brief" | "brand">, contract: Of): Of;
  /** The first contract of work that rests on attachments or research, whoever proposed it. */
  underSources?(contract: Of): Of;
  /** The first contract of work for which the user chose a template, whoever proposed it. */
  underTemplate?(contract: Of): Of;
  /** Throws an error of kind "setup" when this machine could never accept the work, before money is spent on it. */
  preflight?(context: PreflightContext<Of>): Promise<void>;
  /** Completes the contract during planning, before it is fixed. */
  prepare?(context: PrepareContext<Of>): Promise<Of>;
  /** Who makes a follow-up that could not be planned. The editor, unless said. */
  reviser?: Role;
  /** For "Save as generator": the contract without its subject. `general` puts placeholders into a text. */
  generalise?(contract: Of, general: (text: string) => string): Of;
}

export type AdoptContext = {
  /** There are sources, or the web is on. */
  canCite: boolean;
  note(message: string): void;
};

export type PreflightContext<Of> = {
  contract: Of;
  settings: Settings;
  host: Host;
  /** Whether an approval can be had: Full Auto, a terminal or a page. */
  canApprove: boolean;
  hasWordTemplate: boolean;
  /** The name of the user's file that the project starts from. */
  original: string | undefined;
};

export type PrepareContext<Of> = CheckTools & {
  contract: Of;
  models: Models;
  /** On a revision: what the user asked to change. `contract` is then the one carried over. */
  followUp: string | null;
};
