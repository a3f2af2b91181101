import type { ListedChange } from "./choice.ts";
import { truncate } from "./words.ts";

const CONTEXT_CHARACTERS = 44;
const MAX_CHARACTERS = 260;

export type Snippet = { lead: string; before: string; after: string; tail: string };

const wordsOf = (text: string) => text.split(/(?<=\s)(?=\S)|(?<=\S)(?=\s)/);

function sharedLength(one: string[], other: string[]): number {
  const differsAt = one.findIndex((word, index) => word !== other[index]);
  return differsAt < 0 ? one.length : differsAt;
}

/** A change's words, short enough for a list. Whole words that it left at either end count as its surroundings. */
export function snippetOf({
  lead = "",
  before,
  after,
  tail = "",
}: Partial<Snippet> & Pick<ListedChange, "before" | "after">): Snippet {
  const [old, next] = [wordsOf(before), wordsOf(after)];
  const start = old.splice(0, sharedLength(old, next));
  next.splice(0, start.length);
  const end = old.splice(old.length - sharedLength(old.toReversed(), next.toReversed()));
  next.splice(next.length - end.length);
  const [opening, closing] = [lead + start.join(""), end.join("") + tail];
  return {
    lead:
      opening.length > CONTEXT_CHARACTERS
        ? `…${opening.slice(-CONTEXT_CHARACTERS).replace(/^(\S*\s|[\udc00-\udfff])/, "")}`
        : opening,
    before: truncate(old.join(""), MAX_CHARACTERS),
    after: truncate(next.join(""), MAX_CHARACTERS),
    tail:
      closing.length > CONTEXT_CHARACTERS
        ? truncate(closing, CONTEXT_CHARACTERS).replace(/(?<=\S)\s\S*…$/, "…")
        : closing,
  };
}
