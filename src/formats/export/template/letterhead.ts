import { plural, truncate } from "../../../core/words.ts";
import { findAll } from "../../docx/markup.ts";
import type { WordFile } from "../../docx/word-file.ts";
import { RELATIONSHIPS } from "../../ooxml/package.ts";
import { children, descendants, type Element, type Markup, markupOf, parseXml, xml } from "../../ooxml/xml.ts";
import { letterheadInBody } from "./anchors.ts";
import { carryReferences, tidy } from "./carry-part.ts";
import { type Particulars, settleFields } from "./fields.ts";
import { copyOf, declareNamespaces, elementOf, WORD } from "./markup.ts";
import type { MarginKind, Page, PageType } from "./page.ts";

const WORD_PART = "application/vnd.openxmlformats-officedocument.wordprocessingml";
const LINE = 240;
/** Above the ids of the text's own drawings. */
const FIRST_DRAWING_ID = 100_001;

/** Copies a template's headers and footers into a written document. */
export class Letterhead {
  /** What was left out, or kept though it may be old. */
  readonly notes: string[] = [];
  readonly #template: WordFile;
  readonly #written: WordFile;
  readonly #particulars: Particulars;
  readonly #copies = new Map<string, string>();
  #drawings = 0;

  constructor(template: WordFile, written: WordFile, particulars: Particulars) {
    this.#template = template;
    this.#written = written;
    this.#particulars = particulars;
  }

  /** What is anchored in the old first paragraph goes into the first page's header, where no edit of the text moves it. */
  copy(page: Page): { references: Markup[]; hasOwnFirstPage: boolean } {
    if (page.hadCover) this.notes.push(`Left out of ${this.#template.file.name}: its cover page.`);
    const { runs, textTop } = letterheadInBody(this.#template, page);
    const parts: { kind: MarginKind; type: PageType; part?: string }[] = [...page.parts];
    if (runs.length > 0 && !page.hasOwnFirstPage)
      parts.push(
        ...page.parts.filter(({ type }) => type === "default").map((one) => ({ ...one, type: "first" as const })),
      );
    if (runs.length > 0 && !parts.some(({ kind, type }) => kind === "header" && type === "first"))
      parts.push({ kind: "header", type: "first" });
    const { file, main } = this.#written;
    const references = parts.map(({ kind, type, part }) => {
      const target = file.unusedName(`word/${kind}`);
      const root = part
        ? (this.#template.xml(part).cloneNode(true) as Element)
        : parseXml(`<w:hdr xmlns:w="${WORD}"/>`);
      this.carry(root, part ?? "", target);
      if (runs.length > 0 && kind === "header" && type === "first")
        this.#anchor(runs, textTop - page.margins.header, root, target);
      for (const drawing of descendants(root, "docPr"))
        drawing.setAttribute("id", String(FIRST_DRAWING_ID + this.#drawings++));
      file.write(target, markupOf(root), `${WORD_PART}.${kind}+xml`);
      return xml`<w:${kind}Reference w:type="${type}" xmlns:r="${RELATIONSHIPS}" r:id="${file.relate(main, kind, target)}"/>`;
    });
    return { references, hasOwnFirstPage: page.hasOwnFirstPage || runs.length > 0 };
  }

  /** Makes markup of the template's part `from` fit for the written part `to`. */
  carry(root: Element, from: string, to: string): void {
    tidy(root);
    settleFields(root, this.#particulars);
    const { file } = this.#template;
    const count = carryReferences(root, { file, part: from }, { file: this.#written.file, part: to }, this.#copies);
    const note = `Left out of ${file.name}: ${plural(count, "linked picture or other object")} in its letterhead.`;
    if (count > 0 && !this.notes.includes(note)) this.notes.push(note);
  }

  /** The paragraph that holds them is as tall as it takes to push the text below them. */
  #anchor(runs: Element[], depth: number, header: Element, target: string): void {
    const line = Math.max(20, depth - children(header).length * LINE);
    const spacing = xml`<w:spacing w:before="0" w:after="${line}" w:line="20" w:lineRule="exact"/>`;
    const paragraph = elementOf(xml`<w:p><w:pPr>${spacing}</w:pPr></w:p>`, header);
    for (const run of runs) paragraph.appendChild(copyOf(run, header));
    this.carry(paragraph, this.#template.main, target);
    header.appendChild(paragraph);
    declareNamespaces(header, this.#template.xml(this.#template.main));
    const lines = findAll(paragraph, ["p"]).map((line) =>
      findAll(line, ["t"])
        .map((text) => text.textContent)
        .join(""),
    );
    const words = truncate(lines.join(" ").replace(/\s+/g, " ").trim(), 120);
    if (words) this.notes.push(`Kept as letterhead from the first page of ${this.#template.file.name}: "${words}".`);
  }
}
