import { type ParagraphChild, SimpleField } from "docx";
import type { Caption } from "../../core/markdown/captions.ts";
import { textRun } from "./docx-runs.ts";

const LABEL = { style: "CaptionLabel" };

/** Sets captions' numbers as Word's own fields, so that it counts on when the reader inserts one. */
export class CaptionLabels {
  readonly #counts = new Map<string, number>();

  next({ word, gap, number, separator }: Caption): ParagraphChild[] {
    return [textRun(word + gap, LABEL), this.#numbered(word.replace(".", ""), number), textRun(separator, LABEL)];
  }

  /** An author's "2.1" is nothing that Word would count. */
  #numbered(sequence: string, number: string): ParagraphChild {
    if (String(Number.parseInt(number, 10)) !== number) return textRun(number, LABEL);
    const follows = Number(number) === (this.#counts.get(sequence) ?? 0) + 1;
    this.#counts.set(sequence, Number(number));
    const field = new SimpleField(`SEQ ${sequence} \\* ARABIC${follows ? "" : ` \\r ${number}`}`);
    field.addChildElement(textRun(number, LABEL));
    return field;
  }
}
