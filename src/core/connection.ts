import { z } from "zod";
import { ProblemSchema } from "./errors.ts";
import { ProbeSchema, SettingsViewSchema } from "./settings-view.ts";

const ModelProofSchema = z.object({
  model: z.string(),
  tiers: z.array(z.enum(["cheap", "standard", "strong", "vision"])),
  reply: ProbeSchema,
  /** Null where it was not tried: the model gave no reply, or only looks at pictures. */
  toolCall: ProbeSchema.nullable(),
  picture: ProbeSchema.nullable(),
});
export type ModelProof = z.infer<typeof ModelProofSchema>;

const ConnectionFailureSchema = ProblemSchema.extend({
  /** The setting to correct, where one is to blame. */
  field: z.enum(["apiKey", "baseUrl", "model"]).optional(),
});
export type ConnectionFailure = z.infer<typeof ConnectionFailureSchema>;

export const ConnectionSchema = z.object({
  /** Why no project could run. Nothing was saved unless this is null. */
  failure: ConnectionFailureSchema.nullable(),
  /** What will not work, though a project can run. */
  limits: z.array(ProblemSchema),
  models: z.array(ModelProofSchema),
  settings: SettingsViewSchema,
});
export type Connection = z.infer<typeof ConnectionSchema>;

export const OfferedModelsSchema = z.object({
  /** Null where the endpoint does not tell. */
  models: z.array(z.string()).nullable(),
});
export type OfferedModels = z.infer<typeof OfferedModelsSchema>;
