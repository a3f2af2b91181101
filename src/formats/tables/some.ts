import { formatNumber, listOf } from "../../core/words.ts";

const MOST_NAMED = 10;

/** A list of which only the start is kept: "4, 9 and 1,200 more". */
export class Some<Item = string> {
  readonly first: Item[] = [];
  count = 0;

  add(item: Item): void {
    if (this.count++ < MOST_NAMED) this.first.push(item);
  }
}

export function someOf({ first, count }: Pick<Some, "first" | "count">): string {
  const rest = count - MOST_NAMED;
  return listOf(rest > 0 ? [...first.slice(0, MOST_NAMED), `${formatNumber(rest)} more`] : first);
}
