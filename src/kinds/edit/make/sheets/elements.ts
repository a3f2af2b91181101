import { children, type Element, remove } from "../../../../formats/ooxml/xml.ts";

/** Elements that may not be empty. */
const LISTS = new Set(
  `cols colBreaks rowBreaks cellWatches conditionalFormattings dataValidations definedNames ext extLst hyperlinks
  ignoredErrors mergeCells protectedRanges scenario scenarios sparklineGroups sparklines`.split(/\s+/),
);

/** Adds an element in its parent's namespace, by default as the last. */
export function addElement(
  parent: Element,
  name: string,
  attributes: Record<string, string | number> = {},
  before?: Element,
): Element {
  const element = parent.ownerDocument?.createElementNS(parent.namespaceURI, prefixed(parent, name)) as Element;
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  parent.insertBefore(element, before ?? null);
  recount(parent);
  return element;
}

/** Adds a copy of an element right after it, or before another. */
export function addCopy(element: Element, before = element.nextSibling): Element {
  const copy = element.cloneNode(true) as Element;
  element.parentNode?.insertBefore(copy, before);
  recount(parentOf(element));
  return copy;
}

/** Removes an element, and the lists that are empty without it. */
export function removeEntry(element: Element): void {
  const list = parentOf(element);
  remove(element);
  if (!list) return;
  recount(list);
  if (children(list).length > 0 || !LISTS.has(list.localName ?? "")) return;
  removeEntry(list.localName === "sparklines" ? (parentOf(list) ?? list) : list);
}

export function parentOf(element: Element): Element | undefined {
  const parent = element.parentNode;
  return parent && parent.nodeType === parent.ELEMENT_NODE ? (parent as Element) : undefined;
}

export function prefixed({ prefix }: Element, name: string): string {
  return prefix ? `${prefix}:${name}` : name;
}

/** Spells text as a workbook does, with _x000D_ for what XML cannot hold. */
export function escapedExactly(text: string, inAttribute = false): string {
  const code = (character: string) => `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`;
  const escaped = text.replace(
    /_(?=x[\da-f]{4}_)|[\x85\u2028\u2029]|[^\t\n\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/giu,
    code,
  );
  return inAttribute ? escaped.replace(/[\t\n]/g, code) : escaped;
}

function recount(list: Element | undefined): void {
  if (list?.hasAttribute("count")) list.setAttribute("count", String(children(list).length));
  if (!list?.hasAttribute("manualBreakCount")) return;
  list.setAttribute("manualBreakCount", String(children(list).filter((one) => one.hasAttribute("man")).length));
}
