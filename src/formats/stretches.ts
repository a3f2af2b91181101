export type Stretch = { start: number; end: number };

export const overlapOf = (one: Stretch, other: Stretch): number =>
  Math.min(one.end, other.end) - Math.max(one.start, other.start);

/** A row or a column: what empty space parts from all the rest. Its items keep their order. */
export type Lane<Item> = Stretch & { items: Item[] };

export function lanesOf<Item>(items: Item[], stretchOf: (item: Item) => Stretch): Lane<Item>[] {
  const placed = items.map((item, place) => ({ ...stretchOf(item), item, place }));
  const lanes: Lane<(typeof placed)[number]>[] = [];
  for (const next of placed.sort((one, other) => one.start - other.start)) {
    const last = lanes.at(-1);
    if (last && next.start < last.end) {
      last.end = Math.max(last.end, next.end);
      last.items.push(next);
    } else lanes.push({ start: next.start, end: next.end, items: [next] });
  }
  return lanes.map((lane) => ({
    ...lane,
    items: lane.items.sort((one, other) => one.place - other.place).map(({ item }) => item),
  }));
}
