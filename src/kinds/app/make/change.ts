import type { AppContract } from "../../../core/contract.ts";
import type { Snapshot } from "../../../core/snapshot.ts";
import { browserGuidance } from "../review/prompts.ts";
import { CHANGE_GUIDANCE, KIT_REMINDER } from "./prompts.ts";

const KIT = "apps/web/src/ui/index.ts";

/** For a builder who changes an app, and so will not learn its components from `app.scaffold`. */
export function changeGuidance(contract: AppContract, files: Snapshot): string {
  return [CHANGE_GUIDANCE, ...(files.has(KIT) ? [KIT_REMINDER] : []), browserGuidance(contract)].join("\n\n");
}
