import { posix } from "node:path";
import { unescape as unescaped } from "node:querystring";
import { isDeepStrictEqual } from "node:util";
import { zipSync } from "fflate";
import { HandoverError, messageOf } from "../../core/errors.ts";
import { extensionOf } from "../../core/paths.ts";
import { attribute, children, descendants, type Element, type Markup, parseXml, XML_DECLARATION, xml } from "./xml.ts";

export const CONTENT_TYPES = "[Content_Types].xml";
const PACKAGE_NAMESPACE = "http://schemas.openxmlformats.org/package/2006";
export const RELATIONSHIPS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const DEFAULT_TYPES: [string, string][] = [
  ["rels", "application/vnd.openxmlformats-package.relationships+xml"],
  ["xml", "application/xml"],
];

/** The source of the package's own relationships. */
export const ROOT = "";

export type Relationship = {
  id: string;
  type: string;
  /** The last word of the type, such as "slideLayout". */
  kind: string;
  /** A part's name or, when external, an address. */
  target: string;
  external: boolean;
};

/** An Office file: parts, named without a leading slash, with their content types and relationships. */
export class Package {
  /** What to call the file in messages. */
  readonly name: string;
  readonly #parts: Map<string, Uint8Array>;
  readonly #opened: string[];
  readonly #parsed = new Map<string, Element>();
  readonly #relationships = new Map<string, Relationship[]>();
  readonly #types = new Map<string, string>();

  constructor(name: string, parts = new Map<string, Uint8Array>()) {
    this.name = name;
    this.#parts = parts;
    this.#opened = this.parts();
    const declared = this.#declaredTypes();
    for (const part of this.parts()) {
      const type = typeIn(declared, part);
      if (type) this.#types.set(part, type);
    }
  }

  /** With its relationships and types as they are now, and its parts as they were last written. */
  copy(): Package {
    const copy = new Package(this.name, new Map(this.#parts));
    for (const [part, type] of this.#types) copy.#types.set(part, type);
    for (const [source, all] of this.#relationships) copy.#relationships.set(source, structuredClone(all));
    return copy;
  }

  /** Every entry of the archive, as it was opened or last written. */
  entries(): string[] {
    return [...this.#parts.keys()];
  }

  /** Every part, apart from the package's own bookkeeping. */
  parts(): string[] {
    return this.entries().filter((part) => part !== CONTENT_TYPES && !part.endsWith(".rels"));
  }

  has(part: string): boolean {
    return this.#parts.has(part);
  }

  /** The first free name of a numbered series, such as ppt/slides/slide3.xml. */
  unusedName(stem: string, extension = "xml"): string {
    let number = 1;
    while (this.has(`${stem}${number}.${extension}`)) number++;
    return `${stem}${number}.${extension}`;
  }

  bytes(part: string): Uint8Array {
    const bytes = this.#parts.get(part);
    if (!bytes) throw damaged(this.name, `its part ${part} is missing`);
    return bytes;
  }

  contentType(part: string): string | undefined {
    return this.#types.get(part);
  }

  /** A part's root element, parsed once. A change to it is saved only by `write`. */
  xml(part: string): Element {
    const known = this.#parsed.get(part);
    if (known) return known;
    const bytes = this.bytes(part);
    // The standard allows UTF-16 parts, and marks them with a byte-order mark.
    const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
    try {
      const root = parseXml(new TextDecoder(encoding).decode(bytes).replace(/^\s*<\?xml[^>]*\?>/, ""));
      this.#parsed.set(part, root);
      return root;
    } catch (error) {
      throw damaged(this.name, `${part} is not well-formed XML (${messageOf(error).split("\n")[0]})`);
    }
  }

  write(part: string, content: Markup | Uint8Array, contentType?: string): void {
    this.#parts.set(part, content instanceof Uint8Array ? content : encode(content));
    this.#parsed.delete(part);
    if (contentType) this.#types.set(part, contentType);
  }

  relationships(source: string): Relationship[] {
    const known = this.#relationships.get(source) ?? this.#readRelationships(source);
    this.#relationships.set(source, known);
    return known;
  }

  /** The parts that `source` refers to in one way, such as its "slideLayout". */
  related(source: string, kind: string): string[] {
    return this.relationships(source)
      .filter((relationship) => relationship.kind === kind && !relationship.external)
      .map(({ target }) => target);
  }

  target(source: string, id: string | null | undefined): string | undefined {
    return this.relationships(source).find((relationship) => relationship.id === id)?.target;
  }

  /** Returns the relationship's id. `type` is a whole address, or the last word of a standard one. */
  relate(source: string, type: string, target: string, external = false): string {
    const all = this.relationships(source);
    const kind = posix.basename(type);
    const same = all.find((other) => other.kind === kind && other.target === target);
    if (same) return same.id;
    let number = all.length + 1;
    while (all.some(({ id }) => id === `rId${number}`)) number++;
    all.push({ id: `rId${number}`, type: kind === type ? `${RELATIONSHIPS}/${kind}` : type, kind, target, external });
    return `rId${number}`;
  }

  unrelate(source: string, unwanted: (relationship: Relationship) => boolean): void {
    const kept = this.relationships(source).filter((relationship) => !unwanted(relationship));
    this.#relationships.set(source, kept);
  }

  /** The parts that some chain of relationships leads to. */
  reachable(from = ROOT): Set<string> {
    const found = new Set([from]);
    for (const source of found) {
      for (const { target, external } of this.relationships(source)) {
        if (!external && this.has(target)) found.add(target);
      }
    }
    found.delete(ROOT);
    return found;
  }

  /** Deletes a part with its own relationships, and leaves those that lead to it. */
  delete(part: string): void {
    for (const name of [part, relationshipsPartOf(part)]) {
      for (const map of [this.#parts, this.#parsed, this.#types, this.#relationships]) map.delete(name);
    }
  }

  /** Deletes what nothing refers to any more. */
  prune(): void {
    const wanted = [ROOT, ...this.reachable()].flatMap((part) => [part, relationshipsPartOf(part)]);
    const kept = new Set([CONTENT_TYPES, ...wanted]);
    for (const entry of this.entries()) if (!kept.has(entry)) this.delete(entry);
  }

  /** The same parts always give the same bytes, and an entry that did not change keeps its own. */
  toBytes(): Uint8Array {
    const saved = new Map(this.#parts);
    for (const [source, relationships] of this.#relationships) {
      const part = relationshipsPartOf(source);
      if (source !== ROOT && !this.has(source)) continue;
      if (isDeepStrictEqual(relationships, this.#readRelationships(source))) continue;
      if (relationships.length > 0) saved.set(part, encode(this.#relationshipsMarkup(source)));
      else saved.delete(part);
    }
    saved.delete(CONTENT_TYPES);
    const entries: Record<string, [Uint8Array, { level: 0 | 4 }]> = {
      [CONTENT_TYPES]: [this.#contentTypes(), { level: 4 }],
    };
    for (const [entry, bytes] of [...saved].sort(([one], [other]) => (one < other ? -1 : 1))) {
      entries[entry] = [bytes, { level: /\.(png|jpe?g|gif|xlsx|fntdata|mp4)$/i.test(entry) ? 0 : 4 }];
    }
    return zipSync(entries, { mtime: new Date(2000, 0, 1) });
  }

  /** By a part's name with its leading slash, or by an extension. */
  #declaredTypes(): Map<string, string | undefined> {
    const entries = this.has(CONTENT_TYPES) ? children(this.xml(CONTENT_TYPES)) : [];
    return new Map(
      entries.map((entry) => [
        unescaped(attribute(entry, "PartName") ?? attribute(entry, "Extension") ?? "").toLowerCase(),
        attribute(entry, "ContentType"),
      ]),
    );
  }

  #contentTypes(): Uint8Array {
    const declared = this.#declaredTypes();
    const typed = this.parts()
      .filter((part) => this.#types.has(part))
      .sort();
    const isAsOpened =
      this.#opened.every((part) => this.has(part)) &&
      typed.every((part) => typeIn(declared, part) === this.#types.get(part));
    if (this.has(CONTENT_TYPES) && isAsOpened) return this.bytes(CONTENT_TYPES);
    const defaults = new Map([...DEFAULT_TYPES, ...[...declared].filter(([key]) => !key.startsWith("/"))]);
    const overrides = typed.filter((part) => typeIn(defaults, part) !== this.#types.get(part));
    return encode(xml`<Types xmlns="${PACKAGE_NAMESPACE}/content-types">
      ${[...defaults].map(([extension, type]) => xml`<Default Extension="${extension}" ContentType="${type}"/>`)}
      ${overrides.map((part) => xml`<Override PartName="/${part}" ContentType="${this.#types.get(part)}"/>`)}
    </Types>`);
  }

  #relationshipsMarkup(source: string): Markup {
    const entries = this.relationships(source).map(({ id, type, target, external }) => {
      const address = external ? target : posix.relative(posix.dirname(`/${source}`), `/${target}`);
      return xml`<Relationship Id="${id}" Type="${type}" Target="${address || posix.basename(target)}"${external && xml` TargetMode="External"`}/>`;
    });
    return xml`<Relationships xmlns="${PACKAGE_NAMESPACE}/relationships">${entries}</Relationships>`;
  }

  #readRelationships(source: string): Relationship[] {
    const part = relationshipsPartOf(source);
    if (!this.has(part)) return [];
    return children(this.xml(part), "Relationship").map((entry) => {
      const [id = "", type = "", address = ""] = ["Id", "Type", "Target"].map((name) => attribute(entry, name));
      const external = attribute(entry, "TargetMode") === "External";
      const path = posix.resolve(posix.dirname(`/${source}`), address).slice(1);
      const target = external ? address : this.has(path) ? path : unescaped(path);
      return { id, type, kind: posix.basename(type), target, external };
    });
  }
}

/** The attributes at or beneath an element that name a relationship. */
export function referencesIn(root: Element): { element: Element; name: string; id: string }[] {
  return [root, ...descendants(root)].flatMap((element) =>
    [...element.attributes]
      .filter(({ namespaceURI, value }) => namespaceURI === RELATIONSHIPS && value !== "")
      .map(({ name, value }) => ({ element, name, id: value })),
  );
}

export function damaged(name: string, reason: string): HandoverError {
  return new HandoverError({
    code: "damaged-file",
    problem: `${name} is damaged: ${reason}.`,
    fix: "Open it in the program that made it, save a new copy, and use that.",
  });
}

function typeIn(declared: Map<string, string | undefined>, part: string): string | undefined {
  return declared.get(`/${unescaped(part).toLowerCase()}`) ?? declared.get(extensionOf(part));
}

export function relationshipsPartOf(source: string): string {
  return posix.join(posix.dirname(source), "_rels", `${posix.basename(source)}.rels`);
}

function encode({ source }: Markup): Uint8Array {
  return new TextEncoder().encode(XML_DECLARATION + source);
}
