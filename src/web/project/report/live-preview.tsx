import { useQuery, useQueryClient } from "@tanstack/react-query";
import { Play, ScrollText } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Preview } from "../../../core/preview.ts";
import type { Project } from "../../../core/project.ts";
import { projectApi } from "../../client/addresses.ts";
import { get, send } from "../../client/http.ts";
import { useSingleMutation } from "../../client/use-single-mutation.ts";
import { Button } from "../../ui/button.tsx";
import { Empty } from "../../ui/empty.tsx";
import { Loaded, Loading } from "../../ui/loaded.tsx";
import { Log } from "../../ui/log.tsx";
import { Notice } from "../../ui/notice.tsx";
import { LOOKS, type Look, Status } from "../../ui/status.tsx";
import { BuiltApp } from "../../viewers/built-app.tsx";
import { PreviewDown } from "../../viewers/preview-down.tsx";
import { PreviewFrame } from "../../viewers/preview-frame.tsx";
import { useOwnOrigin } from "../../viewers/use-own-origin.ts";

const STATES: Record<Preview["state"], Look> = {
  stopped: LOOKS.stopped,
  starting: { ...LOOKS.running, word: "Starting" },
  running: { ...LOOKS.done, word: "Running" },
  crashed: { ...LOOKS.failed, word: "Crashed" },
};

type Order = { action: "start" | "restart" | "stop"; allow?: boolean };

/** The app's dev server with its controls. While it is stopped, the build stands in its place. */
export function LivePreview({ project }: { project: Project }) {
  const client = useQueryClient();
  const queryKey = ["live-preview", project.id];
  const query = useQuery({
    queryKey,
    queryFn: () => get<Preview>(projectApi(project.id, "/previews/live")),
    refetchInterval: ({ state }) => (state.data?.state === "starting" ? 500 : 2000),
  });
  const order = useSingleMutation({
    mutationFn: ({ action, allow }: Order) =>
      send<Preview>("POST", projectApi(project.id, `/previews/live/${action}`), { allow }),
    onSuccess: (preview) => client.setQueryData(queryKey, preview),
  });
  const [logShown, setLogShown] = useState(false);
  const apart = useOwnOrigin(query.data?.url);
  const start = (allow: boolean) => order.mutate({ action: "start", allow });

  function content(preview: Preview): ReactNode {
    const { state, needsApproval, url } = preview;
    if (state === "crashed" || needsApproval)
      return <PreviewDown preview={preview} busy={order.isPending} onStart={start} />;
    if (state === "starting") return <Loading>Starting the dev server…</Loading>;
    if (state === "running" && apart === undefined) return <Loading />;
    if (state === "running" && apart && url)
      return <PreviewFrame url={url} title="Live preview" lead="The dev server, running" />;
    return <InItsPlace project={project} why={state === "running" ? UNREACHED : preview.problem} />;
  }

  return (
    <section className="live-preview" aria-label="Live preview">
      <Loaded query={query}>
        {(preview) => (
          <>
            <div className="viewer-bar">
              <span className="eyebrow">Live preview</span>
              <span className="row grow" role="status">
                <Status look={STATES[preview.state]} count={preview.sandboxed ? undefined : "no sandbox"} />
              </span>
              <Controls preview={preview} busy={order.isPending} onOrder={order.mutate} />
              <Button variant="quiet" icon={ScrollText} aria-pressed={logShown} onClick={() => setLogShown(!logShown)}>
                Log
              </Button>
            </div>
            {content(preview)}
            {logShown && <Log>{preview.log.trim() || "The dev server has printed nothing."}</Log>}
          </>
        )}
      </Loaded>
    </section>
  );
}

const UNREACHED = "The dev server is running, but this browser cannot reach its host name. See docs/previews.md.";

function Controls({ preview, busy, onOrder }: { preview: Preview; busy: boolean; onOrder(order: Order): void }) {
  if (preview.needsApproval || preview.state === "crashed") return null;
  if (preview.state === "stopped") {
    return (
      <Button variant="quiet" icon={Play} busy={busy} onClick={() => onOrder({ action: "start" })}>
        Start
      </Button>
    );
  }
  return (
    <>
      <Button variant="quiet" disabled={busy} onClick={() => onOrder({ action: "restart" })}>
        Restart
      </Button>
      <Button variant="quiet" disabled={busy} onClick={() => onOrder({ action: "stop" })}>
        Stop
      </Button>
    </>
  );
}

function InItsPlace({ project, why }: { project: Project; why: string | null }) {
  const built = project.outputs.some(({ kind, previewUrl }) => kind.endsWith("-app") && previewUrl);
  return (
    <>
      {why && <Notice tone="quiet">{why}</Notice>}
      {built ? (
        <BuiltApp project={project} title="The built app" />
      ) : (
        <Empty title="There is no build to show">
          <p className="muted">The live preview runs the app's dev server, and follows the agents' edits.</p>
        </Empty>
      )}
    </>
  );
}
