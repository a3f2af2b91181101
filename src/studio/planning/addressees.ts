import type { Contract } from "../../core/contract.ts";
import { kindOf } from "../../kinds/index.ts";

/** A deliverable that a follow-up works on: its contract so far, if it had one, and the planner's proposal. */
export type Candidate = { earlier?: Contract; proposed: Contract };
type Bounds = { min?: number; max?: number };

/**
 * Code reads a figure in the user's words, but not which of several deliverables it is for. Where the planner gave
 * that figure to some of one kind, the others of that kind are not meant.
 */
export function isAddressed(words: string, candidate: Candidate, all: Candidate[]): boolean {
  const rivals = all.filter(({ proposed }) => proposed.kind === candidate.proposed.kind);
  return takesUp(words, candidate) || !rivals.some((rival) => takesUp(words, rival));
}

function takesUp(words: string, { earlier, proposed }: Candidate): boolean {
  const stated = kindOf(proposed).readBrief?.(words, { kind: proposed.kind } as Contract) ?? {};
  return Object.keys(stated).some((clause) => {
    const [wanted, offered, before] = [stated, proposed, earlier].map((contract) => boundsIn(contract, clause));
    return wanted && offered && overlap(wanted, offered) && JSON.stringify(offered) !== JSON.stringify(before);
  });
}

function boundsIn(contract: object | undefined, clause: string): Bounds | undefined {
  const value = (contract as Record<string, Bounds | undefined> | undefined)?.[clause];
  return (value?.min ?? value?.max) === undefined ? undefined : value;
}

function overlap(one: Bounds, other: Bounds): boolean {
  return Math.max(one.min ?? 0, other.min ?? 0) <= Math.min(one.max ?? Infinity, other.max ?? Infinity);
}
