import type { ListedChange } from "./choice.ts";

type Linked = Pick<ListedChange, "id" | "needs">;

// A change needs only earlier ones, so one pass in the right direction finds every chain.

/** These changes, and all that cannot be made without them. */
export function withDependents(changes: readonly Linked[], ids: Iterable<string>): Set<string> {
  const found = new Set(ids);
  for (const { id, needs } of changes) if (needs.some((needed) => found.has(needed))) found.add(id);
  return found;
}

/** These changes, and all that they cannot be made without. */
function withNeeds(changes: readonly Linked[], ids: Iterable<string>): Set<string> {
  const found = new Set(ids);
  for (const { id, needs } of changes.toReversed()) if (found.has(id)) for (const needed of needs) found.add(needed);
  return found;
}

export function droppedAmong(changes: readonly Pick<ListedChange, "id" | "dropped">[]): Set<string> {
  return new Set(changes.filter(({ dropped }) => dropped).map(({ id }) => id));
}

/** The changes that are left dropped by a choice. Where its two halves pull at one change, that is dropped. */
export function droppedAfter(
  changes: readonly Linked[],
  dropped: Iterable<string>,
  { drop = [], take = [] }: { drop?: string[]; take?: string[] },
): Set<string> {
  const taken = withNeeds(changes, take);
  return withDependents(changes, [...[...dropped].filter((id) => !taken.has(id)), ...drop]);
}
