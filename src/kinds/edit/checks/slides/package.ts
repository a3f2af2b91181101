import { isDeepStrictEqual } from "node:util";
import {
  CONTENT_TYPES,
  type Package,
  RELATIONSHIPS,
  ROOT,
  relationshipsPartOf,
} from "../../../../formats/ooxml/package.ts";
import { attribute, child, children, descendants, type Element } from "../../../../formats/ooxml/xml.ts";
import { mainPartOf, slidePartsOf } from "../../../../formats/pptx/presentation.ts";
import { workbookOf } from "../../addresses/slides/chart-cells.ts";
import { everyItem } from "../../addresses/slides/items.ts";
import { type Comparison, differingEntries, type Stray } from "../scope.ts";
import { Describer } from "./canonical.ts";
import type { Expectation } from "./expectation.ts";

/** Each slide's id, and the index of its section or -1. */
export function listingOf(file: Package): { part: string; id: string | undefined; section: number }[] {
  const main = mainPartOf(file);
  const sections = descendants(file.xml(main), "section").map((section) =>
    descendants(section, "sldId").map((entry) => attribute(entry, "id")),
  );
  const entries = children(child(file.xml(main), "sldIdLst"));
  return slidePartsOf(file).map((part) => {
    const id = attribute(
      entries.find((entry) => file.target(main, entry.getAttributeNS(RELATIONSHIPS, "id")) === part),
      "id",
    );
    return { part, id, section: sections.findIndex((members) => members.includes(id)) };
  });
}

/** Every entry that the slides' facts do not cover must have its bytes. `removed` are the parts of the slides that went. */
export function packageStrays(comparison: Comparison, expectation: Expectation, removed: ReadonlySet<string>): Stray[] {
  const { original, edited } = comparison;
  const main = mainPartOf(original);
  const [before, now] = [original.reachable(), edited.reachable()];
  const facts = expectation.slides.filter((slide) => expectation.numbers.has(slide)).flatMap(everyItem);
  const workbooks = facts.flatMap(
    ({ chart, parts: [part] }) => (chart?.isSet && part && workbookOf(original, part)) || [],
  );
  const linkers = original
    .parts()
    .filter((part) => original.relationships(part).some(({ target }) => removed.has(target)));
  const compared = new Set(facts.flatMap(({ parts }) => parts));
  const isRelisted =
    !isDeepStrictEqual(listingOf(original), listingOf(edited)) ||
    original.related(main, "notesMaster").length < edited.related(main, "notesMaster").length;
  const open = new Set([...expectation.touched, ...workbooks, ...linkers, ...(isRelisted ? [main] : [])]);
  const sources = new Map(
    [ROOT, ...original.parts(), ...edited.parts()].map((part) => [relationshipsPartOf(part), part]),
  );
  const targets = new Set([ROOT, ...now].flatMap((part) => edited.relationships(part).map(({ target }) => target)));
  const hasSameParts = isDeepStrictEqual(original.parts().sort(), edited.parts().sort());

  const problemOf = (entry: string): string | undefined => {
    if (entry === CONTENT_TYPES) return hasSameParts ? "was changed" : undefined;
    const part = sources.get(entry) ?? entry;
    if (part !== ROOT && !original.has(part)) return now.has(part) ? undefined : "was added";
    if (part !== ROOT && !edited.has(part))
      return before.has(part) && !targets.has(part) && !edited.has(entry) ? undefined : "was removed";
    if (!open.has(part)) return "was changed";
    const isCovered = compared.has(part) || workbooks.includes(part);
    return isCovered || restOf(original, part, removed, original) === restOf(edited, part, new Set(), original)
      ? undefined
      : "was changed";
  };
  const strays = differingEntries(comparison).flatMap((entry) => {
    const problem = problemOf(entry);
    return problem ? { where: entry, problem: `It ${problem}, and no listed change accounts for that.` } : [];
  });
  const leftovers = [...before].filter((part) => edited.has(part) && (!now.has(part) || removed.has(part)));
  return [
    ...strays,
    ...leftovers.map((where) => ({ where, problem: "It is still in the file, though nothing shows it any more." })),
    ...missingFromNewParts(comparison),
    ...listingStrays(comparison, expectation),
  ];
}

/** A part without its lists of slides, and without the notes master that the first notes bring. */
function restOf(file: Package, part: string, removed: ReadonlySet<string>, original: Package): string {
  const hadNotes = original.related(mainPartOf(original), "notesMaster").length > 0;
  const isListed = ({ localName }: Element) =>
    localName === "sldIdLst" || (localName === "notesMasterIdLst" && !hadNotes);
  const describer = new Describer(file, removed);
  const named = file
    .relationships(part)
    .filter(({ kind, target }) => kind !== "slide" && (hadNotes || kind !== "notesMaster") && !removed.has(target));
  return describer.markup(part, file.xml(part), { element: isListed }) + JSON.stringify(named);
}

function listingStrays({ original, edited }: Comparison, { slides, sections, numbers }: Expectation): Stray[] {
  const [was, is] = [listingOf(original), listingOf(edited)];
  if (
    isDeepStrictEqual(was, is) &&
    slides.every(
      (slide, index) =>
        numbers.get(slide) === index + 1 && sections.get(slide) === Math.max(0, was[index]?.section ?? 0),
    )
  )
    return [];
  const root = edited.xml(mainPartOf(edited));
  const inSections = descendants(root, "section").flatMap((section) =>
    descendants(section, "sldId").map((entry) => attribute(entry, "id")),
  );
  const ids = is.map(({ id }) => id);
  const areIdsKept =
    new Set(ids).size === ids.length &&
    slides.every((slide, index) => !numbers.has(slide) || was[(numbers.get(slide) ?? 0) - 1]?.id === ids[index]);
  const areSectionsKept =
    descendants(root, "section").length === 0 ||
    (inSections.length === ids.length && slides.every((slide, index) => sections.get(slide) === is[index]?.section));
  return [
    ...(areIdsKept
      ? []
      : [{ where: "The list of slides", problem: "A slide has another id than it had, or that of another slide." }]),
    ...(areSectionsKept
      ? []
      : [{ where: "The sections", problem: "They do not hold the slides that the listed changes leave in them." }]),
  ];
}

/** A new part, such as a notes master, has no original to be held to, but what it leads to must be there. */
function missingFromNewParts({ original, edited }: Comparison): Stray[] {
  const missingIn = (file: Package, parts: string[]) =>
    new Set(
      parts
        .flatMap((part) => file.relationships(part))
        .flatMap(({ target, external }) => (external || file.has(target) ? [] : target)),
    );
  const missingBefore = missingIn(original, original.parts());
  return [
    ...missingIn(
      edited,
      edited.parts().filter((part) => !original.has(part)),
    ),
  ]
    .filter((target) => !missingBefore.has(target) && !original.has(target))
    .map((where) => ({ where, problem: "A new part leads to it, and it is not in the file." }));
}
