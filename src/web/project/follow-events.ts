import type { Activity, TraceEvent } from "../../core/trace.ts";
import { projectApi } from "../client/addresses.ts";

const BATCH_MS = 100;
const RECONNECT_MS = 1500;

export type Batch = { events: TraceEvent[]; activities: Record<string, Activity> };
type Listener = { onBatch(batch: Batch): void; onConnection(connected: boolean): void };

/** Hands over every event once and in order, however often the connection drops. Returns the way to stop. */
export function followEvents(id: string, { onBatch, onConnection }: Listener): () => void {
  let last = 0;
  let batch: Batch | null = null;
  let source: EventSource | undefined;
  let flush: number | undefined;
  let retry: number | undefined;

  function pending(): Batch {
    if (batch) return batch;
    const started: Batch = { events: [], activities: {} };
    flush = window.setTimeout(() => {
      batch = null;
      onBatch(started);
    }, BATCH_MS);
    batch = started;
    return started;
  }

  function disconnect() {
    source?.close();
    clearTimeout(retry);
  }

  function connect() {
    disconnect();
    // A browser allows six connections to a host, so a tab out of sight gives its own up and catches up later.
    if (document.hidden) return;
    source = new EventSource(projectApi(id, "/events", { after: last, live: 1 }));
    source.onopen = () => onConnection(true);
    source.onmessage = ({ data }) => {
      const event: TraceEvent = JSON.parse(data);
      last = event.seq;
      pending().events.push(event);
    };
    source.addEventListener("activity", ({ data }) => {
      const { task, activity } = JSON.parse(data);
      pending().activities[task] = activity;
    });
    // Left to itself, a browser gives up for good on one bad answer, such as a proxy's while the studio restarts.
    source.onerror = () => {
      disconnect();
      onConnection(false);
      retry = window.setTimeout(connect, RECONNECT_MS);
    };
  }

  connect();
  document.addEventListener("visibilitychange", connect);
  return () => {
    document.removeEventListener("visibilitychange", connect);
    disconnect();
    clearTimeout(flush);
  };
}
