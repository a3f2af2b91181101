import { measureLength } from "../../core/length.ts";
import { withoutAddresses } from "./subject.ts";

/** A sentence or a few short lines: enough to tell a language by, and seldom in two. */
export type Sample = { text: string; words: number };

const FEWEST_WORDS = 6;
const MOST_SAMPLES = 1000;
/** In Chinese and Japanese, so that both halves of a bilingual text weigh about the same. */
const CHARACTERS_A_WORD = 1.7;
/** The detector reads only the first 350 bytes of a sample. */
const PIECE = /[^.!?。！？\n]{1,300}/gu;
const QUOTATION =
  /"[^"\n]{1,400}"|„[^„“”\n]{1,400}[“”]|“[^“”\n]{1,400}”|«[^«»\n]{1,400}»|»[^«»\n]{1,400}«|「[^「」\n]{1,400}」/g;
/** "[3] …", or "Smith, J. …" with a year. */
const REFERENCE =
  /^\[\d+\] |^\p{Lu}[\p{L}'’ -]{1,40}, \p{Lu}(?:\.|\p{L}{1,20}[.,:]| ?\p{L}{1,20} \().{0,300}\b(?:19|20)\d\d\b/u;

/** Without quotations and references, which keep their own language. */
export function ownWordsOf(passages: string[]): string[] {
  return passages.filter((text) => !REFERENCE.test(text)).map((text) => text.replace(QUOTATION, " "));
}

/** A long text is sampled evenly from start to end. */
export function samplesOf(passages: string[]): Sample[] {
  const samples: Sample[] = [];
  for (const piece of passages.flatMap((text) => withoutAddresses(text).match(PIECE) ?? [])) {
    const sample = sampleOf(piece);
    const last = samples.at(-1);
    if (sample.words === 0) continue;
    if (!last || last.words >= FEWEST_WORDS) samples.push(sample);
    else samples[samples.length - 1] = { text: `${last.text} ${sample.text}`, words: last.words + sample.words };
  }
  const step = Math.ceil(samples.length / MOST_SAMPLES);
  return samples.filter((_, index) => index % step === 0);
}

export const wordsIn = (samples: Sample[]) => samples.reduce((sum, { words }) => sum + words, 0);

function sampleOf(piece: string): Sample {
  const text = piece.replace(/\p{N}+/gu, " ");
  const { count, unit } = measureLength(text);
  if (unit === "words") return { text, words: count };
  // A few English terms have more letters than the Chinese sentence around them.
  return { text: text.replace(/\p{sc=Latin}+/gu, " "), words: count / CHARACTERS_A_WORD };
}
