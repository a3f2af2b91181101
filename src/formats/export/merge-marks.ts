import type { Nodes, Parents, Table } from "mdast";
import { toString as textOf } from "mdast-util-to-string";
import { visit } from "unist-util-visit";
import type { SourceNames } from "../../core/source-names.ts";
import type { Cited } from "../cited/footnotes.ts";

/** The marks that only cite one source, with the places that each stands for. */
export type Citations = Map<Nodes, Cited[]>;

const SENTENCE_END = /[.!?]["”’)]*\s+(?=\P{Ll})|[。！？](?=.)/gu;

type Mark = { node: Nodes; parent: Parents; cited: Cited[]; source: string; sentence: number };

/** Thins out the marks of a document that cites figure by figure. A mark that goes leaves its places to one that stays. */
export class MarkMerger {
  readonly #citations: Citations;
  readonly #names: SourceNames;

  constructor(citations: Citations, names: SourceNames) {
    this.#citations = citations;
    this.#names = names;
  }

  /** A source is marked once in a sentence, and once for a run of sentences that rest on the same page or sheet. */
  inText(block: Parents): void {
    const latest = new Map<string, Mark>();
    const kept = this.#marksIn(block).filter((mark, index, marks) => {
      const later = marks.slice(index + 1, index + 50).find(({ source }) => source === mark.source);
      if (later?.sentence === mark.sentence) this.#merge(mark, later);
      return later?.sentence !== mark.sentence;
    });
    for (const [index, mark] of kept.entries()) {
      const earlier = latest.get(this.#placeOf(mark));
      latest.set(this.#placeOf(mark), mark);
      if (earlier && earlier === kept[index - 1] && earlier.sentence + 1 === mark.sentence) this.#merge(earlier, mark);
    }
    for (const mark of kept) awayFromDigits(mark);
  }

  /**
   * A column whose cells all come from one source is marked in its heading. If that leaves a whole table with one
   * source, and `hasSourceLine` is false, its places are returned for a line beneath it.
   */
  inTable({ children: [header, ...rows] }: Table, hasSourceLine: boolean): Cited[] {
    const columns = (header?.children ?? []).map((heading, column) => {
      const cells = rows.flatMap((row) => row.children[column] ?? []);
      for (const cell of cells) this.inText(cell);
      const marks = cells.flatMap((cell) => this.#marksIn(cell));
      const isCovered = cells.every((cell) => !/[\p{L}\p{N}]/u.test(textOf(cell)) || this.#marksIn(cell).length > 0);
      const isShared = marks.length > 1 && isCovered && sourcesOf(marks) === 1;
      // A line beneath would seem to cover these too. The first column holds labels, such as years.
      const hasBareFigures = column > 0 && cells.some((cell) => /\d/.test(textOf(cell)) && !hasNote(cell));
      return { heading, marks, isShared, allowsLine: isShared || (marks.length === 0 && !hasBareFigures) };
    });
    const all = columns.flatMap(({ marks }) => marks);
    if (!hasSourceLine && sourcesOf(all) === 1 && columns.every(({ allowsLine }) => allowsLine)) {
      for (const mark of all) remove(mark);
      return all.flatMap(({ cited }) => cited);
    }
    for (const { heading, marks } of columns.filter(({ isShared }) => isShared)) {
      const last = marks.at(-1) as Mark;
      for (const mark of marks.slice(0, -1).reverse()) this.#merge(mark, last);
      remove(last);
      heading.children.push(last.node as never);
    }
    return [];
  }

  /** The same for any block. A component's items and cells each stand alone. */
  inExhibit(block: Nodes, hasSourceLine: boolean): Cited[] {
    if (block.type === "table") return this.inTable(block, hasSourceLine);
    if (block.type !== "component") return [];
    const texts: Parents[] = [];
    let notes = 0;
    visit(block, (node) => {
      if (node.type === "table") this.inTable(node, true);
      if (node.type === "paragraph" || node.type === "tableCell") texts.push(node);
      if (node.type === "footnoteReference") notes++;
    });
    const marks = this.#marksIn(block);
    const hasBareFigures = texts.some((text) => /\d/.test(textOf(text)) && !hasNote(text));
    if (hasSourceLine || hasBareFigures || notes > marks.length || sourcesOf(marks) !== 1) return [];
    for (const mark of marks) remove(mark);
    return marks.flatMap(({ cited }) => cited);
  }

  #marksIn(block: Parents): Mark[] {
    const found: (Omit<Mark, "sentence"> & { at: number })[] = [];
    let words = "";
    visit(block, (node, _, parent) => {
      if (node.type === "text") words += node.value;
      const cited = this.#citations.get(node);
      const source = this.#names.keyOf(cited?.[0]?.address ?? "");
      if (cited && parent) found.push({ node, parent, cited, source, at: words.length });
    });
    const starts = [...words.matchAll(SENTENCE_END)].map(({ 0: end, index }) => index + end.length);
    return found.map((mark) => ({ ...mark, sentence: starts.findLastIndex((start) => start < mark.at) }));
  }

  #placeOf({ source, cited }: Mark): string {
    const addresses = cited.map(({ address }) => address);
    return `${source} ${this.#names.nameAll(addresses, { cells: false })}`;
  }

  #merge(mark: Mark, into: Mark): void {
    into.cited.unshift(...mark.cited);
    remove(mark);
  }
}

const hasNote = (node: Nodes): boolean =>
  node.type === "footnoteReference" || ("children" in node && node.children.some(hasNote));
const sourcesOf = (marks: Mark[]) => new Set(marks.map(({ source }) => source)).size;

/** "150¹⁹ renewed" reads as a power, so the mark waits for the end of its clause. */
function awayFromDigits({ node, parent: { children } }: Mark): void {
  const index = children.indexOf(node as never);
  const [before, after] = [children[index - 1], children[index + 1]];
  if (before?.type !== "text" || !/\d$/.test(before.value) || after?.type !== "text") return;
  const [clause] = /^ .*?[.,;:!?](?=\s|$)/.exec(after.value) ?? [];
  if (!clause) return;
  before.value += clause;
  after.value = after.value.slice(clause.length);
}

function remove({ node, parent }: Mark): void {
  parent.children = parent.children.filter((child) => child !== node) as never[];
}
