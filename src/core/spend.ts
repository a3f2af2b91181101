import { z } from "zod";

export const SpendSchema = z.object({
  /** US dollars, or null where the endpoint gives no price. */
  cost: z.number().nullable(),
  tokens: z.object({ input: z.number(), output: z.number(), total: z.number() }),
});
export type Spend = z.infer<typeof SpendSchema>;

export const LimitsSchema = z.object({
  /** For a revision, over all its runs. */
  usd: z.number().positive(),
  /** Holds in place of `usd` for calls whose price is unknown. */
  tokens: z.int().positive(),
  stepsPerTask: z.int().positive(),
  minutesPerTask: z.number().positive(),
});
export type Limits = z.infer<typeof LimitsSchema>;

export const DEFAULT_LIMITS: Limits = { usd: 5, tokens: 3_000_000, stepsPerTask: 60, minutesPerTask: 45 };
