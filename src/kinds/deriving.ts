import type { Contract } from "../core/contract.ts";
import type { CheckContext } from "../evidence/check.ts";

/** Files that are built from others. */
export interface Deriving<Of extends Contract> {
  /** Writes files that follow from the agent's, such as exports. The same input must leave the same bytes. */
  derive?(context: CheckContext<Of>): Promise<void>;
}
