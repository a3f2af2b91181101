import { diff3Merge } from "node-diff3";

/** The comparison takes quadratic time where pieces repeat. A longer text is left to the user to merge. */
const MAX_PIECES = 8000;

const linesOf = (text: string) => text.split(/(?<=\n)/);
/** Where a script has no spaces, its clauses take the place of words. */
const wordsOf = (text: string) => text.split(/(?<=[\s。、，！？])(?=\S)/);

/** A paragraph of Markdown is one line, so lines that both sides changed are merged again, by their words. */
function merge(base: string, mine: string, theirs: string, splitters = [linesOf, wordsOf]): string | null {
  const [split, ...finer] = splitters;
  if (!split) return null;
  const [a, o, b] = [split(mine), split(base), split(theirs)];
  if (Math.max(a.length, o.length, b.length) > MAX_PIECES) return null;
  const parts = diff3Merge(a, o, b).map(({ ok, conflict }) =>
    ok ? ok.join("") : merge(conflict.o.join(""), conflict.a.join(""), conflict.b.join(""), finer),
  );
  return parts.includes(null) ? null : parts.join("");
}

/** What an editor changes unasked: the byte-order mark, line ends and the last line's end. */
const plain = (text: string) =>
  `${text
    .replace(/^\ufeff/, "")
    .replaceAll("\r\n", "\n")
    .replace(/\n$/, "")}\n`;

/** Both sides' changes to `base` in one text, with the line ends of `mine`. Null where they overlap. */
export function mergeText(base: string, mine: string, theirs: string): string | null {
  const merged = merge(plain(base), plain(mine), plain(theirs));
  return merged !== null && mine.includes("\r\n") ? merged.replaceAll("\n", "\r\n") : merged;
}
