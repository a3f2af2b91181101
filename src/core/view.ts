import { z } from "zod";

/** What the page shows of an Office file or a table. The HTML is the file's own, so the page sanitises it. */
export const FileViewSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("html"), html: z.string() }),
  z.object({
    kind: z.literal("tables"),
    sheets: z.array(z.object({ name: z.string(), rows: z.array(z.array(z.string())), totalRows: z.number() })),
  }),
]);
export type FileView = z.infer<typeof FileViewSchema>;
