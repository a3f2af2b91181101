import { ArrowRight } from "lucide-react";
import type { Project } from "../../../core/project.ts";
import { plural } from "../../../core/words.ts";
import { Words } from "../../ui/notice.tsx";
import { LOOKS, Status } from "../../ui/status.tsx";
import { Scroller } from "../../viewers/parts.tsx";
import { CheckLine } from "../checks/check-row.tsx";
import { Findings } from "../checks/findings.tsx";
import { StageLink } from "../stage-link.tsx";
import { standsInTheWay } from "../standing.ts";
import { chooseOutput, outputOf } from "./choose-output.ts";

const HEADLINES: Partial<Record<Project["status"], string>> = {
  paused: "The run is paused.",
  stopped: "The run was stopped.",
  "over-budget": "The run reached its budget.",
};

/** Why a run ended without acceptance, and the work that it kept. */
export function Halt({ project }: { project: Project }) {
  const { status, failure, outputs, deliverables } = project;
  const blocking = status === "failed" ? project.checks.filter(standsInTheWay) : [];
  const kept = chooseOutput(project);
  // When checks are the whole reason, their own rows say it better than a summary of them.
  const ofChecks = blocking.length > 0 && (!failure || failure.code === "contract");
  const reason = ofChecks ? null : failure;
  return (
    <Scroller label="What happened">
      <div className="statement">
        <Status look={status === "failed" ? LOOKS.rejected : LOOKS[status]} />
        <h2 className="heading">
          {ofChecks
            ? `${plural(blocking.length, "check stands", "checks stand")} between this work and its hand-over.`
            : (HEADLINES[status] ?? "The run could not finish.")}
        </h2>
        {reason && (
          <p className="reason">
            <Words text={reason.problem} />
          </p>
        )}
        <p className="muted">
          <Words
            text={
              reason?.fix ??
              (ofChecks
                ? "Resume to have it repaired, ask for a change, or accept a finding under Checks."
                : "Resume to carry on. Finished tasks are not done again.")
            }
          />
        </p>
        {blocking.length > 0 && (
          <ul className="card rows">
            {blocking.map((check) => (
              <li key={`${check.id}:${check.target}`} className="blocking">
                <CheckLine check={check} />
                <Findings project={project} check={check} most={2} />
              </li>
            ))}
          </ul>
        )}
        {deliverables.length > 1 ? (
          <Deliverables project={project} />
        ) : (
          kept && (
            <p className="row wrap">
              <StageLink className="button" view={{ output: kept.path }}>
                Open {kept.name}
                <ArrowRight />
              </StageLink>
              <span className="muted">The work is kept: {plural(outputs.length, "output")}.</span>
            </p>
          )
        )}
      </div>
    </Scroller>
  );
}

function Deliverables({ project: { deliverables, outputs } }: { project: Project }) {
  return (
    <ul className="card list" aria-label="Deliverables">
      {deliverables.map((deliverable) => {
        const output = outputOf(deliverable, outputs);
        return (
          <li key={deliverable.task} className="list-row">
            <span className="grow clip">
              {output ? <StageLink view={{ output: output.path }}>{output.name}</StageLink> : deliverable.title}
            </span>
            <Status look={LOOKS[deliverable.status]} />
          </li>
        );
      })}
    </ul>
  );
}
