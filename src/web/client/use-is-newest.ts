import { useQuery } from "@tanstack/react-query";
import type { Project } from "../../core/project.ts";
import { projectQuery } from "./queries.ts";

/** Whether this is the revision that can be acted on. */
export function useIsNewest({ id, revision }: Project): boolean {
  return useQuery(projectQuery(id)).data?.revision === revision;
}
