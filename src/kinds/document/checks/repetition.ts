import type { Finding } from "../../../core/check.ts";
import { truncate } from "../../../core/words.ts";
import { defineCheck } from "../../../evidence/check.ts";
import { weightOf } from "../../../evidence/flaws/tokens.ts";
import { type Copy, copiesIn, wordsIn } from "./copies.ts";
import { loopsIn } from "./loops.ts";
import { type Passage, passagesOf } from "./passages.ts";
import type { Subject } from "./subject.ts";

const FIX = "Say it once. If the text must be longer, add substance: an example, a reason, an objection answered.";
const MOST_LOOPS = 5;
/** A paragraph of one sentence this short may be a set form, as "The motion was carried" is in minutes. */
const FORMULA_WORDS = 20;

const isFormula = ({ passage, words }: Copy) => words <= FORMULA_WORDS && words === weightOf(passage.tokens);
const isProse = (copy: Copy) => copy.passage.form === "prose";
const isThirdOrLater = ({ time }: Copy) => time >= 3;
const isProseOverAgain = (copy: Copy) => isProse(copy) && isThirdOrLater(copy) && !isFormula(copy);

/** Each is padding: the copies that count, and how many words and how much of the text they must fill. */
const PADDING: { counts: (copy: Copy) => boolean; words: number; share: number }[] = [
  { counts: isProseOverAgain, words: 40, share: 0.3 },
  { counts: isProseOverAgain, words: 150, share: 0.15 },
  // Saying a thing twice is common, in a summary or a second variant. Saying everything twice is not.
  { counts: (copy) => isProse(copy) && copy.isExact, words: 100, share: 0.45 },
  // A chorus may fill half of a song.
  { counts: isThirdOrLater, words: 60, share: 0.6 },
];

export const repetition = defineCheck<Subject>({
  id: "document.repetition",
  claim: "It is not padded with repeated text",
  inspect({ path, tree }) {
    const passages = passagesOf(tree);
    const loops = loopsIn(passages).slice(0, MOST_LOOPS);
    if (loops.length === 0) return paddingIn(path, passages);
    return loops.map(({ passage: { line }, tokens, times }) => ({
      at: { path, line },
      problem: `${path} repeats "${excerptOf(tokens.join(" "))}" ${times} times in a row, at line ${line}.`,
      fix: FIX,
    }));
  },
});

function paddingIn(path: string, passages: Passage[]): Finding[] {
  const total = weightOf(passages.flatMap(({ tokens }) => tokens));
  const copies = copiesIn(passages);
  const padding = PADDING.find(
    ({ counts, words, share }) => wordsIn(copies.filter(counts)) >= Math.max(words, total * share),
  );
  const first = padding && copies.find(padding.counts);
  if (!first) return [];
  const { line } = first.passage;
  const percent = Math.round((100 * wordsIn(copies)) / total);
  const problem = `${percent}% of ${path} repeats what it has said before, such as "${excerptOf(first.text)}" on line ${line}.`;
  return [{ at: { path, line }, problem, fix: FIX }];
}

/** Words are set apart to be compared, also in scripts that write them together. */
function excerptOf(text: string): string {
  return truncate(
    text
      .slice(0, 200)
      .replace(/\s+/g, " ")
      .replace(/(?<=[\u3040-\u9fff]) /g, "")
      .trim(),
    60,
  );
}
