import type { Block, Inline, Marks, Paragraph } from "../content/content.ts";

/** What lies between two texts: a space, room that parts words, or an edge that may part only digits. */
const GAPS = { none: /$^/, edge: /^\d\d$/, room: /^[\p{L}\d][\p{L}\d]$|^[%\d]\p{Sc}$/u, space: /^[^\n]./su };
const WIDTHS = Object.keys(GAPS);

export type Gap = keyof typeof GAPS;
export type Role = Pick<Paragraph, "heading" | "style">;

/** Gathers a page's words into paragraphs, with white space collapsed as a browser does it. */
export class Flow {
  readonly blocks: Block[] = [];
  /** The bullet or number that the next paragraph gets. */
  item: Pick<Paragraph, "level" | "label"> | undefined;
  role: Role = {};
  #inlines: Inline[] = [];
  #last = "";
  #gap: Gap = "none";

  words(text: string, marks: Marks): void {
    const collapsed = text.replace(/[ \t\n\r\f]+/g, " ");
    if (collapsed.startsWith(" ")) this.gap("space");
    this.exactly(collapsed.replace(/^ | $/g, ""), marks);
    if (collapsed.endsWith(" ")) this.gap("space");
  }

  exactly(text: string, marks: Marks): void {
    if (text) this.add({ type: "text", text, ...marks }, text);
  }

  add(inline: Inline, text: string): void {
    if (this.#last && text !== "\n" && GAPS[this.#gap].test(this.#last + text.charAt(0))) this.#space(inline);
    this.#inlines.push(inline);
    this.#last = text.slice(-1);
    this.#gap = "none";
  }

  gap(gap: Gap): void {
    if (WIDTHS.indexOf(gap) > WIDTHS.indexOf(this.#gap)) this.#gap = gap;
  }

  endParagraph(): void {
    const shows = (inline: Inline) => inline.type !== "text" || inline.text.trim() !== "";
    const inlines = this.#inlines.slice(this.#inlines.findIndex(shows), this.#inlines.findLastIndex(shows) + 1);
    if (inlines.length > 0) {
      this.blocks.push({ type: "paragraph", inlines, ...this.item, ...this.role });
      this.item = undefined;
    }
    this.#inlines = [];
    this.#last = "";
  }

  /** A space between two struck words is struck too, so that they stay one phrase. */
  #space(next: Inline): void {
    const isStruck = [this.#inlines.at(-1), next].every((inline) => inline?.type === "text" && inline.struck);
    this.#inlines.push({ type: "text", text: " ", ...(isStruck && { struck: true }) });
  }
}
