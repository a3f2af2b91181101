import {
  Bookmark,
  ExternalHyperlink,
  FootnoteReferenceRun,
  ImageRun,
  type IRunOptions,
  type ParagraphChild,
  SimpleField,
  TextRun,
} from "docx";
import type { Image, PhrasingContent } from "mdast";
import { hasRightToLeft, languageOfStretch, stretchesOf, withSignInPlace } from "../../core/direction.ts";
import { marksOf } from "../../core/markdown/spans.ts";
import type { Marks } from "../../core/marks.ts";
import { fileNameOf } from "../../core/paths.ts";
import { readsRightToLeft, wordingFor } from "../../core/wording.ts";
import { ommlOf } from "../maths/omml.ts";
import { equationRun } from "./docx-maths.ts";
import type { Manuscript } from "./manuscript.ts";
import { fitted, type Pictures } from "./pictures.ts";

const NOTE_MARK = { style: "FootnoteReference" };

/** Sets what stands inside a paragraph. */
export class RunWriter {
  readonly #manuscript: Manuscript;
  readonly #pictures: Pictures;
  readonly #room: { width: number; height: number };
  readonly #noted = new Set<string>();

  /** `width` is the text's, in pixels. */
  constructor(manuscript: Manuscript, pictures: Pictures, width: number) {
    this.#manuscript = manuscript;
    this.#pictures = pictures;
    this.#room = { width, height: 760 };
  }

  all(nodes: PhrasingContent[], look: IRunOptions = {}): ParagraphChild[] {
    return nodes.flatMap((node, index): ParagraphChild[] => {
      switch (node.type) {
        case "text":
          return this.#text(node.value, look);
        case "maths":
          return [equationRun(node, look) ?? textRun(ommlOf(node)?.text ?? node.value, look)];
        case "inlineCode":
          return [textRun(node.value, { ...look, style: "InlineCode" })];
        case "emphasis":
        case "strong":
        case "delete":
        case "styled":
          return this.all(node.children, { ...look, ...lookOf(marksOf(node)) });
        case "link":
          return [hyperlink(node.url, this.all(node.children, { ...look, style: "Hyperlink" }))];
        case "image":
          return [this.#image(node)];
        case "break":
          return [new TextRun({ break: 1 })];
        case "footnoteReference":
          return [
            ...(nodes[index - 1]?.type === node.type ? [textRun(",", NOTE_MARK)] : []),
            this.#note(node.identifier),
          ];
        default:
          return [];
      }
    });
  }

  #text(text: string, look: IRunOptions): TextRun[] {
    const { language } = this.#manuscript;
    const inRightToLeft = readsRightToLeft(language);
    return stretchesOf(text, inRightToLeft).map((stretch) => {
      if (!inRightToLeft && !stretch.rightToLeft) return textRun(stretch.text, look);
      const own = { [stretch.rightToLeft ? "bidirectional" : "value"]: languageOfStretch(stretch, language) };
      return textRun(withSignInPlace(stretch.text), { ...look, language: own }, stretch.rightToLeft);
    });
  }

  /** A footnote can be placed only once. Later marks are cross-references, which Word renumbers with it. */
  #note(number: string): ParagraphChild {
    if (!this.#noted.has(number)) {
      this.#noted.add(number);
      return new Bookmark({ id: bookmarkOf(number), children: [new FootnoteReferenceRun(Number(number))] });
    }
    return noteReference(number);
  }

  #image({ url, alt }: Image): ParagraphChild {
    const picture = this.#pictures.get(url);
    if (!picture)
      return textRun(wordingFor(this.#manuscript.language).picture(alt || fileNameOf(url)), { italics: true });
    const type = picture.type as "png" | "jpg" | "gif";
    const altText = { name: "Picture", description: alt ?? "" };
    return new ImageRun({ type, data: picture.bytes, transformation: fitted(picture, this.#room), altText });
  }
}

export function hyperlink(url: string, children: ParagraphChild[]): ParagraphChild {
  return new ExternalHyperlink({ link: URL.parse(url)?.href ?? "about:blank", children });
}

const bookmarkOf = (number: string) => `_RefNote${number}`;

export function noteReference(number: string, look: IRunOptions = {}): ParagraphChild {
  const field = new SimpleField(`NOTEREF ${bookmarkOf(number)} \\f \\h`);
  field.addChildElement(textRun(number, { ...look, ...NOTE_MARK }));
  return field;
}

function lookOf({ bold, italic, struck, raised, lowered, underlined, highlighted }: Marks): IRunOptions {
  return {
    ...(bold && { bold }),
    ...(italic && { italics: true }),
    ...(struck && { strike: true }),
    ...((raised || lowered) && { superScript: raised, subScript: lowered }),
    ...(underlined && { underline: {} }),
    ...(highlighted && { shading: { type: "clear", color: "auto", fill: "FFF3A3" } }),
  };
}

export function textRun(text: string, look: IRunOptions = {}, rightToLeft = hasRightToLeft(text)): TextRun {
  return new TextRun({ ...look, text, ...(rightToLeft && { rightToLeft }) });
}
