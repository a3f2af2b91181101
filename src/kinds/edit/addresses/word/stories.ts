import { FILE_LIMITS, refuseOver, refuseOverBytes } from "../../../../formats/limits.ts";
import { damaged, type Package, ROOT } from "../../../../formats/ooxml/package.ts";
import { child, children, type Element, localAttribute } from "../../../../formats/ooxml/xml.ts";

const KINDS = ["header", "footer", "footnotes", "endnotes"] as const;
const DEEPEST = 300;

/** A part that holds the document's own text. Its name is its address: "body", "header2", "footnotes". */
export type Story = { name: string; kind: "body" | (typeof KINDS)[number]; part: string; root: Element };

/** A text box is stored twice, for newer and older programs, so an address may name two elements. */
export type Addresses = Map<string, Element[]>;

export function mainPartOf(file: Package): string {
  return file.related(ROOT, "officeDocument")[0] ?? "";
}

/** The parts of one kind, such as "header" or "comments". */
export function partsOf(file: Package, kind: string): string[] {
  return [...new Set(file.related(mainPartOf(file), kind))].filter((part) => file.has(part));
}

export function rootOf(file: Package, kind: string): Element | undefined {
  const [part] = partsOf(file, kind);
  return part === undefined ? undefined : file.xml(part);
}

export function storiesOf(file: Package): Story[] {
  const others = KINDS.flatMap((kind) =>
    partsOf(file, kind)
      .sort((one, other) => one.localeCompare(other, "en", { numeric: true }))
      .map((part, index) => ({ name: kind.endsWith("notes") ? kind : `${kind}${index + 1}`, kind, part })),
  );
  const all = [{ name: "body", kind: "body" as const, part: mainPartOf(file) }, ...others];
  const size = all.reduce((sum, { part }) => sum + file.bytes(part).length, 0);
  refuseOverBytes(file.name, size, FILE_LIMITS.wordXmlBytes, "text once unpacked");
  if (!child(file.xml(mainPartOf(file)), "body")) throw damaged(file.name, "it cannot be read as a Word document");
  return all.map((story) => ({ ...story, root: file.xml(story.part) }));
}

/** Names what the original holds, in its order: paragraphs p1, tables t1, their rows t1.r1, footnote1 and endnote1. */
export function addressesOf(name: string, stories: Story[]): Addresses {
  const addresses: Addresses = new Map();
  const counts = new Map<string, number>();
  const give = (series: string, element: Element) => {
    const number = (counts.get(series) ?? 0) + 1;
    counts.set(series, number);
    addresses.set(`${series}${number}`, [element]);
    return `${series}${number}`;
  };
  const visit = (element: Element, table: string, depth: number): void => {
    refuseOver(name, depth, DEEPEST, "levels of nested markup");
    if (element.namespaceURI?.includes("/drawingml/") && element.localName === "txBody") return;
    if (isSeparator(element)) return;
    if (element.localName === "Fallback") {
      pairUp(element, depth);
      return;
    }
    const series = seriesOf(element, table);
    const address = series && give(series, element);
    for (const inner of children(element)) visit(inner, series === "t" ? (address ?? "") : table, depth + 1);
  };
  const pairUp = (fallback: Element, depth: number) => {
    const named = (parent: Element | undefined, level: number): Element[] => {
      refuseOver(name, level, DEEPEST, "levels of nested markup");
      return children(parent).flatMap((one) => [...(seriesOf(one, "") ? [one] : []), ...named(one, level + 1)]);
    };
    const [firsts, seconds] = [named(child(fallback.parentNode as Element, "Choice"), depth), named(fallback, depth)];
    const isAlike = (one: Element, at: number) => one.localName === seconds[at]?.localName;
    if (firsts.length !== seconds.length || !firsts.every(isAlike)) return;
    for (const [at, first] of firsts.entries()) twins.set(first, seconds[at] as Element);
  };
  const twins = new Map<Element | undefined, Element>();
  for (const { root } of stories) visit(root, "", 0);
  for (const copies of addresses.values()) {
    const twin = twins.get(copies[0]);
    if (twin) copies.push(twin);
  }
  return addresses;
}

function seriesOf({ localName, namespaceURI }: Element, table: string): string | undefined {
  if (!namespaceURI?.includes("/wordprocessingml/")) return undefined;
  if (localName === "tbl") return "t";
  if (localName === "tr") return `${table}.r`;
  return localName === "p" || localName === "footnote" || localName === "endnote" ? localName : undefined;
}

/** The rule above a page's notes is stored as a note. */
export function isSeparator(element: Element): boolean {
  const isNote = element.localName === "footnote" || element.localName === "endnote";
  return isNote && (localAttribute(element, "type") ?? "normal") !== "normal";
}
