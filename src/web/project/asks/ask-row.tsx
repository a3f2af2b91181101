import "./asks.css";
import { ArrowDown, ArrowUpRight } from "lucide-react";
import { useId } from "react";
import type { Ask } from "../../../core/ask.ts";
import { bearsOn, CANNOT, checksBesideAsks, quoteBeside } from "../../../core/ask-standing.ts";
import type { Project } from "../../../core/project.ts";
import { Words } from "../../ui/notice.tsx";
import { Mark } from "../../ui/status.tsx";
import { placeInWords } from "../../viewers/findings-in.ts";
import { anchorOf } from "../checks/check-row.tsx";
import { StageLink } from "../stage-link.tsx";
import { useView } from "../use-view.ts";
import { AcceptWithout } from "./accept-without.tsx";
import { evidenceOf, isWithinWork } from "./evidence-in.ts";
import { lookOfAsk } from "./look-of-ask.ts";

type RowProps = { project: Project; ask: Ask; waivable: boolean };

/** What was asked, in whose words, what became of it, and where to see that. */
export function AskRow({ project, ask, waivable }: RowProps) {
  const textId = useId();
  const look = lookOfAsk(ask);
  const quote = quoteBeside(ask);
  const settled = ask.state !== "pending";
  return (
    <li className="ask" data-state={ask.state} data-basis={ask.basis}>
      <Mark look={look} />
      <p className="ask-text" id={textId}>
        <bdi>{ask.text}</bdi>
      </p>
      {quote && (
        <p className="ask-quote" title={quote}>
          <span className="visually-hidden">In your words: </span>“<bdi>{quote}</bdi>”
        </p>
      )}
      {(settled || ask.revision > 1) && (
        <p className="ask-trail">
          {settled && (
            <span className="ask-state" data-tone={look.tone}>
              {ask.state === "waived" ? "waived, for later revisions too" : look.word}
            </span>
          )}
          <EvidenceLinks project={project} ask={ask} />
          {ask.revision > 1 && <span>asked in revision {ask.revision}</span>}
        </p>
      )}
      <Reason ask={ask} />
      {waivable && ask.state === "unmet" && <AcceptWithout projectId={project.id} ask={ask} describedBy={textId} />}
    </li>
  );
}

function Reason({ ask: { reason, cannot, state, basis } }: { ask: Ask }) {
  if (!reason && !cannot) return null;
  const isOpinion = cannot || (basis === "opinion" && state !== "not-judged");
  return (
    <div className="ask-reason" data-basis={isOpinion ? "opinion" : "fact"}>
      {cannot && <p className="hint">{reason ? `${CANNOT}:` : `${CANNOT}.`}</p>}
      {reason && (
        <p className={isOpinion ? "opinion" : undefined}>
          <Words text={reason} />
        </p>
      )}
    </div>
  );
}

/** To its places in the work or, for a measure of the whole, to the checks that took it. */
function EvidenceLinks({ project, ask }: Pick<RowProps, "project" | "ask">) {
  const { view } = useView();
  const checks = checksBesideAsks(project).filter((check) => bearsOn(check, ask));
  const places = evidenceOf(project, ask).filter(({ at }) => checks.length === 0 || isWithinWork(at));
  if (places.length === 0)
    return checks.map((check) => (
      <a key={anchorOf(check)} href={`#${anchorOf(check)}`} title={check.claim}>
        <span className="clip">{check.measured ?? "its check"}</span>
        <ArrowDown />
      </a>
    ));
  return [...Map.groupBy(places, ({ at, path }) => placeInWords(at, path))].map(
    ([place, [placed]]) =>
      placed && (
        <StageLink
          key={place}
          view={{ evidence: placed.key }}
          title={placed.text}
          aria-current={placed.key === view.evidence ? "location" : undefined}
        >
          <span className="clip">{place}</span>
          <ArrowUpRight />
        </StageLink>
      ),
  );
}
