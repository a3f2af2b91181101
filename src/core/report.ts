import { z } from "zod";
import { AskSchema } from "./ask.ts";
import { ProjectStatusSchema } from "./project.ts";

export const ReportSchema = z.object({
  version: z.literal(1),
  title: z.string(),
  revision: z.number(),
  runId: z.string(),
  endedAt: z.string(),
  status: ProjectStatusSchema,
  /** The word for what was made, such as "app", "deck" or "document"; "work" where its kind has none. */
  subject: z.string(),
  /** The project is done, and nothing is missing. */
  finished: z.boolean(),
  built: z.object({
    files: z.array(z.object({ path: z.string(), change: z.enum(["added", "changed", "removed"]) })),
    /** A summary is the agent's own account, never evidence. */
    tasks: z.array(
      z.object({ title: z.string(), role: z.string(), done: z.boolean(), summary: z.string().nullable() }),
    ),
  }),
  /** Commands to type in the project's folder. Null for work that is not run. */
  runIt: z.array(z.string()).nullable(),
  /** The latest run of its tests, if there was one. */
  tested: z
    .object({
      command: z.string(),
      exitCode: z.number().nullable(),
      passed: z.boolean(),
      at: z.string(),
      milliseconds: z.number(),
    })
    .nullable(),
  /** Unmet asks come first. */
  missing: z.array(z.string()),
  /** Reports of earlier releases have none. */
  asks: z.array(AskSchema.pick({ text: true, state: true })).optional(),
  screenshots: z.array(z.object({ label: z.string(), record: z.string() })),
});
export type Report = z.infer<typeof ReportSchema>;

export function headlineOf({ subject, finished }: Report): string {
  return `The ${subject} is ${finished ? "finished" : "not complete"}`;
}

/** What the user asked for, did not get, and accepted the work without. */
export function waivedIn({ asks = [] }: Report): string[] {
  return asks.filter(({ state }) => state === "waived").map(({ text }) => text);
}

export function testedInWords({ exitCode, milliseconds }: NonNullable<Report["tested"]>): string {
  const ending = exitCode === null ? "was stopped" : `exited with code ${exitCode}`;
  return `${ending} after ${(milliseconds / 1000).toFixed(1)} s`;
}
