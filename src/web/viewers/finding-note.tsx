import type { ReactNode } from "react";
import { Notice, Words } from "../ui/notice.tsx";
import { OpinionTag } from "../ui/status.tsx";
import type { PlacedFinding } from "./findings-in.ts";

export function FindingWords({ check, finding }: Omit<PlacedFinding, "key">) {
  return (
    <>
      <p className={check.basis === "opinion" ? "opinion" : undefined}>
        <Words text={finding.problem} />
      </p>
      <p className="muted">
        <Words text={finding.fixOnPage ?? finding.fix} />
      </p>
    </>
  );
}

/** A finding beside the place that it is about. */
export function FindingNote({ placed: { check, finding }, action }: { placed: PlacedFinding; action?: ReactNode }) {
  return (
    <Notice tone={check.required && !check.waived ? "bad" : "warn"} action={action}>
      {check.basis === "opinion" && <OpinionTag />}
      <FindingWords check={check} finding={finding} />
    </Notice>
  );
}
