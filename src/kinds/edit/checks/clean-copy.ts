import type { CheckResult } from "../../../core/check.ts";
import { type CheckContext, defineCheck, hashesOf, runChecks } from "../../../evidence/check.ts";
import { cleanCopyPathOf, isTracked } from "../spec/files.ts";
import { straysInCleanCopy } from "./proofs.ts";
import { findingsOf } from "./strays.ts";

type Subject = { path: string; author: string; context: CheckContext };

const FIXES = {
  fix: "Withdraw the change that stands there, and make it in another way.",
  fixOnPage: "If you changed the clean copy yourself, waive this check, or delete the copy to have it made again.",
};

const cleanCopy = defineCheck<Subject>({
  id: "edit.clean-copy",
  claim: "The clean copy is the redline with Handover's changes accepted and its comments removed",
  async inspect({ path, author, context: { workspace, signal } }) {
    const copy = cleanCopyPathOf(path);
    const versions = { path, edited: await workspace.read(path), clean: await workspace.read(copy) };
    return findingsOf(straysInCleanCopy(versions, author, signal), copy, FIXES);
  },
});

/** The clean copy is what gets signed, and it shows no change, so nobody would notice a stray one. */
export async function checkCleanCopy(path: string, author: string, context: CheckContext): Promise<CheckResult[]> {
  const copy = cleanCopyPathOf(path);
  if (!isTracked(path) || !context.files.has(copy)) return [];
  const judged = { target: path, files: hashesOf(context.files, [path, copy]) };
  return runChecks([cleanCopy], { path, author, context }, judged);
}
