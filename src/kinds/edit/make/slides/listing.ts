import { type Package, RELATIONSHIPS } from "../../../../formats/ooxml/package.ts";
import {
  attribute,
  child,
  children,
  descendants,
  type Element,
  markupOf,
  remove,
  xml,
} from "../../../../formats/ooxml/xml.ts";
import { mainPartOf } from "../../../../formats/pptx/presentation.ts";
import { type Entry, living } from "./deck.ts";
import { elementFor, insertBeside } from "./parts.ts";

const FIRST_SLIDE_ID = 256;
const LAST_SLIDE_ID = 2 ** 31 - 1;
/** In the order in which a presentation must have them. */
const LISTS = ["sldMasterIdLst", "notesMasterIdLst", "handoutMasterIdLst", "sldIdLst"];

/** Writes the order of the slides, and which section each is in. */
export function writeListing(file: Package, slides: Entry[]): void {
  const main = mainPartOf(file);
  const root = file.xml(main);
  const before = markupOf(root).source;
  const listed = new Map(
    children(child(root, "sldIdLst")).map((entry) => [
      file.target(main, entry.getAttributeNS(RELATIONSHIPS, "id")),
      entry,
    ]),
  );
  const taken = new Set([...listed.values()].map((entry) => Number(attribute(entry, "id"))));
  const shown = living(slides).map(({ part, listing }) => ({
    section: listing?.section ?? 0,
    entry:
      listed.get(part) ??
      elementFor(root, xml`<p:sldId id="${freeId(taken)}" r:id="${file.relate(main, "slide", part)}"/>`),
  }));
  const isAsListed = slides.every(
    ({ origin, removedBy, listing }, index) => origin === index && !removedBy && !listing?.isPlaced,
  );
  if (!isAsListed) {
    refill(
      listIn(root, "sldIdLst"),
      shown.map(({ entry }) => entry),
    );
    for (const [index, section] of descendants(root, "section").entries()) {
      const members = shown.filter((slide) => slide.section === index).map(({ entry }) => attribute(entry, "id"));
      const written = members.map((id) =>
        elementFor(root, xml`<p14:sldId xmlns:p14="${section.namespaceURI}" id="${id}"/>`),
      );
      refill(child(section, "sldIdLst"), written);
    }
  }
  listNotesMaster(file, main, slides);
  if (markupOf(root).source !== before) file.write(main, markupOf(root));
}

/** The first notes of a deck bring a notes master with them. */
function listNotesMaster(file: Package, main: string, slides: Entry[]): void {
  if (file.related(main, "notesMaster").length > 0) return;
  const [master] = living(slides)
    .flatMap(({ part }) => file.related(part, "notesSlide"))
    .flatMap((page) => file.related(page, "notesMaster"));
  if (!master || !file.has(master)) return;
  const root = file.xml(main);
  const entry = elementFor(root, xml`<p:notesMasterId r:id="${file.relate(main, "notesMaster", master)}"/>`);
  refill(listIn(root, "notesMasterIdLst"), [entry]);
}

function listIn(root: Element, name: string): Element {
  const known = child(root, name);
  if (known) return known;
  const list = elementFor(root, xml`<p:${name}/>`);
  const earlier = children(root).findLast(({ localName }) =>
    LISTS.slice(0, LISTS.indexOf(name)).includes(localName ?? ""),
  );
  if (earlier) insertBeside(earlier, "after", list);
  else root.insertBefore(list, root.firstChild);
  return list;
}

function refill(list: Element | undefined, entries: Element[]): void {
  for (const entry of children(list)) remove(entry);
  for (const entry of entries) list?.appendChild(entry);
}

function freeId(taken: Set<number>): number {
  let id = Math.max(FIRST_SLIDE_ID - 1, ...taken) + 1;
  if (id > LAST_SLIDE_ID) for (id = FIRST_SLIDE_ID; taken.has(id); ) id++;
  taken.add(id);
  return id;
}
