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
