import type { Element } from "../../../../formats/ooxml/xml.ts";
import type { Place } from "../../spec/changes.ts";
import { refusal } from "../refusal.ts";
import { blockBeside, closest, isNamed, parentOf, put } from "./elements.ts";
import { fieldsOf } from "./fields.ts";
import { lockAround, lockedOut } from "./locks.ts";
import type { Manuscript } from "./manuscript.ts";
import { spansOf } from "./spans.ts";
import { changesOf, isStruck, STRUCK_BY } from "./tracking.ts";

/** Where something new goes. `anchor` is what was named, and `neighbour` what it will stand beside. */
export type Position = { side: "before" | "after"; anchor: Element; neighbour: Element };

export function paragraphAt(manuscript: Manuscript, address: string): Element {
  const [block, ...more] = manuscript.blocksAt(address);
  const inside = manuscript.paragraphsAt(address);
  if (block && more.length === 0 && (isNamed(block, "p") || inside.length === 1)) return inside[0] ?? block;
  const names = inside.slice(0, 12).map((one) => manuscript.addressOf(one));
  throw refusal(`${address} is not one paragraph.`, `Name one, such as ${names.join(", ")}, or quote some words.`);
}

export function livingParagraphAt(manuscript: Manuscript, address: string): Element {
  const paragraph = paragraphAt(manuscript, address);
  if (manuscript.isGone(paragraph)) throw alreadyDeleted(address, paragraph);
  return paragraph;
}

export function alreadyDeleted(address: string, block: Element) {
  const [change] = changesOf(block, STRUCK_BY);
  return refusal(
    `${address} is already deleted, by ${change ?? "someone's tracked change"}.`,
    change
      ? `If ${change} moved it, it is now ${change}.p1 or ${change}.r1 and onwards.`
      : "Insert new text beside it.",
  );
}

export function positionOf(
  manuscript: Manuscript,
  { after, before }: { after?: string; before?: string },
  sort: "row" | "paragraph",
): Position {
  const address = after ?? before;
  if (address === undefined || (after && before))
    throw refusal("The change does not say where it goes.", 'Give either "after" or "before".');
  const side = after ? "after" : "before";
  const named = manuscript.blocksAt(address).at(after ? -1 : 0) as Element;
  const anchor = sort === "row" ? closest(named, "tr") : named;
  if (!anchor || (sort === "paragraph" && !isNamed(anchor, "p", "tbl")))
    throw refusal(
      `A ${sort} cannot stand ${side} ${address}.`,
      sort === "row" ? "Name a row, such as t1.r2." : 'Name a paragraph or a table. For a row, use "insert_row".',
    );
  const parent = parentOf(anchor) as Element;
  if (isStruck(parent)) throw alreadyDeleted(address, anchor);
  let neighbour = anchor;
  while (after && manuscript.successors.has(neighbour)) neighbour = manuscript.successors.get(neighbour) as Element;
  const cause = lockAround(parentOf(outermost(neighbour, side)) as Element) ?? fieldAround(manuscript, anchor, side);
  if (cause) throw lockedOut(`What stands ${side} ${address}`, cause);
  return { side, anchor, neighbour };
}

function fieldAround(manuscript: Manuscript, block: Element, side: Position["side"]): string | undefined {
  const next = side === "before" ? block : blockBeside(block, "nextSibling");
  const [name] = (next && manuscript.openFields.get(next)) ?? [];
  const isOpen =
    side === "before" || fieldsOf(spansOf(block), manuscript.openFields.get(block)).some(({ to }) => to === Infinity);
  return name && isOpen ? `it is part of a ${name} field, which Word writes anew when it updates it` : undefined;
}

/** What is put at the edge of a content control goes outside it. */
export function outermost(block: Element, side: Position["side"]): Element {
  const content = parentOf(block);
  const isAtEdge =
    isNamed(block, "p", "tbl", "sdt") && !blockBeside(block, side === "after" ? "nextSibling" : "previousSibling");
  return content && isNamed(content, "sdtContent") && isAtEdge ? outermost(parentOf(content) as Element, side) : block;
}

/** Puts new paragraphs, tables or rows in place, and tells where each stands. `make` is called for each copy of a text box. */
export function settle(
  manuscript: Manuscript,
  id: string,
  { side, neighbour }: Position,
  make: () => Element[],
): Place[] {
  const copies = manuscript.copiesOf(neighbour).map((copy) => {
    const blocks = make();
    for (const [at, block] of blocks.entries())
      put(block, at === 0 ? side : "after", blocks[at - 1] ?? outermost(copy, side));
    return blocks;
  });
  const [blocks = []] = copies;
  for (const at of blocks.keys())
    manuscript.adopt(
      id,
      copies.flatMap((list) => list[at] ?? []),
    );
  const last = blocks.at(-1);
  if (side === "after" && last) manuscript.successors.set(neighbour, last);
  return blocks.map((block, at) => ({
    address: manuscript.addressOf(block),
    before: "",
    after: manuscript.textOf(block),
    [at === 0 && side === "before" ? "precedes" : "follows"]: manuscript.addressOf(blocks[at - 1] ?? neighbour),
  }));
}
