import { z } from "zod";
import { atLeast, common, content, count, LengthSchema, phrases } from "../../../core/clauses.ts";
import type { Contract } from "../../../core/contract.ts";
import { ProjectPathSchema } from "../../../core/paths.ts";

export const DocumentContractSchema = z.strictObject({
  kind: z.literal("document"),
  path: ProjectPathSchema,
  length: LengthSchema.optional(),
  headings: z.union([phrases, atLeast]).optional(),
  frontmatter: phrases.optional(),
  /** With `whenFound`, a project that found fewer need only cite those that it found. */
  sources: z.strictObject({ min: count, whenFound: z.boolean().optional() }).optional(),
  ...content,
  /** It is a template, whose blanks are wanted. */
  placeholders: atLeast.optional(),
  exports: z.array(z.enum(["docx", "pdf", "xlsx"])).optional(),
  ...common,
});
export type DocumentContract = z.infer<typeof DocumentContractSchema>;

export const isDocumentContract = (contract?: Contract): contract is DocumentContract => contract?.kind === "document";
