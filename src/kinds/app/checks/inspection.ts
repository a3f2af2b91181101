import type { Finding } from "../../../core/check.ts";
import { notRunBecause } from "../../../evidence/check.ts";
import { type Setback, tailOf } from "../toolchain/steps.ts";

/** What a check says of a setback. In a user's own app, what Handover cannot do is no fault of the app. */
export function inspectionOf({ cause, log, ...finding }: Setback, trusted: boolean) {
  if (cause === "not-approved" || (cause === "unsupported" && trusted)) return notRunBecause(finding);
  const findings: Finding[] = [{ ...finding, ...(log && { detail: tailOf(log) }) }];
  return { findings, repairable: cause !== "machine" };
}
