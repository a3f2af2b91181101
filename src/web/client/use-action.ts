import { useQueryClient } from "@tanstack/react-query";
import type { Project } from "../../core/project.ts";
import { projectApi } from "./addresses.ts";
import { send } from "./http.ts";
import { showProject } from "./queries.ts";
import { useSingleMutation } from "./use-single-mutation.ts";

type Route =
  | "/start"
  | "/pause"
  | "/stop"
  | "/resume"
  | "/recheck"
  | "/waivers"
  | "/again"
  | "/revisions"
  | "/refresh"
  | "/changes"
  | "/conflicts"
  | "/restore";
type Options = { inline?: boolean; onDone?(project: Project): unknown };

/** Asks the studio to act on a project, or with no route to change its fields, and shows the project it answers with. */
export function useAction(id: string, route: Route | "", { inline, onDone }: Options = {}) {
  const client = useQueryClient();
  return useSingleMutation({
    mutationFn: async (body: object | Promise<object>) =>
      send<Project>(route ? "POST" : "PATCH", projectApi(id, route), await body),
    onSuccess: (project) => {
      showProject(client, project);
      onDone?.(project);
    },
    meta: { inline },
  });
}
