import { readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { sha256 } from "../../src/store/hash.ts";

const LineSchema = z.object({
  id: z.string(),
  format: z.enum(["md", "csv"]),
  source: z.string(),
  true: z.string(),
  altered: z.string().optional(),
  misplaced: z.string().optional(),
});
export type Line = z.infer<typeof LineSchema>;

export const LABELS = ["true", "altered", "misplaced"] as const;
export type Case = { line: Line; label: (typeof LABELS)[number]; sentence: string };

export function casesIn(folder: string): Case[] {
  const lines = readFileSync(join(folder, "claims.jsonl"), "utf8").trim().split("\n");
  return lines
    .map((line) => LineSchema.parse(JSON.parse(line)))
    .flatMap((line) => LABELS.flatMap((label) => (line[label] ? { line, label, sentence: line[label] } : [])));
}

/**
 * A sample of up to `size` true sentences and as many misplaced ones, in two halves that are mixed alike and shuffled.
 * No half has a source twice, so whoever judges one never sees a sentence's twin.
 */
export function halvesOf(cases: Case[], size: number, seed: string): Case[][] {
  const keyOf = (stage: string, { line, label }: Case) => sha256(`${seed} ${stage} ${line.id} ${label} ${line.true}`);
  const shuffled = (stage: string, some: Case[]) =>
    some.toSorted((one, other) => keyOf(stage, one).localeCompare(keyOf(stage, other)));
  const halves: Case[][] = [[], []];
  for (const label of ["misplaced", "true"]) {
    const candidates = shuffled(
      "draw",
      cases.filter((each) => each.label === label),
    );
    for (const each of candidates.slice(0, size)) {
      const count = (half: Case[]) => half.filter((other) => other.label === label).length;
      const free = halves.filter((half) => !half.some(({ line }) => line.source === each.line.source));
      free.sort((one, other) => count(one) - count(other))[0]?.push(each);
    }
  }
  return halves.map((half) => shuffled("order", half));
}
