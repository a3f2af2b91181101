import type { CheckResult } from "../../../core/check.ts";
import { hashesOf } from "../../../evidence/check.ts";
import { reviewClaims } from "../../../review/claims.ts";
import type { ReviewContext } from "../../kind.ts";
import { aboutChanges } from "../checks/figures.ts";
import type { EditContract } from "../spec/contract.ts";
import { figuresPathOf } from "../spec/files.ts";

export async function reviewEditClaims(context: ReviewContext<EditContract>): Promise<CheckResult[]> {
  const { contract, files, workspace } = context;
  const { path: target = "" } = contract;
  const path = figuresPathOf(target);
  if (!files.has(path)) return [];
  const text = await workspace.readText(path);
  const judged = { target, files: hashesOf(files, [target, path]) };
  return aboutChanges(await reviewClaims({ path, text }, context, judged), text);
}
