import type { FootnoteReference, Nodes, Root, RootContent } from "mdast";
import { toString as textOf } from "mdast-util-to-string";
import { visit } from "unist-util-visit";
import { groupBy } from "../../core/group-by.ts";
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

  /** Merges and numbers the marks of a block. A table or component may gain a line that names its source. */
  numbered(block: RootContent, hasSourceLine = false): RootContent[] {
    const merger = new MarkMerger(this.#citations, this.#references.names);
    const beneath = merger.inExhibit(block, hasSourceLine);
    visit(block, (node) => {
      if (node.type === "paragraph" || node.type === "heading") merger.inText(node);
    });
    const { source } = this.#references.names.wording;
    const root: Root = { type: "root", children: [block] };
    if (beneath.length > 0)
      root.children.push({ type: "paragraph", children: [text(source), ...this.#references.list(beneath)] });
    visit(root, (node, index = 0, parent) => {
      if (node.type === "footnoteReference") return this.#number(node, index, parent?.children ?? []);
      if (node.type !== "component") return;
      const isNamed = parent === root && hasSourceLine;
      parent?.children.splice(index + 1, 0, ...(this.#lineOfMarks(node, isNamed) as never[]));
    });
    return root.children;
  }

  /** Returns where to go on, if that is not the next node. */
  #number(mark: FootnoteReference, index: number, siblings: Nodes[]): number | undefined {
    mark.identifier = String(this.#numberOf(mark));
    let first = index;
    while (siblings[first - 1]?.type === mark.type) first--;
    // Or note 1 on 10⁶ would make it 10⁶¹.
    if (first === index && endsRaised(siblings[index - 1])) {
      siblings.splice(index, 0, text("\u00a0"));
      return index + 2;
    }
    const run = siblings.slice(first, index) as FootnoteReference[];
    if (!run.some(({ identifier }) => identifier === mark.identifier)) return undefined;
    siblings.splice(index, 1);
    return index;
  }

  /**
   * Word places no note in a shape, so a drawing's marks stand once more in a line below it: after the names of their
   * sources, unless those are `named` already. Word counts them as they come in that line, and so they are numbered here.
   */
  #lineOfMarks(component: Nodes, named: boolean): RootContent[] {
    const { names } = this.#references;
    const marks: FootnoteReference[] = [];
    visit(component, "footnoteReference", (mark) => void marks.push(mark));
    const groups = groupBy(marks, (mark) => {
      const content = this.#contents.get(mark);
      const cited = Array.isArray(content) && !named ? content : [];
      return [...new Set(cited.map(({ address }) => names.title(address)))].join(names.wording.comma);
    });
    const { source, notes, semicolon, fullStop } = names.wording;
    const sourcesFirst = [...groups].toSorted(([one], [other]) => Number(!one) - Number(!other));
    const children = sourcesFirst.flatMap(([title, own], index) => {
      for (const mark of own) this.#numberOf(mark);
      const lead = title ? (index > 0 ? semicolon : source) + title : (index > 0 ? fullStop : "") + notes;
      return [text(lead), ...own.map((mark) => this.#mark(this.#contents.get(mark) ?? []))];
    });
    return marks.length > 0 ? [{ type: "paragraph", data: { setting: "source" }, children }] : [];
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
