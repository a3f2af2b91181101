import { MutationCache, QueryCache, QueryClient } from "@tanstack/react-query";
import { toast } from "sonner";
import { problemIn, RequestError } from "./http.ts";

declare module "@tanstack/react-query" {
  interface Register {
    /** `inline` says that the caller shows the error in place. Any other failed action becomes a toast. */
    mutationMeta: { inline?: boolean };
  }
}

export function toastProblem(error: Error): void {
  const { problem, fix } = problemIn(error);
  toast(problem, { description: fix, duration: 12_000 });
}

export function createQueryClient(): QueryClient {
  const noticeSignOut = (error: Error) => {
    if (statusOf(error) === 401) void client.invalidateQueries({ queryKey: ["session"] });
  };
  const client = new QueryClient({
    defaultOptions: {
      // The studio is usually on this machine, so the browser being offline is no reason to hold requests back.
      queries: { networkMode: "always", retry: (failures, error) => statusOf(error) === 0 && failures < 2 },
      mutations: { networkMode: "always" },
    },
    queryCache: new QueryCache({ onError: noticeSignOut }),
    mutationCache: new MutationCache({
      onError: (error, _variables, _result, mutation) => {
        noticeSignOut(error);
        if (!mutation.meta?.inline) toastProblem(error);
      },
    }),
  });
  return client;
}

function statusOf(error: Error): number | null {
  return error instanceof RequestError ? error.status : null;
}
