import { isDeepStrictEqual } from "node:util";
import { layerOfStyle, lookOf } from "../../../formats/docx/run-look.ts";
import type { Style } from "../../../formats/docx/styles.ts";
import type { WordFile } from "../../../formats/docx/word-file.ts";
import { textOfMath } from "../../../formats/ooxml/math.ts";
import { child, children, type Element, localAttribute } from "../../../formats/ooxml/xml.ts";
import { commentsIn } from "../addresses/word/comments.ts";
import { lettersIn } from "../addresses/word/letters.ts";
import { markOfComment } from "../addresses/word/marks.ts";
import type { Comment, Run, Tracked } from "../spec/redline.ts";
import type { Versions } from "./versions.ts";

const SIDES = new Map<string | null, "inserted" | "deleted">([
  ["ins", "inserted"],
  ["moveTo", "inserted"],
  ["del", "deleted"],
  ["moveFrom", "deleted"],
]);
const DRAWN = ["drawing", "pict", "object"];

type Line = { runs: Run[]; comments: Comment[]; boxes: Element[] };
type Look = Omit<Run, "text">;

/** The elements of these names, out of whatever wraps them. Of what is stored in two forms, only the first. */
export function membersOf(parent: Element, ...names: string[]): Element[] {
  return children(parent).flatMap((element) => {
    if (names.includes(element.localName ?? "")) return element;
    return element.localName === "Fallback" ? [] : membersOf(element, ...names);
  });
}

/** Reads paragraphs in the document's order, since a comment can span several and notes are numbered as they come. */
export class RunReader {
  readonly #word: WordFile;
  readonly #marks: Versions["marks"];
  readonly #moves: Set<string>;
  readonly #comments: Map<string, Comment>;
  readonly #open = new Set<string>();
  readonly #notes = new Map<string, string>();

  constructor(word: WordFile, { marks, list }: Versions) {
    this.#word = word;
    this.#marks = marks;
    this.#moves = new Set(list.changes.filter(({ effect }) => effect.action === "move").map(({ id }) => id));
    this.#comments = new Map(
      commentsIn(word.rootOf("comments"), word.rootOf("commentsExtended")).map(({ id, author, text }) => {
        const change = marks[markOfComment(id)];
        return [id, { id: change ?? id, author, text, change }];
      }),
    );
  }

  /** What the properties of a row or of a paragraph's mark say of it. */
  trackedBy(properties: Element | undefined): Tracked {
    return Object.assign({}, ...children(properties).map((each) => this.#trackedAs(each)));
  }

  read(paragraph: Element, style: Style, around: Tracked): Line {
    const line: Line = { runs: [], comments: [], boxes: [] };
    const visit = (element: Element, look: Look): void => {
      const name = element.localName ?? "";
      if (name.endsWith("Pr") || name === "Fallback" || this.#took(element, line, look)) return;
      const inner = { ...look, ...this.#trackedAs(element), ...(name === "r" && this.#emphasisOf(element, style)) };
      for (const each of children(element)) visit(each, inner);
    };
    visit(paragraph, around);
    return line;
  }

  /** Those of these notes that the text refers to, in its order. */
  markedAmong(notes: Element[]): { note: Element; label: string }[] {
    const byKey = new Map(notes.map((note) => [`${note.localName} ${localAttribute(note, "id")}`, note]));
    return [...this.#notes].flatMap(([key, label]) => {
      const note = byKey.get(key);
      return note ? { note, label } : [];
    });
  }

  /** False for an element that only holds others. */
  #took(element: Element, line: Line, look: Look): boolean {
    const [name, id] = [element.localName ?? "", localAttribute(element, "id") ?? ""];
    const comment = this.#comments.get(id);
    if (name === "commentRangeStart" && comment) this.#open.add(comment.id);
    else if (name === "commentRangeEnd" && comment) this.#open.delete(comment.id);
    else if (name === "commentReference" && comment) line.comments.push(comment);
    else if (name.endsWith("noteReference")) this.#write(line, this.#labelOf(name, id), { ...look, raised: true });
    else if (name === "oMath") this.#write(line, textOfMath(element), { ...look, italic: true });
    else if (DRAWN.includes(name)) {
      const boxes = membersOf(element, "txbxContent");
      line.boxes.push(...boxes);
      const what = membersOf(element, "chart").length > 0 ? "Chart" : "Picture";
      if (boxes.length === 0) this.#write(line, what, { ...look, standIn: true });
    } else if (lettersIn(element)) this.#write(line, lettersIn(element), look);
    else return false;
    return true;
  }

  #write({ runs }: Line, text: string, look: Look): void {
    const run = { ...look, ...(this.#open.size > 0 && { comments: [...this.#open] }), text };
    const last = runs.at(-1);
    if (last && !look.standIn && isDeepStrictEqual({ ...last, text }, run)) last.text += text;
    else runs.push(run);
  }

  #labelOf(reference: string, id: string): string {
    const kind = reference.replace("Reference", "");
    const earlier = [...this.#notes.keys()].filter((key) => key.startsWith(kind)).length;
    const label = this.#notes.get(`${kind} ${id}`) ?? `${kind === "endnote" ? "e" : ""}${earlier + 1}`;
    this.#notes.set(`${kind} ${id}`, label);
    return label;
  }

  #trackedAs(element: Element): Tracked {
    const side = SIDES.get(element.localName);
    if (!side) return {};
    const change = this.#marks[localAttribute(element, "id") ?? ""];
    const track = change ? { change } : { author: localAttribute(element, "author") ?? "" };
    return { [side]: track, ...(this.#moves.has(change ?? "") && { moved: true }) };
  }

  #emphasisOf(run: Element, style: Style): Look {
    const { marks } = lookOf(child(run, "rPr"), [layerOfStyle(style)], this.#word.styles, { ground: undefined });
    return { bold: marks.bold, italic: marks.italic, raised: marks.raised, lowered: marks.lowered };
  }
}
