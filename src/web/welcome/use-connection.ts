import { queryOptions, skipToken, useQuery, useQueryClient } from "@tanstack/react-query";
import { useRef } from "react";
import type { Connection } from "../../core/connection.ts";
import type { SettingsChange, SettingsView } from "../../core/settings-view.ts";
import { request } from "../client/http.ts";
import { settingsQuery } from "../client/queries.ts";
import { useSingleMutation } from "../client/use-single-mutation.ts";

const reportQuery = queryOptions<Connection | null>({
  queryKey: ["connection"],
  queryFn: skipToken,
  gcTime: Number.POSITIVE_INFINITY,
});

export function useConnect(onConnected: () => void) {
  const client = useQueryClient();
  const pending = useRef<AbortController>(null);
  const attempt = useSingleMutation({
    mutationFn: async (change: SettingsChange): Promise<Connection> => {
      pending.current = new AbortController();
      const init = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(change) };
      return (await request("/api/settings/connect", { ...init, signal: pending.current.signal })).json();
    },
    onSuccess: (connection) => {
      if (connection.failure) return;
      client.setQueryData(reportQuery.queryKey, connection);
      client.setQueryData(settingsQuery.queryKey, connection.settings);
      onConnected();
    },
    meta: { inline: true },
  });
  const cancel = () => {
    pending.current?.abort();
    attempt.reset();
  };
  return { attempt, cancel };
}

/** What the last connecting found, until it is dismissed or other models are in use. */
export function useConnectionReport({ models }: SettingsView["inForce"]) {
  const client = useQueryClient();
  const connection = useQuery(reportQuery).data;
  const stillHolds = JSON.stringify(connection?.settings.inForce.models) === JSON.stringify(models);
  return { connection: stillHolds ? connection : null, dismiss: () => client.setQueryData(reportQuery.queryKey, null) };
}
