import { askId } from "../../core/ask.ts";
import type { Contract } from "../../core/contract.ts";
import { truncate } from "../../core/words.ts";
import { sameDeliverable } from "../../kinds/contracts.ts";
import type { RevisionRow, StoredAsk } from "../../store/schema.ts";
import { clauseOf, clausesOf, holdsTo, isCount } from "./clauses.ts";

export type NewAsk = Omit<StoredAsk, "id" | "revision">;

const MAX_QUOTE_CHARACTERS = 500;

/** A waiver knows an ask by its id, so no id that another revision has is given again. */
export function withNewAsks(
  asks: StoredAsk[],
  added: NewAsk[],
  revision: number,
  revisions: Pick<RevisionRow, "number" | "asks">[],
): StoredAsk[] {
  const taken = [...asks, ...revisions.flatMap((each) => (each.number === revision ? [] : each.asks))];
  const last = Math.max(0, ...taken.map(({ id }) => Number(id.replace(/\D/g, ""))));
  return [
    ...asks,
    ...added.map(({ quote, ...ask }, index) => ({
      ...ask,
      id: askId(last + index + 1),
      quote: quote && [...quote].slice(0, MAX_QUOTE_CHARACTERS).join(""),
      revision,
    })),
  ];
}

/** Stands for whatever was not split into asks, so that no part of a request goes uncounted. */
export function askForTheRest(words: string, what: "brief" | "follow-up", others: NewAsk[]): NewAsk {
  const text = `${others.length > 0 ? "Everything else that" : "What"} the ${what} asks for`;
  return { text, quote: words, isRest: true, ...(what === "follow-up" && { isChange: true }) };
}

/** What contracts ask in so many words, and is not listed yet. */
export function asksOfContracts(contracts: Contract[], listed: NewAsk[]): NewAsk[] {
  const all = contracts.flatMap(({ asks = [], path }) => asks.map((text) => ({ text, quote: null, about: path })));
  const once = new Map(all.map((ask) => [JSON.stringify(ask), ask]));
  const isListed = (ask: NewAsk) =>
    listed.some(({ text, about = ask.about }) => text === ask.text && about === ask.about);
  return [...once.values()].filter((ask) => !isListed(ask));
}

/**
 * The asks, once the contracts are fixed. One whose clause the user has since removed or set anew gives way, and
 * `changes` say so. One that has lost its clause in any other way, as to a second kind of chart, is left to a model.
 */
export function stillInForce<Asked extends NewAsk>(asks: Asked[], contracts: Contract[]) {
  const isBound = ({ clauses }: Asked) => !clauses || contracts.some((contract) => holdsTo(contract, clauses));
  function isOverruled({ clauses, byCodeAlone }: Asked): boolean {
    const contract = clauses && contracts.findLast((each) => sameDeliverable(each, clauses));
    if (!contract || !byCodeAlone) return false;
    return !clausesOf(clauses).some(([clause]) => isCount(contract, clause, clauseOf(contract, clause)));
  }
  const overruled = asks.filter((ask) => !isBound(ask) && isOverruled(ask));
  return {
    asks: asks.filter((ask) => !overruled.includes(ask)).map((ask) => (isBound(ask) ? ask : unbound(ask))),
    changes: overruled.map((ask) => `The ask ${named(ask)} gives way to the contract`),
  };
}

export const unbound = <Asked extends NewAsk>(ask: Asked): Asked => ({
  ...ask,
  clauses: undefined,
  byCodeAlone: undefined,
});

export const named = ({ text }: Pick<StoredAsk, "text">) => `“${truncate(text.replace(/[.。]$/, ""), 200)}”`;
