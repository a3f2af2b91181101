import { z } from "zod";
import { StepSchema } from "./plan.ts";

export const LibraryIdSchema = z
  .string()
  .max(64)
  .regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, "must be lower-case letters, digits and single hyphens");

export const GeneratorSchema = z.strictObject({
  version: z.literal(1).optional(),
  id: LibraryIdSchema,
  name: z.string().trim().min(1),
  description: z.string().optional(),
  /** A JSON Schema, from which the page draws the form. */
  inputs: z.record(z.string(), z.unknown()).optional(),
  steps: z.array(StepSchema).min(1).max(50),
});
export type Generator = z.infer<typeof GeneratorSchema>;

export const AgentProfileSchema = z.strictObject({
  version: z.literal(1).optional(),
  id: LibraryIdSchema,
  name: z.string().trim().min(1),
  role: z.string().trim().min(1),
  description: z.string().optional(),
  instructions: z.string().trim().min(1),
  skills: z.array(z.string()).default([]),
});
export type AgentProfile = z.infer<typeof AgentProfileSchema>;

export const LibraryKindSchema = z.enum(["generator", "agent", "skill"]);
export type LibraryKind = z.infer<typeof LibraryKindSchema>;

export const LibraryItemSchema = z.object({
  kind: LibraryKindSchema,
  id: z.string(),
  name: z.string(),
  description: z.string(),
  builtIn: z.boolean(),
  /** Skill bundles only: whether the user has approved exactly these bytes. */
  approved: z.boolean().optional(),
  /** Why it does not load. */
  fault: z.string().optional(),
});
export type LibraryItem = z.infer<typeof LibraryItemSchema>;

/** An item with its text: one YAML file, or every file of a skill bundle. Approval names the digest that was read. */
export const LibraryEntrySchema = LibraryItemSchema.extend({
  files: z.array(z.object({ path: z.string(), content: z.string() })),
  digest: z.string(),
});
export type LibraryEntry = z.infer<typeof LibraryEntrySchema>;
