import { z } from "zod";

/** A tracked change. One of ours has its `change`, and one that the file came with its `author`. */
const TrackSchema = z.object({ change: z.string().optional(), author: z.string().optional() });
export type Track = z.infer<typeof TrackSchema>;

/** Both may be set: what one change inserted, another deleted. */
const tracked = { inserted: TrackSchema.optional(), deleted: TrackSchema.optional(), moved: z.boolean().optional() };
export type Tracked = { inserted?: Track; deleted?: Track; moved?: boolean };

const RunSchema = z.object({
  text: z.string(),
  ...tracked,
  bold: z.boolean().optional(),
  italic: z.boolean().optional(),
  raised: z.boolean().optional(),
  lowered: z.boolean().optional(),
  /** It stands for something that has no words, such as a picture. */
  standIn: z.boolean().optional(),
  /** The ids of the comments that are on it. */
  comments: z.array(z.string()).optional(),
});
export type Run = z.infer<typeof RunSchema>;

const CommentSchema = z.object({ id: z.string(), author: z.string(), text: z.string(), change: z.string().optional() });
export type Comment = z.infer<typeof CommentSchema>;

const ParagraphSchema = z.object({
  type: z.literal("paragraph"),
  runs: z.array(RunSchema),
  ...tracked,
  heading: z.number().optional(),
  level: z.number().optional(),
  /** Its number or bullet, which changes before it may shift. */
  label: z.object({ before: z.string().optional(), after: z.string().optional() }).optional(),
  align: z.enum(["center", "end"]).optional(),
  comments: z.array(CommentSchema).optional(),
  /** Changes that were dropped, and would stand here. */
  dropped: z.array(z.string()).optional(),
});
export type Paragraph = z.infer<typeof ParagraphSchema>;

/** A table within a cell is given as its paragraphs. */
const TableSchema = z.object({
  type: z.literal("table"),
  rows: z.array(
    z.object({ ...tracked, cells: z.array(z.object({ span: z.number(), paragraphs: z.array(ParagraphSchema) })) }),
  ),
});
export type Table = z.infer<typeof TableSchema>;

export type Block = Paragraph | Table;

/** A Word file with its tracked changes and comments. The body comes first, and has no title. */
export const RedlineSchema = z.object({
  format: z.literal("word"),
  stories: z.array(
    z.object({ title: z.string().optional(), blocks: z.array(z.union([ParagraphSchema, TableSchema])) }),
  ),
});
export type Redline = z.infer<typeof RedlineSchema>;
