import { z } from "zod";
import { AnyContractSchema } from "./contract.ts";
import { GeneratorSchema } from "./library.ts";

export const MAX_BRIEF_CHARACTERS = 20_000;
export const MAX_UPLOAD_BYTES = 200 * 1024 * 1024;
export const MAX_ATTACHMENTS = 20;

export const ModeSchema = z.enum(["default", "auto"]);

/** What may be set anew for each run. */
export const RunOptionsSchema = z.object({
  /** US dollars. */
  budget: z.number().positive().optional(),
  /** The budget for calls whose price is unknown. */
  budgetTokens: z.int().positive().optional(),
  mode: ModeSchema.optional(),
  quality: z.enum(["standard", "best"]).optional(),
  web: z.boolean().optional(),
});
export type RunOptions = z.infer<typeof RunOptionsSchema>;

export const NewProjectSchema = RunOptionsSchema.extend({
  brief: z.string(),
  title: z.string().max(200).optional(),
  generatorId: z.string().optional(),
  /** A generator given whole, in place of `generatorId`. */
  generator: GeneratorSchema.optional(),
  inputs: z.record(z.string(), z.unknown()).optional(),
  /** Ids of uploads. */
  attachments: z.array(z.string()).max(MAX_ATTACHMENTS).optional(),
  /** The id of an upload to change: a Word, PowerPoint or Excel file. The project works on a copy. */
  edit: z.string().optional(),
  /** The id of an uploaded template, or the name of a built-in theme. A list has one for decks and one for documents. */
  template: z.union([z.string(), z.array(z.string())]).optional(),
  /** The id or name of a brand. Left out, it is the default brand; null or "none" is no brand. */
  brand: z.string().nullable().optional(),
  contract: AnyContractSchema.optional(),
  /** False waives the vision review of decks. */
  visionReview: z.boolean().optional(),
  /** Hold the project at `waiting` until its plan is started. */
  reviewPlan: z.boolean().optional(),
});
export type NewProject = z.infer<typeof NewProjectSchema>;

/** What may differ when a project is run again. */
export const AgainSchema = NewProjectSchema.pick({ visionReview: true });
export type Again = z.infer<typeof AgainSchema>;

export const FollowUpSchema = RunOptionsSchema.extend({
  text: z.string(),
  attachments: NewProjectSchema.shape.attachments,
});
export type FollowUp = z.infer<typeof FollowUpSchema>;

export const WaiverSchema = z.object({
  check: z.string(),
  /** Needed only when the check failed for several deliverables. */
  target: z.string().optional(),
  reason: z.string().max(1000).optional(),
});
export type Waiver = z.infer<typeof WaiverSchema>;

export const UploadSchema = z.object({ id: z.string(), name: z.string(), size: z.number() });
export type Upload = z.infer<typeof UploadSchema>;

/** Outside hosts and secrets that the user has given one project's app. */
export const GrantsSchema = z.object({
  hosts: z.array(z.string()),
  secrets: z.record(z.string().regex(/^[A-Z_][A-Z0-9_]*$/, "must be capitals, digits and underscores"), z.string()),
});
export type Grants = z.infer<typeof GrantsSchema>;

export type Page<Item> = { items: Item[]; next: string | null };
