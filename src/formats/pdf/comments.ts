import type { Comment } from "./annotations.ts";
import { Bands, holdsCentre, overlapAcross } from "./text/geometry.ts";
import { least } from "./text/lists.ts";
import { type Phrase, rowsOf } from "./text/rows.ts";
import type { Word } from "./text/words.ts";

/** A comment follows the last word that it marks, or else the end of the nearest line. Returns those that have none to follow. */
export function attach(comments: Comment[], words: Word[]): Comment[] {
  if (comments.length === 0 || words.length === 0) return comments;
  const bands = new Bands(words);
  const phrases = rowsOf(words).flatMap((row) => row.phrases);
  for (const comment of comments) {
    const marked = bands.touching(comment).filter((word) => holdsCentre(comment, word));
    const distance = (phrase: Phrase) =>
      Math.max(0, -overlapAcross(phrase, comment)) / 20 + Math.abs(phrase.top - comment.top);
    const word = least(marked, ({ right }) => -right) ?? least(phrases, distance)?.words.at(-1);
    if (word) word.comments = [...(word.comments ?? []), comment.comment];
  }
  return [];
}
