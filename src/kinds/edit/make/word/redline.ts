import { differences, isWord, type Stretch, tokensOf } from "../../../../formats/carry/passage.ts";
import { folded } from "../../addresses/quotations.ts";

/** A longer comparison is of two different texts, and is marked as one replacement. */
const LIMIT = { maxEditLength: 1000 };
const FEW_LETTERS = 4;
const WHOLE = /(\(\w{1,5}\)|\p{Sc}\d+(?:[.,]\d+)*\w*|(?<![\w.,])\d+(?:[.,]\d+)*%)/u;

/** `mustChange` says whether the same words still differ, as when they become bold. `isFixed` ones are never retyped. */
export type Judge = { mustChange(kept: Stretch): boolean; isFixed(from: number, to: number): boolean };

/** The stretches of whole words in which two texts differ, as a lawyer would mark them. */
export function redline(before: string, after: string, { mustChange, isFixed }: Judge): Stretch[] {
  const [old, next] = [wordsAndSignsOf(before), wordsAndSignsOf(after)];
  const inLetters = ({ from, to, newFrom, newTo }: Stretch): Stretch => ({
    from: old.starts[from] as number,
    to: old.starts[to] as number,
    newFrom: next.starts[newFrom] as number,
    newTo: next.starts[newTo] as number,
  });
  const end = { from: old.keys.length, to: old.keys.length, newFrom: next.keys.length, newTo: next.keys.length };
  const stretches: Stretch[] = [];
  let [at, newAt] = [0, 0];
  for (const differing of [...differences(old.keys, next.keys, LIMIT), end]) {
    for (; at < differing.from; at++, newAt++) {
      const kept = inLetters({ from: at, to: at + 1, newFrom: newAt, newTo: newAt + 1 });
      if (mustChange(kept)) stretches.push(kept);
    }
    if (differing !== end) stretches.push(inLetters(differing));
    [at, newAt] = [differing.to, differing.newTo];
  }
  return joined(stretches, before, isFixed);
}

/** "4%", "£20" and "(b)" are each marked whole. "Supplier" is a word of "Supplier's". */
function wordsAndSignsOf(text: string) {
  const wordsOf = (piece: string) => tokensOf(piece).flatMap((token) => token.split(/(?=['’]s$)/));
  const tokens = text.split(WHOLE).flatMap((piece, at) => (at % 2 === 1 ? piece : wordsOf(piece)));
  const starts = [0];
  for (const token of tokens) starts.push((starts.at(-1) as number) + token.length);
  // Spacing and quotes that a model types its own way are left as they are. A tab or a new line is meant.
  return { starts, keys: tokens.map((token) => (/[\t\n]/.test(token) ? token.replaceAll(" ", "") : folded(token))) };
}

/** A space or a small word that two rewritten phrases share by chance would only chop them up. */
function joined(stretches: Stretch[], before: string, isFixed: Judge["isFixed"]): Stretch[] {
  const result: Stretch[] = [];
  for (const stretch of stretches) {
    const last = result.at(-1);
    const between = before.slice(last?.to, stretch.from);
    const isChance = isWord(between)
      ? between.trim().length < FEW_LETTERS && [last, stretch].every((one) => one && isRewrite(one, between))
      : between.length < FEW_LETTERS &&
        (between.trim() === "" || [last, stretch].every((one) => one && isRewrite(one, "")));
    if (last && isChance && (between === "" || !isFixed(last.to, stretch.from)))
      Object.assign(last, { to: stretch.to, newTo: stretch.newTo });
    else result.push({ ...stretch });
  }
  return result;
}

function isRewrite({ from, to, newFrom, newTo }: Stretch, between: string): boolean {
  return Math.min(to - from, newTo - newFrom) > 2 * between.length;
}
