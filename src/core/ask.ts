import { z } from "zod";
import { PlaceSchema } from "./check.ts";
import { plural } from "./words.ts";

export const MAX_ASKS = 60;
export const MAX_ASK_CHARACTERS = 500;

/** In the order in which they are counted. */
export const ASK_STATES = ["proved", "met", "unmet", "waived", "not-judged", "pending"] as const;
export type AskState = (typeof ASK_STATES)[number];

/** A passage that code has found in the work, or what a check measured. */
export const EvidenceSchema = z.object({ at: PlaceSchema, text: z.string() });
export type Evidence = z.infer<typeof EvidenceSchema>;

/** One thing that the user wanted, and what became of it. */
export const AskSchema = z.object({
  /** Such as `ask.3`. It is also the id of the check that stands for the ask while that is unmet. */
  id: z.string(),
  text: z.string(),
  /** The user's words for it, as code found them. Null for one from a contract, a generator or the plan review. */
  quote: z.string().nullable(),
  state: z.enum(ASK_STATES),
  /** "fact" where code alone decides it. */
  basis: z.enum(["fact", "opinion"]),
  /** The revision that first asked for it. */
  revision: z.number(),
  /** Why it is unmet or was not judged. */
  reason: z.string().optional(),
  /** An agent said that it could not do this. `reason` has its words. */
  cannot: z.literal(true).optional(),
  /** The results among the project's checks that bear on it. */
  checks: z.array(z.object({ id: z.string(), target: z.string() })),
  evidence: z.array(EvidenceSchema),
});
export type Ask = z.infer<typeof AskSchema>;

/** An ask as skills and checks know it. One that a follow-up withdrew is no longer in force. */
export type KnownAsk = Pick<Ask, "id" | "text" | "quote" | "revision"> & { inForce: boolean };

export const AskTextSchema = z.string().trim().min(1).max(MAX_ASK_CHARACTERS);

/** The asks as the user leaves them in the plan review. One without an id is new, and one that is left out is removed. */
export const EditedAsksSchema = z.array(z.object({ id: z.string().optional(), text: AskTextSchema })).max(MAX_ASKS * 2);
export type EditedAsks = z.infer<typeof EditedAsksSchema>;

export const askId = (number: number) => `ask.${number}`;
export const isAskId = (id: string) => /^ask\.\d+$/.test(id);

/** "proved", "not judged" */
export const askStateInWords = (state: AskState) => state.replace("-", " ");

/** "9 asks: 5 proved, 3 met, 1 not judged". Empty when there are none. */
export function asksInWords(asks: Pick<Ask, "state">[]): string {
  if (asks.length === 0) return "";
  const total = plural(asks.length, "ask");
  if (asks.every(({ state }) => state === "pending")) return total;
  const counts = ASK_STATES.flatMap((state) => {
    const count = asks.filter((ask) => ask.state === state).length;
    return count > 0 ? `${count} ${askStateInWords(state)}` : [];
  });
  return `${total}: ${counts.join(", ")}`;
}

/** What an agent could not do, then whatever else is unmet, then the rest in the order in which it was asked. */
export function gapsFirst(asks: Ask[]): Ask[] {
  const rank = ({ state, cannot }: Ask) => (state !== "unmet" ? 2 : cannot ? 0 : 1);
  return asks.toSorted((one, other) => rank(one) - rank(other));
}
