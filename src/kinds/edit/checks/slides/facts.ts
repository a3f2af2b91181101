import { type Package, RELATIONSHIPS } from "../../../../formats/ooxml/package.ts";
import {
  attribute,
  child,
  children,
  descendants,
  type Element,
  numberAttribute,
} from "../../../../formats/ooxml/xml.ts";
import { propertiesOf } from "../../../../formats/pptx/sheet.ts";
import { workbookOf } from "../../addresses/slides/chart-cells.ts";
import { everyItem, type Item, wrappersOf } from "../../addresses/slides/items.ts";
import { contentOf, isComputed, lettersOf } from "../../addresses/slides/letters.ts";
import { type Merge, mergesOf } from "../../addresses/slides/merges.ts";
import { Describer, type Omissions } from "./canonical.ts";
import { type ChartFacts, chartFactsOf, chartTraitsOf } from "./chart-facts.ts";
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

const MERGING = /^(rowSpan|gridSpan|hMerge|vMerge|id)$/;
const LINK = /^hlink(Click|MouseOver)$/;

/** `removed` are the parts of slides that the changes remove. */
export function factsOfSlide(file: Package, slide: Item, removed: ReadonlySet<string>): Fact {
  const items = everyItem(slide);
  const workbooks = items.flatMap(
    ({ sort, parts: [part] }) => (sort === "chart" && part && workbookOf(file, part)) || [],
  );
  const describer = new Describer(file, removed, new Set([...items.flatMap(({ parts }) => parts), ...workbooks]));
  const own = new Set(items.flatMap(({ elements }) => elements));
  const wrappers = new Set(slide.members.flatMap(({ ids, elements }) => (ids ? elements.flatMap(wrappersOf) : [])));
  const isApart = (element: Element) => own.has(element) || wrappers.has(element);

  const factOf = (item: Item, origin: number): Fact => {
    const { address, sort, what, part, parts, ids, locked, elements } = item;
    const [element] = elements;
    const describe = (pick: (element: Element) => Element | undefined, omit: Omissions = {}) => [
      elements
        .map((one) =>
          describer.markup(part, pick(one), {
            ...omit,
            element: (inner) => isApart(inner) || omit.element?.(inner) === true,
          }),
        )
        .join(""),
    ];
    const whole = (omit?: Omissions) => describe((one) => one, omit);
    const named = (pattern: RegExp) => (one: Element) => pattern.test(one.localName ?? "");
    const fact: Fact = {
      address,
      sort,
      what,
      part,
      parts,
      ids,
      locked,
      element,
      origin,
      traits: {},
      letters: [],
      members: item.members.map(factOf),
    };
    const { traits } = fact;
    if (ids)
      traits.grouping = [
        elements
          .flatMap(wrappersOf)
          .map((one) => describer.markup(part, one, { element: isApart }))
          .join(),
      ];
    if (sort !== "slide" && sort !== "chart") {
      traits[what === "notes" ? "page" : "contents"] = [
        parts.map((one) => describer.markup(one, file.xml(one), { element: isApart }) + describer.implicit(one)).join(),
      ];
    }
    switch (sort) {
      case "slide":
        traits["background or settings"] = whole({ element: (one) => isIdentity(one) || one.localName === "timing" });
        traits.layout = [file.contentType(part) + describer.implicit(part, ({ kind }) => kind !== "comments")];
        traits.comments = [describer.implicit(part, ({ kind }) => kind === "comments")];
        traits.identity = [
          part +
            descendants(element, "ext")
              .filter(isIdentity)
              .map((one) => describer.markup(part, one)),
        ];
        return { ...fact, describer };
      case "paragraph": {
        const isIndent = (one: Element, name: string) => one.localName === "pPr" && /^(lvl|marL)$/.test(name);
        const properties = (one: Element) =>
          describer.content(part, child(one, "pPr"), { attribute: isIndent }) +
          describer.markup(part, child(one, "endParaRPr"));
        traits.formatting = [elements.map(properties).join()];
        traits.level = [elements.map((one) => numberAttribute(child(one, "pPr"), "lvl") ?? 0).join()];
        traits.indent = [elements.map((one) => attribute(child(one, "pPr"), "marL")).join()];
        const blank = elements.map((one) => styleOf(describer, part, contentOf(one)[0] ?? one)).join();
        return { ...fact, letters: letterFactsOf(describer, item), blank: [blank] };
      }
      case "table": {
        traits["formatting or position"] = whole({
          attribute: (one, name) => name === "cy" && one.parentNode?.parentNode?.localName === "graphicFrame",
        });
        const cells = item.members
          .filter((member) => member.sort === "row")
          .map(({ members }) => members.map((cell) => cell.elements[0]));
        return { ...fact, size: numberAttribute(child(element, "xfrm", "ext"), "cy"), merges: mergesOf(cells) };
      }
      case "row":
      case "column":
        traits.formatting = whole({ element: named(/^extLst$/), attribute: (_, name) => name === "w" });
        traits.identity = describe((one) => child(one, "extLst"));
        return { ...fact, size: numberAttribute(element, sort === "row" ? "h" : "w") };
      case "cell":
        traits.formatting = whole({ attribute: (one, name) => one.localName === "tc" && MERGING.test(name) });
        traits.identity = [attribute(element, "id") ?? ""];
        traits.merging = [["hMerge", "vMerge"].map((name) => attribute(element, name)).join()];
        return fact;
      case "picture": {
        const isImage = (one: Element) =>
          one.parentNode?.localName === "blipFill"
            ? one.localName !== "blip"
            : one.parentNode?.localName === "blip" && one.localName === "extLst";
        const isSource = (one: Element, name: string) =>
          name === "descr" || (one.localName === "blip" && one.getAttributeNode(name)?.namespaceURI === RELATIONSHIPS);
        traits["formatting or position"] = whole({ element: isImage, attribute: isSource });
        traits.image = describe((one) => child(one, "blipFill"));
        traits.description = [attribute(element && propertiesOf(element), "descr") ?? ""];
        return fact;
      }
      default:
        traits["formatting or position"] = whole();
        if (sort !== "chart" || !parts[0]) return fact;
        Object.assign(traits, chartTraitsOf(file, parts[0], describer, isApart));
        return { ...fact, chart: chartFactsOf(file, parts[0], describer, isApart) };
    }
  };
  return factOf(slide, 0);
}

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

/** What tells a slide from its copy. */
function isIdentity(element: Element): boolean {
  const holder = element.parentNode?.parentNode?.localName ?? "";
  return (
    /^(sld|cSld)$/.test(holder) &&
    children(element).some(({ localName }) => localName === "creationId" || localName === "commentRel")
  );
}

function letterFactsOf(describer: Describer, { part, elements }: Item): LetterFact[] {
  const [letters = [], ...copies] = elements.map(lettersOf);
  const known = new Map<Element, Record<"formatting" | "link" | "field", string>>();
  const lookOf = (source: Element) => {
    const links = children(child(source, "rPr")).filter(({ localName }) => LINK.test(localName ?? ""));
    const look = known.get(source) ?? {
      formatting: styleOf(describer, part, source),
      link: links.map((link) => describer.markup(part, link)).join(""),
      field: isComputed(source) ? describer.markup(part, source) : "",
    };
    known.set(source, look);
    return look;
  };
  return letters.map(({ character, source }, at) => {
    const looks = [source, ...copies.flatMap((copy) => copy[at]?.source ?? [])].map(lookOf);
    const traits = {
      formatting: [looks.map(({ formatting }) => formatting).join()],
      link: [looks.map(({ link }) => link).join("")],
      field: [looks.map(({ field }) => field).join("")],
    };
    return { character, traits };
  });
}

function styleOf(describer: Describer, part: string, source: Element): string {
  return describer.content(part, child(source, "rPr") ?? child(source, "endParaRPr"), {
    element: ({ localName }) => LINK.test(localName ?? ""),
  });
}
