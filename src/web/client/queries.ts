import {
  infiniteQueryOptions,
  keepPreviousData,
  type QueryClient,
  queryOptions,
  useQueryClient,
} from "@tanstack/react-query";
import type { Brand } from "../../core/brand.ts";
import type { Generator } from "../../core/library.ts";
import type { Project, ProjectSummary } from "../../core/project.ts";
import type { Page } from "../../core/requests.ts";
import type { Session, SettingsChange, SettingsView } from "../../core/settings-view.ts";
import type { Signal } from "../../core/signal.ts";
import type { SourceList } from "../../core/source.ts";
import { isLive } from "../../core/status.ts";
import { projectApi, withQuery } from "./addresses.ts";
import { get, send } from "./http.ts";
import { useSingleMutation } from "./use-single-mutation.ts";

const POLL_MS = 4000;

export const sessionQuery = queryOptions({ queryKey: ["session"], queryFn: () => get<Session>("/api/session") });

export const settingsQuery = queryOptions({
  queryKey: ["settings"],
  queryFn: () => get<SettingsView>("/api/settings"),
});

export const generatorsQuery = queryOptions({
  queryKey: ["generators"],
  queryFn: () => get<Generator[]>("/api/studio/generators"),
});

export function pagedQuery<Item>(name: string, url: string, search: string) {
  return infiniteQueryOptions({
    queryKey: [name, search],
    queryFn: ({ pageParam }) => get<Page<Item>>(withQuery(url, { search, after: pageParam, limit: 100 })),
    initialPageParam: "",
    getNextPageParam: (page) => page.next,
    placeholderData: keepPreviousData,
    select: ({ pages }) => pages.flatMap((page) => page.items),
  });
}

export function projectsQuery(search: string) {
  return infiniteQueryOptions({
    ...pagedQuery<ProjectSummary>("projects", "/api/studio/projects", search),
    // A refresh asks again for every page that was loaded, so a list scrolled far down is left in peace.
    refetchInterval: ({ state }) => {
      const pages = state.data?.pages ?? [];
      return pages.length < 3 && pages[0]?.items.some(({ status }) => isLive(status)) ? POLL_MS : false;
    },
  });
}

/** Everything whose key starts with `["project", id]` is refreshed when that project's trace moves on. */
export function projectQuery(id: string, revision?: number) {
  return queryOptions({
    queryKey: ["project", id, "revision", revision],
    queryFn: () => get<Project>(projectApi(id, "", { revision })),
    refetchInterval: ({ state }) => (state.data && isLive(state.data.status) ? POLL_MS : false),
  });
}

/** Shows the project that an action answered with, and reads all else about it again. */
export function showProject(client: QueryClient, project: Project): void {
  client.setQueryData(projectQuery(project.id).queryKey, project);
  void client.invalidateQueries({ queryKey: ["project", project.id] });
}

export function sourcesQuery(id: string) {
  return queryOptions({
    queryKey: ["project", id, "sources"],
    queryFn: () => get<SourceList>(projectApi(id, "/sources")),
  });
}

/** They are fixed when a project starts, so its changes do not fetch them again. */
export function accentsQuery(id: string) {
  return queryOptions({
    queryKey: ["accents", id],
    queryFn: () => get<string[]>(projectApi(id, "/accents")),
    staleTime: Infinity,
  });
}

export function signalsQuery(projectId?: string) {
  return queryOptions({
    queryKey: projectId ? ["project", projectId, "signals"] : ["signals"],
    queryFn: () => get<Signal[]>(withQuery("/api/signals", { projectId })),
    refetchInterval: POLL_MS,
  });
}

export function useSaveSettings(onSaved: () => void) {
  const client = useQueryClient();
  return useSingleMutation({
    mutationFn: (change: SettingsChange) => send<SettingsView>("PATCH", "/api/settings", change),
    onSuccess: (view) => {
      client.setQueryData(settingsQuery.queryKey, view);
      onSaved();
    },
    meta: { inline: true },
  });
}

export const brandsQuery = queryOptions({ queryKey: ["brands"], queryFn: () => get<Brand[]>("/api/brands") });
