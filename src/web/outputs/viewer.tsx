import "../viewers/viewers.css";
import { Download } from "lucide-react";
import { downloadUrl } from "../client/addresses.ts";
import { download } from "../client/download.ts";
import { Button } from "../ui/button.tsx";
import { Empty } from "../ui/empty.tsx";
import { formatBytes } from "../ui/format.ts";
import { Boundary } from "../ui/loaded.tsx";
import { Notice } from "../ui/notice.tsx";
import type { ViewerProps } from "../viewers/viewer-props.ts";
import { auditFor, viewerFor } from "./registry.ts";

/** Any output, in the viewer for its kind. It fills a flex column. */
export function Viewer({ audited, ...props }: ViewerProps & { audited?: boolean }) {
  const { output } = props;
  const { deliverables } = props.project;
  const Specific = (audited && auditFor(output, deliverables)) || viewerFor(output, deliverables) || DownloadOnly;
  return (
    <div className="viewer">
      {output.withheld && <Notice tone="warn">{output.withheld}</Notice>}
      {output.draft && !output.withheld && (
        <Notice tone="warn">
          <strong>Draft.</strong> This has not been accepted, and is saved only under a name that says so.
        </Notice>
      )}
      <Boundary key={output.path}>
        <Specific {...props} />
      </Boundary>
    </div>
  );
}

function DownloadOnly({ project, output }: ViewerProps) {
  return (
    <Empty title="This kind of file has no preview">
      <p className="measure">
        {output.name} · {formatBytes(output.size)}
      </p>
      <Button icon={Download} onClick={() => download(downloadUrl(project, output))}>
        Download it
      </Button>
    </Empty>
  );
}
