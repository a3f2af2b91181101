import type { ReactNode } from "react";
import { evidenceInWords } from "../../../core/ask-standing.ts";
import { Mark, OpinionTag } from "../../ui/status.tsx";
import type { PlacedEvidence } from "./evidence-in.ts";
import { lookOfAsk } from "./look-of-ask.ts";

/** An ask above the place in the work that answers it. */
export function EvidenceNote({ placed: { ask, text, at }, action }: { placed: PlacedEvidence; action: ReactNode }) {
  const opinion = ask.basis === "opinion";
  return (
    <section className="notice evidence-note" data-tone={lookOfAsk(ask).tone} aria-label="Evidence">
      <Mark look={lookOfAsk(ask)} />
      <div className="grow">
        <p className="claim-words">
          <bdi>{ask.text}</bdi>
          {opinion && <OpinionTag />}
        </p>
        {at.scenario && <p className="measure">Scenario: {at.scenario}</p>}
        <p className={opinion ? "muted passage-found" : "measure"} dir="auto">
          {evidenceInWords(ask, { text }) || text}
        </p>
      </div>
      {action}
    </section>
  );
}
