import { truncate } from "../../../../core/words.ts";
import { everyItem } from "../../addresses/slides/items.ts";
import type { Fact } from "./facts.ts";

/** What the edited deck must be: the original's facts, with each listed change laid over them as it is told. */
export type Expectation = {
  slides: Fact[];
  /** The index of the section that each slide is in. */
  sections: Map<Fact, number>;
  /** The slides that come from the original, by their number there. */
  numbers: Map<Fact, number>;
  /** The original's parts that some change may have written. */
  touched: Set<string>;
};

/** A listed change that cannot be true of the original. */
export class Untrue extends Error {}

/** The fact, then what holds it, up to its slide. */
export function lineageAt({ slides }: Expectation, address: unknown): [Fact, ...Fact[]] {
  const wanted = String(address).trim().toLowerCase();
  const search = (fact: Fact): Fact[] => {
    if (fact.address.toLowerCase() === wanted) return [fact];
    const found = fact.members.flatMap(search);
    return found.length > 0 ? [...found, fact] : [];
  };
  const [fact, ...holders] = slides.flatMap(search);
  if (!fact) throw new Untrue(`nothing has the address ${address}`);
  return [fact, ...holders];
}

export function factAt(expectation: Expectation, address: unknown, sort: Fact["sort"]): Fact {
  const [fact] = lineageAt(expectation, address);
  if (fact.sort !== sort) throw new Untrue(`${fact.address} is no ${sort}`);
  return fact;
}

/** Allows the parts that hold a fact to have other bytes. Those of a slide's copy are new anyway. */
export function touch(expectation: Expectation, [fact, ...holders]: [Fact, ...Fact[]]): void {
  if (!expectation.numbers.has(holders.at(-1) ?? fact)) return;
  const drawn = holders.find(({ sort }) => sort === "smartart")?.parts ?? [];
  for (const part of fact.sort === "chart" ? fact.parts : [fact.part, ...drawn]) expectation.touched.add(part);
}

export function holdTo(side: "before" | "after", told: string, found: string): void {
  if (told === found) return;
  const words = (text: string) => (text === "" ? "nothing" : `“${truncate(text, 120)}”`);
  throw new Untrue(`it tells of ${words(told)} ${side} it, where there is ${words(found)}`);
}

export function paragraphsUnder(fact: Fact): Fact[] {
  return everyItem(fact).filter(({ sort }) => sort === "paragraph");
}
