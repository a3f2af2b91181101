import type { Contract } from "../../core/contract.ts";
import type { Step } from "../../core/plan.ts";
import { kindOf, kinds } from "../../kinds/index.ts";
import type { Kind } from "../../kinds/kind.ts";

type Making = Pick<Step, "outputKind" | "skills">;

const firstImplied = (among: Kind[], step: Making) =>
  among.map((kind) => kind.impliedBy?.(step)).find(Boolean) ?? undefined;

/** Some work, such as an app, is never judged as mere files: a plan that makes it owes its checks. */
export function impliedContract(step: Making): Contract | undefined {
  return firstImplied(
    kinds.filter(({ catchAll }) => !catchAll),
    step,
  );
}

/** What a leaf promises when nothing else is known of it. */
export function catchAllContract(step: Making): Contract | undefined {
  return firstImplied(
    kinds.filter(({ catchAll }) => catchAll),
    step,
  );
}

/** A new contract that no user wrote, as its kind completes it. */
export function adopted(contract: Contract, canCite = true, note: (message: string) => void = () => {}): Contract {
  return kindOf(contract).adopt?.(contract, { canCite, note }) ?? contract;
}
