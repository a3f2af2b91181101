import { type Package, RELATIONSHIPS, type Relationship, referencesIn } from "../../../../formats/ooxml/package.ts";
import { children, type Element } from "../../../../formats/ooxml/xml.ts";
import { sha256 } from "../../../../store/hash.ts";

/** What is left out of a description: elements beneath the one described, and attributes. */
export type Omissions = { element?(element: Element): boolean; attribute?(element: Element, name: string): boolean };

/** Parts that many others share, and that are known by name. Their own bytes are compared elsewhere. */
const BY_NAME = /^(slide|slideLayout|slideMaster|notesMaster|handoutMaster|theme)$/;

/**
 * Describes markup so that equal things are equal text, whatever their prefixes, the order of their attributes or the
 * names of their parts. A relationship is described by what it leads to.
 */
export class Describer {
  readonly #file: Package;
  readonly #removed: ReadonlySet<string>;
  readonly #apart: ReadonlySet<string>;

  /** Links to the `removed` slides are left out. Parts that are compared `apart` are only mentioned. */
  constructor(file: Package, removed: ReadonlySet<string>, apart: ReadonlySet<string> = new Set()) {
    this.#file = file;
    this.#removed = removed;
    this.#apart = apart;
  }

  markup(part: string, element: Element | undefined, omit: Omissions = {}): string {
    if (!element || this.#isDeadLink(part, element)) return "";
    const content = this.content(part, element, omit);
    // A list of extensions means nothing without them.
    return element.localName === "extLst" && content === ""
      ? ""
      : `<{${element.namespaceURI}}${element.localName}${content}/>`;
  }

  /** An element's attributes and what it holds. */
  content(part: string, element: Element | undefined, omit: Omissions = {}): string {
    if (!element) return "";
    const attributes = [...element.attributes]
      .filter(({ name }) => !/^xmlns(:|$)/.test(name) && !omit.attribute?.(element, name))
      .map(({ namespaceURI, localName, value }) => {
        const meaning = namespaceURI === RELATIONSHIPS && value ? this.#reference(part, value) : value;
        return ` ${namespaceURI ?? ""}:${localName}=${JSON.stringify(meaning)}`;
      });
    const inner = children(element);
    const text =
      inner.length === 0 && (element.textContent?.trim() || /^[tv]$/.test(element.localName ?? ""))
        ? JSON.stringify(element.textContent)
        : "";
    const described = inner.map((one) => (omit.element?.(one) ? "" : this.markup(part, one, omit)));
    return attributes.sort().join("") + text + described.join("");
  }

  /** The relationships that a part has without naming them in its markup, such as a slide's to its layout. */
  implicit(part: string, wanted = (_relationship: Relationship) => true): string {
    const named = new Set(referencesIn(this.#file.xml(part)).map(({ id }) => id));
    return this.#file
      .relationships(part)
      .filter(
        (one) =>
          !named.has(one.id) &&
          wanted(one) &&
          (one.external || !(this.#apart.has(one.target) || this.#removed.has(one.target))),
      )
      .map((one) => this.#target(one, []))
      .sort()
      .join();
  }

  #isDeadLink(part: string, element: Element): boolean {
    const id = element.getAttributeNS(RELATIONSHIPS, "id");
    return Boolean(id) && this.#removed.has(this.#file.target(part, id) ?? "");
  }

  #reference(part: string, id: string): string {
    const relationship = this.#file.relationships(part).find((one) => one.id === id);
    return relationship ? this.#target(relationship, []) : `missing ${id}`;
  }

  #target({ type, kind, target, external }: Relationship, path: string[]): string {
    const file = this.#file;
    if (!external && this.#apart.has(target)) return `${type} own`;
    if (external || BY_NAME.test(kind) || !file.has(target)) return `${type} ${external} ${target}`;
    if (path.includes(target)) return `${type} ${path.indexOf(target)}`;
    const onward = file
      .relationships(target)
      .filter((one) => !this.#removed.has(one.target))
      .map((one) => `${one.id} ${this.#target(one, [...path, target])}`);
    return `${type} ${file.contentType(target)} ${sha256(file.bytes(target))} (${onward.sort().join()})`;
  }
}
