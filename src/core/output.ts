import { z } from "zod";

export const OutputKindSchema = z.enum([
  "markdown",
  "docx",
  "pdf",
  "pptx",
  "xlsx",
  "image",
  "audio",
  "video",
  "html",
  "data",
  "code",
  "text",
  "file",
  "react-app",
  "fullstack-app",
]);
export type OutputKind = z.infer<typeof OutputKindSchema>;

export const OutputSchema = z.object({
  id: z.string(),
  kind: OutputKindSchema,
  name: z.string(),
  /** Relative to the project. An app at the project's root has ".". */
  path: z.string(),
  url: z.string(),
  size: z.number(),
  mediaType: z.string(),
  previewUrl: z.string().nullable(),
  /** How many files a folder holds. */
  fileCount: z.number().optional(),
  /** The paths of the files that it was built from, its source first. */
  builtFrom: z.array(z.string()).optional(),
  /** It was built, and then changed by hand. */
  edited: z.boolean().optional(),
  /** Not accepted: it can be viewed, and is saved with DRAFT in its name. */
  draft: z.boolean().optional(),
  /** Why it can be viewed but not downloaded. */
  withheld: z.string().optional(),
});
export type Output = z.infer<typeof OutputSchema>;
