import { z } from "zod";

export const ThemeSchema = z.object({ id: z.string(), name: z.string(), description: z.string() });
export type Theme = z.infer<typeof ThemeSchema>;

export const DEFAULT_THEME = "slate";

/** The built-in designs. Each has a definition and a preview in templates/themes. */
export const THEMES: readonly Theme[] = [
  { id: "slate", name: "Slate", description: "Navy and blue on white, for business reviews and proposals." },
  { id: "paper", name: "Paper", description: "Serif headings on warm paper, for research and teaching." },
  { id: "midnight", name: "Midnight", description: "Bright accents on near-black, for talks and launches." },
];

export function isTheme(name: string): boolean {
  return THEMES.some(({ id }) => id === name);
}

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
