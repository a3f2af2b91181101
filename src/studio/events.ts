import { noSuchProject } from "../store/database.ts";
import { readTrace } from "../store/journal.ts";
import { loadProject } from "../store/rows.ts";
import type { Store } from "../store/store.ts";
import type { Events } from "./studio.ts";

const PAGE = 1000;

export function eventsOf({ db, changes }: Store): Events {
  return {
    list: async (projectId, { after = 0, limit = PAGE } = {}) =>
      readTrace(db, (await loadProject(db, projectId)).id, after, limit),

    async *follow(projectId, after, signal, { live } = {}) {
      let seen = after;
      const shown = new Map<string, string>();
      for await (const _ of changes.watch(projectId, signal)) {
        const project = await db
          .selectFrom("projects")
          .select(["runId", "traceSeq"])
          .where("id", "=", projectId)
          .executeTakeFirst();
        if (!project) throw noSuchProject(projectId);
        const { runId, traceSeq } = project;
        while (seen < traceSeq) {
          const events = await readTrace(db, projectId, seen, PAGE);
          for (const event of events) yield { type: "trace", event };
          seen = events.at(-1)?.seq ?? traceSeq;
        }
        if (!live) continue;
        const running = await db
          .selectFrom("tasks")
          .select(["key", "activity"])
          .where("runId", "=", runId)
          .where("status", "=", "running")
          .execute();
        for (const { key, activity } of running) {
          if (!activity || shown.get(key) === JSON.stringify(activity)) continue;
          shown.set(key, JSON.stringify(activity));
          yield { type: "activity", task: key, activity };
        }
      }
    },
  };
}
