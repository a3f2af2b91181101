import { z } from "zod";
import { ProjectPathSchema } from "./paths.ts";

const GridSchema = z.array(z.array(z.string()));

/** One change to a user's own file, which they can take or drop. */
export const ListedChangeSchema = z.object({
  id: z.string(),
  /** The id of the ask that it serves. */
  ask: z.string(),
  action: z.enum(["replace", "insert", "delete", "move", "comment"]),
  where: z.string(),
  /** The words that went, and those that came. A comment has the words that it is on, and its own. */
  before: z.string(),
  after: z.string(),
  /** The unchanged words on either side. */
  lead: z.string().optional(),
  tail: z.string().optional(),
  /** Where cells changed together, as in a chart's data. */
  grid: z.object({ before: GridSchema, after: GridSchema }).optional(),
  /** Where its new figures come from: places in sources, formulas over those, or the reason why they are assumed. */
  sources: z.array(z.object({ title: z.string(), address: z.string() })).optional(),
  formulas: z.array(z.string()).optional(),
  assumed: z.string().optional(),
  /** Earlier changes without which this one cannot be made. */
  needs: z.array(z.string()),
  dropped: z.boolean(),
});
export type ListedChange = z.infer<typeof ListedChangeSchema>;

/** The changes to one file, in the order in which they are made. */
export const ChangeSetSchema = z.object({
  path: z.string(),
  revision: z.number(),
  changes: z.array(ListedChangeSchema),
});
export type ChangeSet = z.infer<typeof ChangeSetSchema>;

export type ChangesRequest = { path?: string; revision?: number };

const IdsSchema = z.array(z.string()).optional();

export const ChoiceSchema = z.object({
  /** Which file, where the project changes several. */
  path: ProjectPathSchema.optional(),
  /** Ids of changes, or of asks for all of theirs. Changes that need these are dropped too. */
  drop: IdsSchema,
  /** The same. Changes that these need are taken too. */
  take: IdsSchema,
  /** The revision that was looked at. The choice is refused if the file's changes are no longer the same. */
  base: z.int().positive().optional(),
});
export type Choice = z.infer<typeof ChoiceSchema>;
