import { stringify } from "yaml";
import type { Change } from "./changes.ts";
import { originsOf, repeatsHeading } from "./origins.ts";
import { CELL, type Passage, wordsOf } from "./passage.ts";
import { type Alignment, alignmentOf, mended, type Splice, spliced, splicesOf, typed } from "./reword.ts";
import { type Block, blocksOf, FIELD, lettersOf, type Piece, wordingOf } from "./source-blocks.ts";

/** Puts `raw` from `start` to `end`. `block` is what must be read there afterwards, and `replaces` what was. */
export type Edit = { start: number; end: number; raw: string; block?: Block; replaces?: Block; changes: Change[] };

const isItem = ({ path }: Block) => path.endsWith("listItem paragraph");
const isRow = ({ path }: Block) => path.endsWith("tableRow");
const spelling = (pieces: Piece[]) => pieces.map(({ raw }) => raw).join("");

/** Turns changes to a built file into edits of its Markdown. */
export class Draft {
  readonly blocks: Block[];
  readonly #source: string;
  readonly #built: Passage[];
  readonly #origins: (Block | undefined)[];
  readonly #alignments = new Map<number, Alignment>();

  constructor(source: string, built: Passage[]) {
    this.blocks = blocksOf(source);
    this.#source = source;
    this.#built = built;
    this.#origins = originsOf(built, this.blocks);
  }

  /** In the order of the source. A change that has no certain place is in none of them. */
  editsFor(changes: Change[]): Edit[] {
    const edits: Edit[] = [];
    const reworded = new Map<Block, { splices: Splice[]; changes: Change[] }>();
    for (const change of changes) {
      const block = this.#origins[change.at];
      if (change.type === "added") edits.push(...this.#addition(change, edits.at(-1)));
      else if (block && change.type === "removed" && this.#isWhole(change.at))
        edits.push(...this.#removal(block, change));
      else if (block) {
        const alignment = this.#alignments.get(change.at) ?? alignmentOf(this.#built[change.at]?.text ?? "", block);
        this.#alignments.set(change.at, alignment);
        const { from, to } = change.type === "words" ? change : { from: 0, to: alignment.tokens.length };
        const splices = splicesOf(alignment, change, from, to);
        const all = reworded.get(block) ?? { splices: [], changes: [] };
        if (splices.length > 0)
          reworded.set(block, { splices: [...all.splices, ...splices], changes: [...all.changes, change] });
      }
    }
    const [title] = this.blocks.filter((block) => repeatsHeading(block, this.blocks));
    const heading = this.blocks.find(({ path }) => path === "heading");
    for (const [block, { splices, changes }] of reworded) {
      const pieces = spliced(block.pieces, splices);
      edits.push(rewording(block, pieces, changes));
      if (title && block === heading) edits.push(rewording(title, pieces, changes));
    }
    return edits.sort((a, b) => a.start - b.start || a.end - b.end);
  }

  #isWhole(at: number): boolean {
    const written = wordsOf(wordingOf(this.#origins[at]?.pieces ?? []));
    return written.length <= wordsOf(this.#built[at]?.text ?? "").length;
  }

  #lineStart = (offset: number) => this.#source.lastIndexOf("\n", offset - 1) + 1;
  #lineEnd = (offset: number) => `${this.#source}\n`.indexOf("\n", offset);
  #prefixOf = ({ start }: Block) => this.#source.slice(this.#lineStart(start), start);

  #removal(block: Block, change: Change): Edit[] {
    if (block.path.startsWith(FIELD) || block.path.includes("footnote")) return [];
    if (block.pieces.some(({ raw }) => raw.startsWith("!["))) return [];
    const start = this.#lineStart(block.start);
    const end = Math.min(this.#source.length, this.#lineEnd(block.end) + 1);
    const standsApart = (start === 0 || this.#source.endsWith("\n\n", start)) && this.#source[end] === "\n";
    return [{ start, end: standsApart ? end + 1 : end, raw: "", replaces: block, changes: [change] }];
  }

  #addition(change: Change & { type: "added" }, last: Edit | undefined): Edit[] {
    const { at, like, passage } = change;
    if (/generated|contents|footnote|title/.test(passage.role)) return [];
    const model = this.#origins[like ?? -1];
    const form = model ? this.#formOf(model) : plainForm(passage);
    const [before, after] = [this.#origins[at - 1], this.#origins[at]];
    if (!form) return [];
    const cells = passage.text.split(CELL).slice(1);
    const pieces =
      passage.role === "row"
        ? [
            ...cells.flatMap((cell, index) => [{ raw: index ? " | " : "| ", text: CELL }, ...typed(cell)]),
            { raw: " |", text: "" },
          ]
        : [...form.opening, ...mended(typed(passage.text))];
    const block = { path: form.path, start: 0, end: 0, pieces };
    const gapTo = (other: Block) =>
      (isRow(block) && isRow(other)) || (isItem(block) && isItem(other))
        ? "\n"
        : `\n${/^[> ]*>/.exec(form.prefix)?.[0] ?? ""}\n`;
    const line = form.prefix + spelling(pieces);
    // What opens a list or a text box belongs with what follows it, and so does all that is added after that.
    const [lookBefore, lookAfter, own] = [at - 1, at, like ?? -1].map((index) => this.#built[index]?.look);
    const opens = own !== undefined && own === lookAfter && own !== lookBefore;
    const leads = opens || (last?.changes[0]?.at === at && last.raw.endsWith("\n"));
    if (before && before !== after && !leads && !before.path.startsWith(FIELD) && !before.path.includes("footnote")) {
      const start = this.#lineEnd(before.end);
      const previous = (last?.start === start && last.block) || before;
      return [{ start, end: start, raw: gapTo(previous) + line, block, changes: [change] }];
    }
    if (!after || after === before || !this.#isWhole(at) || /footnote|field/.test(after.path)) return [];
    const start = this.#lineStart(after.start);
    return [{ start, end: start, raw: line + gapTo(after), block, changes: [change] }];
  }

  #formOf(model: Block): Form | undefined {
    if (model.path.startsWith(FIELD)) return undefined;
    const opening = model.path === "heading" ? model.pieces.slice(0, 1).filter(({ raw }) => raw.startsWith("#")) : [];
    return { path: model.path, prefix: this.#prefixOf(model), opening };
  }
}

type Form = { path: string; prefix: string; opening: Piece[] };

/** For the first passage of its look. */
function plainForm({ role, look }: Passage): Form | undefined {
  if (look === "normal") return { path: "paragraph", prefix: "", opening: [] };
  return role === "item" && look.startsWith("item 0")
    ? { path: "list listItem paragraph", prefix: "- ", opening: [] }
    : undefined;
}

function rewording(replaces: Block, pieces: Piece[], changes: Change[]): Edit {
  const { path, start, end } = replaces;
  if (!path.startsWith(FIELD))
    return { start, end, raw: spelling(pieces), block: { ...replaces, pieces }, replaces, changes };
  const value = wordingOf(pieces);
  const raw = stringify(value, { lineWidth: 0 }).trimEnd();
  return { start, end, raw, block: { ...replaces, pieces: lettersOf(value) }, replaces, changes };
}
