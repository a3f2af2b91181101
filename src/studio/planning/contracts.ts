import type { Contract } from "../../core/contract.ts";
import { HandoverError } from "../../core/errors.ts";
import type { Step } from "../../core/plan.ts";
import { leavesOf } from "../../core/plan-graph.ts";
import { describeSize, sizesClash } from "../../core/size.ts";
import { sameDeliverable, sizeOf } from "../../kinds/contracts.ts";
import { kindOf, kinds } from "../../kinds/index.ts";
import { contractsOf } from "../asks/clauses.ts";
import { adopted, catchAllContract, impliedContract } from "./implied.ts";

const withContract = (steps: Step[], chosen: Step[], contract: Contract) =>
  steps.map((step) => (chosen.includes(step) ? { ...step, contract } : step));

/** Gives every leaf a contract. `standing` are those that earlier revisions left. */
export function withDefaultContracts(steps: Step[], fromBrief: boolean, standing: Contract[] = []): Step[] {
  const declared = [...standing, ...contractsOf(steps)];
  const leaves = leavesOf(steps);
  function owedBy(step: Step): Contract | undefined {
    if (step.contract && kindOf(step.contract).starting) return undefined;
    const contract = impliedContract(step);
    return contract && fromBrief ? adopted(contract) : contract;
  }
  const unowned = steps
    .flatMap((step) => owedBy(step) ?? [])
    .filter(({ kind }) => !declared.some((each) => each.kind === kind));
  const completed = steps.map((step): Step => {
    if (step.contract || !leaves.includes(step)) return step;
    const implied = owedBy(step) ?? (step.outputKind ? undefined : unowned[0]);
    const contract = implied && (declared.findLast(({ kind }) => kind === implied.kind) ?? implied);
    return { ...step, contract: contract ?? catchAllContract(step) };
  });
  return unowned.reduce((current, contract) => {
    const maker = current.findLast((step) => !step.contract && owedBy(step)?.kind === contract.kind);
    return maker && !current.some((step) => step.contract?.kind === contract.kind)
      ? withContract(current, [maker], contract)
      : current;
  }, completed);
}

/** A planner may forget the contract of its last step, which a kind then claims. */
export function withLastClaimed(steps: Step[]): Step[] {
  const last = leavesOf(steps).at(-1);
  if (!last || last.contract || steps.some(impliedContract)) return steps;
  const claim = kinds.map((kind) => kind.claimLast?.(last, steps)).find(Boolean);
  return claim ? withContract(steps, [last], claim) : steps;
}

/** The user's own contract replaces any other for the same deliverable, or else the last one of its kind, or goes to the last leaf. */
export function withUsersContract(steps: Step[], contract: Contract): Step[] {
  const same = steps.filter((step) => step.contract && sameDeliverable(step.contract, contract));
  const rival = steps.findLast((step) => step.contract?.kind === contract.kind)?.contract;
  const rivals = steps.filter((step) => rival && step.contract && sameDeliverable(step.contract, rival));
  const chosen = [same, rivals, leavesOf(steps).slice(-1)].find((group) => group.length > 0) ?? [];
  return withContract(steps, chosen, contract);
}

/** Every contract is checked at the end, so two that no one file can meet would fail only after all the work. */
export function refuseClashingSizes(steps: Step[]): void {
  const sized = steps.flatMap(({ title, contract }) => {
    const size = sizeOf(contract);
    return size && contract?.path ? [{ title, path: contract.path, size }] : [];
  });
  for (const one of sized) {
    const other = sized.find(({ path, size }) => path === one.path && sizesClash(size, one.size));
    if (!other) continue;
    throw new HandoverError({
      code: "contracts-clash",
      problem: `“${one.title}” promises ${describeSize(one.size)} in ${one.path}, and “${other.title}” ${describeSize(other.size)}. No file can meet both.`,
      fix: "Give both tasks the same length.",
    });
  }
}

export function withSkills(step: Step, skills: string[]): Step {
  return { ...step, skills: [...new Set([...step.skills, ...skills])] };
}

export function withSkillsForContract(step: Step): Step {
  return withSkills(step, step.contract ? kindOf(step.contract).skillsNeeded(step.contract) : []);
}
