import { z } from "zod";
import { AskTextSchema, MAX_ASKS } from "./ask.ts";
import { CHART_TYPES } from "./chart.ts";

export const count = z.int().nonnegative();
export const phrases = z.array(z.string().trim().min(1));
export const bounds = { min: count.optional(), max: count.optional() };
export const inOrder = ({ min = 0, max = Infinity }: { min?: number; max?: number }) => min <= max;
export const common = {
  version: z.literal(1).optional(),
  maxRepairs: count.max(10).optional(),
  /** What no clause can prove, for a model to judge. */
  asks: z.array(AskTextSchema).max(MAX_ASKS).optional(),
};

export const atLeast = z.strictObject({ min: count });

function isLanguageTag(tag: string): boolean {
  try {
    return /^[a-z]{2,3}$/.test(new Intl.Locale(tag).language);
  } catch {
    return false;
  }
}

/** What any work that is read may be held to. */
export const content = {
  terms: phrases.optional(),
  /** Words or signs that must not appear. */
  avoid: phrases.optional(),
  language: z.string().refine(isLanguageTag, "must be a BCP 47 tag, such as en, de or zh-Hans").optional(),
  tables: atLeast.optional(),
  /** "bar" is met by columns too. */
  charts: atLeast.extend({ type: z.enum(CHART_TYPES).optional() }).optional(),
  pictures: atLeast.optional(),
  /** "traced": every figure needs an origin. "cited": only those that cite or calculate are checked. */
  figures: z.enum(["traced", "cited"]).optional(),
};
export type ContentClauses = z.infer<z.ZodObject<typeof content>>;

export const LengthSchema = z
  .strictObject({ ...bounds, unit: z.enum(["words", "characters"]).optional() })
  .refine(inOrder, "has a minimum above its maximum");
export type Length = z.infer<typeof LengthSchema>;
