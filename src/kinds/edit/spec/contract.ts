import { z } from "zod";
import { common, content } from "../../../core/clauses.ts";
import type { Contract } from "../../../core/contract.ts";
import { ProjectPathSchema } from "../../../core/paths.ts";

export const EditContractSchema = z.strictObject({
  kind: z.literal("edit"),
  /** The name of the user's file, which is filled in where it is left out. */
  path: ProjectPathSchema.optional(),
  /** The request bears on all of the file, as a review does, so the judge of asks reads all of it. */
  wholeFile: z.boolean().optional(),
  /** Of new figures only, and "traced" unless said. */
  figures: content.figures,
  ...common,
});
export type EditContract = z.infer<typeof EditContractSchema>;

export const isEditContract = (contract?: Contract): contract is EditContract => contract?.kind === "edit";
