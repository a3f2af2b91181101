import { type Package, RELATIONSHIPS } from "../../../../formats/ooxml/package.ts";
import {
  attribute,
  child,
  children,
  descendants,
  type Element,
  flagAttribute,
  numberAttribute,
} from "../../../../formats/ooxml/xml.ts";
import { propertiesOf } from "../../../../formats/pptx/sheet.ts";
import { workbookOf } from "../../addresses/slides/chart-cells.ts";
import { everyItem, type Item, wrappersOf } from "../../addresses/slides/items.ts";
import { contentOf, isComputed, lettersOf } from "../../addresses/slides/letters.ts";
import { mergesOf } from "../../addresses/slides/merges.ts";
import { Describer, type Omissions } from "./canonical.ts";
import { chartFactsOf, chartTraitsOf } from "./chart-facts.ts";
import type { Fact, LetterFact } from "./facts.ts";

/** `isApart` is true of the elements that are items of their own, or groups of those. */
type Reading = { file: Package; describer: Describer; isApart(element: Element): boolean };
type Reader = (item: Item, reading: Reading) => Partial<Fact>;

const MERGING = /^(rowSpan|gridSpan|hMerge|vMerge|id)$/;
const LINK = /^hlink(Click|MouseOver)$/;

const READERS: Record<Item["sort"], Reader> = {
  slide: readSlide,
  paragraph: readParagraph,
  table: readTable,
  row: readLine,
  column: readLine,
  cell: readCell,
  picture: readPicture,
  chart: readChart,
  text: readShape,
  smartart: readShape,
  shape: readShape,
};

/** `removed` are the parts of slides that the changes remove. */
export function factsOfSlide(file: Package, slide: Item, removed: ReadonlySet<string>): Fact {
  const items = everyItem(slide);
  const workbooks = items.flatMap(
    ({ sort, parts: [part] }) => (sort === "chart" && part && workbookOf(file, part)) || [],
  );
  const describer = new Describer(file, removed, new Set([...items.flatMap(({ parts }) => parts), ...workbooks]));
  const apart = new Set(
    items.flatMap(({ ids, elements }) => [...elements, ...(ids ? elements.flatMap(wrappersOf) : [])]),
  );
  return factOf(slide, 0, { file, describer, isApart: (element) => apart.has(element) });
}

function factOf(item: Item, origin: number, reading: Reading): Fact {
  const { elements, members, ...named } = item;
  const own = READERS[item.sort](item, reading);
  const groups = item.ids && { grouping: described({ ...item, elements: elements.flatMap(wrappersOf) }, reading) };
  return {
    ...named,
    element: elements[0],
    origin,
    letters: [],
    members: members.map((member, index) => factOf(member, index, reading)),
    ...own,
    traits: { ...groups, ...own.traits },
  };
}

/** An item's markup without that of its members. */
function described(
  { part, elements }: Pick<Item, "part" | "elements">,
  { describer, isApart }: Reading,
  omit: Omissions = {},
): string[] {
  const element = (inner: Element) => isApart(inner) || omit.element?.(inner) === true;
  return [elements.map((one) => describer.markup(part, one, { ...omit, element })).join("")];
}

function childrenNamed({ part, elements }: Item, name: string): Pick<Item, "part" | "elements"> {
  return { part, elements: elements.flatMap((element) => children(element, name)) };
}

function readSlide(item: Item, reading: Reading): Partial<Fact> {
  const { file, describer } = reading;
  const { part } = item;
  const traits = {
    "background or settings": described(item, reading, {
      element: (one) => isIdentity(one) || one.localName === "timing",
    }),
    layout: [file.contentType(part) + describer.implicit(part, ({ kind }) => kind !== "comments")],
    comments: [describer.implicit(part, ({ kind }) => kind === "comments")],
    identity: [part + described({ part, elements: descendants(item.elements[0], "ext").filter(isIdentity) }, reading)],
  };
  return { traits, describer };
}

function readShape(item: Item, reading: Reading): Partial<Fact> {
  const { file, describer } = reading;
  const parts = item.parts.map(
    (part) => described({ part, elements: [file.xml(part)] }, reading) + describer.implicit(part),
  );
  return { traits: { "formatting or position": described(item, reading), contents: [parts.join()] } };
}

function readParagraph(item: Item, { describer }: Reading): Partial<Fact> {
  const { part } = item;
  const each = (read: (paragraph: Element) => string | undefined) => [item.elements.map(read).join()];
  const isIndent = (one: Element, name: string) => one.localName === "pPr" && /^(lvl|marL)$/.test(name);
  const traits = {
    formatting: each(
      (one) =>
        describer.content(part, child(one, "pPr"), { attribute: isIndent }) +
        describer.markup(part, child(one, "endParaRPr")),
    ),
    level: each((one) => attribute(child(one, "pPr"), "lvl") ?? "0"),
    indent: each((one) => attribute(child(one, "pPr"), "marL")),
  };
  return {
    traits,
    letters: letterFactsOf(describer, item),
    blank: each((one) => styleOf(describer, part, contentOf(one)[0] ?? one)),
  };
}

function readTable(item: Item, reading: Reading): Partial<Fact> {
  const isHeight = (one: Element, name: string) =>
    name === "cy" && one.parentNode?.parentNode?.localName === "graphicFrame";
  const rows = item.members.filter(({ sort }) => sort === "row");
  return {
    traits: { "formatting or position": described(item, reading, { attribute: isHeight }) },
    size: numberAttribute(child(item.elements[0], "xfrm", "ext"), "cy"),
    merges: mergesOf(rows.map(({ members }) => members.map(({ elements }) => elements[0]))),
  };
}

function readLine(item: Item, reading: Reading): Partial<Fact> {
  const traits = {
    formatting: described(item, reading, {
      element: (one) => one.localName === "extLst",
      attribute: (_, name) => name === "w",
    }),
    identity: described(childrenNamed(item, "extLst"), reading),
  };
  return { traits, size: numberAttribute(item.elements[0], item.sort === "row" ? "h" : "w") };
}

function readCell(item: Item, reading: Reading): Partial<Fact> {
  const [cell] = item.elements;
  const traits = {
    formatting: described(item, reading, { attribute: (one, name) => one.localName === "tc" && MERGING.test(name) }),
    identity: [attribute(cell, "id") ?? ""],
    merging: [["hMerge", "vMerge"].map((name) => (flagAttribute(cell, name) ? "1" : "")).join()],
  };
  return { traits };
}

function readPicture(item: Item, reading: Reading): Partial<Fact> {
  const isImage = ({ localName, parentNode }: Element) =>
    parentNode?.localName === "blipFill"
      ? localName !== "blip"
      : parentNode?.localName === "blip" && localName === "extLst";
  const isSource = (one: Element, name: string) =>
    name === "descr" || (one.localName === "blip" && one.getAttributeNode(name)?.namespaceURI === RELATIONSHIPS);
  const traits = {
    "formatting or position": described(item, reading, { element: isImage, attribute: isSource }),
    image: described(childrenNamed(item, "blipFill"), reading),
    description: item.elements.slice(0, 1).map((picture) => attribute(propertiesOf(picture), "descr") ?? ""),
  };
  return { traits };
}

function readChart(item: Item, reading: Reading): Partial<Fact> {
  const { file, describer, isApart } = reading;
  const [part] = item.parts;
  if (!part) return readShape(item, reading);
  return {
    traits: { "formatting or position": described(item, reading), ...chartTraitsOf(file, part, describer, isApart) },
    chart: chartFactsOf(file, part, describer, isApart),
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
