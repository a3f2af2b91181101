import { z } from "zod";

/** Colours are in hex. `ink` is legible on `fill`. */
const LookSchema = z.object({
  bold: z.boolean(),
  italic: z.boolean(),
  ink: z.string(),
  fill: z.string().optional(),
  /** It has a line above it, as a total does. */
  ruled: z.boolean(),
  align: z.enum(["left", "center", "right"]).optional(),
  indent: z.number(),
  wraps: z.boolean(),
});
export type Look = z.infer<typeof LookSchema>;

const CellViewSchema = z.object({
  /** As its format shows it. */
  text: z.string(),
  /** A number in full. */
  value: z.number().optional(),
  /** With its "=", as it is typed. */
  formula: z.string().optional(),
  /** Its place among the workbook's looks. */
  look: z.number(),
});
export type CellView = z.infer<typeof CellViewSchema>;

const SheetViewSchema = z.object({
  name: z.string(),
  hidden: z.boolean(),
  /** From A1, and no further than the page shows. */
  rows: z.array(z.array(CellViewSchema)),
  totalRows: z.number(),
  /** Each column's letters, and its width in characters. */
  columns: z.array(z.object({ letters: z.string(), width: z.number() })),
  frozen: z.object({ rows: z.number(), columns: z.number() }),
  /** Each as the text of a chart block, or null for one that only the file can show. */
  charts: z.array(z.string().nullable()),
});
export type SheetView = z.infer<typeof SheetViewSchema>;

export const WorkbookViewSchema = z.object({ sheets: z.array(SheetViewSchema), looks: z.array(LookSchema) });
export type WorkbookView = z.infer<typeof WorkbookViewSchema>;
