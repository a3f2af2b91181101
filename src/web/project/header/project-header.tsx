import { Download, GitMerge, Pause, Play, Square } from "lucide-react";
import { useState } from "react";
import { checksBesideAsks, gapsInBrief } from "../../../core/ask-standing.ts";
import { conflictsToSettle } from "../../../core/conflicts.ts";
import type { Project } from "../../../core/project.ts";
import { blocks, tallyInBrief } from "../../../core/standing.ts";
import { isLive } from "../../../core/status.ts";
import { plural } from "../../../core/words.ts";
import { handOverUrl } from "../../client/addresses.ts";
import { download } from "../../client/download.ts";
import { type Offer, offerInWords, offersOf } from "../../client/offers.ts";
import { useAction } from "../../client/use-action.ts";
import { Button } from "../../ui/button.tsx";
import { formatSpend } from "../../ui/format.ts";
import { lookOfRevision, Status, Tag } from "../../ui/status.tsx";
import { PLAN_FORM } from "../plan/plan-review.tsx";
import { StageLink } from "../stage-link.tsx";
import { BudgetDialog } from "./budget-dialog.tsx";
import { ProjectMenu } from "./project-menu.tsx";

export function ProjectHeader({ project, current }: { project: Project; current: boolean }) {
  const [shown, lastAccepted] = offersOf(project);
  return (
    <header className="project-header">
      <h1 className="heading clip" title={project.title}>
        {project.title}
      </h1>
      <div className="row standing">
        <span role="status" className="row">
          <Status look={lookOfRevision(project)} count={countOf(project)} />
        </span>
        {project.recorded && <Tag>Recorded</Tag>}
        <span className="measure">{formatSpend(project)}</span>
      </div>
      <div className="row">
        {current && lastAccepted && !isLive(project.status) && (
          <Button
            className="wide-only"
            icon={Download}
            aria-label={`Download ${offerInWords(lastAccepted)}`}
            title={`Download ${offerInWords(lastAccepted)}`}
            onClick={() => download(handOverUrl(lastAccepted))}
          >
            Revision {lastAccepted.revision}
          </Button>
        )}
        {current && project.status !== "done" ? <RunAction project={project} /> : <HandOverButton offer={shown} />}
        <ProjectMenu project={project} />
      </div>
    </header>
  );
}

/** The count beside a status: of asks and checks where they decided it, else of tasks. */
function countOf(project: Project): string | undefined {
  const { status, unfinished, asks, tasks } = project;
  const checks = checksBesideAsks(project);
  const waived = asks.filter(({ state }) => state === "waived").length;
  if (status === "done") return `${tallyInBrief(checks)}${waived > 0 ? `, ${plural(waived, "ask")} waived` : ""}`;
  if (status === "failed" && gapsInBrief(asks)) return gapsInBrief(asks);
  if (status === "failed" && checks.some(blocks)) return tallyInBrief(checks);
  if (tasks.length === 0 || status === "waiting") return undefined;
  const counted = tasks.filter((task) => task.status === (status === "failed" && !unfinished ? "failed" : "done"));
  return `${counted.length} of ${plural(tasks.length, "task")}`;
}

function RunAction({ project }: { project: Project }) {
  const pause = useAction(project.id, "/pause");
  const stop = useAction(project.id, "/stop");
  const stopButton = (
    <Button icon={Square} aria-label="Stop" busy={stop.isPending} onClick={() => stop.mutate({})}>
      <span className="wide-only">Stop</span>
    </Button>
  );
  switch (project.status) {
    case "planning":
    case "running":
      return (
        <>
          <Button icon={Pause} aria-label="Pause" busy={pause.isPending} onClick={() => pause.mutate({})}>
            <span className="wide-only">Pause</span>
          </Button>
          {stopButton}
        </>
      );
    case "waiting":
      return (
        <>
          {stopButton}
          <Button type="submit" form={PLAN_FORM} variant="primary" icon={Play}>
            Start
          </Button>
        </>
      );
    default:
      // Resume has a task merge its own conflict.
      return conflictsToSettle(project).some(({ by }) => by === "user") ? (
        <SettleLink />
      ) : (
        <ResumeButton project={project} />
      );
  }
}

function HandOverButton({ offer }: { offer: Offer }) {
  return (
    <Button
      variant="primary"
      icon={Download}
      title={`The files of revision ${offer.revision} with their receipt, as a zip`}
      onClick={() => download(handOverUrl(offer))}
    >
      {offer.accepted ? "Download" : "Download draft"}
    </Button>
  );
}

function SettleLink() {
  return (
    <StageLink className="button" data-variant="primary" view={{}}>
      <GitMerge />
      Settle
    </StageLink>
  );
}

function ResumeButton({ project }: { project: Project }) {
  const resume = useAction(project.id, "/resume");
  const [raising, setRaising] = useState(false);
  const spent = project.status === "over-budget";
  return (
    <>
      <Button
        variant="primary"
        icon={Play}
        busy={resume.isPending}
        onClick={() => (spent ? setRaising(true) : resume.mutate({}))}
      >
        {spent ? "Raise the budget" : "Resume"}
      </Button>
      {raising && <BudgetDialog project={project} onClose={() => setRaising(false)} />}
    </>
  );
}
