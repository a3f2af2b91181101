import { isAskId } from "../core/ask.ts";
import type { CheckResult, FileHash } from "../core/check.ts";

type Waived = { check: string; target: string; files: FileHash[] };

const bytesOf = (files: FileHash[]) =>
  files
    .map(({ path, sha256 }) => `${sha256} ${path}`)
    .sort()
    .join("\n");

/**
 * A waiver belongs to the bytes that the user saw: once they change, the finding stands again. But to waive an ask is
 * to want it no longer, whatever becomes of the files.
 */
export function applyWaivers(checks: CheckResult[], waivers: Waived[]): CheckResult[] {
  return checks.map((result) => {
    const covers = ({ check, target, files }: Waived) =>
      check === result.id && (isAskId(check) || (target === result.target && bytesOf(files) === bytesOf(result.files)));
    return result.state !== "passed" && waivers.some(covers) ? { ...result, waived: true } : result;
  });
}
