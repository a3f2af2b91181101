import { CELL, counterparts, differences, folded, MARK, type Passage, tokensOf, wordsOf } from "./passage.ts";
import { type Block, FIELD, wordingOf } from "./source-blocks.ts";

/** Between more unexplained blocks than this, nothing is beyond doubt. */
const MOST_CANDIDATES = 400;
const NOTES_LABEL = /^((speaker )?notes|(演讲)?备注|(発表者)?ノート)\s*[:：]/i;

/** The block that each passage of a built file was made from, where there is no doubt. */
export function originsOf(passages: Passage[], blocks: Block[]): (Block | undefined)[] {
  const describe = (kind: string, text: string) => ({ kind, words: wordsOf(text.replace(NOTES_LABEL, "")) });
  const shown = passages.map(({ role, text }) =>
    describe(/generated|contents|footnote|row/.exec(role)?.[0] ?? "", text),
  );
  const written = blocks.map((block) => {
    const text = wordingOf(block.pieces);
    const kind = /footnote|Row/.exec(block.path)?.[0].toLowerCase() ?? "";
    return describe(text.replaceAll(CELL, "") && !repeatsHeading(block, blocks) ? kind : "unseen", text);
  });
  // Words that stand equally often on both sides are paired in order.
  const [left, right] = [grouped(shown), grouped(written)];
  const found: (number | undefined)[] = passages.map(() => undefined);
  for (const [key, indexes] of left) {
    const others = right.get(key);
    if (others?.length === indexes.length) for (const [turn, index] of indexes.entries()) found[index] = others[turn];
  }
  // The rest had words added, such as an address, or are part of a block, such as a slide's big figure.
  const taken = new Set(found);
  const free = written.flatMap((block, index) =>
    taken.has(index) || block.kind === "unseen" ? [] : { ...block, index },
  );
  const anchors = found.map((origin, index) =>
    /footnote|notes/.test(passages[index]?.role ?? "") ? undefined : origin,
  );
  const fitted = shown.map(({ kind, words }, index) => {
    if (found[index] !== undefined || words.length === 0) return undefined;
    const after = anchors.findLast((anchor, at) => at < index && anchor !== undefined) ?? -1;
    // On a slide that is continued, the notes come before the rest of its body.
    const bounds = (at: number) => passages[index]?.role !== "notes" || passages[at]?.role === "title";
    const before = anchors.find((anchor, at) => at > index && anchor !== undefined && bounds(at)) ?? Infinity;
    const near = free.filter(
      (one) => one.kind === kind && (kind === "footnote" || (one.index > after && one.index < before)),
    );
    if (near.length > MOST_CANDIDATES) return undefined;
    const fits = near.filter((one) => holds(one.words, words) || holds(words, one.words));
    return fits.length === 1 ? fits[0] : undefined;
  });
  // A block that is shown twice, as a footnote may be, cannot follow a change to only one showing.
  const claimed = new Map<number | undefined, number>();
  for (const [index, fit] of fitted.entries()) {
    const count = Math.min(fit?.words.length ?? 0, shown[index]?.words.length ?? 0);
    claimed.set(fit?.index, (claimed.get(fit?.index) ?? 0) + count);
  }
  return fitted.map((fit, index) => {
    const isShownOnce = fit && (claimed.get(fit.index) ?? 0) <= fit.words.length;
    return blocks[found[index] ?? (isShownOnce ? fit.index : -1)];
  });
}

/** A title given both in the front matter and as the opening heading is shown once. */
export function repeatsHeading({ path, pieces }: Block, blocks: Block[]): boolean {
  if (path !== `${FIELD} title`) return false;
  return wordingOf(blocks.find((block) => block.path === "heading")?.pieces ?? []) === wordingOf(pieces);
}

function grouped(all: { kind: string; words: string[] }[]): Map<string, number[]> {
  const groups = new Map<string, number[]>();
  for (const [index, { kind, words }] of all.entries()) {
    const key = `${kind}:${words.join(" ")}`;
    if (!groups.get(key)?.push(index)) groups.set(key, [index]);
  }
  return groups;
}

function holds(whole: string[], part: string[]): boolean {
  return part.length > 0 && whole.reduce((count, word) => count + (word === part[count] ? 1 : 0), 0) === part.length;
}

/** The pieces from `first` to `last` spell a token. */
export type Span = { first: number; last: number };

/** Where each token of a passage is spelt in its block. Read from either end, it must come out at the same place. */
export function spansOf(text: string, { pieces }: Block): (Span | undefined)[] {
  const owners = pieces.flatMap((piece, index) => Array<number>(piece.text.length).fill(index));
  const written = tokensOf(wordingOf(pieces));
  let offset = 0;
  const spans = written.map(({ length }) => {
    offset += length;
    return { first: owners[offset - length] ?? 0, last: owners[offset - 1] ?? 0 };
  });
  const tokens = tokensOf(text).map(folded);
  const [a, b] = [tokens.filter((token) => token !== MARK), written.map(folded)];
  const align = (x: string[], y: string[]) => counterparts(x.length, differences(x, y, { maxEditLength: 1000 }));
  const [forwards, backwards] = [align(a, b), align(a.toReversed(), b.toReversed()).reverse()];
  let next = 0;
  return tokens.map((token) => {
    if (token === MARK) return undefined;
    const [one = -1, other = -1] = [forwards[next], backwards[next++]];
    return one + other === b.length - 1 ? spans[one] : undefined;
  });
}
