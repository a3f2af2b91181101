import { z } from "zod";
import { isPlainLabel, yearsIn } from "../../formats/labels.ts";
import { ASSUMPTIONS, TITLE } from "./prompts.ts";

const MAX_ASSUMPTIONS = 20;

/** Readers see these words beside the result, where a figure would pass for a computed one. */
const words = z
  .string()
  .trim()
  .max(100)
  .refine(
    (text) => isPlainLabel(text, { columns: new Set(), years: yearsIn([text]) }),
    "must be in words: years and quarters are fine, other numbers are not",
  );

/** What a query and an analysis take besides their code. */
export const aboutResult = {
  title: words.optional().describe(TITLE),
  assumptions: z
    .record(z.string(), z.number())
    .superRefine((assumptions, { addIssue }) => {
      const names = Object.keys(assumptions);
      if (names.length > MAX_ASSUMPTIONS) addIssue(`must be at most ${MAX_ASSUMPTIONS}`);
      for (const name of names.filter((name) => !/\p{L}/u.test(name) || !words.safeParse(name).success))
        addIssue(`must be named in a few words, without figures, which "${name.slice(0, 100)}" is not`);
    })
    .optional()
    .describe(ASSUMPTIONS),
};
