import { z } from "zod";
import { bounds, common, content, inOrder } from "../../../core/clauses.ts";
import type { Contract } from "../../../core/contract.ts";
import { ProjectPathSchema } from "../../../core/paths.ts";

export const DeckContractSchema = z.strictObject({
  kind: z.literal("deck"),
  path: ProjectPathSchema.optional(),
  slides: z.strictObject(bounds).refine(inOrder, "has a minimum above its maximum").optional(),
  ...content,
  visionReview: z.boolean().optional(),
  ...common,
});
export type DeckContract = z.infer<typeof DeckContractSchema>;

export const isDeckContract = (contract?: Contract): contract is DeckContract => contract?.kind === "deck";
