import type { Block, Inline, Marks } from "../content/content.ts";
import type { Element } from "../ooxml/xml.ts";
import { answerOf, argumentsOf, type Field, isPageNumber } from "./fields.ts";
import { type Ground, groundOfParagraph } from "./ground.ts";
import { type Layer, type Look, layerOfStyle, lookOf } from "./run-look.ts";
import type { Scope } from "./scope.ts";

/** Stands for a page's number in a header or footer, which differs from page to page. */
export const PAGE_NUMBER = "\ufffc";

/** Word draws these from their code, so updating them would store nothing. */
const NEVER_STORED = new Map<string | undefined, "object" | "placeholder">([
  ["EQ", "object"],
  ["MACROBUTTON", "placeholder"],
]);

/** Gathers what one paragraph shows, as far as the fields around it let it. */
export class Line {
  readonly scope: Scope;
  readonly inlines: Inline[] = [];
  /** The text boxes and charts that are anchored in it. */
  readonly anchored: Block[] = [];
  /** Whether all its words so far are the result of a contents list's field. */
  isContents: boolean | undefined;
  readonly #layers: Layer[];
  readonly #ground: Ground;
  /** Of the last run that stood on the line. */
  #size: number | undefined;

  constructor(scope: Scope, paragraph: Element) {
    const style = scope.word.styles.ofParagraph(paragraph);
    this.scope = scope;
    this.#layers = scope.table ? [layerOfStyle(style), scope.table] : [layerOfStyle(style)];
    this.#ground = groundOfParagraph(paragraph, style, scope.ground);
  }

  lookOf(properties: Element | undefined, outer: Marks = {}): Look {
    const { marks, font, size, vanishes } = lookOf(properties, this.#layers, this.scope.word.styles, {
      ground: this.#ground,
      sizeBefore: this.#size,
    });
    if (!marks.raised && !marks.lowered) this.#size = size;
    return { marks: { ...marks, ...outer }, font, vanishes };
  }

  write(text: string, marks: Marks): void {
    const { fields, word, inMargin } = this.scope;
    if (!text || fields.inCode) return;
    const { innermost } = fields;
    const mark = innermost && this.#noteRepeatedBy(innermost, marks);
    if (mark && !innermost.hasResult) this.inlines.push(mark);
    fields.markResult();
    if (mark || answerOf(innermost?.form) !== undefined || (inMargin && fields.find(isPageNumber))) return;
    if (text.trim()) this.isContents = this.isContents !== false && Boolean(fields.find(({ name }) => name === "TOC"));
    for (const _ of text.matchAll(/[\uf020-\uf0ff]/g)) word.omissions.count("symbol");
    const link = fields.find(({ link }) => link)?.link;
    this.inlines.push({ type: "text", text, ...marks, ...(link && { link }) });
  }

  endField(marks: Marks): void {
    const { fields, word, inMargin } = this.scope;
    const field = fields.end();
    if (!field || fields.inCode) return;
    const shown = inMargin && isPageNumber(field) ? PAGE_NUMBER : fields.shownBy(field);
    if (shown !== undefined) this.write(shown, marks);
    else word.omissions.count(NEVER_STORED.get(field.name) ?? "field");
  }

  /** A note can be placed only once. Its later marks are cross-references, whose result is a raised number. */
  #noteRepeatedBy({ name, code }: Field, { raised, hidden }: Marks): Inline | undefined {
    const isMark = (name === "NOTEREF" || name === "REF") && raised && !hidden;
    return isMark ? this.scope.noteAt(argumentsOf(code)[0] ?? "", {}) : undefined;
  }
}
