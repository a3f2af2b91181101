import { diffArrays } from "diff";
import { tokensOf } from "./matches.ts";

/** For each entry of a new list, the index of the old entry that it stands for. */
export type Pairs = (number | undefined)[];

/** A name that stays is the same entry, wherever it went. A new name in the place of one that went is that one, renamed. */
export function pairsByName(before: string[], after: string[]): Pairs {
  const free: (string | undefined)[] = [...before];
  const same = after.map((name) => {
    const index = free.indexOf(name);
    if (index < 0) return undefined;
    free[index] = undefined;
    return index;
  });
  return withRenamed(same, before.length);
}

/** A new series also takes over the look of one that went from another place, as when years roll on. */
export function pairsOfSeries(before: string[], after: string[]): Pairs {
  const pairs = pairsByName(before, after);
  const free = [...before.keys()].filter((index) => !pairs.includes(index));
  return pairs.map((index) => index ?? free.shift());
}

/** The paragraphs that a new text gives a shape. Lines that a line break parted stay in one paragraph. */
export function paragraphsFor(before: string[], text: string): { text: string; was: number | undefined }[] {
  const old = before.flatMap((paragraph, index) => paragraph.split("\n").map((line) => ({ line, index })));
  const lines = text.split("\n");
  const same = pairsInOrder(
    old.map(({ line }) => line),
    lines,
    [(one, other) => one === other, areAlike],
  );
  const paragraphs: { text: string; was: number | undefined }[] = [];
  for (const [at, pair] of withRenamed(same, old.length).entries()) {
    const was = pair === undefined ? undefined : old[pair]?.index;
    const begun = was === undefined ? -1 : paragraphs.findIndex((paragraph) => paragraph.was === was);
    const earlier = begun < 0 ? [] : paragraphs.splice(begun).map((paragraph) => paragraph.text);
    paragraphs.push({ text: [...earlier, lines[at]].join("\n"), was });
  }
  return paragraphs;
}

/** Pairs lines by the first test, and those that are left between two pairs by the next. */
function pairsInOrder(
  before: string[],
  after: string[],
  [test, ...others]: ((one: string, other: string) => boolean)[],
): Pairs {
  if (!test) return after.map(() => undefined);
  const pairs: Pairs = [];
  let [start, gone, come] = [0, 0, 0];
  const pairGap = () => {
    const gap = pairsInOrder(before.slice(start, start + gone), after.slice(pairs.length, pairs.length + come), others);
    pairs.push(...gap.map((pair) => (pair === undefined ? pair : start + pair)));
    [start, gone, come] = [start + gone, 0, 0];
  };
  for (const { added, removed, count } of diffArrays(before, after, { comparator: test })) {
    if (removed) gone += count;
    else if (added) come += count;
    else {
      pairGap();
      for (let step = 0; step < count; step++) pairs.push(start++);
    }
  }
  pairGap();
  return pairs;
}

/** They share half of their words and marks. */
function areAlike(one: string, other: string): boolean {
  const [first = [], second = []] = [one, other].map((line) => tokensOf(line).filter((token) => token.trim()));
  const shared = first.filter((token) => second.includes(token)).length;
  return shared > 0 && shared * 4 >= first.length + second.length;
}

function withRenamed(same: Pairs, count: number): Pairs {
  const taken = new Set(same);
  let last = -1;
  return same.map((pair) => {
    const index = pair ?? (last + 1 < count && !taken.has(last + 1) ? last + 1 : undefined);
    taken.add(index);
    last = index ?? last;
    return index;
  });
}
