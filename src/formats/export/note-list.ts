import type { FootnoteReference, Nodes, RootContent } from "mdast";
import { toString as textOf } from "mdast-util-to-string";
import { visit } from "unist-util-visit";
import { proseOf, spansOf } from "../../core/markdown/spans.ts";
import type { Cited } from "../cited/footnotes.ts";
import { type Citations, MarkMerger } from "./merge-marks.ts";
import { type References, text } from "./references.ts";

/** A document's notes. A mark is made first, and gets its number once its neighbours have been merged with it. */
export class NoteList {
  /** Note 1 comes first. */
  readonly notes: RootContent[][] = [];
  /** The numbers of the notes that only name sources. */
  readonly sourceNotes = new Set<number>();
  readonly #references: References;
  readonly #citations: Citations = new Map();
  readonly #contents = new Map<Nodes, Cited[] | { blocks: RootContent[] }>();
  readonly #numbers = new Map<string, number>();

  constructor(references: References) {
    this.#references = references;
  }

  /** From here on, a source that is cited again gets a note of its own. */
  forget(): void {
    this.#numbers.clear();
  }

  /** A mark that `stays` is never merged into another. */
  citation(cited: Cited[], { stays = false } = {}): FootnoteReference {
    const mark = this.#mark(cited);
    const sources = new Set(cited.map(({ address }) => this.#references.names.keyOf(address)));
    if (!stays && sources.size === 1) this.#citations.set(mark, cited);
    return mark;
  }

  remark(blocks: RootContent[]): FootnoteReference {
    return this.#mark({ blocks });
  }

  /** Merges and numbers the marks of a block. A table may gain a line that names its source. */
  numbered(block: RootContent, hasSourceLine = false): RootContent[] {
    const merger = new MarkMerger(this.#citations, this.#references.names);
    const beneath = block.type === "table" ? merger.inTable(block, hasSourceLine) : [];
    visit(block, (node) => {
      if (node.type === "paragraph" || node.type === "heading") merger.inText(node);
    });
    visit(block, "footnoteReference", (mark, index = 0, parent) => {
      mark.identifier = String(this.#numberOf(mark));
      const siblings: Nodes[] = parent?.children ?? [];
      let first = index;
      while (siblings[first - 1]?.type === mark.type) first--;
      // Or note 1 on 10⁶ would make it 10⁶¹.
      if (first === index && endsRaised(siblings[index - 1])) {
        siblings.splice(index, 0, text("\u00a0"));
        return index + 2;
      }
      const run = siblings.slice(first, index) as FootnoteReference[];
      if (!run.some(({ identifier }) => identifier === mark.identifier)) return;
      siblings.splice(index, 1);
      return index;
    });
    if (beneath.length === 0) return [block];
    const { source } = this.#references.names.wording;
    return [block, { type: "paragraph", children: [text(source), ...this.#references.list(beneath)] }];
  }

  #mark(content: Cited[] | { blocks: RootContent[] }): FootnoteReference {
    const mark: FootnoteReference = { type: "footnoteReference", identifier: "" };
    this.#contents.set(mark, content);
    return mark;
  }

  #numberOf(mark: Nodes): number {
    const content = this.#contents.get(mark) ?? [];
    const blocks: RootContent[] =
      "blocks" in content ? content.blocks : [{ type: "paragraph", children: this.#references.list(content) }];
    const key = blocks.map((block) => proseOf(block) + textOf(block)).join("\n");
    const number = this.#numbers.get(key) ?? this.notes.push(blocks);
    this.#numbers.set(key, number);
    if (!("blocks" in content)) this.sourceNotes.add(number);
    return number;
  }
}

function endsRaised(node: Nodes | undefined): boolean {
  const last = spansOf(node ? [node] : []).at(-1);
  return Boolean(last?.raised) || /[⁰¹²³⁴-⁹]$/.test(last?.text ?? "");
}
