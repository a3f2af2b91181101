import { useQuery } from "@tanstack/react-query";
import { CodeXml, Download, Play } from "lucide-react";
import { useState } from "react";
import type { TraceEvent } from "../../core/trace.ts";
import { plural } from "../../core/words.ts";
import { stepInto, stepsInReadme } from "../../kinds/app/spec/run-steps.ts";
import { downloadUrl, fileUrl, projectApi } from "../client/addresses.ts";
import { download } from "../client/download.ts";
import { get, request } from "../client/http.ts";
import { Button } from "../ui/button.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Commands, Log } from "../ui/log.tsx";
import { Scroller } from "../ui/scroller.tsx";
import { BuiltApp } from "./built-app.tsx";
import { SourceBrowser } from "./source-browser.tsx";
import type { ViewerProps } from "./viewer-props.ts";

export default function AppViewer(props: ViewerProps) {
  const { project, output } = props;
  const [reading, setReading] = useState(false);
  if (reading) {
    return (
      <SourceBrowser {...props}>
        <Button variant="quiet" icon={Play} onClick={() => setReading(false)}>
          Back to the app
        </Button>
      </SourceBrowser>
    );
  }
  if (!output.previewUrl) return <NeverBuilt {...props} onRead={() => setReading(true)} />;
  return (
    <BuiltApp project={project} title={output.name}>
      <Button variant="quiet" icon={CodeXml} onClick={() => setReading(true)}>
        Source
      </Button>
    </BuiltApp>
  );
}

function NeverBuilt({ project, output, onRead }: ViewerProps & { onRead(): void }) {
  const log = useQuery({
    queryKey: ["build-log", project.id, project.runId, project.status],
    queryFn: () => lastBuildLog(project),
  });
  const steps = useQuery({
    queryKey: ["run-steps", project.id, project.revision, project.status, output.path],
    queryFn: () => stepsOf(project, output.path),
  });
  return (
    <Scroller label={output.name}>
      <div className="statement">
        <h2 className="heading">This app was never built, so there is nothing to run here</h2>
        <p className="muted">
          {plural(output.fileCount ?? 0, "file was", "files were")} written. To try it yourself, unpack the project's
          zip and run:
        </p>
        <Commands lines={[...stepInto(output.path), ...(steps.data ?? ["npm install", "npm run dev"])]} />
        <div className="row wrap">
          <Button icon={CodeXml} onClick={onRead}>
            Read the source
          </Button>
          <Button icon={Download} onClick={() => download(downloadUrl(project, output))}>
            Download the zip
          </Button>
        </div>
        <h3 className="eyebrow">What the build printed</h3>
        <Loaded query={log}>
          {(text) => (text ? <Log>{text}</Log> : <p className="muted">No build log was recorded for this run</p>)}
        </Loaded>
      </div>
    </Scroller>
  );
}

async function lastBuildLog({ id, runId }: ViewerProps["project"]): Promise<string | null> {
  let log: string | null = null;
  for (let after: number | undefined = 0; after !== undefined; ) {
    const events: TraceEvent[] = await get(projectApi(id, "/trace", { after, limit: 5000 }));
    log = events.findLast((event) => event.kind === "build" && event.runId === runId && event.detail)?.detail ?? log;
    after = events.at(-1)?.seq;
  }
  return log;
}

async function stepsOf(project: ViewerProps["project"], folder: string): Promise<string[] | null> {
  const readme = await request(fileUrl(project, folder === "." ? "README.md" : `${folder}/README.md`)).catch(
    () => null,
  );
  return readme && stepsInReadme(await readme.text(), { needsInstall: true });
}
