/** Each item but the first, after the one before it. */
export function pairsOf<Item>(items: readonly Item[]): [Item, Item][] {
  return items.slice(1).map((item, index) => [items[index] as Item, item]);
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
