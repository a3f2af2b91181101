import { z } from "zod";

export const SourceSchema = z.object({
  id: z.string(),
  /** "work" is a deliverable of the project itself, such as a workbook. It is addressed as an attachment is. */
  kind: z.enum(["page", "attachment", "query", "work"]),
  /** What a citation names, without its fragment: a URL, `attachment:client.pdf` or `query:<id>`. */
  address: z.string(),
  /** Other addresses that led here, such as the one before a redirect. */
  aliases: z.array(z.string()),
  title: z.string(),
  /** Of an attachment's later version: the title of the first, after which its tables are named. */
  firstTitle: z.string().optional(),
  mediaType: z.string(),
  fetchedAt: z.string(),
  /** Of the stored text, with any rows that it leaves out. */
  sha256: z.string(),
  characters: z.number(),
  /** Of a computed result: the addresses of the attachments that it was computed from. */
  inputs: z.array(z.string()).optional(),
  /** Of a computed result: the numbers that a model typed into it. A percentage is a share: 0.05. */
  assumptions: z.array(z.object({ name: z.string(), value: z.number() })).optional(),
});
export type Source = z.infer<typeof SourceSchema>;

/** A page, slide or block of rows. `locator` is the fragment that cites it (`page=12`, `Q3!A1:D40`), or empty. */
export type SourcePart = {
  locator: string;
  text: string;
  /** It stands for the middle of a big table, whose parts lie on disk under these numbers. `to` is past the last. */
  omitted?: { from: number; to: number; digest: string };
  /** Its number among the parts on disk, if it is one of them. */
  number?: number;
};

export const FailedSourceSchema = z.object({ address: z.string(), reason: z.string(), at: z.string() });
export type FailedSource = z.infer<typeof FailedSourceSchema>;

export const SourceListSchema = z.object({ sources: z.array(SourceSchema), failures: z.array(FailedSourceSchema) });
export type SourceList = z.infer<typeof SourceListSchema>;

/** The stored text behind a citation. `highlight` gives offsets into `text`. */
export const PassageSchema = z.object({
  source: SourceSchema,
  locator: z.string(),
  text: z.string(),
  highlight: z.object({ start: z.number(), end: z.number() }).nullable(),
});
export type Passage = z.infer<typeof PassageSchema>;

/** A stored table has one row a line: `| North | 9.7 |`. */
export function cellsOfLine(line: string): string[] {
  return line
    .slice(2, -2)
    .split(" | ")
    .map((cell) => cell.replaceAll("\\|", "|"));
}

/** The record that holds the SQL behind a `query:` address. */
export function sqlRecordOf(address: string): string {
  return `sources/queries/${address.replace("query:", "")}.sql`;
}
