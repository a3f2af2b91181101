import { z } from "zod";
import { common } from "../../../core/clauses.ts";
import { OutputKindSchema } from "../../../core/output.ts";

/** What a leaf promises when it declares nothing else: a file of its output kind that is not empty. */
export const FilesContractSchema = z.strictObject({
  kind: z.literal("files"),
  outputKind: OutputKindSchema.optional(),
  ...common,
});
export type FilesContract = z.infer<typeof FilesContractSchema>;
