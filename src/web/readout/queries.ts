import { keepPreviousData, queryOptions } from "@tanstack/react-query";
import pLimit from "p-limit";
import type { Readout, ReadoutTables, ReadoutText, TextQuery } from "../../core/readout.ts";
import { projectApi, withQuery } from "../client/addresses.ts";
import { get } from "../client/http.ts";

/** A browser has six connections to the studio. Long files must not take them all while they are read. */
const inTurn = pLimit(3);

export const uploadReadoutUrl = (id: string) => `/api/uploads/${encodeURIComponent(id)}/readout`;

export const attachmentReadoutUrl = (projectId: string, sourceId: string) =>
  projectApi(projectId, `/sources/${encodeURIComponent(sourceId)}/readout`);

/** It is asked for again whenever it is shown, since setting a vision model changes it, but not for each look at the tab. */
export function readoutQuery(url: string) {
  return queryOptions({
    queryKey: ["readout", url],
    queryFn: () => inTurn(() => get<Readout>(url)),
    refetchOnWindowFocus: false,
  });
}

function pageQuery<Answer>(url: string) {
  return queryOptions({
    queryKey: ["readout", url],
    queryFn: () => get<Answer>(url),
    placeholderData: keepPreviousData,
    staleTime: Infinity,
  });
}

export const textQuery = (url: string, query: Partial<TextQuery>) =>
  pageQuery<ReadoutText>(withQuery(`${url}/text`, query));

export const tablesQuery = (url: string, offset: number) =>
  pageQuery<ReadoutTables>(withQuery(`${url}/tables`, { offset }));
