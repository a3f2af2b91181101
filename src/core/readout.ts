import { z } from "zod";

/** So many parts or tables come in one answer. */
export const READOUT_PAGE = 10;

/** What was read of a file, for its user to see. The text and the tables are asked for a page at a time. */
export const ReadoutSchema = z.object({
  name: z.string(),
  /** What was left out or is in doubt. */
  notes: z.array(z.string()),
  characters: z.number(),
  /** The text leaves out the middle of a big table. */
  abridged: z.boolean(),
  tables: z.number(),
  /** How its text is divided, unless by sheets or not at all. */
  numbered: z.object({ unit: z.enum(["page", "slide", "section"]), last: z.number() }).nullable(),
  sheets: z.array(z.string()),
});
export type Readout = z.infer<typeof ReadoutSchema>;

export const TablesQuerySchema = z.object({ offset: z.coerce.number().int().min(0).default(0) });

export const TextQuerySchema = TablesQuerySchema.extend({
  /** Instead of `offset`: the number of the page, slide or section to start at, or the name of the sheet. */
  place: z.string().max(200).optional(),
  /** Only parts that hold these words, in any case. */
  search: z.string().max(200).optional(),
});
export type TextQuery = z.infer<typeof TextQuerySchema>;

const position = { offset: z.number(), total: z.number() };

/** The stored text, in the parts that agents read and cite. */
export const ReadoutTextSchema = z.object({
  ...position,
  items: z.array(z.object({ locator: z.string(), text: z.string() })),
});
export type ReadoutText = z.infer<typeof ReadoutTextSchema>;

/** A table as queries see it. */
export const ReadoutTableSchema = z.object({
  name: z.string(),
  /** Where it lies, such as `Q3!A3:D40`. Empty for a table inside a document. */
  range: z.string(),
  columns: z.array(z.object({ name: z.string(), type: z.string(), unit: z.string().optional() })),
  rows: z.number(),
  firstRows: z.array(z.array(z.union([z.string(), z.number(), z.null()]))),
  notes: z.array(z.string()),
});
export type ReadoutTable = z.infer<typeof ReadoutTableSchema>;

export const ReadoutTablesSchema = z.object({ ...position, items: z.array(ReadoutTableSchema) });
export type ReadoutTables = z.infer<typeof ReadoutTablesSchema>;

export type PartPlace = { unit: "page" | "slide" | "section"; number: number } | { sheet: string; cells: string };

/** What a part's locator names. A CSV file's sheet has no name. */
export function placeOfPart(locator: string): PartPlace | null {
  const [, unit, number] = /^(page|slide|section)=(\d+)$/.exec(locator) ?? [];
  if (unit === "page" || unit === "slide" || unit === "section") return { unit, number: Number(number) };
  const [, sheet = "", cells] = /^(?:(.*)!)?([A-Z]+\d+:[A-Z]+\d+)$/s.exec(locator) ?? [];
  return cells ? { sheet, cells } : null;
}

/** Finds `search` whatever its case, and wherever a line ends in it. */
export function searchPattern(search: string): RegExp {
  const words = search.trim().split(/\s+/);
  return new RegExp(words.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("\\s+"), "iu");
}
