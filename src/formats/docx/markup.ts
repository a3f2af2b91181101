import { child, children, type Element, localAttribute } from "../ooxml/xml.ts";

const REMOVED = new Set(["del", "moveFrom"]);

/** The `w:val` of the element at the end of a path. */
export function settingOf(parent: Element | undefined, ...path: string[]): string | undefined {
  return localAttribute(child(parent, ...path), "val");
}

export function integerOf(parent: Element | undefined, ...path: string[]): number | undefined {
  const value = Number.parseInt(settingOf(parent, ...path) ?? "", 10);
  return Number.isSafeInteger(value) ? value : undefined;
}

/** A switch such as `<w:strike/>` is on unless its value turns it off. */
export function switchOf(parent: Element | undefined, ...path: string[]): boolean | undefined {
  const element = child(parent, ...path);
  return element && isOn(localAttribute(element, "val") ?? "on");
}

export function isOn(value: string | undefined): boolean {
  return value === "1" || value === "true" || value === "on";
}

/** Whether the properties of a row, a cell or a paragraph's mark say that a tracked change removes it. */
export function isRemoved(properties: Element | undefined): boolean {
  return children(properties).some(({ localName }) => REMOVED.has(localName ?? "") || localName === "cellDel");
}

/** An element's children with tracked changes accepted, and one form of whatever is stored in two. */
export function contentsOf(parent: Element | undefined): Element[] {
  return children(parent).flatMap((element) => {
    if (element.localName === "AlternateContent") return contentsOf(children(element)[0]);
    return REMOVED.has(element.localName ?? "") || element.localName?.endsWith("PrChange") ? [] : element;
  });
}

/** The contents, at any depth, that have one of the names. */
export function findAll(parent: Element | undefined, names: readonly string[], found: Element[] = []): Element[] {
  for (const element of contentsOf(parent)) {
    if (names.includes(element.localName ?? "")) found.push(element);
    findAll(element, names, found);
  }
  return found;
}
