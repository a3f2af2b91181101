import { openPackage } from "../../../formats/ooxml/open-package.ts";
import { child, descendants, type Element, localAttribute } from "../../../formats/ooxml/xml.ts";
import { addressesOf, type Story, storiesOf } from "../addresses/word/stories.ts";
import type { Change } from "../spec/changes.ts";
import type { Versions } from "./versions.ts";

/** The edited file has no trace of a dropped change, so each is pinned to the paragraph where it would stand. */
export function droppedAnchors({ name, original, list }: Versions, edited: Story[]): Map<Element, string[]> {
  const anchors = new Map<Element, string[]>();
  const dropped = list.changes.filter((change) => change.dropped);
  if (dropped.length === 0) return anchors;
  const addresses = addressesOf(name, storiesOf(openPackage(original, name)));
  const isOurs = (paragraph: Element) =>
    localAttribute(child(paragraph, "pPr", "rPr", "ins"), "author") === list.author;
  // Deleted paragraphs are still in the file, so those that we did not insert are the original's, in its order.
  const kept = paragraphsIn(addressesOf(name, edited)).filter((paragraph) => !isOurs(paragraph));
  const twins = new Map(paragraphsIn(addresses).map((paragraph, index) => [paragraph, kept[index]]));
  for (const change of dropped) {
    const [block] = addresses.get(addressInOriginal(change, list.changes)) ?? [];
    const anchor = block && twins.get(block.localName === "p" ? block : (descendants(block, "p")[0] ?? block));
    if (anchor) anchors.set(anchor, [...(anchors.get(anchor) ?? []), change.id]);
  }
  return anchors;
}

function paragraphsIn(addresses: Map<string, Element[]>): Element[] {
  return [...addresses.values()].flatMap(([element]) => (element?.localName === "p" ? element : []));
}

/** What a change inserts stands by its neighbour, which an earlier change may have inserted in turn. */
function addressInOriginal(change: Change, changes: Change[]): string {
  const [place] = change.effect.places ?? [];
  const address = place?.follows ?? place?.precedes ?? place?.address ?? change.effect.address;
  const maker = changes.slice(0, changes.indexOf(change)).find(({ id }) => `${address}.`.startsWith(`${id}.`));
  return maker ? addressInOriginal(maker, changes) : address;
}
