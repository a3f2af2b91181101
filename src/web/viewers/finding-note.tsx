import type { ReactNode } from "react";
import type { CheckResult } from "../../core/check.ts";
import { CLAIMS_CONTRADICTED } from "../../core/claim-checks.ts";
import { blocks } from "../../core/standing.ts";
import { Log } from "../ui/log.tsx";
import { Notice, Words } from "../ui/notice.tsx";
import { Scroller } from "../ui/scroller.tsx";
import { OpinionTag, type Tone } from "../ui/status.tsx";
import type { PlacedFinding } from "./findings-in.ts";

export function toneOf(check: CheckResult): Tone {
  return blocks(check) ? "bad" : "warn";
}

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
    <Notice tone={toneOf(check)} action={action}>
      {check.basis === "opinion" && <OpinionTag />}
      <FindingWords check={check} finding={finding} />
      {check.id === CLAIMS_CONTRADICTED && finding.detail && <Log>{finding.detail}</Log>}
    </Notice>
  );
}

/** Findings that have no one place in the file on show, to stand above it. */
export function FindingNotes({ label, findings }: { label: string; findings: PlacedFinding[] }) {
  if (findings.length === 0) return null;
  return (
    <Scroller className="finding-notes" label={label}>
      {findings.map((placed) => (
        <FindingNote key={placed.key} placed={placed} />
      ))}
    </Scroller>
  );
}
