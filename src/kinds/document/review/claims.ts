import type { CheckResult } from "../../../core/check.ts";
import { hashesOf } from "../../../evidence/check.ts";
import { reviewClaims } from "../../../review/claims.ts";
import type { ReviewContext } from "../../kind.ts";
import type { DocumentContract } from "../spec/contract.ts";

export async function reviewDocumentClaims(context: ReviewContext<DocumentContract>): Promise<CheckResult[]> {
  const { contract, files, workspace } = context;
  const { path } = contract;
  if (!files.has(path)) return [];
  const judged = { target: path, files: hashesOf(files, [path]) };
  return reviewClaims({ path, text: await workspace.readText(path) }, context, judged);
}
