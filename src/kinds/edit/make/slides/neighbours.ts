import { refusal } from "../refusal.ts";
import { type Deck, type Entry, entryAt, living, livingUnder, shapersOf } from "./deck.ts";

export type Side = "before" | "after";

/** What an insertion is placed by. */
export function anchorOf(deck: Deck, { after, before }: Partial<Record<Side, string>>, sort: Entry["sort"]) {
  const address = after ?? before;
  if (address === undefined || (after && before)) {
    throw refusal(`A new ${sort} needs one place.`, 'Give either "after" or "before".');
  }
  const anchor = entryAt(deck, address);
  if (anchor.sort !== sort || !anchor.parent) {
    const example = livingUnder(anchor).findLast((entry) => entry.sort === sort)?.address;
    throw refusal(
      `${anchor.address} is no ${sort}.`,
      `Give the address of a ${sort}${example ? `, such as ${example}` : ""}.`,
    );
  }
  const side: Side = after === undefined ? "before" : "after";
  return { anchor, side, holder: anchor.parent };
}

/** Refuses to remove the last of its sort. Gives the changes that made those which are left, if none of them is original. */
export function keeperOf(entry: Entry, fix: string): string[] {
  const others = living(entry.parent?.members ?? [], entry.sort).filter((peer) => peer !== entry);
  if (others.length === 0)
    throw refusal(`${entry.address} is the only ${entry.sort} of ${entry.parent?.address}.`, fix);
  return others.some(({ madeBy }) => madeBy.length === 0) ? [] : shapersOf(others.slice(0, 1));
}
