import { z } from "zod";
import type { Finding } from "../core/check.ts";
import type { PromptPart } from "../model/models.ts";
import type { Records } from "../store/records.ts";

/** What a model that looked at slides found. `slide` is null for the deck as a whole. */
export const SlideFindingsSchema = z.array(
  z.object({ slide: z.int().nullable(), problem: z.string().min(1), fix: z.string() }),
);
export type SlideFinding = z.infer<typeof SlideFindingsSchema>[number];

/** Each picture under its caption. */
export async function picturesForModel(
  pictures: { caption: string; record: string }[],
  records: Records,
): Promise<PromptPart[]> {
  const parts: PromptPart[] = [];
  for (const { caption, record } of pictures)
    parts.push(
      { type: "text", text: caption },
      { type: "image", data: await records.read(record), mediaType: "image/png" },
    );
  return parts;
}

export function findingOnSlide({ slide, problem, fix }: SlideFinding, path: string): Finding {
  return slide ? { at: { path, slide }, problem: `Slide ${slide}: ${problem}`, fix } : { at: { path }, problem, fix };
}
