import { useQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import { SourceNames } from "../../core/source-names.ts";
import { sourcesQuery } from "../client/queries.ts";

/** `citedIn` is the Markdown that cites them, so that results are numbered as in its exports. */
export function useSourceNames(projectId: string, citedIn?: string): SourceNames {
  const sources = useQuery(sourcesQuery(projectId)).data?.sources;
  return useMemo(() => new SourceNames(sources ?? [], { citedIn }), [sources, citedIn]);
}
