import "./stage.css";
import { Pencil, X } from "lucide-react";
import { lazy, type ReactNode } from "react";
import { Link } from "react-router";
import { conflictsToSettle } from "../../../core/conflicts.ts";
import type { Output } from "../../../core/output.ts";
import type { Project } from "../../../core/project.ts";
import { standingOf } from "../../../core/standing.ts";
import { isLive } from "../../../core/status.ts";
import { recordUrl, type View } from "../../client/addresses.ts";
import { DownloadMenu } from "../../outputs/download-menu.tsx";
import { auditFor } from "../../outputs/registry.ts";
import { Viewer } from "../../outputs/viewer.tsx";
import { Empty } from "../../ui/empty.tsx";
import { lookOfKind } from "../../ui/kinds.ts";
import { Boundary } from "../../ui/loaded.tsx";
import { Scroller } from "../../ui/scroller.tsx";
import { LOOKS, Mark } from "../../ui/status.tsx";
import { FindingNote } from "../../viewers/finding-note.tsx";
import { findingsOf, type PlacedFinding, pathOf } from "../../viewers/findings-in.ts";
import { outputAt } from "../../viewers/output-at.ts";
import { MAX_SHOWN_BYTES } from "../../viewers/use-file.ts";
import { evidenceOf, type PlacedEvidence } from "../asks/evidence-in.ts";
import { EvidenceNote } from "../asks/evidence-note.tsx";
import { PlanReview } from "../plan/plan-review.tsx";
import { useView } from "../use-view.ts";
import { AuditSwitch } from "./audit-switch.tsx";
import { chooseOutput, outputOf } from "./choose-output.ts";
import { Halt } from "./halt.tsx";
import { Live } from "./live.tsx";
import { STAGE_TABS } from "./tabs.ts";

const Conflicts = lazy(() => import("../conflicts/conflicts.tsx"));
const MarkdownEditor = lazy(() => import("../editing/markdown-editor.tsx"));

type StageProps = { project: Project; latest: Project };

export function Stage({ project, latest }: StageProps) {
  const { view, onStage } = useView();
  const tab = STAGE_TABS.find(({ id }) => id === view.tab);
  const finding = project.checks.flatMap(findingsOf).find(({ key }) => key === view.finding);
  const evidence = project.asks.flatMap((ask) => evidenceOf(project, ask)).find(({ key }) => key === view.evidence);
  // A finding's key may name another file's finding in the next revision, and the editor must stay on its own.
  const asked = finding && view.tab !== "edit" ? pathOf(finding) : (evidence?.path ?? view.output);
  const output = tab ? undefined : outputOnStage(project, asked);
  const current = project.revision === latest.revision;
  const editable = output?.kind === "markdown" && output.size <= MAX_SHOWN_BYTES && current;
  const editing = editable && view.tab === "edit";

  function content(): ReactNode {
    if (tab) return <tab.Panel project={project} latest={latest} />;
    if (editing) return <MarkdownEditor key={output.path} project={project} output={output} />;
    if (output) return <OutputPanel project={project} output={output} finding={finding} evidence={evidence} />;
    if (project.status === "waiting") return <PlanReview key={project.runId} project={project} />;
    if (isLive(project.status)) return <Live project={project} />;
    if (conflictsToSettle(project).length > 0) return <Conflicts project={project} current={current} />;
    return project.status === "done" ? (
      <Empty title="This revision holds no file" />
    ) : (
      <Halt project={project} current={current} />
    );
  }

  return (
    <section className="card stage" id="stage" aria-label="Stage" tabIndex={-1}>
      <header>
        <StageTabs project={project} latest={latest} shown={tab?.id ?? output} />
        {output && !editing && auditFor(output, project.deliverables) && <AuditSwitch output={output} />}
        {editable && !editing && (
          <Link
            className="button"
            data-variant="quiet"
            aria-label="Edit"
            to={onStage({ revision: undefined, output: output.path, tab: "edit", finding: finding?.key })}
          >
            <Pencil />
            <span className="wide-only">Edit</span>
          </Link>
        )}
        {output && !editing && <DownloadMenu project={project} output={output} />}
      </header>
      <Boundary key={tab?.id}>{content()}</Boundary>
    </section>
  );
}

/** Unless a file is asked for, only an accepted project opens on one: a failure takes the preview's place. */
function outputOnStage(project: Project, asked: string | undefined): Output | undefined {
  if (asked !== undefined) return outputAt(project, asked);
  return project.status === "done" ? chooseOutput(project) : undefined;
}

const RUN_TABS: Partial<Record<Project["status"], string>> = { planning: "Live", running: "Live", waiting: "Plan" };

function StageTabs({ project, latest, shown }: StageProps & { shown: string | Output | undefined }) {
  const { onStage } = useView();
  const { statusOf } = standingOf(project);
  const promised = project.deliverables.flatMap((deliverable) => {
    const output = outputOf(deliverable, project.outputs);
    return output ? [{ output, status: statusOf(deliverable) }] : [];
  });
  const others = [project.status === "done" ? chooseOutput(project) : undefined, shown].filter(
    (each) => typeof each === "object",
  );
  const files = [...promised, ...others.map((output) => ({ output, status: null }))].filter(
    ({ output }, index, all) => all.findIndex((other) => other.output.path === output.path) === index,
  );
  const link = (key: string, to: View, current: boolean, label: ReactNode) => (
    <Link key={key} to={onStage(to)} aria-current={current ? "page" : undefined}>
      {label}
    </Link>
  );
  return (
    <nav className="stage-tabs" aria-label="On the stage">
      {project.status !== "done" && link("run", {}, !shown, RUN_TABS[project.status] ?? "What happened")}
      {files.map(({ output, status }) => {
        const Icon = lookOfKind(output.kind).icon;
        const label = (
          <>
            <Icon />
            {output.name}
            {status && status !== "pending" && (promised.length > 1 || status === "rejected") && (
              <Mark look={LOOKS[status]} />
            )}
          </>
        );
        return link(
          output.path,
          { output: output.path },
          typeof shown === "object" && shown.path === output.path,
          label,
        );
      })}
      {STAGE_TABS.filter((tab) => tab.appliesTo(latest)).map(({ id, name }) =>
        link(id, { tab: id }, shown === id, name),
      )}
    </nav>
  );
}

type OutputProps = { project: Project; output: Output; finding?: PlacedFinding; evidence?: PlacedEvidence };

function OutputPanel({ project, output, finding, evidence }: OutputProps) {
  const { view, onStage } = useView();
  const at = finding ? finding.finding.at : evidence?.at;
  const close = (
    <Link
      className="button"
      data-variant="quiet"
      data-square
      aria-label={finding ? "Close the finding" : "Close the evidence"}
      to={onStage({ output: output.path })}
    >
      <X />
    </Link>
  );
  return (
    <>
      {/* A deck shows each finding under its slide. */}
      {finding && !at?.slide && <FindingNote placed={finding} action={close} />}
      {!finding && evidence && <EvidenceNote placed={evidence} action={close} />}
      {at?.screenshot && !at.slide ? (
        <Scroller className="screenshot" label="Screenshot">
          <img
            src={recordUrl(project.id, at.screenshot)}
            alt={`What the browser showed at ${at.page ?? "that moment"}`}
          />
        </Scroller>
      ) : (
        <Viewer project={project} output={output} at={at} audited={Boolean(view.audit)} />
      )}
    </>
  );
}
