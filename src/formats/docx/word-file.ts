import type { Paragraph } from "../content/content.ts";
import { FILE_LIMITS, refuseOver, refuseOverBytes } from "../limits.ts";
import { openPackage } from "../ooxml/open-package.ts";
import { damaged, type Package, type Relationship, ROOT } from "../ooxml/package.ts";
import { child, children, type Element } from "../ooxml/xml.ts";
import { Numbering } from "./numbering.ts";
import { Omissions } from "./omissions.ts";
import { Styles } from "./styles.ts";

const TEXT_PARTS = ["footnotes", "endnotes", "comments", "header", "footer", "styles", "numbering"];
const TRACKED = new Set(["ins", "del", "moveFrom", "moveTo", "cellIns", "cellDel"]);
const DEEPEST = 300;

/** What to keep besides the document's own words. */
export type ReadOptions = {
  /** Gives each picture a data: address. */
  pictures?: boolean;
  /** The prompts in form fields that nobody filled in. */
  placeholders?: boolean;
  /** The entries of a contents list. */
  contents?: boolean;
  /** Lines that tabs set as a table stay the paragraphs that were typed. */
  tabs?: boolean;
};

/** An open Word file, with what all its parts share. */
export class WordFile {
  readonly file: Package;
  readonly main: string;
  readonly body: Element;
  readonly options: ReadOptions;
  readonly styles: Styles;
  readonly numbering: Numbering;
  readonly omissions = new Omissions();
  /** The element that each paragraph was read from. */
  readonly origins = new WeakMap<Paragraph, Element>();
  readonly #relationships = new Map<string, Map<string, Relationship>>();
  readonly #surveyed = new Set<string>();

  constructor(name: string, bytes: Uint8Array, options: ReadOptions) {
    this.file = openPackage(bytes, name);
    this.main = this.file.related(ROOT, "officeDocument")[0] ?? "";
    this.options = options;
    const parts = new Set([this.main, ...TEXT_PARTS.flatMap((kind) => this.partsOf(kind))]);
    const size = [...parts].reduce((sum, part) => sum + this.file.bytes(part).length, 0);
    refuseOverBytes(name, size, FILE_LIMITS.wordXmlBytes, "text once unpacked");
    const body = child(this.xml(this.main), "body");
    if (!body) throw damaged(name, "it cannot be read as a Word document");
    this.body = body;
    this.styles = new Styles(this.rootOf("styles"));
    this.numbering = new Numbering(this.rootOf("numbering"), this.styles, this.omissions);
  }

  partsOf(kind: string): string[] {
    return this.file.related(this.main, kind).filter((part) => this.file.has(part));
  }

  /** The root of a part of which a file has one at most, such as "styles". */
  rootOf(kind: string): Element | undefined {
    const [part] = this.partsOf(kind);
    return part === undefined ? undefined : this.xml(part);
  }

  xml(part: string): Element {
    const root = this.file.xml(part);
    if (!this.#surveyed.has(part)) this.#survey(root, 0);
    this.#surveyed.add(part);
    return root;
  }

  /** What an element of `part` refers to by `r:id`, or by another attribute of that kind. */
  referredTo(part: string, element: Element, name = "id"): Relationship | undefined {
    const known = this.#relationships.get(part) ?? new Map(this.file.relationships(part).map((one) => [one.id, one]));
    this.#relationships.set(part, known);
    const reference = [...element.attributes].find(
      ({ localName, namespaceURI }) => localName === name && namespaceURI?.endsWith("/relationships"),
    );
    return reference && known.get(reference.value);
  }

  /** Notes tracked changes, and bounds the depth for all that reads the part afterwards. */
  #survey(element: Element, depth: number): void {
    refuseOver(this.file.name, depth, DEEPEST, "levels of nested markup");
    if (TRACKED.has(element.localName ?? "")) this.omissions.count("tracked change");
    for (const inner of children(element)) this.#survey(inner, depth + 1);
  }
}
