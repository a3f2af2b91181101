import "./project.css";
import { useQuery } from "@tanstack/react-query";
import { useParams } from "react-router";
import type { Project } from "../../core/project.ts";
import { isLive } from "../../core/status.ts";
import { projectQuery } from "../client/queries.ts";
import { Loaded } from "../ui/loaded.tsx";
import { Checks } from "./checks/checks.tsx";
import { Reading } from "./checks/reading.tsx";
import { FollowUpForm } from "./follow-up.tsx";
import { ProjectHeader } from "./header/project-header.tsx";
import { Outputs } from "./outputs.tsx";
import { Plan } from "./plan/plan.tsx";
import { ProjectNotices } from "./project-notices.tsx";
import { Receipt } from "./receipt.tsx";
import { WhatChanged } from "./refresh/what-changed.tsx";
import { SourceList } from "./source-list.tsx";
import { Stage } from "./stage/stage.tsx";
import { ProjectStream } from "./stream.tsx";
import { Trace } from "./trace/trace.tsx";
import { useView } from "./use-view.ts";

const SECTIONS = ["Checks", "Outputs", "Plan", "Trace"];

export default function ProjectPage() {
  const { id = "" } = useParams();
  const { revision } = useView().view;
  const newest = useQuery(projectQuery(id));
  const shown = useQuery(projectQuery(id, revision === newest.data?.revision ? undefined : revision));
  return (
    <Loaded query={newest}>
      {(latest) => (
        <ProjectStream id={id}>
          <Loaded query={shown}>{(project) => <ProjectLayout project={project} latest={latest} />}</Loaded>
        </ProjectStream>
      )}
    </Loaded>
  );
}

/** `project` is the revision on show. Only the latest one can be acted on. */
function ProjectLayout({ project, latest }: { project: Project; latest: Project }) {
  const current = project.revision === latest.revision;
  return (
    <>
      <title>{`${project.title} · Handover`}</title>
      <ProjectHeader project={project} current={current} />
      <div className="project">
        <div className="stage-column">
          <ProjectNotices project={project} latest={latest} />
          <Stage project={project} latest={latest} />
        </div>
        <aside className="margin" aria-label="Receipt and follow-up">
          <Receipt project={project} current={current} />
          {current && <FollowUpForm project={project} />}
          <nav className="contents hint" aria-label="On this page">
            {SECTIONS.map((name) => (
              <a key={name} href={`#${name.toLowerCase()}`}>
                {name}
              </a>
            ))}
          </nav>
        </aside>
        <div className="record">
          {project.refresh && <WhatChanged refresh={project.refresh} isLive={isLive(project.status)} />}
          <Checks project={project} current={current} />
          {project.reading && <Reading review={project.reading} />}
          <Outputs project={project} />
          <SourceList projectId={project.id} />
          <Plan project={project} />
          <Trace project={project} />
        </div>
      </div>
    </>
  );
}
