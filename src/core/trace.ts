import { z } from "zod";

export const TraceEntrySchema = z.object({
  kind: z.enum([
    "plan",
    "task",
    "model",
    "tool",
    "check",
    "repair",
    "review",
    "signal",
    "build",
    "note",
    "error",
    "status",
  ]),
  message: z.string(),
  /** The key of the task that it belongs to. */
  task: z.string().optional(),
  /** Longer text, shown folded: a log, a tool's result. */
  detail: z.string().optional(),
  /** The same for someone on the page, where `detail` is advice that names a command. */
  detailOnPage: z.string().optional(),
  /** On the line that says that an attachment was read: the id of its source. */
  attachment: z.string().optional(),
  failed: z.boolean().optional(),
});
export type TraceEntry = z.infer<typeof TraceEntrySchema>;

export const TraceEventSchema = TraceEntrySchema.extend({ seq: z.number(), at: z.string(), runId: z.string() });
export type TraceEvent = z.infer<typeof TraceEventSchema>;

/** Adds a line to the run's trace. Lines keep their order, so there is nothing to wait for. */
export type Trace = (entry: TraceEntry) => void;

/** What an agent is doing at this moment. It is shown, and never kept. */
export const ActivitySchema = z.object({
  doing: z.string(),
  draft: z.object({ path: z.string(), text: z.string() }).optional(),
});
export type Activity = z.infer<typeof ActivitySchema>;

export type ProjectEvent =
  { type: "trace"; event: TraceEvent } | { type: "activity"; task: string; activity: Activity };
