import { type QueryClient, useQueryClient } from "@tanstack/react-query";
import { createContext, type ReactNode, use, useEffect, useState } from "react";
import type { Task } from "../../core/project.ts";
import type { Activity, TraceEvent } from "../../core/trace.ts";
import { followEvents } from "./follow-events.ts";

const REFRESH_PAUSE_MS = 400;

const Events = createContext<TraceEvent[]>([]);
const Activities = createContext<Record<string, Activity>>({});
const Connected = createContext(true);

export const useEvents = () => use(Events);
export const useConnected = () => use(Connected);

/** What a task's agent is doing now. Null once it has ended. */
export function useActivity(): (task: Task) => Activity | null {
  const activities = use(Activities);
  return (task) => (task.status === "running" ? (activities[task.key] ?? task.activity) : null);
}

/** Follows a project's trace, and has the project read again as it moves on. */
export function ProjectStream({ id, children }: { id: string; children: ReactNode }) {
  const client = useQueryClient();
  const [events, setEvents] = useState<TraceEvent[]>([]);
  const [activities, setActivities] = useState<Record<string, Activity>>({});
  const [connected, setConnected] = useState(true);

  useEffect(() => {
    const refresh = refresherOf(client, id);
    setEvents([]);
    return followEvents(id, {
      onConnection: setConnected,
      onBatch: (batch) => {
        setActivities((known) => ({ ...known, ...batch.activities }));
        if (batch.events.length === 0) return;
        setEvents((known) => known.concat(batch.events));
        void refresh();
      },
    });
  }, [client, id]);

  return (
    <Events value={events}>
      <Activities value={activities}>
        <Connected value={connected}>{children}</Connected>
      </Activities>
    </Events>
  );
}

/** One refresh at a time, and always one more after the last request for it. */
function refresherOf(client: QueryClient, id: string) {
  let wanted = false;
  let running = false;
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    while (wanted) {
      wanted = false;
      await client.invalidateQueries({ queryKey: ["project", id] });
      await new Promise((resolve) => setTimeout(resolve, REFRESH_PAUSE_MS));
    }
    running = false;
  };
}
