import { z } from "zod";

export const count = z.int().nonnegative();
export const phrases = z.array(z.string().trim().min(1));
export const bounds = { min: count.optional(), max: count.optional() };
export const inOrder = ({ min = 0, max = Infinity }: { min?: number; max?: number }) => min <= max;
export const common = { version: z.literal(1).optional(), maxRepairs: count.max(10).optional() };

export const LengthSchema = z
  .strictObject({ ...bounds, unit: z.enum(["words", "characters"]).optional() })
  .refine(inOrder, "has a minimum above its maximum");
export type Length = z.infer<typeof LengthSchema>;
