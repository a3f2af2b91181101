import { z } from "zod";
import { RedlineSchema } from "./redline.ts";

/** `picture` is the name of a record. There is none where the deck could not be rendered. */
const SlideSchema = z.object({
  number: z.number(),
  title: z.string(),
  text: z.string(),
  notes: z.string(),
  picture: z.string().optional(),
});
export type Slide = z.infer<typeof SlideSchema>;

/** One slide in both decks. An added one has no `before`, and a removed one no `after`. */
const SlidePairSchema = z.object({
  before: SlideSchema.optional(),
  after: SlideSchema.optional(),
  moved: z.boolean(),
  /** The changes to it, dropped ones too. */
  changes: z.array(z.string()),
});
export type SlidePair = z.infer<typeof SlidePairSchema>;

const SlidePairsSchema = z.object({
  format: z.literal("slides"),
  /** In the new order, with each removed slide after the one that it followed. */
  pairs: z.array(SlidePairSchema),
  /** Why there are no pictures. */
  unrendered: z.string().optional(),
});
export type SlidePairs = z.infer<typeof SlidePairsSchema>;

const CellSchema = z.object({ shown: z.string(), formula: z.string().optional(), isNumber: z.boolean().optional() });
export type Cell = z.infer<typeof CellSchema>;

/** A cell that differs and has no change of its own follows from others. */
const CellPairSchema = z.object({
  before: CellSchema.optional(),
  after: CellSchema.optional(),
  changes: z.array(z.string()).optional(),
});
export type CellPair = z.infer<typeof CellPairSchema>;

/** A row's number or a column's letters, in each workbook that has it. */
const LineSchema = z.object({
  before: z.string().optional(),
  after: z.string().optional(),
  /** So many that hold no change are left out before it. */
  skipped: z.number(),
  /** Those that added or removed it, or would have. */
  changes: z.array(z.string()),
});
export type Line = z.infer<typeof LineSchema>;

const SheetPairSchema = z.object({
  before: z.string().optional(),
  after: z.string().optional(),
  /** Those that are to the sheet as a whole. */
  changes: z.array(z.string()),
  columns: z.array(LineSchema),
  rows: z.array(LineSchema.extend({ cells: z.array(CellPairSchema) })),
  /** So many further cells differ than can be shown. */
  unshown: z.number(),
});
export type SheetPair = z.infer<typeof SheetPairSchema>;

const SheetPairsSchema = z.object({ format: z.literal("sheets"), sheets: z.array(SheetPairSchema) });
export type SheetPairs = z.infer<typeof SheetPairsSchema>;

/** An edited file beside its original, as the page shows it. */
export const BeforeAndAfterSchema = z.discriminatedUnion("format", [RedlineSchema, SlidePairsSchema, SheetPairsSchema]);
export type BeforeAndAfter = z.infer<typeof BeforeAndAfterSchema>;
