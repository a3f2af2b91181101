import { diff3Merge } from "node-diff3";

/** The comparison takes quadratic time where pieces repeat. A longer text is left to the user to merge. */
const MAX_PIECES = 8000;

/** Two texts that both hold every change that could be merged, and so differ only where the changes overlap. */
export type Sides = { mine: string; theirs: string };

const linesOf = (text: string) => text.split(/(?<=\n)/);
/** Where a script has no spaces, its clauses take the place of words. */
const wordsOf = (text: string) => text.split(/(?<=[\s。、，！？])(?=\S)/);

function merge(split: typeof linesOf, base: string, sides: Sides, overlap: (base: string, sides: Sides) => Sides) {
  const [a, o, b] = [split(sides.mine), split(base), split(sides.theirs)];
  if (Math.max(a.length, o.length, b.length) > MAX_PIECES) return sides;
  const parts = diff3Merge(a, o, b).map(({ ok, conflict }) =>
    ok
      ? { mine: ok.join(""), theirs: ok.join("") }
      : overlap(conflict.o.join(""), { mine: conflict.a.join(""), theirs: conflict.b.join("") }),
  );
  return { mine: parts.map(({ mine }) => mine).join(""), theirs: parts.map(({ theirs }) => theirs).join("") };
}

/** A paragraph of Markdown is one line. It is merged whole or not at all: half of a rewritten sentence is no one's. */
function mergeByWords(base: string, sides: Sides): Sides {
  const merged = merge(wordsOf, base, sides, (_, overlapping) => overlapping);
  return merged.mine === merged.theirs ? merged : sides;
}

/** How often a text has each run of three words. A shorter line is one run. */
function passagesIn(text: string): Map<string, number> {
  const counts = new Map<string, number>();
  for (const line of text.split("\n").filter((each) => each.trim())) {
    const words = wordsOf(line.trim());
    for (let at = 0; at <= Math.max(0, words.length - 3); at++) {
      const passage = words
        .slice(at, at + 3)
        .join("")
        .trim();
      counts.set(passage, (counts.get(passage) ?? 0) + 1);
    }
  }
  return counts;
}

/** A move is a removal and an insertion. Merging only one of them drops or doubles words that both sides kept. */
function splitsAMove(base: string, sides: Sides, merged: Sides): boolean {
  const before = [sides.mine, sides.theirs].map(passagesIn);
  const after = [merged.mine, merged.theirs].map(passagesIn);
  return [...passagesIn(base)].some(([passage, count]) => {
    const keeps = (passages: Map<string, number>) => passages.get(passage) === count;
    return before.every(keeps) && !after.every(keeps);
  });
}

/** What an editor changes unasked: the byte-order mark, line ends and the last line's end. */
const plain = (text: string) =>
  `${text
    .replace(/^\ufeff/, "")
    .replaceAll("\r\n", "\n")
    .replace(/\n$/, "")}\n`;

/** The result has the line ends of `mine`. A side of an overlap that gained nothing stays exactly as it was. */
export function mergeSides(base: string, mine: string, theirs: string): Sides {
  const sides = { mine: plain(mine), theirs: plain(theirs) };
  const merged = merge(linesOf, plain(base), sides, mergeByWords);
  if (splitsAMove(plain(base), sides, merged)) return { mine, theirs };
  const written = (text: string, before: string) => {
    if (merged.mine !== merged.theirs && text === plain(before)) return before;
    return mine.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text;
  };
  return { mine: written(merged.mine, mine), theirs: written(merged.theirs, theirs) };
}

/** Both sides' changes to `base` in one text. Null where they overlap. */
export function mergeText(base: string, mine: string, theirs: string): string | null {
  const sides = mergeSides(base, mine, theirs);
  return sides.mine === sides.theirs ? sides.mine : null;
}
