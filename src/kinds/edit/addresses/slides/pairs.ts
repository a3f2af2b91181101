import { diffArrays } from "diff";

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
  const same: Pairs = [];
  let next = 0;
  for (const { added, removed, count } of diffArrays(
    old.map(({ line }) => line),
    lines,
  )) {
    if (removed) next += count;
    else for (let step = 0; step < count; step++) same.push(added ? undefined : next++);
  }
  const paragraphs: { text: string; was: number | undefined }[] = [];
  for (const [at, pair] of withRenamed(same, old.length).entries()) {
    const was = pair === undefined ? undefined : old[pair]?.index;
    const begun = was === undefined ? -1 : paragraphs.findIndex((paragraph) => paragraph.was === was);
    const earlier = begun < 0 ? [] : paragraphs.splice(begun).map((paragraph) => paragraph.text);
    paragraphs.push({ text: [...earlier, lines[at]].join("\n"), was });
  }
  return paragraphs;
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
