import { MAX_FINDINGS_A_CHECK } from "../../agent/findings.ts";
import type { CheckResult, Finding } from "../../core/check.ts";
import { sha256 } from "../../store/hash.ts";
import type { Records } from "../../store/records.ts";

export const isAdvice = ({ required, basis }: CheckResult) => !required && basis !== "fact";

/** Advice is known by what it is about, since a model words it anew each time. */
function recordOf(check: CheckResult, { item }: Finding): string | null {
  if (!isAdvice(check) || item === undefined) return null;
  return `opinions/given/${sha256(JSON.stringify([check.id, check.target, item])).slice(0, 24)}.json`;
}

/** A writer who has been shown a doubt and kept the sentence has answered it, also for later tasks and follow-ups. */
export async function withoutGivenAdvice(records: Records, failures: CheckResult[]): Promise<CheckResult[]> {
  const open: CheckResult[] = [];
  for (const check of failures) {
    const given = await Promise.all(
      check.findings.map((finding) => {
        const record = recordOf(check, finding);
        return record !== null && records.exists(record);
      }),
    );
    const findings = check.findings.filter((_, index) => !given[index]);
    if (findings.length > 0 || !given.includes(true)) open.push({ ...check, findings });
  }
  return open;
}

export async function noteGivenAdvice(records: Records, failures: CheckResult[]): Promise<void> {
  for (const check of failures) {
    for (const finding of check.findings.slice(0, MAX_FINDINGS_A_CHECK)) {
      const record = recordOf(check, finding);
      if (record) await records.writeJson(record, finding);
    }
  }
}
