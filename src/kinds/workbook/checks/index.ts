import type { CheckResult } from "../../../core/check.ts";
import { HandoverError } from "../../../core/errors.ts";
import { type CheckContext, hashesOf } from "../../../evidence/check.ts";
import { workbookPathOf } from "../builds.ts";
import type { WorkbookContract } from "../spec/contract.ts";
import { checkFile } from "./file.ts";
import { checkUnreadable } from "./recomputed.ts";
import { checkSource } from "./source.ts";

export async function checkWorkbook(context: CheckContext<WorkbookContract>): Promise<CheckResult[]> {
  const path = await workbookPathOf(context);
  const ofSource = await checkSource(path, context);
  if (!context.files.has(path)) return ofSource;
  const judged = { target: path, files: hashesOf(context.files, [path]) };
  const ofFile = await checkFile(path, await context.workspace.read(path), judged, context).catch((error) => {
    if (!(error instanceof HandoverError) || context.signal.aborted) throw error;
    return checkUnreadable(path, error, judged);
  });
  return [...ofSource, ...ofFile];
}
