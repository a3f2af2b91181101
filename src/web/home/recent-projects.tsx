import { useInfiniteQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Link } from "react-router";
import type { ProjectSummary } from "../../core/project.ts";
import { projectsQuery } from "../client/queries.ts";
import { Empty } from "../ui/empty.tsx";
import { SearchField } from "../ui/fields.tsx";
import { formatAge, formatSpend } from "../ui/format.ts";
import { lookOfKind } from "../ui/kinds.ts";
import { PagedList } from "../ui/paged-list.tsx";
import { Section } from "../ui/section.tsx";
import { LOOKS, Status } from "../ui/status.tsx";

export function RecentProjects({ hideWhenEmpty }: { hideWhenEmpty: boolean }) {
  const [search, setSearch] = useState("");
  const projects = useInfiniteQuery(projectsQuery(search.trim()));
  if (hideWhenEmpty && !search && !projects.isPlaceholderData && !projects.data?.length) return null;
  const empty = search ? (
    <Empty title={`No project matches “${search}”`}>Titles and briefs are searched.</Empty>
  ) : (
    <Empty title="Nothing handed over yet">Your projects will stand here, each with its status and what it cost.</Empty>
  );
  return (
    <Section title="Projects" action={<SearchField label="Search projects" value={search} onChange={setSearch} />}>
      <PagedList query={projects} rowHeight={76} empty={empty}>
        {(project) => <ProjectRow project={project} />}
      </PagedList>
    </Section>
  );
}

function ProjectRow({ project }: { project: ProjectSummary }) {
  return (
    <Link className="list-row project-row" to={`/projects/${project.id}`}>
      <Thumbnail thumbnail={project.thumbnail} />
      <span className="project-name">
        <strong className="clip">{project.title}</strong>
        <span className="clip hint wide-only">{project.brief}</span>
      </span>
      <Status look={LOOKS[project.status]} />
      <span className="measure">{formatSpend(project)}</span>
      <time className="hint wide-only" dateTime={project.updatedAt}>
        {formatAge(project.updatedAt)}
      </time>
    </Link>
  );
}

function Thumbnail({ thumbnail }: Pick<ProjectSummary, "thumbnail">) {
  const Icon = lookOfKind(thumbnail?.kind).icon;
  const words = thumbnail?.text ? <span>{thumbnail.text}</span> : <Icon />;
  return (
    <span className="thumbnail" aria-hidden>
      {thumbnail?.url ? <img src={thumbnail.url} alt="" loading="lazy" /> : words}
    </span>
  );
}
