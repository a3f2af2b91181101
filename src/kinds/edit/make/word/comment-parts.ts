import { posix } from "node:path";
import { type Package, ROOT } from "../../../../formats/ooxml/package.ts";
import { children, descendants, type Element, localAttribute, parseXml, xml } from "../../../../formats/ooxml/xml.ts";
import { addressOfComment, type Comment, commentsIn, keyOfComment } from "../../addresses/word/comments.ts";
import { markOfComment } from "../../addresses/word/marks.ts";
import { mainPartOf, partsOf, rootOf } from "../../addresses/word/stories.ts";
import { create, prepend } from "./elements.ts";
import { runsOf } from "./looks.ts";
import type { Manuscript } from "./manuscript.ts";
import type { Pen } from "./tracking.ts";
import type { Phrase } from "./wording.ts";

const WORD_2010 = "http://schemas.microsoft.com/office/word/2010/wordml";
const WORD_2012 = "http://schemas.microsoft.com/office/word/2012/wordml";
const EXTENDED = "http://schemas.microsoft.com/office/2011/relationships/commentsExtended";

type Kind = "comments" | "commentsExtended";

/** The parts that hold a draft's comments, which are added when they are first needed. */
export class CommentParts {
  readonly #manuscript: Manuscript;
  readonly #roots = new Map<Kind, Element | undefined>();
  readonly #changed = new Set<Kind>();
  readonly #addresses = new Map<Element, string>();
  #keys: Set<string | undefined> | undefined;

  constructor(manuscript: Manuscript) {
    this.#manuscript = manuscript;
    for (const kind of ["comments", "commentsExtended"] as const) this.#roots.set(kind, rootOf(manuscript.file, kind));
  }

  /** By their addresses. */
  all(): Map<string, Comment> {
    const comments = commentsIn(this.#roots.get("comments"), this.#roots.get("commentsExtended"));
    return new Map(comments.map((one, at) => [this.#addresses.get(one.element) ?? addressOfComment(at), one]));
  }

  /** Which change made each of ours. */
  marks(): Record<string, string> {
    const made = [...this.#addresses].map(([comment, change]) => [
      markOfComment(localAttribute(comment, "id") ?? ""),
      change,
    ]);
    return Object.fromEntries(made);
  }

  /** The ids of the comments in threads that this author began. */
  threadsOf(author: string): Set<string> {
    return new Set([...this.all().values()].filter((one) => (one.parent ?? one).author === author).map(({ id }) => id));
  }

  /** Returns the id by which the text refers to it. */
  add(paragraphs: Phrase[][], { author, date, changes }: Pen, parent?: Comment): string {
    const root = this.#rootFor("comments");
    const id = String(
      children(root).reduce((most, one) => Math.max(most, Number(localAttribute(one, "id")) || 0), -1) + 1,
    );
    const initials = author
      .split(/\s+/)
      .map((word) => word.match(/[\p{L}\p{N}]/u)?.[0] ?? "")
      .join("")
      .slice(0, 9);
    const style = () => this.styled(root, "pStyle", "annotation text");
    const content = paragraphs.map((phrases) => create(root, "p", {}, runsOf(root, phrases, undefined)));
    const mark = create(
      root,
      "r",
      {},
      this.styled(root, "rStyle", "annotation reference"),
      create(root, "annotationRef"),
    );
    if (content[0]) prepend(content[0], mark);
    for (const paragraph of content) {
      const properties = style();
      if (properties) prepend(paragraph, properties);
    }
    const comment = create(root, "comment", { id, author, date, initials }, content);
    root.appendChild(comment);
    this.#addresses.set(comment, changes[0] ?? "");
    if (parent) {
      this.#extend(parent.element);
      this.#extend(comment).setAttributeNS(WORD_2012, "w15:paraIdParent", this.#keyFor(parent.element));
    }
    return id;
  }

  /** Properties that name one of Word's own styles for comments, if the document has it. */
  styled(near: Element, sort: "pStyle" | "rStyle", name: string): Element | undefined {
    const { file, styles } = this.#manuscript;
    const ids = children(rootOf(file, "styles"), "style").map((style) => localAttribute(style, "styleId"));
    const val = ids.find((id) => styles.named(id).name === name);
    return val ? create(near, sort === "pStyle" ? "pPr" : "rPr", {}, create(near, sort, { val })) : undefined;
  }

  /** The changed roots by their parts, which `file` is made to refer to. */
  placeIn(file: Package): { part: string; root: Element; type?: string }[] {
    const main = mainPartOf(file);
    return [...this.#changed].map((kind) => {
      const root = this.#roots.get(kind) as Element;
      const [known] = partsOf(file, kind);
      if (known) return { part: known, root };
      const stem = posix.join(posix.dirname(main), kind);
      const part = file.has(`${stem}.xml`) ? file.unusedName(stem) : `${stem}.xml`;
      const edition = file.relationships(ROOT).find((one) => one.kind === "officeDocument")?.type ?? "";
      file.relate(main, kind === "comments" ? edition.replace(/officeDocument$/, kind) : EXTENDED, part);
      return { part, root, type: `application/vnd.openxmlformats-officedocument.wordprocessingml.${kind}+xml` };
    });
  }

  #rootFor(kind: Kind): Element {
    const namespace = this.#manuscript.stories[0]?.root.namespaceURI;
    const empty =
      kind === "comments" ? xml`<w:comments xmlns:w="${namespace}"/>` : xml`<w15:commentsEx xmlns:w15="${WORD_2012}"/>`;
    const root = this.#roots.get(kind) ?? parseXml(empty.source);
    this.#roots.set(kind, root);
    this.#changed.add(kind);
    return root;
  }

  #extend(comment: Element): Element {
    const [root, key] = [this.#rootFor("commentsExtended"), this.#keyFor(comment)];
    const known = children(root).find((entry) => localAttribute(entry, "paraId") === key);
    if (known) return known;
    const entry = root.ownerDocument?.createElementNS(WORD_2012, "w15:commentEx") as Element;
    entry.setAttributeNS(WORD_2012, "w15:paraId", key);
    entry.setAttributeNS(WORD_2012, "w15:done", "0");
    return root.appendChild(entry) as Element;
  }

  /** The id of its last paragraph, which no other in the file may have. */
  #keyFor(comment: Element): string {
    const known = keyOfComment(comment);
    if (known) return known;
    const roots = [...this.#manuscript.stories.map(({ root }) => root), this.#rootFor("comments")];
    this.#keys ??= new Set(roots.flatMap((root) => descendants(root)).map((one) => localAttribute(one, "paraId")));
    const keyOf = (number: number) => number.toString(16).toUpperCase();
    let number = 0x10000000;
    while (this.#keys.has(keyOf(number))) number++;
    this.#keys.add(keyOf(number));
    children(comment, "p").at(-1)?.setAttributeNS(WORD_2010, "w14:paraId", keyOf(number));
    return keyOf(number);
  }
}
