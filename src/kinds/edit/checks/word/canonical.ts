import { children, type Element } from "../../../../formats/ooxml/xml.ts";

/** With nothing in them, these mean the same as their absence. */
const OPTIONAL = new Set(["pPr", "rPr", "trPr"]);

/** An element's name and attributes. A tracked change that was split in two has two ids, so those are left out. */
export function tagOf(element: Element, ...without: string[]): string {
  const all = [...element.attributes].filter(({ name }) => !name.startsWith("xmlns"));
  const isRevision = element.localName !== "comment" && all.some(({ localName }) => localName === "author");
  const told = all.filter(({ localName }) => !(isRevision && localName === "id") && !without.includes(localName ?? ""));
  return [
    element.localName,
    ...told.map(({ localName, value }) => `${localName}=${JSON.stringify(value)}`).sort(),
  ].join(" ");
}

/** The same for all ways of writing the same element. */
export function canonical(
  element: Element | undefined,
  isLeftOut: (inner: Element) => boolean = () => false,
  ...without: string[]
): string {
  if (!element) return "";
  const all = children(element);
  const inner =
    all.length > 0
      ? all.map((one) => (isLeftOut(one) ? "" : canonical(one, isLeftOut, ...without))).join("")
      : (element.textContent ?? "").replaceAll("<", "<<");
  return OPTIONAL.has(element.localName ?? "") && inner.trim() === ""
    ? ""
    : `<${tagOf(element, ...without)}>${inner}</>`;
}

export const named =
  (...names: string[]) =>
  (element: Element) =>
    names.includes(element.localName ?? "");
