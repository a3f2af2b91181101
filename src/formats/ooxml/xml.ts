import { DOMParser, type Element, type Node, XMLSerializer } from "@xmldom/xmldom";

export type { Element };

export const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';

/** Markup that is already well formed, as opposed to text that still needs escaping. */
export class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

type Value = Markup | string | number | false | null | undefined | readonly Value[];

/** Writes XML. Every string put in is escaped, so that text can never become markup. */
export function xml(literals: TemplateStringsArray, ...values: Value[]): Markup {
  const tidy = literals.map((literal) => literal.replace(/(?<=^|>)\n\s*|\n\s*(?=<|$)/g, "").replace(/\n\s*/g, " "));
  return new Markup(tidy.reduce((source, literal, index) => source + write(values[index - 1]) + literal));
}

function write(value: Value): string {
  if (value instanceof Markup) return value.source;
  if (typeof value === "number") return String(value);
  if (typeof value !== "string") return value ? value.map(write).join("") : "";
  return value
    .replace(/[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, "")
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** The root element. Throws unless the text is well formed. */
export function parseXml(text: string): Element {
  // The parser only warns of broken attributes, which Office refuses. Its one other warning is about sound XML.
  const onError = (_level: string, message: string) => {
    if (!message.startsWith("Unicode replacement character")) throw new Error(message);
  };
  // Office files are XML 1.0, in which Unicode's other line ends are text, and must be saved as they were.
  const normalizeLineEndings = (source: string) => source.replace(/\r\n?/g, "\n");
  const root = new DOMParser({ onError, normalizeLineEndings }).parseFromString(text, "text/xml").documentElement;
  if (!root) throw new Error("It has no root element.");
  return root;
}

export function markupOf(element: Element): Markup {
  return new Markup(new XMLSerializer().serializeToString(element));
}

function isElement(node: Node): node is Element {
  return node.nodeType === node.ELEMENT_NODE;
}

/** Elements are named without their prefix throughout, because each program picks its own. */
export function children(parent: Element | undefined, name?: string): Element[] {
  const found: Element[] = [];
  for (let node = parent?.firstChild; node; node = node.nextSibling) {
    if (isElement(node) && (name === undefined || node.localName === name)) found.push(node);
  }
  return found;
}

/** The first element at the end of a path of names. */
export function child(parent: Element | undefined, ...path: string[]): Element | undefined {
  return path.reduce<Element | undefined>((element, name) => children(element, name)[0], parent);
}

export function descendants(parent: Element | undefined, name?: string, found: Element[] = []): Element[] {
  for (const element of children(parent)) {
    if (name === undefined || element.localName === name) found.push(element);
    descendants(element, name, found);
  }
  return found;
}

export function attribute(element: Element | undefined, name: string): string | undefined {
  return element?.getAttribute(name) ?? undefined;
}

/** An attribute by its name without a prefix: "val" finds `w:val`. */
export function localAttribute(element: Element | undefined, name: string): string | undefined {
  for (let at = 0; element && at < element.attributes.length; at++) {
    if (element.attributes[at]?.localName === name) return element.attributes[at]?.value;
  }
  return undefined;
}

export function numberAttribute(element: Element | undefined, name: string): number | undefined {
  const value = Number.parseFloat(attribute(element, name) ?? "");
  return Number.isFinite(value) ? value : undefined;
}

export function flagAttribute(element: Element | undefined, name: string): boolean | undefined {
  const value = attribute(element, name);
  return value === undefined ? undefined : value === "1" || value === "true";
}

export function remove(element: Element | undefined): void {
  element?.parentNode?.removeChild(element);
}
