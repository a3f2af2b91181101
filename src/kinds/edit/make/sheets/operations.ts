import { z } from "zod";

const LONGEST_TEXT = 32_767;
const LONGEST_FORMULA = 8_192;

const cells = z.string().describe('Cells, such as "Sales!C7" or "Sales!B2:D9"');
const sheet = z.string().describe("The sheet's name");
const name = z.string().describe("The new name, of up to 31 characters");
const after = z.string().optional().describe("The sheet that it comes after");
const format = z
  .string()
  .max(255)
  .optional()
  .describe('A number format, such as "0.0%". Left out, each cell keeps its own');

const like = z.string().optional().describe('A cell whose whole look they take, such as a heading: "Sales!A1"');

const ValueSchema = z.union([
  z.number(),
  z.string().max(LONGEST_TEXT),
  z.boolean(),
  z.strictObject({ date: z.string().describe('"2026-03-31" or "2026-03-31T14:30"') }),
]);
export type GivenValue = z.infer<typeof ValueSchema>;

export const OperationSchema = z.discriminatedUnion("op", [
  z.strictObject({
    op: z.literal("set"),
    at: cells,
    value: ValueSchema.optional().describe("For each cell of `at`. Text stays text, also if it starts with ="),
    values: z
      .array(z.array(ValueSchema.nullable()).min(1))
      .min(1)
      .optional()
      .describe("Rows of values, from the first cell of `at`. null leaves a cell as it is"),
    format,
    like,
  }),
  z.strictObject({
    op: z.literal("formula"),
    at: cells,
    formula: z.string().max(LONGEST_FORMULA).describe("In English, for the first cell. It is filled across the others"),
    array: z.boolean().optional().describe("One array formula, whose results fill `at`"),
    format,
    like,
  }),
  z.strictObject({ op: z.literal("clear"), at: cells }),
  z.strictObject({
    op: z.literal("insert"),
    at: z.string().describe('What the new rows or columns will be called: "Sales!8:9" or "Sales!D:D"'),
    like: z
      .enum(["previous", "next"])
      .optional()
      .describe(
        "The neighbour whose formats they take and whose ranges they join: the previous, unless it is a heading",
      ),
    formulas: z.boolean().optional().describe("Fill in that neighbour's formulas too"),
    grow: z.boolean().optional().describe("false keeps them out of the totals, charts and tables that end beside them"),
  }),
  z.strictObject({ op: z.literal("delete"), at: z.string().describe('Rows or columns: "Sales!8:9" or "Sales!D:D"') }),
  z.strictObject({ op: z.literal("add_sheet"), name, after }),
  z.strictObject({ op: z.literal("copy_sheet"), sheet, name, after }),
  z.strictObject({ op: z.literal("rename_sheet"), sheet, name }),
  z.strictObject({ op: z.literal("move_sheet"), sheet, after: after.describe("Left out, it comes first") }),
  z.strictObject({ op: z.literal("remove_sheet"), sheet }),
]);

export type Operation = z.infer<typeof OperationSchema>;
export type OperationOf<Op extends Operation["op"]> = Extract<Operation, { op: Op }>;

export const GUIDE = `Addresses are Excel's: "Sales", "Sales!C7", "Sales!B2:D9", "Sales!8:9", "Sales!D:D". You can also read a defined name or a table by its name.
Always give them as the workbook stands now, after every earlier change, those of the same batch included: once you have inserted row 8, the old row 8 is row 9.

{"op":"set","at":"Sales!C7","value":1250}
{"op":"set","at":"Sales!A8","values":[["West",{"date":"2026-03-31"},0.15,null,true]]}
{"op":"formula","at":"Sales!E2:E8","formula":"=C2*D2"}
{"op":"clear","at":"Sales!F2:F8"}
{"op":"insert","at":"Sales!8:9","formulas":true}
{"op":"delete","at":"Sales!D:D"}
{"op":"add_sheet","name":"Notes"}
{"op":"copy_sheet","sheet":"Q3","name":"Q4"}
{"op":"rename_sheet","sheet":"Sheet1","name":"Sales"}
{"op":"move_sheet","sheet":"Notes","after":"Sales"}
{"op":"remove_sheet","sheet":"Old"}

- Give a number as a number, in the unit that the cell stores: 15% is 0.15. Cells keep their formats. Give those of a new sheet the look of the others with "like".
- To add to a list, a table or a chart's data, insert first, also at its end, and then set the new cells. Totals, tables and charts that end there grow.
- References follow by themselves, and results are recomputed. Change inputs, and never type a result over its formula.
- A formula that works on whole ranges at once, such as SUM(A2:A9*B2:B9) or FILTER(…), needs "array":true, with "at" as large as its result.
- Read the notes that come back: they say what grew, what did not, and which results moved.`;
