import { child, children, descendants, type Element, remove } from "../../../../formats/ooxml/xml.ts";

type Content = Element | undefined | false | readonly Content[];

/** These hold paragraphs, rows, cells or runs without being any. */
const WRAPPERS = ["sdt", "sdtContent", "customXml"];

export function isNamed(element: Element | undefined, ...names: string[]): boolean {
  return names.includes(element?.localName ?? "");
}

export function parentOf({ parentNode }: Element): Element | undefined {
  return parentNode && parentNode.nodeType === parentNode.ELEMENT_NODE ? (parentNode as Element) : undefined;
}

/** The element, then all that hold it. */
export function lineageOf(element: Element): Element[] {
  const lineage: Element[] = [];
  for (let next: Element | undefined = element; next; next = parentOf(next)) lineage.push(next);
  return lineage;
}

export function closest(element: Element, ...names: string[]): Element | undefined {
  return lineageOf(element).find((one) => isNamed(one, ...names));
}

/** The children with one of the names, out of whatever wraps them. */
export function membersOf(parent: Element | undefined, ...names: string[]): Element[] {
  return children(parent).flatMap((one) => {
    if (isNamed(one, ...names)) return one;
    return isNamed(one, ...WRAPPERS) ? membersOf(one, ...names) : [];
  });
}

/** The body, cell, note, text box or table of which this is a member. */
export function containerOf(element: Element): Element {
  return lineageOf(element).find((one) => one !== element && !isNamed(one, ...WRAPPERS)) ?? element;
}

/** The nearest paragraph, table or control beside this one. */
export function blockBeside(block: Element, side: "nextSibling" | "previousSibling"): Element | undefined {
  let node = block[side];
  while (node && !isNamed(node as Element, "p", "tbl", "sdt", "customXml", "altChunk")) node = node[side];
  return (node as Element | null) ?? undefined;
}

export function paragraphsIn(block: Element): Element[] {
  return isNamed(block, "p") ? [block] : membersOf(block, "p", "tbl", "tr", "tc").flatMap(paragraphsIn);
}

/** A new element of WordprocessingML, in the edition of the standard that `near` is in. */
export function create(near: Element, name: string, attributes: Record<string, string> = {}, ...content: Content[]) {
  const document = near.ownerDocument as NonNullable<Element["ownerDocument"]>;
  const element = document.createElementNS(document.documentElement?.namespaceURI ?? null, `w:${name}`);
  for (const [key, value] of Object.entries(attributes)) setAttribute(element, key, value);
  const append = (one: Content): void => {
    if (Array.isArray(one)) one.forEach(append);
    else if (one) element.appendChild(one as Element);
  };
  append(content);
  return element;
}

export function setAttribute(element: Element, name: string, value: string): void {
  element.setAttributeNS(element.namespaceURI, `w:${name}`, value);
}

/** A `t` or its like. */
export function textElement(near: Element, name: string, text: string): Element {
  const element = create(near, name);
  element.setAttributeNS("http://www.w3.org/XML/1998/namespace", "xml:space", "preserve");
  element.textContent = text;
  return element;
}

export function put(element: Element, side: "before" | "after", neighbour: Element): Element {
  neighbour.parentNode?.insertBefore(element, side === "before" ? neighbour : neighbour.nextSibling);
  return element;
}

export function prepend(parent: Element, element: Element): Element {
  parent.insertBefore(element, parent.firstChild);
  return element;
}

export function unwrap(element: Element): void {
  for (const inner of children(element)) put(inner, "before", element);
  remove(element);
}

/** A copy in which tracked changes have no ids yet. They get their own when the file is saved. */
export function copyOf(element: Element, { deep = true } = {}): Element {
  const copy = element.cloneNode(deep) as Element;
  for (const one of [copy, ...descendants(copy)])
    if (one.hasAttributeNS(one.namespaceURI, "author")) one.removeAttributeNS(one.namespaceURI, "id");
  return copy;
}

/** The properties of a run, a paragraph, a row or a cell for a new one like it: without history, or what is named. */
export function lookOf(properties: Element | undefined, ...without: string[]): Element | undefined {
  if (!properties) return undefined;
  const copy = copyOf(properties);
  for (const one of descendants(copy))
    if (one.hasAttributeNS(one.namespaceURI, "author") || isNamed(one, ...without)) remove(one);
  return copy;
}

/** The properties of a paragraph's mark, which are added if it has none. */
export function markPropertiesOf(paragraph: Element): Element {
  const properties = child(paragraph, "pPr") ?? prepend(paragraph, create(paragraph, "pPr"));
  const known = child(properties, "rPr");
  if (known) return known;
  const later = children(properties).find((one) => isNamed(one, "sectPr", "pPrChange"));
  return properties.insertBefore(create(paragraph, "rPr"), later ?? null) as Element;
}

export function contentOf(paragraph: Element): Element[] {
  return children(paragraph).filter((one) => !isNamed(one, "pPr"));
}
