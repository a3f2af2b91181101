import type { CheckResult } from "../../../core/check.ts";
import type { CheckContext } from "../../../evidence/check.ts";
import { workbookPathOf } from "../builds.ts";
import type { WorkbookContract } from "../spec/contract.ts";
import { checkSource } from "./source.ts";

export async function checkWorkbook(context: CheckContext<WorkbookContract>): Promise<CheckResult[]> {
  const path = await workbookPathOf(context);
  return checkSource(path, context);
}
