import { isAppKind } from "../../../core/output-kind.ts";
import type { Project } from "../../../core/project.ts";
import { kindOf } from "../../kinds/index.ts";

/** Whether there is work that runs. A report cannot tell: the live preview starts before the first is written. */
export function hasApp({ contracts, outputs }: Project): boolean {
  return contracts.some((contract) => kindOf(contract).runs) || outputs.some(({ kind }) => isAppKind(kind));
}
