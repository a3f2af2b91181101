import { z } from "zod";
import { ADD_GUIDE, AddSchema } from "./add-operation.ts";

const MAX_TEXT = 10_000;

const address = (description: string) => z.string().min(1).describe(description);
const text = (description: string) => z.string().max(MAX_TEXT).describe(description);
const value = z.union([z.string().max(MAX_TEXT), z.number(), z.null()]);
const beside = (what: string) => ({
  after: address(`The ${what} that it follows.`).optional(),
  before: address(`Or the ${what} that it precedes.`).optional(),
});
const cells = (description: string) => z.array(value).min(1).describe(description);

export const OperationSchema = z.discriminatedUnion("op", [
  z.strictObject({
    op: z.literal("replace"),
    find: text("Words within one paragraph.").min(1),
    with: text("What takes their place."),
    at: address("The slide, shape, cell or paragraph to look in. Left out: the whole deck.").optional(),
    all: z.boolean().optional().describe("Replace every match. Otherwise there must be exactly one."),
  }),
  z.strictObject({
    op: z.literal("set"),
    at: address("A shape, cell, paragraph, chart title or a slide's notes."),
    text: text("Its whole new text, a line for each paragraph."),
  }),
  z.strictObject({
    op: z.literal("insert"),
    ...beside("paragraph"),
    text: text("A line for each new paragraph, without bullets."),
    level: z.int().min(1).max(9).optional().describe("Its level in a list. Left out: that of its neighbour."),
  }),
  z.strictObject({ op: z.literal("insert_row"), ...beside("row"), cells: cells("One for each column.") }),
  z.strictObject({
    op: z.literal("insert_column"),
    ...beside("column"),
    cells: cells("One for each row, from the header down."),
  }),
  z.strictObject({ op: z.literal("delete"), at: address("A slide, shape, paragraph, row or column.") }),
  z.strictObject({
    op: z.literal("chart"),
    at: address("The chart."),
    rows: z
      .array(z.array(value).min(2))
      .min(2)
      .describe('All its data: ["", series names…], then [category, values…] for each category. null leaves a gap.'),
  }),
  z.strictObject({
    op: z.literal("picture"),
    at: address("The picture to replace."),
    file: z.string().min(1).describe("The new picture's path in the project."),
    alt: text("What it shows, for those who cannot see it.").min(1),
    fit: z
      .enum(["crop", "whole"])
      .optional()
      .describe("How it meets the frame. Left out: a photo is cropped, and anything else shown whole."),
  }),
  AddSchema,
  z.strictObject({
    op: z.literal("copy"),
    at: address("The slide."),
    after: address('The slide that the copy follows, "start" or "end". Left out: the slide itself.').optional(),
  }),
  z.strictObject({
    op: z.literal("move"),
    at: address("The slide."),
    after: address('The slide that it is to follow, "start" or "end".'),
  }),
]);

export type Operation = z.infer<typeof OperationSchema>;
export type OperationOf<Name extends Operation["op"]> = Extract<Operation, { op: Name }>;

export const GUIDE = `Addresses stay the same whatever is changed. s3 is slide 3 of the original, s3.2 a shape on it, s3.2.p1 a paragraph, and s3.notes its speaker notes. In a table, s3.4.r2 is a row, s3.4.B a column and s3.4.r2.B a cell. A chart has s3.5.title, and may have s3.5.axis1 and s3.5.label1. What change c7 inserts begins with c7: a copied slide has c7.2, a new row c7.B, a new column s3.4.r2.c7.
Text is plain, not Markdown. It takes the formatting of the words that it replaces, so change only what must change, and keep it about as long.
{"op":"replace","at":"s3","find":"12%","with":"14%"}
{"op":"replace","find":"Acme Ltd","with":"Acme Group","all":true}
{"op":"set","at":"s3.4.r2.B","text":"1,240"}
{"op":"set","at":"s3.notes","text":"Pause here."}
{"op":"insert","after":"s3.2.p2","text":"Churn fell again"}
{"op":"insert_row","after":"s3.4.r3","cells":["Nordics","310","342"]}
{"op":"insert_column","after":"s3.4.C","cells":["Q4","1,310","342"]}
{"op":"delete","at":"s3.2.p4"}
{"op":"chart","at":"s3.5","rows":[["","Revenue","Margin"],["Q3",120,0.31],["Q4",135,0.33]]}
{"op":"picture","at":"s1.3","file":"team.jpg","alt":"The team in Oslo"}
{"op":"copy","at":"s4"}
{"op":"move","at":"s6","after":"s2"}
A chart's values are as stored, so 31% is 0.31. "replace" leaves the names of its series and categories alone: give those in "rows".
${ADD_GUIDE}`;
