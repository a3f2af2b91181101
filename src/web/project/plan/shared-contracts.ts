import type { Contract } from "../../../core/contract.ts";
import type { Step } from "../../../core/plan.ts";
import { kindOf, sameDeliverable } from "../../kinds/index.ts";

/** One deliverable's contract as the user sees it, and the steps that each hold some or all of it. */
export type SharedContract = { keys: string[]; contract: Contract };

/** A draft and its edit both promise the same file, and both are checked at the end. The later one's clauses lead. */
export function sharedContracts(steps: Pick<Step, "key" | "contract">[]): SharedContract[] {
  const shared: SharedContract[] = [];
  for (const { key, contract } of steps) {
    if (!contract) continue;
    const earlier = shared.find((each) => isAboutTheSame(each.contract, contract));
    if (!earlier) shared.push({ keys: [key], contract });
    else Object.assign(earlier, { keys: [...earlier.keys, key], contract: { ...earlier.contract, ...contract } });
  }
  return shared;
}

/**
 * The last step takes the whole contract. An earlier one takes the clauses that it had and those that the user has
 * just changed, so that a draft is not asked for what only the finished work owes, such as its exports.
 * Each keeps its own asks, which are edited with the project's and not here.
 */
export function withSharedContract(steps: Step[], { keys, contract: shown }: SharedContract, edited = shown): Step[] {
  return steps.map((step) => {
    if (!step.contract || !keys.includes(step.key)) return step;
    const had = step.contract;
    const owes = (clause: string) => step.key === keys.at(-1) || clause in had || !(clause in shown);
    const clauses = Object.entries({ ...edited, asks: had.asks }).filter(
      ([clause, value]) => value !== undefined && owes(clause),
    );
    return { ...step, contract: Object.fromEntries(clauses) as Contract };
  });
}

/** The steps with no clause but those on show. */
export function withAgreeingContracts(steps: Step[]): Step[] {
  return sharedContracts(steps).reduce((current, shared) => withSharedContract(current, shared), steps);
}

function isAboutTheSame(one: Contract, other: Contract): boolean {
  // Clauses are gathered only to be edited in one place.
  if (kindOf(one).Clauses && sameDeliverable(one, other)) return true;
  return JSON.stringify(one) === JSON.stringify(other);
}
