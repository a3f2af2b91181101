import { child, descendants, type Element, remove } from "../../../../formats/ooxml/xml.ts";
import { contentOf, isNamed, lineageOf, paragraphsIn, parentOf } from "./elements.ts";
import { isolated } from "./tracking.ts";

/** These mark a place, and each start needs its end. */
export function isMarker({ localName }: Element): boolean {
  return /^(?:(?:bookmark|perm|commentRange|moveFromRange|moveToRange)(?:Start|End)|proofErr)$/.test(localName ?? "");
}

/** Takes a paragraph, a row or a table out. The bookmarks and comments in it pass to the nearest paragraph. */
export function removeBlock(block: Element): void {
  const markers = descendants(block)
    .filter((one) => isMarker(one) || isNamed(one, "commentReference"))
    .map(isolated);
  const next = markers.length > 0 ? paragraphBeside(block, "nextSibling") : undefined;
  const heir = next ?? (markers.length > 0 ? paragraphBeside(block, "previousSibling") : undefined);
  const first = next && contentOf(next)[0];
  for (const marker of markers) heir?.insertBefore(marker, first ?? null);
  remove(block);
}

function paragraphBeside(block: Element, side: "nextSibling" | "previousSibling"): Element | undefined {
  for (const level of lineageOf(block).filter(parentOf)) {
    for (let node = level[side]; node; node = node[side]) {
      const found = paragraphsIn(child(node as Element, "sdtContent") ?? (node as Element)).at(
        side === "nextSibling" ? 0 : -1,
      );
      if (found) return found;
    }
  }
  return undefined;
}
