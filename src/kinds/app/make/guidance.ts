import { hasOwnLook } from "../../../core/brand.ts";
import type { GuidanceContext } from "../../making.ts";
import { browserGuidance } from "../review/prompts.ts";
import type { AppContract } from "../spec/contract.ts";
import { ownFilesOf } from "./own-files.ts";
import { BRAND_GUIDE, CHANGE_GUIDANCE, GUIDANCE, KIT_REMINDER } from "./prompts.ts";

const KIT = "apps/web/src/ui/index.ts";

export async function guidanceFor(
  contract: AppContract,
  { files, read, revising, brand }: GuidanceContext,
): Promise<string> {
  const app = revising ? await ownFilesOf(files, read, contract.entry) : null;
  const changes = app && !app.isStarter && app.own.length > 0;
  // A builder who changes an app will not learn its components from `app.scaffold`.
  const craft = changes ? [CHANGE_GUIDANCE, ...(files.has(KIT) ? [KIT_REMINDER] : [])] : [GUIDANCE];
  return [...craft, ...(brand && hasOwnLook(brand) ? [BRAND_GUIDE(brand)] : []), browserGuidance(contract)].join(
    "\n\n",
  );
}
