import type { ListedChange } from "../core/choice.ts";
import type { Contract } from "../core/contract.ts";
import type { CheckContext } from "../evidence/check.ts";
import type { StoredFiles } from "../store/stored-files.ts";

/** Work that consists of changes to the user's own file, each of which they can take or drop. */
export interface Choosing<Of extends Contract> {
  changes?: {
    /** `path` is the changed file's. */
    list(context: StoredFiles & { contract: Of }): Promise<{ path: string; changes: ListedChange[] }>;
    /**
     * Builds the workspace's files again with all changes but these, and asks no model. Throws a HandoverError if the
     * others cannot be made together.
     */
    choose(
      context: Pick<CheckContext<Of>, "contract" | "workspace" | "records">,
      dropped: ReadonlySet<string>,
    ): Promise<void>;
  };
}
