import type { Package } from "../ooxml/package.ts";
import { packageFaults, repeated } from "../ooxml/package-faults.ts";
import { attribute, child, children, descendants, type Element, numberAttribute } from "../ooxml/xml.ts";
import { contentTypeOf } from "./markup.ts";
import { mainPartOf, slidePartsOf } from "./presentation.ts";

const TYPED_KINDS = new Set(["slide", "slideLayout", "slideMaster", "notesSlide", "notesMaster", "theme"]);
const NEEDS: Record<string, string> = {
  sld: "slideLayout",
  sldLayout: "slideMaster",
  sldMaster: "theme",
  notesMaster: "theme",
};

/** The values that the schema allows, for the attributes that generators most often get wrong. */
const VALUES: [elements: RegExp, attribute: string, allowed: (value: string) => boolean][] = [
  [/^srgbClr$/, "val", (value) => /^[\da-f]{6}$/i.test(value)],
  [
    /^(rPr|defRPr|endParaRPr)$/,
    "sz",
    (value) => /^\d+$/.test(value) && Number(value) >= 100 && Number(value) <= 400_000,
  ],
  [/^ext$/, "cx", (value) => /^\d+$/.test(value)],
  [/^ext$/, "cy", (value) => /^\d+$/.test(value)],
  [/^off$/, "x", (value) => /^-?\d+$/.test(value)],
  [/^off$/, "y", (value) => /^-?\d+$/.test(value)],
  [/^pPr$/, "algn", (value) => /^(l|ctr|r|just|justLow|dist|thaiDist)$/.test(value)],
  [/^bodyPr$/, "anchor", (value) => /^(t|ctr|b|just|dist)$/.test(value)],
  [/^sldId$/, "id", (value) => Number(value) >= 256 && Number(value) < 2 ** 31],
];

/** LibreOffice renders most broken packages without a word, so a rendering does not show that a file is sound. */
export function deckPackageFaults(deck: Package): string[] {
  return packageFaults(deck, { ofWhole: structureFaults, ofPart: partFaults });
}

function structureFaults(deck: Package): string[] {
  const main = mainPartOf(deck);
  const reachable = deck.reachable();
  const shown = slidePartsOf(deck);
  const unlisted = [...reachable].filter(
    (part) => deck.contentType(part) === contentTypeOf("slide") && !shown.includes(part),
  );
  // A master or layout need not have an id.
  const ids = (part: string, list: string) =>
    children(child(deck.xml(part), list)).flatMap((entry) => attribute(entry, "id") ?? []);
  const masters = deck.related(main, "slideMaster").filter((part) => deck.has(part));
  const layoutIds = [...ids(main, "sldMasterIdLst"), ...masters.flatMap((master) => ids(master, "sldLayoutIdLst"))];
  return [
    ...unlisted.map((part) => `${part} is in the file, but is not one of its slides.`),
    ...repeated(ids(main, "sldIdLst")).map((id) => `Two slides have the id ${id}.`),
    ...(ids(main, "sldIdLst").length < shown.length ? ["A slide has no id."] : []),
    ...repeated(shown).map((part) => `${part} is listed as two slides.`),
    ...repeated(layoutIds).map((id) => `Two masters or layouts have the id ${id}.`),
    ...(shown.length === 0 ? ["The deck has no slides."] : []),
    ...(isMarkedRightly(deck) ? [] : [`${main} is not marked as a presentation.`]),
  ];
}

/** PowerPoint refuses a template under a presentation's extension. */
function isMarkedRightly(deck: Package): boolean {
  const sort = /(\w+)\.(?:macroEnabled\.)?main\+xml$/.exec(deck.contentType(mainPartOf(deck)) ?? "")?.[1];
  return sort === "presentation" || sort === "slideshow" || (sort === "template" && /\.pot[xm]$/i.test(deck.name));
}

function partFaults(deck: Package, part: string): string[] {
  const mistyped = deck
    .relationships(part)
    .filter(({ external, kind, target }) => !external && TYPED_KINDS.has(kind) && deck.has(target))
    .filter(({ kind, target }) => deck.contentType(target) !== contentTypeOf(kind));
  const root = part.endsWith(".xml") ? deck.xml(part) : undefined;
  const needed = NEEDS[root?.localName ?? ""];
  return [
    ...mistyped.map(({ kind, target }) => `${target} is not declared as a ${kind}.`),
    ...(needed && deck.related(part, needed).length !== 1 ? [`${part} does not have exactly one ${needed}.`] : []),
    ...(root && /^(sld|presentation)$/.test(root.localName ?? "")
      ? markupFaults(root).map((fault) => `${part} ${fault}.`)
      : []),
  ];
}

function markupFaults(root: Element): string[] {
  const all = descendants(root);
  const named = (name: string) => all.filter(({ localName }) => localName === name);
  // A shape and its stand-in for older programs rightly share an id.
  const standIns = new Set(named("Fallback").flatMap((fallback) => descendants(fallback, "cNvPr")));
  const ids = named("cNvPr").flatMap((one) => (standIns.has(one) ? [] : numberAttribute(one, "id") || []));
  const isRagged = (table: Element) =>
    children(table, "tr").some(
      (row) => children(row, "tc").length !== children(child(table, "tblGrid"), "gridCol").length,
    );
  const wrongValues = VALUES.flatMap(([elements, name, allowed]) =>
    all
      .filter(
        (element) =>
          elements.test(element.localName ?? "") &&
          element.hasAttribute(name) &&
          !allowed(attribute(element, name) ?? ""),
      )
      .map((element) => `has ${name}="${attribute(element, name)}" on ${element.tagName}, which is not allowed`),
  );
  return [
    ...repeated(ids).map((id) => `has two shapes with the id ${id}`),
    ...(named("tbl").some(isRagged) ? ["has a table whose rows do not match its columns"] : []),
    ...(named("txBody").some((body) => !child(body, "bodyPr") || !child(body, "p"))
      ? ["has a text body without its properties or a paragraph"]
      : []),
    ...wrongValues,
  ];
}
