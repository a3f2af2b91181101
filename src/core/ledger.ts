import { z } from "zod";

/** Where a number stands in a stored source. */
export const SpotSchema = z.object({
  /** Names this very cell or sentence, however widely the document cites it. */
  address: z.string(),
  /** The source's title. */
  source: z.string(),
  /** The number as it is written there. */
  stated: z.string(),
  /** Its sentence, or its row. */
  quote: z.string(),
  /** A cell's labels. */
  row: z.string().optional(),
  column: z.string().optional(),
});
export type Spot = z.infer<typeof SpotSchema>;

/** A number in a formula. It is another figure of the ledger, or stands in a source, or was given by the user. */
const OperandSchema = z.object({
  written: z.string(),
  figure: z.number().optional(),
  spot: SpotSchema.optional(),
  quote: z.string().optional(),
});

export const OriginSchema = z.discriminatedUnion("kind", [
  /** "query" is a cell of any computed result, an analysis too. */
  SpotSchema.extend({ kind: z.enum(["cell", "passage", "query"]) }),
  /** `operands` leaves out constants such as 1 and 100. */
  z.object({ kind: z.literal("formula"), formula: z.string(), result: z.number(), operands: z.array(OperandSchema) }),
  z.object({ kind: z.literal("user"), quote: z.string() }),
  /** `label` holds the words that tell the reader so. */
  z.object({ kind: z.literal("assumption"), label: z.string() }),
]);
export type Origin = z.infer<typeof OriginSchema>;

/** A part of a page or slide, in shares of its width and height, from the top left. */
export const BoxSchema = z.object({ left: z.number(), top: z.number(), width: z.number(), height: z.number() });
export type Box = z.infer<typeof BoxSchema>;

export const LedgerEntrySchema = z.object({
  /** Counted from 1, in reading order. */
  number: z.number(),
  /** As it is written, with its currency or percent sign. */
  text: z.string(),
  /** With its scale, and its sign where one is written: -4200000 for "−$4.2 million". */
  value: z.number(),
  line: z.number(),
  /** Offsets into the normalised Markdown. */
  start: z.number(),
  end: z.number(),
  form: z.enum(["sentence", "table", "chart"]),
  /** Its sentence, or a cell's row and column. */
  context: z.string(),
  /** "failed" is not what its citation or formula gives. "unchecked" rests on a text that is not at hand. */
  state: z.enum(["traced", "failed", "untraced", "unchecked"]),
  /** For a figure that failed, the place or formula that it was held against, if there is one. */
  origin: OriginSchema.nullable(),
  /** The figure that it says again, and whose origin it shares. */
  repeats: z.number().optional(),
  problem: z.string().optional(),
  /** In a deck: its slide, from 1. */
  slide: z.number().optional(),
  /** Where the slide's picture shows it, if that is beyond doubt. */
  box: BoxSchema.optional(),
});
export type LedgerEntry = z.infer<typeof LedgerEntrySchema>;

/** Every figure of one Markdown file. */
export const LedgerSchema = z.object({ path: z.string(), entries: z.array(LedgerEntrySchema) });
export type Ledger = z.infer<typeof LedgerSchema>;

/** The ledger of a project's file. `path` is the Markdown behind that file, and the offsets refer to `markdown`. */
export const ProjectLedgerSchema = LedgerSchema.extend({
  revision: z.number(),
  markdown: z.string(),
  /** Why the file that was asked for may hold other figures than its Markdown. */
  notes: z.array(z.string()),
});
export type ProjectLedger = z.infer<typeof ProjectLedgerSchema>;

/** The page of an attached PDF that a passage stands on. `picture` is a data address, and `boxes` cover the passage. */
export const CitedPageSchema = z.object({ page: z.number(), picture: z.string(), boxes: z.array(BoxSchema) });
export type CitedPage = z.infer<typeof CitedPageSchema>;
