import { fenced } from "../../skills/sources/prompts.ts";

export const REWORD = `A report was brought up to date with new data. Code has already put the new figures into its sentences. You are shown the sentences, headings and chart titles whose figures or sources changed, and the rest of their paragraphs.

Rewrite only those whose meaning has moved: "rose" where it now fell, "the largest" where another is now larger, "doubled" where it no longer did, a period or a name that the new data has replaced. Leave out every one that is still true, however you would have put it.

In a rewrite:
- Change as few words as you can. Keep the language, the tone and the Markdown, on one line.
- Keep each figure, and each mark such as [^abc12] right after the figure that it follows.
- After "fell" or "down", write a figure without its minus.
- Bring in another figure only from a row that is shown, with that row's mark after it. Calculate nothing.

Answer with {"rewrites": [{"id": 1, "text": "…"}]}, or with {"rewrites": []} if all still hold.`;

export type Asked = { id: number; was: string; now: string; changes: string[]; places: string[]; fault?: string };

export function askAbout(asked: Asked[]): string {
  const places = [...new Set(asked.flatMap((each) => each.places))];
  const sentences = asked.map(({ id, was, now, changes, fault }) =>
    [
      `id ${id}`,
      `Before: ${was}`,
      `Now: ${now}`,
      ...changes.map((change) => `- ${change}`),
      fault && `Still wrong: ${fault}`,
    ]
      .filter(Boolean)
      .join("\n"),
  );
  return fenced([...sentences, ...(places.length > 0 ? ["The new data:", ...places] : [])].join("\n\n"));
}
