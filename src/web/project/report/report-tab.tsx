import "./report.css";
import { useQuery } from "@tanstack/react-query";
import type { Project } from "../../../core/project.ts";
import type { Report } from "../../../core/report.ts";
import { isLive } from "../../../core/status.ts";
import { projectApi } from "../../client/addresses.ts";
import { get } from "../../client/http.ts";
import { Empty } from "../../ui/empty.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { Scroller } from "../../ui/scroller.tsx";
import { hasApp } from "./has-app.ts";
import { LivePreview } from "./live-preview.tsx";
import { ReportView } from "./report-view.tsx";

export default function ReportTab({ project }: { project: Project }) {
  const reports = useQuery({
    queryKey: ["reports", project.id, project.runId, project.status],
    queryFn: () => get<Report[]>(projectApi(project.id, "/reports")),
  });
  return (
    <div className="report-tab">
      <Scroller label="Report">
        <Loaded query={reports}>
          {(kept) => {
            const report = kept.find(({ runId }) => runId === project.runId);
            return report ? <ReportView projectId={project.id} report={report} /> : <NoReport project={project} />;
          }}
        </Loaded>
      </Scroller>
      {hasApp(project) && <LivePreview project={project} />}
    </div>
  );
}

function NoReport({ project: { status } }: { project: Project }) {
  if (isLive(status)) return <Empty title="The report comes when this run ends" />;
  return (
    <Empty title="This run has no report">
      <p className="muted">
        {status === "done" || status === "failed"
          ? "Only the 20 newest reports are kept."
          : "It was halted before it ran out of work. Resume it to get one."}
      </p>
    </Empty>
  );
}
