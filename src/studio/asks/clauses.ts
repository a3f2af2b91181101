import { isDeepStrictEqual } from "node:util";
import { inOrder } from "../../core/clauses.ts";
import type { Contract } from "../../core/contract.ts";
import { loosens, sameDeliverable } from "../../kinds/contracts.ts";
import { kindOf } from "../../kinds/index.ts";
import type { StoredAsk } from "../../store/schema.ts";

// The clauses that an ask is bound to are a small contract of their own, which names the same deliverable.

type Clauses = Record<string, unknown>;

export function clausesOf({ kind, path, ...clauses }: Contract): [clause: string, value: unknown][] {
  return Object.entries(clauses).filter(([, value]) => value !== undefined);
}

export const deliverableOf = ({ kind, path }: Contract): Contract => ({ kind, ...(path && { path }) });

export const clauseOf = (contract: object, clause: string) => (contract as Clauses)[clause];

function changed(contract: Contract, changes: [string, unknown][]): Contract {
  const all = Object.entries({ ...contract, ...Object.fromEntries(changes) });
  return Object.fromEntries(all.filter(([, value]) => value !== undefined)) as Contract;
}

type Bounds = { min?: number; max?: number };

const isBounds = (value: unknown): value is Bounds => typeof value === "object" && !Array.isArray(value);
const isWordList = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((item) => typeof item === "string");

/** A length is one figure, which a new one replaces. Of charts or tables there can be more. */
const isFigure = (contract: Contract, clause: string) => kindOf(contract).provable?.[clause]?.stated === "figure";
export const isCount = (contract: Contract, clause: string, value: unknown) =>
  isBounds(value) && !isFigure(contract, clause);

/** Lists of words are joined, and a count that already covers the new one stays. Any other clause is replaced. */
export function withClauses(contract: Contract, clauses: Contract): Contract {
  if (!sameDeliverable(contract, clauses)) return contract;
  const combined = clausesOf(clauses).map(([clause, value]): [string, unknown] => {
    const old = clauseOf(contract, clause);
    if (isWordList(old) && isWordList(value)) return [clause, [...new Set([...old, ...value])]];
    const isCovered =
      isCount(contract, clause, value) && holdsTo(contract, changed(deliverableOf(contract), [[clause, value]]));
    return [clause, isCovered ? old : value];
  });
  return changed(contract, combined);
}

/** The contract with the asks' clauses. A least and a most that come from two asks are both kept, if they can be. */
export function boundTo(asks: Pick<StoredAsk, "clauses">[], contract: Contract): Contract {
  let asked = deliverableOf(contract);
  for (const { clauses } of asks) {
    if (!clauses || !sameDeliverable(contract, clauses)) continue;
    const ranges = clausesOf(clauses).flatMap(([clause, value]): [string, Bounds][] => {
      const earlier = clauseOf(asked, clause);
      const range = isFigure(contract, clause) && isBounds(earlier) && isBounds(value) && { ...earlier, ...value };
      return range && inOrder(range) ? [[clause, range]] : [];
    });
    asked = withClauses(asked, changed(clauses, ranges));
  }
  return withClauses(contract, asked);
}

/** The contract without what the asks that go have put there. A value that someone else has set stays. */
export function releasedFrom(gone: StoredAsk[], kept: StoredAsk[], contract: Contract): Contract {
  const asked = boundTo([...gone, ...kept], deliverableOf(contract));
  let released = contract;
  for (const { clauses, text } of gone) {
    const own = clauses && sameDeliverable(contract, clauses) ? clausesOf(clauses) : [];
    for (const [clause, value] of [...own, ["asks", [text]] as const]) {
      const old = clauseOf(released, clause);
      const rest = isWordList(old) && isWordList(value) ? old.filter((item) => !value.includes(item)) : null;
      const isTheirs = rest
        ? rest.length === 0
        : [value, clauseOf(asked, clause)].some((each) => isDeepStrictEqual(each, old));
      released = changed(released, [[clause, isTheirs ? undefined : (rest ?? old)]]);
    }
  }
  const stillAsked = kept.filter(({ clauses }) => clauses && holdsTo(contract, clauses) && !holdsTo(released, clauses));
  return boundTo(stillAsked, released);
}

/** Whether work that meets the contract must meet these clauses. */
export function holdsTo(contract: Contract, clauses: Contract): boolean {
  return sameDeliverable(contract, clauses) && !loosens(changed(contract, clausesOf(clauses)), contract);
}

/** Makes to `contract` the change that led from `before` to `after`. */
export function withChange(contract: Contract, before: Contract, after: Contract): Contract {
  const differing = Object.keys({ ...before, ...after }).filter(
    (clause) => !isDeepStrictEqual(clauseOf(before, clause), clauseOf(after, clause)),
  );
  return changed(
    contract,
    differing.map((clause) => [clause, clauseOf(after, clause)]),
  );
}

export function mapContracts<Holder extends { contract?: Contract }>(
  holders: Holder[],
  change: (contract: Contract) => Contract,
): Holder[] {
  return holders.map((holder) => (holder.contract ? { ...holder, contract: change(holder.contract) } : holder));
}

export const contractsOf = (holders: { contract?: Contract }[]) => holders.flatMap(({ contract }) => contract ?? []);
