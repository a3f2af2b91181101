import type { Element } from "../../../../formats/ooxml/xml.ts";
import { everyItem, type Item } from "../../addresses/slides/items.ts";
import type { Merge } from "../../addresses/slides/merges.ts";
import type { Describer } from "./canonical.ts";
import type { ChartFacts } from "./chart-facts.ts";
import type { Traits } from "./traits.ts";

export type LetterFact = { character: string; traits: Traits };

/** What a file says of an item or, once the listed changes are laid over it, what the edited file must say. */
export type Fact = Pick<Item, "address" | "sort" | "what" | "part" | "parts" | "ids" | "locked"> & {
  traits: Traits;
  members: Fact[];
  /** Its index among its parent's members in the file. */
  origin?: number;
  element?: Element;
  letters: LetterFact[];
  /** Of a paragraph without letters: how they would look. */
  blank?: string[];
  /** A table's height, a row's height or a column's width. */
  size?: number;
  merges?: Merge[];
  /** Of a table whose columns or rows changed: the width that it keeps, and its height beyond that of its rows. */
  resized?: { width?: number; spare?: number };
  chart?: ChartFacts;
  /** Of a picture that was replaced: the SHA-256 of the new one. */
  picture?: string;
  /** Of a slide: how its markup is described, and its facts before any change. */
  describer?: Describer;
  asOpened?: Fact;
  /** Of a slide that was added: all that is known of it. */
  words?: string;
};

export function textOfFact(fact: Fact): string {
  return everyItem(fact)
    .flatMap(({ sort, letters }) => (sort === "paragraph" ? letters.map(({ character }) => character).join("") : []))
    .join("\n");
}

/** The lines that say anything. */
export function linesOfFact(fact: Fact): string {
  return textOfFact(fact)
    .split("\n")
    .filter((line) => line.trim())
    .join("\n");
}

export function copyOfFact(fact: Fact, addressOf: (address: string) => string): Fact {
  return {
    ...fact,
    address: addressOf(fact.address),
    traits: { ...fact.traits },
    members: fact.members.map((member) => copyOfFact(member, addressOf)),
  };
}
