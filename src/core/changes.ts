import { z } from "zod";
import { ProjectPathSchema } from "./paths.ts";

export const EditSchema = z.object({
  path: ProjectPathSchema,
  content: z.string(),
  /** The revision that was edited. The edit is refused if the file has changed since, unless `merge` is set. */
  base: z.int().positive().optional(),
  /** Merges with what changed since `base`. Where the two overlap, both are kept, as a conflict. */
  merge: z.boolean().optional(),
  /** The text that was edited. It is surer than `base`, since a revision changes while agents work on it. */
  original: z.string().optional(),
});
export type Edit = z.infer<typeof EditSchema>;

/** Two changes to one file that could not be merged. The work is not accepted until it is settled. */
export const ConflictSchema = z.object({
  path: z.string(),
  /** Where the other version lies. Null where the other change was to remove the file. */
  otherPath: z.string().nullable(),
  /** Of the file at `otherPath`, or else at `path`. It tells this conflict from a later one in the same file. */
  sha256: z.string(),
  /** Whose the other version is. */
  by: z.enum(["user", "task"]),
  problem: z.string(),
});
export type Conflict = z.infer<typeof ConflictSchema>;

export const SettlementSchema = z.object({
  /** A conflict's `otherPath`, or its `path`. */
  path: ProjectPathSchema,
  /** The version to keep, or a text that takes the place of both. */
  keep: z.union([z.enum(["current", "other"]), z.object({ content: z.string() })]),
});
export type Settlement = z.infer<typeof SettlementSchema>;
