import { z } from "zod";

const GridSchema = z.array(z.array(z.string()));

/** One spot of a Word file that a change touched: some words, or else a whole paragraph, row, table or note. */
export const PlaceSchema = z.object({
  address: z.string(),
  /** Where the words start in the paragraph, as it read at the time. */
  at: z.int().optional(),
  before: z.string(),
  after: z.string(),
  /** What is new has one of these neighbours. */
  follows: z.string().optional(),
  precedes: z.string().optional(),
  /** A new row's paragraphs, cell by cell. */
  cells: GridSchema.optional(),
  /** What was moved here. */
  copyOf: z.string().optional(),
});
export type Place = z.infer<typeof PlaceSchema>;

/** What one change did, as the user is told. The editor works it out, and `edit.scope` holds it against the files. */
export const EffectSchema = z.object({
  action: z.enum(["replace", "insert", "delete", "move", "comment"]),
  /** For people: "4.2 Payment", "Slide 3, title", "Sales!C7". */
  where: z.string(),
  /** For agents. What a change inserts has an address that begins with the change's id. */
  address: z.string(),
  /** The words that went, and those that came. A comment has the words that it is on, and its own. */
  before: z.string(),
  after: z.string(),
  /** The unchanged words of the same sentence, or a cell's labels. */
  lead: z.string().optional(),
  tail: z.string().optional(),
  /** Where cells changed together, as in a chart's data: with a header row, and a label first in each row. */
  grid: z.object({ before: GridSchema, after: GridSchema }).optional(),
  /** Of new slides: what they were made from, with its citations. Their figures are traced in this. */
  markdown: z.string().optional(),
  /** Its slide in the original and in the edited deck, counted from 1. */
  slide: z.object({ before: z.int().optional(), after: z.int().optional() }).optional(),
  /** A workbook's rows and columns as the agent saw them, which its editor needs in order to make the change again. */
  seen: z.record(z.string(), z.string()).optional(),
  /** The SHA-256 of the picture that it put into the file. */
  picture: z.string().optional(),
  /** In a Word file, each spot exactly, for the proof. */
  places: z.array(PlaceSchema).optional(),
  /** Earlier changes without which this one cannot be made. */
  needs: z.array(z.string()),
});
export type Effect = z.infer<typeof EffectSchema>;

export const ChangeSchema = z.object({
  /** "c1", "c2" and so on. It is never given again. */
  id: z.string().regex(/^c[1-9]\d*$/),
  /** As the file's editor takes it. */
  operation: z.looseObject({ op: z.string() }),
  effect: EffectSchema,
  /** The id of the ask that it serves. */
  ask: z.string(),
  /** Where its new figures come from: places in sources, formulas over those, or the reason why they are assumed. */
  sources: z.array(z.object({ title: z.string(), address: z.string() })).optional(),
  formulas: z.array(z.string()).optional(),
  assumed: z.string().optional(),
  /** The user did not take it. It stays listed, and is not in the file. */
  dropped: z.literal(true).optional(),
});
export type Change = z.infer<typeof ChangeSchema>;

/** The source of an edited file, which is always the original with these changes made in order. */
export const ChangeListSchema = z.object({
  version: z.literal(1),
  /** The SHA-256 of the original. */
  original: z.string(),
  /** Whose tracked changes and comments these are, and of when. No one else in the original has this name. */
  author: z.string(),
  date: z.iso.datetime(),
  /** How many ids have been given, those of withdrawn changes included. */
  issued: z.int().nonnegative().default(0),
  changes: z.array(ChangeSchema),
});
export type ChangeList = z.infer<typeof ChangeListSchema>;

/** The changes that are in the file. */
export const takenOf = <Listed extends Pick<Change, "dropped">>({ changes }: { changes: Listed[] }) =>
  changes.filter(({ dropped }) => !dropped);

export const linksOf = (changes: Change[]) => changes.map(({ id, effect }) => ({ id, needs: effect.needs }));
