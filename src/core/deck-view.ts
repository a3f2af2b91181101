import { z } from "zod";

/** A deck as it was rendered. `pdf` and each `picture` are names of records. */
export const DeckViewSchema = z.object({
  sha256: z.string(),
  pdf: z.string(),
  slides: z.array(z.object({ number: z.number(), title: z.string(), notes: z.string(), picture: z.string() })),
});
export type DeckView = z.infer<typeof DeckViewSchema>;

export function deckViewRecord(sha256: string): string {
  return `decks/${sha256}/slides.json`;
}
