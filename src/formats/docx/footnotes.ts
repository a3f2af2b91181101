import { type Block, blocksIn, type Inline, type Marks } from "../content/content.ts";
import { children, type Element, localAttribute } from "../ooxml/xml.ts";
import { findAll } from "./markup.ts";
import type { WordFile } from "./word-file.ts";

type Note = { element: Element; part: string; id?: string; marks?: Marks };

/** The footnotes and endnotes of a Word file. Each kind is numbered in the order of the text: 1, 2 and e1, e2. */
export class Footnotes {
  readonly #stored = new Map<string, Note>();
  readonly #bookmarked = new Map<string | undefined, Note>();
  readonly #unplaced = new Map<string, Note>();

  constructor(word: WordFile) {
    for (const kind of ["footnote", "endnote"])
      for (const part of word.partsOf(`${kind}s`))
        for (const element of children(word.xml(part), kind)) this.#stored.set(keyOf(element), { element, part });
    if (this.#stored.size > 0) this.#number(word.body);
  }

  /** The mark for a reference, or for a bookmark around one. A note whose mark is struck is struck with it. */
  markAt(reference: Element | string, { struck }: Marks): Inline | undefined {
    const note = typeof reference === "string" ? this.#bookmarked.get(reference) : this.#stored.get(keyOf(reference));
    if (note && struck) note.marks = { struck };
    return note?.id ? { type: "footnote", id: note.id } : undefined;
  }

  /** Puts each note behind the block that first refers to it, so that both are read in one part. */
  placedIn(blocks: Block[], read: (element: Element, part: string, marks?: Marks) => Block[]): Block[] {
    return blocks.flatMap((block) => {
      const group = [block];
      for (const inner of blocksIn(group)) {
        for (const inline of inner.type === "paragraph" ? inner.inlines : []) {
          const note = inline.type === "footnote" && this.#unplaced.get(inline.id);
          if (!note) continue;
          this.#unplaced.delete(inline.id);
          const content = withoutIndent(read(note.element, note.part, note.marks));
          group.push({ type: "aside", role: "footnote", id: inline.id, blocks: content });
        }
      }
      return group;
    });
  }

  #number(body: Element): void {
    const counts = { "": 0, e: 0 };
    let bookmarks: (string | undefined)[] = [];
    for (const element of findAll(body, ["footnoteReference", "endnoteReference", "bookmarkStart", "t"])) {
      if (element.localName === "bookmarkStart") {
        bookmarks.push(localAttribute(element, "name"));
        continue;
      }
      const note = this.#stored.get(keyOf(element));
      const series = element.localName === "endnoteReference" ? "e" : "";
      if (note && !note.id) {
        note.id = `${series}${++counts[series]}`;
        this.#unplaced.set(note.id, note);
      }
      if (note) for (const name of bookmarks) this.#bookmarked.set(name, note);
      bookmarks = [];
    }
  }
}

/** The same for a note and for a reference to it. */
function keyOf(element: Element): string {
  return `${element.localName?.replace("Reference", "")} ${localAttribute(element, "id")}`;
}

/** A space or a tab stands between a note's number and its words. */
function withoutIndent(blocks: Block[]): Block[] {
  const first = blocks[0]?.type === "paragraph" ? blocks[0].inlines[0] : undefined;
  if (first?.type === "text") first.text = first.text.trimStart();
  return blocks;
}
