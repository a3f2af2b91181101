/** A list that is never empty. */
export type Run<Item> = [Item, ...Item[]];

/** Cuts a list wherever an item does not go on from those before it. */
export function runsOf<Item>(
  items: Iterable<Item>,
  goesOn: (item: Item, last: Item, run: Run<Item>) => boolean,
): Run<Item>[] {
  const runs: Run<Item>[] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run && goesOn(item, lastOf(run), run)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}

export function lastOf<Item>(run: Run<Item>): Item {
  return run[run.length - 1] as Item;
}

/** Each item but the first, after the one before it. */
export function pairsOf<Item>(items: readonly Item[]): [Item, Item][] {
  return items.slice(1).map((item, index) => [items[index] as Item, item]);
}

export function groupsOf<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) addTo(groups, keyOf(item), item);
  return groups;
}

export function addTo<Key, Item>(groups: Map<Key, Item[]>, key: Key, item: Item): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}

/** The upper one of two in the middle, and 0 of nothing. */
export function median(values: readonly number[]): number {
  return Float64Array.from(values).sort()[values.length >> 1] ?? 0;
}

export function shareOf<Item>(items: readonly Item[], counts: (item: Item, index: number) => unknown): number {
  return items.length === 0 ? 0 : items.filter(counts).length / items.length;
}

export function least<Item>(items: Iterable<Item>, measure: (item: Item) => number): Item | undefined {
  let [best, lowest]: [Item | undefined, number] = [undefined, Infinity];
  for (const item of items) {
    const value = measure(item);
    if (value < lowest) [best, lowest] = [item, value];
  }
  return best;
}
