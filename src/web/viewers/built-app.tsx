import { useQuery, useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { Preview } from "../../core/preview.ts";
import type { Project } from "../../core/project.ts";
import { projectApi } from "../client/addresses.ts";
import { send } from "../client/http.ts";
import { useSingleMutation } from "../client/use-single-mutation.ts";
import { Loaded, Loading } from "../ui/loaded.tsx";
import { PreviewDown } from "./preview-down.tsx";
import { PreviewFrame } from "./preview-frame.tsx";
import { useOwnOrigin } from "./use-own-origin.ts";

/** A revision's build, running with its back end. `children` stand in its bar. */
export function BuiltApp({ project, title, children }: { project: Project; title: string; children?: ReactNode }) {
  const { id, revision, runId, acceptedRevision } = project;
  const client = useQueryClient();
  const queryKey = ["built-app", id, revision, runId, acceptedRevision];
  const run = (allow: boolean) => send<Preview>("POST", projectApi(id, "/previews/built", { revision }), { allow });
  const query = useQuery({ queryKey, queryFn: () => run(false), refetchOnWindowFocus: false });
  const start = useSingleMutation({ mutationFn: run, onSuccess: (preview) => client.setQueryData(queryKey, preview) });
  const apart = useOwnOrigin(query.data?.url);
  return (
    <Loaded query={query}>
      {(preview) => {
        if (preview.state !== "running") {
          return (
            <PreviewDown preview={preview} busy={start.isPending} onStart={start.mutate}>
              {children}
            </PreviewDown>
          );
        }
        if (apart === undefined) return <Loading />;
        return (
          <PreviewFrame
            key={runId}
            url={(apart ? preview.url : preview.frameUrl) ?? ""}
            title={title}
            lead="The build, running"
          >
            {children}
          </PreviewFrame>
        );
      }}
    </Loaded>
  );
}
