import type { CheckResult } from "../../../core/check.ts";
import { hashesOf } from "../../../evidence/check.ts";
import { reviewClaims } from "../../../review/claims.ts";
import type { ReviewContext } from "../../kind.ts";
import { buildOf, workbookPathOf } from "../builds.ts";
import type { WorkbookContract } from "../spec/contract.ts";

/** Whether each input is what its source says of that very thing. It is read in the Markdown, where its citation is. */
export async function reviewInputs(context: ReviewContext<WorkbookContract>): Promise<CheckResult[]> {
  const { files, records, workspace } = context;
  const target = await workbookPathOf(context);
  const path = (await buildOf(target, files, records))?.source.path;
  if (!path || !files.has(path)) return [];
  return reviewClaims({ path, text: await workspace.readText(path) }, context, {
    target,
    files: hashesOf(files, [target, path]),
  });
}
