import { z } from "zod";
import { phrases } from "../../../core/clauses.ts";

/** What Excel takes for a cell, such as q1, fy27 or rc, cannot be a name. */
const CELL_LIKE = /^(?:[a-z]{1,3}\d+|r\d*(?:c\d*)?|c\d*)$/i;

const name = z
  .string()
  .trim()
  .max(100)
  .regex(/^[\p{L}_][\p{L}\p{M}\p{N}_.]*$/u, "must be a name of letters, digits and _, such as unit_price")
  .refine((text) => !CELL_LIKE.test(text), "looks like a cell, and so cannot be a name");
/** One cell of a name's range, counted from 1. Left out, all are meant. */
const period = z.union([z.int().min(1), z.literal("last")]).optional();
const number = z.number().optional();

const oneOf = (...keys: string[]) =>
  [
    (entry: Record<string, unknown>) => keys.filter((key) => entry[key] !== undefined).length === 1,
    `needs exactly one of ${keys.join(", ")}`,
  ] as const;

const ChangeSchema = z
  .strictObject({ input: name, set: number, scale: number, add: number, period })
  .refine(...oneOf("set", "scale", "add"));
export type Change = z.infer<typeof ChangeSchema>;

const ExpectationSchema = z
  .strictObject({
    output: name,
    ratio: number,
    by: number,
    equals: number,
    moves: z.enum(["up", "down", "no"]).optional(),
    period,
  })
  .refine(...oneOf("ratio", "by", "equals", "moves"));
export type Expectation = z.infer<typeof ExpectationSchema>;

/** A scenario as it is written, whether or not it could fail. */
export const WrittenScenarioSchema = z.strictObject({
  name: z.string().trim().min(1).max(200),
  change: z.array(ChangeSchema).max(12),
  expect: z.array(ExpectationSchema).min(1).max(12),
  /** The user's own words, or a contract's ask, for each thing that it shows to hold in full. */
  proves: phrases.optional(),
});
/** Starts from the workbook as it was saved. */
export type Scenario = z.infer<typeof WrittenScenarioSchema>;

export const ScenarioSchema = WrittenScenarioSchema.superRefine((scenario, context) => {
  const reason = whyIdle(scenario);
  if (reason) context.addIssue({ code: "custom", message: `could not fail: ${reason}` });
});

export function expectsNoChange({ moves, ratio, by }: Expectation): boolean {
  return moves === "no" || ratio === 1 || by === 0;
}

/** Why a workbook that calculates nothing would pass it, if so. */
export function whyIdle({ change, expect }: Scenario): string | undefined {
  const inputs = new Set(change.map(({ input }) => input.toLowerCase()));
  if (change.every(({ scale, add }) => scale === 1 || add === 0)) return "it changes no input";
  const results = expect.filter(({ output }) => !inputs.has(output.toLowerCase()));
  if (results.length === 0) return "it looks only at the inputs that it changes";
  return results.every(expectsNoChange) ? "it expects no result to change" : undefined;
}
