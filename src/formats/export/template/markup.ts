import { child, children, type Element, localAttribute, type Markup, parseXml, remove, xml } from "../../ooxml/xml.ts";

export const WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main";
/** As the schema orders them, as far as any is set here. Any other comes later. */
const PARAGRAPH_PROPERTIES =
  "pStyle keepNext keepLines pageBreakBefore framePr widowControl numPr suppressLineNumbers pBdr shd tabs suppressAutoHyphens kinsoku wordWrap overflowPunct topLinePunct autoSpaceDE autoSpaceDN bidi adjustRightInd snapToGrid spacing ind contextualSpacing mirrorIndents suppressOverlap jc".split(
    " ",
  );

/** Markup with the prefix `w`, as an element that can be put into the part which `near` belongs to. */
export function elementOf(markup: Markup, near: Element): Element {
  const [element] = children(parseXml(xml`<root xmlns:w="${WORD}">${markup}</root>`.source));
  return copyOf(element as Element, near);
}

export function copyOf(element: Element, near: Element): Element {
  return (near.ownerDocument?.importNode(element, true) ?? element) as Element;
}

export function setAttribute(element: Element | undefined, name: string, value: string | number): void {
  element?.setAttributeNS(WORD, `${element.prefix ?? "w"}:${name}`, String(value));
}

export function lengthOf(element: Element | undefined, name: string): number | undefined {
  const value = Number(localAttribute(element, name));
  return Number.isFinite(value) ? value : undefined;
}

/** Sets one of a paragraph's properties in its place, instead of any of that name. */
export function setProperty(paragraph: Element, markup: Markup): void {
  const properties = child(paragraph, "pPr") ?? elementOf(xml`<w:pPr/>`, paragraph);
  if (!properties.parentNode) paragraph.insertBefore(properties, child(paragraph, "rPr") ?? firstContent(paragraph));
  const property = elementOf(markup, paragraph);
  const rank = ({ localName }: Element) => PARAGRAPH_PROPERTIES.indexOf(localName ?? "") + 1 || Infinity;
  remove(child(properties, property.localName ?? ""));
  properties.insertBefore(property, children(properties).find((other) => rank(other) > rank(property)) ?? null);
}

/** A style's properties come after its name and the like, and a paragraph's before all else. */
const firstContent = (element: Element) => (element.localName === "style" ? null : element.firstChild);

export function unwrap(element: Element, content = children(element)): void {
  for (const inner of content) element.parentNode?.insertBefore(inner, element);
  remove(element);
}

export function enclosing(element: Element, name: string): Element | undefined {
  for (let node = element.parentNode; node; node = node.parentNode) if (node.localName === name) return node as Element;
  return undefined;
}

/** For markup that is copied from `origin`. Office names prefixes in attributes, where no serialiser sees them. */
export function declareNamespaces(root: Element, origin: Element): void {
  for (const { name, localName, prefix, namespaceURI, value } of origin.attributes) {
    if (prefix === "xmlns" && !root.hasAttribute(name)) root.setAttributeNS(namespaceURI, name, value);
    if (localName !== "Ignorable") continue;
    const prefixes = new Set(`${root.getAttribute(name) ?? ""} ${value}`.trim().split(/\s+/));
    root.setAttributeNS(namespaceURI, name, [...prefixes].join(" "));
  }
}
