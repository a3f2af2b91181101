import type { Package } from "../../../formats/ooxml/package.ts";
import type { Change } from "../spec/changes.ts";

/** `changes` are those that were taken, in order. Nothing in them is trusted, since an agent can write their file. */
export type Comparison = { original: Package; edited: Package; author: string; changes: Change[] };

/** A difference that no listed change accounts for, or a listed change that the file does not show as it is told. */
export type Stray = { where: string; problem: string; slide?: number };

/** One format's proof. It compares the two files, and shares no code with the editor but the addresses. */
export type ScopeProof = (comparison: Comparison) => Stray[] | Promise<Stray[]>;

/** The entries that were added, removed or changed by a single byte, bookkeeping included. */
export function differingEntries({ original, edited }: Pick<Comparison, "original" | "edited">): string[] {
  const isSame = (entry: string) =>
    original.has(entry) && edited.has(entry) && Buffer.compare(original.bytes(entry), edited.bytes(entry)) === 0;
  return [...new Set([...original.entries(), ...edited.entries()])].filter((entry) => !isSame(entry));
}
