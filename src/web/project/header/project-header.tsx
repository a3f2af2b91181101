import { Download, Pause, Play, Square } from "lucide-react";
import { useState } from "react";
import type { Project } from "../../../core/project.ts";
import { handOverUrl } from "../../client/addresses.ts";
import { download } from "../../client/download.ts";
import { Button } from "../../ui/button.tsx";
import { formatSpend } from "../../ui/format.ts";
import { LOOKS, Status, Tag } from "../../ui/status.tsx";
import { PLAN_FORM } from "../plan/plan-review.tsx";
import { countOf } from "../standing.ts";
import { useAction } from "../use-action.ts";
import { BudgetDialog } from "./budget-dialog.tsx";
import { ProjectMenu } from "./project-menu.tsx";

export function ProjectHeader({ project, current }: { project: Project; current: boolean }) {
  return (
    <header className="project-header">
      <h1 className="heading clip" title={project.title}>
        {project.title}
      </h1>
      <div className="row standing">
        <span role="status" className="row">
          <Status look={LOOKS[project.status]} count={countOf(project)} />
        </span>
        {project.recorded && <Tag>Recorded</Tag>}
        <span className="measure">{formatSpend(project)}</span>
      </div>
      <div className="row">
        {current ? <MainAction project={project} /> : <HandOverButton project={project} />}
        <ProjectMenu project={project} />
      </div>
    </header>
  );
}

function MainAction({ project }: { project: Project }) {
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
    case "done":
      return <HandOverButton project={project} />;
    default:
      return <ResumeButton project={project} />;
  }
}

function HandOverButton({ project }: { project: Project }) {
  return (
    <Button
      variant="primary"
      icon={Download}
      title="The files with their receipt, as a zip"
      onClick={() => download(handOverUrl(project))}
    >
      Download
    </Button>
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
