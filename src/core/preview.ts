import { z } from "zod";

export const PreviewSchema = z.object({
  state: z.enum(["stopped", "starting", "running", "crashed"]),
  /** Why it crashed, or why it was stopped when nobody asked for that. */
  problem: z.string().nullable(),
  exitCode: z.number().nullable(),
  /** The end of what its server printed. */
  log: z.string(),
  sandboxed: z.boolean(),
  /** There is no sandbox, and the user has not yet let this app's server run without one. */
  needsApproval: z.boolean(),
  /** The app on an origin of its own. Null where this server has no such names to give. */
  url: z.string().nullable(),
  /** The app on no origin at all, for a sandboxed frame. Null for the live preview. */
  frameUrl: z.string().nullable(),
});
export type Preview = z.infer<typeof PreviewSchema>;

/** Answered on every preview's host by Handover itself, so that a page can learn whether the name resolves. */
export const PREVIEW_PING = "/.handover/ping";

/** A host name's first label. Previews have no sign-in, so the key in it is all that keeps strangers out. */
export const PREVIEW_LABEL = /^(app|live|r[1-9]\d{0,5})-([0-9a-f]{32})$/;
