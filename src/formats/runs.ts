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
