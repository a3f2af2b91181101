import type { GuidanceContext } from "../../making.ts";
import { browserGuidance } from "../review/prompts.ts";
import type { AppContract } from "../spec/contract.ts";
import { ownFilesOf } from "./own-files.ts";
import { CHANGE_GUIDANCE, GUIDANCE, KIT_REMINDER } from "./prompts.ts";

const KIT = "apps/web/src/ui/index.ts";

export async function guidanceFor(contract: AppContract, { files, read, revising }: GuidanceContext): Promise<string> {
  const app = revising ? await ownFilesOf(files, read, contract.entry) : null;
  const changes = app && !app.isStarter && app.own.length > 0;
  // A builder who changes an app will not learn its components from `app.scaffold`.
  const craft = changes ? [CHANGE_GUIDANCE, ...(files.has(KIT) ? [KIT_REMINDER] : [])] : [GUIDANCE];
  return [...craft, browserGuidance(contract)].join("\n\n");
}
