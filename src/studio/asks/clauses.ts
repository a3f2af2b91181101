import { isDeepStrictEqual } from "node:util";
import type { Contract } from "../../core/contract.ts";
import { loosens, sameDeliverable } from "../../kinds/contracts.ts";
import type { StoredAsk } from "../../store/schema.ts";

// The clauses that an ask is bound to are a small contract of their own, which names the same deliverable.

type Clauses = Record<string, unknown>;

export function clausesOf({ kind, path, ...clauses }: Contract): [clause: string, value: unknown][] {
  return Object.entries(clauses).filter(([, value]) => value !== undefined);
}

export const deliverableOf = ({ kind, path }: Contract): Contract => ({ kind, ...(path && { path }) });

const clauseOf = (contract: object, clause: string) => (contract as Clauses)[clause];

function changed(contract: Contract, changes: [string, unknown][]): Contract {
  const all = Object.entries({ ...contract, ...Object.fromEntries(changes) });
  return Object.fromEntries(all.filter(([, value]) => value !== undefined)) as Contract;
}

const joined = (old: unknown, next: unknown) =>
  Array.isArray(old) && Array.isArray(next) && next.every((item) => typeof item === "string")
    ? [...new Set([...old, ...next])]
    : next;

/** Lists of words are joined. Any other clause replaces the contract's. */
export function withClauses(contract: Contract, clauses: Contract): Contract {
  if (!sameDeliverable(contract, clauses)) return contract;
  return changed(
    contract,
    clausesOf(clauses).map(([clause, value]) => [clause, joined(clauseOf(contract, clause), value)]),
  );
}

/** The contract with the asks' clauses. Bounds that come from two asks, such as a least and a most, are both kept. */
export function boundTo(asks: Pick<StoredAsk, "clauses">[], contract: Contract): Contract {
  const own = asks.flatMap(({ clauses }) => (clauses && sameDeliverable(contract, clauses) ? [clauses] : []));
  const asked = new Map<string, unknown>();
  for (const [clause, value] of own.flatMap(clausesOf)) {
    const earlier = asked.get(clause);
    asked.set(clause, isBounds(earlier) && isBounds(value) ? bothBounds(earlier, value) : joined(earlier, value));
  }
  return withClauses(contract, changed(deliverableOf(contract), [...asked]));
}

type Bounds = { min?: number; max?: number };

const isBounds = (value: unknown): value is Bounds => typeof value === "object" && !Array.isArray(value);

/** Bounds that no work could meet together give way to the later ones. */
function bothBounds(earlier: Bounds, later: Bounds): Bounds {
  const min = Math.max(earlier.min ?? 0, later.min ?? 0);
  const max = Math.min(earlier.max ?? Infinity, later.max ?? Infinity);
  return min > max ? later : { ...earlier, ...later, ...(min > 0 && { min }), ...(max < Infinity && { max }) };
}

/** The contract without what only the asks that go have put there. */
export function releasedFrom(gone: StoredAsk[], kept: StoredAsk[], contract: Contract): Contract {
  const without = (list: unknown[], items: unknown[]) => {
    const rest = list.filter((item) => !items.includes(item));
    return rest.length > 0 ? rest : undefined;
  };
  let released = contract;
  for (const { clauses, text } of gone) {
    const own = clauses && sameDeliverable(contract, clauses) ? clausesOf(clauses) : [];
    for (const [clause, value] of [...own, ["asks", [text]] as const]) {
      const old = clauseOf(released, clause);
      released = changed(released, [
        [clause, Array.isArray(old) && Array.isArray(value) ? without(old, value) : undefined],
      ]);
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
