import { stringify } from "yaml";
import type { Change } from "./changes.ts";
import { applied, type Edit } from "./edit.ts";
import { addition, formLike, isRow, lineStart, pastBlock, plainForm, renumbered } from "./lines.ts";
import { originsOf, repeatsHeading } from "./origins.ts";
import { MARK, type Passage, tokensOf, wordsOf } from "./passage.ts";
import { type Alignment, alignmentOf, type Splice, spellingOf, spliced, splicesOf } from "./reword.ts";
import { type Block, blocksOf, FIELD, lettersOf, type Piece, wordingOf } from "./source-blocks.ts";

/** Turns changes to a built file into edits of its Markdown. */
export class Draft {
  readonly blocks: Block[];
  readonly #source: string;
  readonly #built: Passage[];
  readonly #origins: (Block | undefined)[];

  constructor(source: string, built: Passage[]) {
    this.blocks = blocksOf(source);
    this.#source = source;
    this.#built = built;
    this.#origins = originsOf(built, this.blocks);
  }

  /** A change that has no certain place is in none of them. */
  editsFor(changes: Change[]): Edit[] {
    const lines: Edit[] = [];
    const inWords: Change[] = [];
    const goneNotes: Change[] = [];
    for (const change of changes) {
      if (change.type === "added") lines.push(...this.#addition(change, lines.at(-1)));
      else if (change.type === "removed" && this.#built[change.at]?.role === "footnote") goneNotes.push(change);
      else if (change.type === "removed" && this.#origins[change.at]?.component) continue;
      else if (change.type === "removed" && this.#isWhole(change.at)) lines.push(...this.#removal(change));
      else inWords.push(change);
    }
    const edits = renumbered(this.#source, this.blocks, [...lines, ...this.#rewordings(inWords)]);
    return [...edits, ...this.#noteRemovals(goneNotes, edits)];
  }

  /** The block of a passage, if it stands in the run of the text. */
  #inBody(at = -1): Block | undefined {
    const block = this.#origins[at];
    return block?.path.startsWith(FIELD) || block?.path.includes("footnote") ? undefined : block;
  }

  /** False for a passage that shows only part of its block, such as the words after "Notes:". */
  #isWhole(at: number): boolean {
    const written = wordsOf(wordingOf(this.#origins[at]?.pieces ?? []));
    return written.length <= wordsOf(this.#built[at]?.text ?? "").length;
  }

  #endsBlock(at: number): boolean {
    const [shown, written] = [this.#built[at]?.text ?? "", wordingOf(this.#origins[at]?.pieces ?? [])].map(wordsOf);
    return this.#isWhole(at) || shown?.at(-1) === written?.at(-1);
  }

  #rewordings(changes: Change[]): Edit[] {
    const reworded = new Map<Block, { splices: Splice[]; changes: Change[] }>();
    let aligned: { at: number; alignment: Alignment } | undefined;
    for (const change of changes) {
      const { at, was } = change;
      const block = this.#origins[at];
      if (!block) continue;
      if (aligned?.at !== at) aligned = { at, alignment: alignmentOf(this.#built[at]?.text ?? "", block) };
      const { from, to } = change.type === "words" ? change : { from: 0, to: tokensOf(was).length };
      const splices = splicesOf(aligned.alignment, change, from, to);
      if (splices.length === 0) continue;
      const all = reworded.get(block) ?? { splices: [], changes: [] };
      all.splices.push(...splices);
      all.changes.push(change);
      reworded.set(block, all);
    }
    const title = this.blocks.find((block) => repeatsHeading(block, this.blocks));
    const heading = this.blocks.find(({ path }) => path === "heading");
    return [...reworded].flatMap(([block, { splices, changes }]) => {
      const pieces = spliced(block.pieces, splices);
      return (title && block === heading ? [title, block] : [block]).map((one) => rewording(one, pieces, changes));
    });
  }

  #removal(change: Change, block = this.#inBody(change.at)): Edit[] {
    // Its words may have been deleted while its picture stayed.
    if (!block || block.pieces.some(({ raw }) => raw.startsWith("!["))) return [];
    const [start, end] = [lineStart(this.#source, block), pastBlock(this.#source, block)];
    return [{ start, end, raw: "", replaces: block, changes: [change] }];
  }

  /** A note goes with its mark, and so does its definition once nothing refers to it. */
  #noteRemovals(notes: Change[], edits: Edit[]): Edit[] {
    const deleted = [...new Set(edits.flatMap(({ changes }) => changes))].map(({ was }) => was).join("");
    if (notes.length === 0 || notes.length >= deleted.split(MARK).length) return [];
    const text = applied(this.#source, edits);
    return notes.flatMap((change) => {
      const block = this.#origins[change.at];
      const [label] = (block && /\[\^.+\]/.exec(formLike(this.#source, block).prefix)) ?? [];
      const isUnused = label && text.indexOf(label) === text.lastIndexOf(label);
      return isUnused ? this.#removal(change, block) : { start: 0, end: 0, raw: "", changes: [change] };
    });
  }

  #addition(change: Change & { type: "added" }, last: Edit | undefined): Edit[] {
    const { at, like, passage } = change;
    const [before, after, model] = [at - 1, at, like].map((index) => this.#inBody(index));
    const follows = last?.changes[0]?.at === at ? last : undefined;
    const form = model && !model.component ? formLike(this.#source, model) : plainForm(passage);
    if (!form || /generated|contents|footnote|title/.test(passage.role)) return [];
    if (passage.role === "notes" && !model) {
      const start = this.#endOfSlide(at);
      const opening = follows?.block && follows.start === start && follows.changes.some(isNotes) ? [] : form.opening;
      return start === undefined ? [] : [addition(change, { ...form, opening }, { start, leads: false })];
    }
    if ((before && before === after) || (isRow(form) && !isRow(before))) return [];
    // What opens a list or a text box belongs with what follows it, and so does all that is added after that.
    const [lookBefore, lookAfter, own] = [at - 1, at, like ?? -1].map((index) => this.#built[index]?.look);
    const opens = own !== undefined && own === lookAfter && own !== lookBefore;
    const leads = !before || opens || (follows?.block !== undefined && follows.start > pastBlock(this.#source, before));
    if (!leads && !this.#endsBlock(at - 1)) return [];
    if (!leads)
      return [
        addition(change, form, { start: pastBlock(this.#source, before), before: follows?.block ?? before, leads }),
      ];
    if (!after || (!this.#isWhole(at) && passage.role === "notes")) return [];
    return [addition(change, form, { start: lineStart(this.#source, after), leads })];
  }

  /** Where the slide ends whose last passage stands before `at`, unless the export made or continued that slide. */
  #endOfSlide(at: number): number | undefined {
    const title = this.#origins[this.#built.findLastIndex(({ role }, index) => role === "title" && index < at)];
    if (!title || this.#built.slice(at - 1, at).some(({ role }) => role === "notes")) return undefined;
    const opensSlide = ({ path, start }: Block) => path === "heading" && !this.#source.startsWith("###", start);
    const next = this.blocks.find((block) => block.start > title.start && opensSlide(block));
    return next?.start ?? this.#source.length;
  }
}

const isNotes = (change: Change) => change.type === "added" && change.passage.role === "notes";

function rewording(replaces: Block, pieces: Piece[], changes: Change[]): Edit {
  const { path, start, end } = replaces;
  const field = path.startsWith(FIELD) ? wordingOf(pieces) : undefined;
  const raw = field === undefined ? spellingOf(pieces) : stringify(field, { lineWidth: 0 }).trimEnd();
  return { start, end, raw, block: { ...replaces, pieces: field ? lettersOf(field) : pieces }, replaces, changes };
}
