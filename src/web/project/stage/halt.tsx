import { ArrowRight } from "lucide-react";
import { Link, useNavigate } from "react-router";
import { causesBesideGaps, checksBesideAsks, gapsAmong } from "../../../core/ask-standing.ts";
import type { Project } from "../../../core/project.ts";
import { standingOf, tallyInWords } from "../../../core/standing.ts";
import { plural } from "../../../core/words.ts";
import { projectPage } from "../../client/addresses.ts";
import { useAction } from "../../client/use-action.ts";
import { Button } from "../../ui/button.tsx";
import { Words } from "../../ui/notice.tsx";
import { Scroller } from "../../ui/scroller.tsx";
import { LOOKS, lookOfRevision, Status } from "../../ui/status.tsx";
import { AskRow } from "../asks/ask-row.tsx";
import { CheckLine } from "../checks/check-row.tsx";
import { Findings } from "../checks/findings.tsx";
import { StageLink } from "../stage-link.tsx";
import { verdictOn } from "../verdict.ts";
import { chooseOutput, outputOf } from "./choose-output.ts";

const CARRY_ON = "Resume to carry on. Finished tasks are not done again.";

type Account = { headline: string; reason?: string; next: string };

function accountOf(project: Project): Account {
  const { status, unchecked, unfinished, failure, asks } = project;
  if (unchecked)
    return { headline: "Your edits were kept as they were.", next: "The next revision goes on from them." };
  const reason = failure?.problem;
  if (unfinished) return { headline: "Your edit is saved, but the work is not finished.", reason, next: CARRY_ON };
  if (status === "paused") return { headline: "The run is paused.", reason, next: CARRY_ON };
  if (status === "stopped") return { headline: "The run was stopped.", reason, next: CARRY_ON };
  if (status === "over-budget")
    return { headline: "The run reached its budget.", reason, next: "Raise the budget to carry on from here." };
  if (failure && failure.code !== "contract") {
    // Failures that version 0.1.0 stored have advice only for the terminal.
    const stored = failure.code === "nothing-made" ? "Say what is missing in a follow-up." : failure.fix;
    return { headline: "The run could not finish.", reason, next: failure.fixOnPage ?? stored };
  }
  const gaps = gapsAmong(asks).length;
  if (gaps > 0)
    return {
      headline: `The work falls short of ${gaps === 1 ? "one thing" : `${gaps} things`} that you asked for.`,
      next: "Resume to have it repaired, ask for a change, or accept the work as it is.",
    };
  return {
    headline: `${tallyInWords(checksBesideAsks(project)) || "Nothing was checked"}.`,
    next: "Resume to have it repaired, ask for a change, or accept a finding under Checks.",
  };
}

/** Why a run ended without acceptance, and the work that it kept. */
export function Halt({ project, current }: { project: Project; current: boolean }) {
  const { status, outputs, deliverables } = project;
  const { headline, reason, next } = accountOf(project);
  const gaps = status === "failed" ? gapsAmong(project.asks) : [];
  const blocking = status === "failed" ? causesBesideGaps(project) : [];
  const kept = chooseOutput(project);
  return (
    <Scroller label="What happened">
      <div className="statement">
        <Status look={verdictOn(project) ?? lookOfRevision(project)} />
        <h2 className="heading">{headline}</h2>
        {reason && (
          <p className="reason">
            <Words text={reason} />
          </p>
        )}
        {gaps.length > 0 && (
          <ul className="card rows gaps" aria-label="Unmet asks">
            {gaps.map((ask) => (
              <AskRow key={ask.id} project={project} ask={ask} waivable={current} />
            ))}
          </ul>
        )}
        <p className="muted">
          <Words text={next} />
        </p>
        {project.failure && <WaysOn code={project.failure.code} project={project} />}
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
        {gaps.length + blocking.length === 0 && project.tasks.length > 0 && <Progress project={project} />}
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

const MENDED_IN_SETTINGS =
  /^(no-(model|vision|office|browser|credit|tool-calls)|wrong-key|unknown-model|endpoint-down)/;

function WaysOn({ code, project }: { code: string; project: Project }) {
  const navigate = useNavigate();
  const again = useAction(project.id, "/again", { onDone: ({ id }) => navigate(projectPage(id)) });
  if (!MENDED_IN_SETTINGS.test(code)) return null;
  return (
    <p className="row wrap">
      <Link className="button" to="/settings">
        Open Settings
      </Link>
      {code === "no-vision-model" && (
        <Button onClick={() => again.mutate({ visionReview: false })}>Start again without that review</Button>
      )}
    </p>
  );
}

function Progress({ project }: { project: Project }) {
  return (
    <ol className="card list" aria-label="Tasks">
      {project.tasks.map(({ key, title, status }) => (
        <li key={key} className="list-row">
          <span className="grow clip">{title}</span>
          <Status look={LOOKS[status]} />
        </li>
      ))}
    </ol>
  );
}

function Deliverables({ project }: { project: Project }) {
  const { deliverables, outputs } = project;
  const { statusOf } = standingOf(project);
  return (
    <ul className="card list" aria-label="Deliverables">
      {deliverables.map((deliverable) => {
        const output = outputOf(deliverable, outputs);
        return (
          <li key={deliverable.task} className="list-row">
            <span className="grow clip">
              {output ? <StageLink view={{ output: output.path }}>{output.name}</StageLink> : deliverable.title}
            </span>
            <Status look={LOOKS[statusOf(deliverable)]} />
          </li>
        );
      })}
    </ul>
  );
}
