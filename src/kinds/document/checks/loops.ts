import { weightOf } from "../../../evidence/flaws/tokens.ts";
import type { Passage } from "./passages.ts";

/** The same words several times on end, with nothing between them. */
export type Loop = { passage: Passage; tokens: string[]; times: number };

/** Each is enough for a loop. A song may close on its chorus three times over, or on a line of "la". */
const LIMITS = {
  prose: [
    { times: 3, words: 60 },
    { times: 10, words: 30 },
  ],
  lines: [{ times: 6, words: 80 }],
};
/** So many words must have stood before for the text to be compared with itself at that distance. */
const SEED_TOKENS = 4;

export function loopsIn(passages: Passage[]): Loop[] {
  // A frame stands as one word of its own, so that like rows of a table are no loop, and break none but their own.
  const words = passages.flatMap((passage) =>
    (passage.form === "frame" ? [`#${passage.text || passage.line}`] : passage.tokens).map((token) => ({
      token,
      passage,
    })),
  );
  const tokens = words.map(({ token }) => token);
  const loops: Loop[] = [];
  const lastSeen = new Map<string, number>();
  let searchedTo = 0;
  for (const [at, { passage }] of words.entries()) {
    const seed = tokens.slice(at, at + SEED_TOKENS).join(" ");
    const start = lastSeen.get(seed);
    lastSeen.set(seed, at);
    if (start === undefined || at < searchedTo) continue;
    let end = at;
    while (end < tokens.length && tokens[end] === tokens[start + end - at]) end++;
    searchedTo = end;
    const times = Math.floor((end - start) / (at - start));
    if (times < 3) continue;
    const weight = weightOf(tokens.slice(start, end));
    const limits = passage.form === "prose" ? LIMITS.prose : LIMITS.lines;
    if (limits.some((limit) => times >= limit.times && weight >= limit.words))
      loops.push({ passage, tokens: tokens.slice(start, at), times });
  }
  return loops;
}
