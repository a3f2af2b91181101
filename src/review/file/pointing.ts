import { z } from "zod";
import { problemOf } from "../../core/errors.ts";
import { truncate } from "../../core/words.ts";
import { isCell } from "../../evidence/citations/claim.ts";
import type { Placed } from "../../evidence/file-figures/place.ts";
import type { Models } from "../../model/models.ts";
import type { SourceText } from "../../sources/source-text.ts";
import { roomIn, TIER } from "../batches.ts";
import { plain } from "../passages.ts";
import { type Line, linesFor, linesWithHandles, wholeWithHandles } from "./passages.ts";
import { POINTING_SYSTEM } from "./prompts.ts";

const FIGURES_A_CALL = 30;

const PointerSchema = z.object({
  figure: z.int(),
  place: z.string().nullish(),
  formula: z.string().nullish(),
  from: z.array(z.string()).nullish(),
  reason: z.string().nullish(),
});
export type Pointer = z.infer<typeof PointerSchema>;

/** Asks a model where each figure comes from. Nothing here is believed yet. `failure` says why it stopped early. */
export async function askForPointers(
  figures: Placed[],
  texts: SourceText[],
  { models, signal }: { models: Models; signal: AbortSignal },
): Promise<{ pointers: Map<Placed, Pointer>; failure?: string }> {
  const pointers = new Map<Placed, Pointer>();
  try {
    const room = roomIn(await models.window(TIER), POINTING_SYSTEM);
    const questionOf = questionsAbout(texts, room);
    for (let rest = figures; rest.length > 0; ) {
      let batch = rest.slice(0, FIGURES_A_CALL);
      while (batch.length > 1 && Buffer.byteLength(questionOf(batch)) > room) batch = batch.slice(0, batch.length / 2);
      const answer = await models.structured({
        tier: TIER,
        name: "places",
        system: POINTING_SYSTEM,
        prompt: questionOf(batch),
        schema: z.object({ figures: z.array(PointerSchema) }),
      });
      for (const pointer of answer.figures) {
        const figure = batch[pointer.figure - 1];
        if (figure) pointers.set(figure, pointer);
      }
      rest = rest.slice(batch.length);
    }
    return { pointers };
  } catch (error) {
    signal.throwIfAborted();
    const { problem, fix } = problemOf(error);
    return { pointers, failure: `${problem} ${fix}` };
  }
}

/** The shortest sources are shown whole, in up to two thirds of the room. */
function questionsAbout(texts: SourceText[], room: number): (batch: Placed[]) => string {
  const [whole, long]: [string[], SourceText[]] = [[], []];
  let left = (room * 2) / 3;
  for (const text of texts.toSorted((one, other) => one.source.characters - other.source.characters)) {
    const shown = text.source.characters < left ? wholeWithHandles(text) : "";
    if (shown && Buffer.byteLength(shown) <= left) {
      left -= Buffer.byteLength(shown);
      whole.push(shown);
    } else long.push(text);
  }
  const known = new Map<Placed, Line[]>();
  const linesOf = (placed: Placed) => {
    const lines = known.get(placed) ?? linesFor(placed, long).filter(({ text }) => long.includes(text));
    known.set(placed, lines);
    return lines;
  };
  return (batch) => [...whole, ...linesWithHandles(batch.flatMap(linesOf)), ...batch.map(figureInWords)].join("\n\n");
}

function figureInWords({ claim, figure }: Placed, index: number): string {
  const marked = `${claim.text.slice(0, figure.end).slice(-600)}◀${truncate(claim.text.slice(figure.end), 600)}`;
  const lines = [
    `Figure ${index + 1}: ${figure.text}`,
    `In (at ◀): ${marked}`,
    claim.context && `${isCell(claim) ? "Row and column" : "Sentence before"}: ${truncate(claim.context, 400)}`,
    claim.caption && `Caption: ${truncate(claim.caption, 200)}`,
    claim.heading && `Heading: ${truncate(claim.heading, 200)}`,
  ];
  return lines.flatMap((line) => (line ? plain(line) : [])).join("\n");
}
