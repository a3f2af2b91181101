import { z } from "zod";

const address = (description: string) => z.string().trim().min(1).describe(description);
const words = z.string().max(50_000);
const position = (sort: string) => ({
  after: address(`${sort} that it will follow. Give this or "before"`).optional(),
  before: address(`${sort} that it will precede`).optional(),
});

const ReplaceSchema = z.strictObject({
  op: z.literal("replace"),
  at: address("Where to look: p12, a range such as p12-p20, a table or a row. Left out, the whole file").optional(),
  find: words.optional().describe("Whole words of one paragraph. Left out, the paragraph at `at` is reworded whole"),
  with: words.describe('How those words should read. "" deletes them'),
  all: z.boolean().optional().describe("Every match. Without it, there must be exactly one"),
});

const InsertSchema = z.strictObject({
  op: z.literal("insert"),
  ...position("The paragraph or table"),
  text: words.describe("A paragraph or list item on each line, without its number or bullet"),
  like: address("A paragraph whose style, list and level to take, if not its neighbour's").optional(),
  style: z.string().optional().describe("The name of one of the document's paragraph styles, in place of `like`"),
});

const InsertRowSchema = z.strictObject({
  op: z.literal("insert_row"),
  ...position("The row, such as t1.r3,"),
  cells: z.array(words).min(1).describe("The text of each cell"),
});

const DeleteSchema = z.strictObject({
  op: z.literal("delete"),
  at: address("A paragraph, row, table or note, or a range such as p12-p15 or t1.r2-t1.r4"),
});

const MoveSchema = z.strictObject({
  op: z.literal("move"),
  at: address("A paragraph, row or table, or a range of them"),
  ...position("The paragraph, table or row"),
});

const CommentSchema = z.strictObject({
  op: z.literal("comment"),
  at: address("The paragraph. With `on`, any place to look in").optional(),
  on: words.optional().describe("The words that it is about. Left out, the whole paragraph"),
  text: words.trim().min(1),
});

const ReplySchema = z.strictObject({
  op: z.literal("reply"),
  to: address("A comment, such as comment2"),
  text: words.trim().min(1),
});

export const OperationSchema = z.discriminatedUnion("op", [
  ReplaceSchema,
  InsertSchema,
  InsertRowSchema,
  DeleteSchema,
  MoveSchema,
  CommentSchema,
  ReplySchema,
]);
export type Operation = z.infer<typeof OperationSchema>;
export type OperationOf<Name extends Operation["op"]> = Extract<Operation, { op: Name }>;

/** The earlier changes at whose insertions an operation is aimed. */
export function changesNamedIn(operation: Operation): string[] {
  const addresses = Object.entries(operation).filter(([field]) => /^(?:at|after|before|like|to)$/.test(field));
  return addresses.flatMap(
    ([, address]) =>
      String(address)
        .toLowerCase()
        .match(/\bc\d+\b/g) ?? [],
  );
}

export const GUIDE = `Every change to a Word file is a tracked change or a comment.

Addresses never shift: p12 is a paragraph (in a table, a header or a text box too), t2 a table, t2.r3 its third row, and p12-p20 a range. There are also body, header1, footer1, footnotes, footnote3, endnote1, comments, comment2, tracked (others' tracked changes) and styles. What change c4 inserts is c4.p1, c4.p2 or c4.r1.

Text is shown with your changes made. Word gives the numbers of clauses and lists: they are shown beside the address, and are never part of the text. Others' tracked changes read {+inserted+} and {-deleted-}. [^footnote3] is a note's mark, which stays unless you quote it in "find" and leave it out of "with". New text may have **bold** and *italic*, and otherwise looks like the text around it.

{"op":"replace","at":"p12","find":"within 30 days","with":"within 45 days of receipt"}
  Only the words that differ are marked, so this also inserts and deletes words. Without "find", the whole paragraph is reworded.
{"op":"replace","find":"Acme Ltd","with":"Borealis plc","all":true}
  Everywhere, headers and notes too. Capitals count, and so "ACME LTD" needs a change of its own.
{"op":"insert","after":"p12","text":"**Interest.** Late sums bear interest.\\nA second paragraph."}
  It takes its neighbour's style and numbering, or those of "like":"p9", or "style":"Heading 2". Several inserts after one paragraph stand in the order given.
{"op":"insert_row","after":"t1.r3","cells":["Support","1,200"]}
{"op":"delete","at":"p14-p16"}
{"op":"move","at":"p20-p22","after":"p8"}
{"op":"comment","at":"p12","on":"sole discretion","text":"This lets them refuse for any reason."}
{"op":"reply","to":"comment2","text":"Agreed, and changed."}`;
