import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { fileUrl, projectApi } from "../client/addresses.ts";
import { get, request } from "../client/http.ts";
import type { ViewerProps } from "./viewer-props.ts";

export const MAX_SHOWN_BYTES = 1_000_000;

/** A file is read again whenever the project may have rewritten it: each time a task ends or repairs. */
export function fileKeyOf({ project, output }: ViewerProps) {
  const progress = project.tasks.map(({ endedAt, repairs }) => [endedAt, repairs]);
  return ["file", project.id, project.revision, output.path, output.size, progress];
}

export function useFileText(file: ViewerProps) {
  const headers = file.output.size > MAX_SHOWN_BYTES ? { range: `bytes=0-${MAX_SHOWN_BYTES - 1}` } : undefined;
  return useQuery({
    queryKey: [...fileKeyOf(file), "text"],
    queryFn: async () => (await request(fileUrl(file.project, file.output.path), { headers })).text(),
    placeholderData: keepPreviousData,
  });
}

/** What the studio makes of a file that a browser cannot read itself. */
export function useFileView<View>(file: ViewerProps, route: `/${string}`) {
  const { project, output } = file;
  return useQuery({
    queryKey: [...fileKeyOf(file), route],
    queryFn: () => get<View>(projectApi(project.id, route, { path: output.path, revision: project.revision })),
    placeholderData: keepPreviousData,
    refetchOnWindowFocus: false,
  });
}
