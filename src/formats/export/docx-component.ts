import { Paragraph, type ParagraphChild, Tab, TextRun } from "docx";
import { hexOf } from "../../core/colour.ts";
import type { Drawing, Line } from "../../core/drawing/drawing.ts";
import { HANG, LINE_HEIGHT } from "../../core/drawing/in-document.ts";
import type { Palette } from "../../core/drawing/palette.ts";
import { nodesOfWords } from "../../core/markdown/component-words.ts";
import { readsRightToLeft } from "../../core/wording.ts";
import { paletteOfDesign } from "./components.ts";
import { drawingRun } from "./docx-drawing.ts";
import { hyperlink, noteReference, type RunWriter, textRun } from "./docx-runs.ts";
import { TWIPS_PER_POINT } from "./docx-styles.ts";
import type { Manuscript } from "./manuscript.ts";

const ALIGNMENTS = { start: undefined, centre: "center", end: "end" } as const;

const twips = (points: number) => Math.round(points * TWIPS_PER_POINT);

/** Sets a document's components, and the words in their shapes. */
export class DrawingWriter {
  readonly #manuscript: Manuscript;
  readonly #runs: RunWriter;
  readonly #palette: Palette;
  #count = 0;

  constructor(manuscript: Manuscript, runs: RunWriter) {
    this.#manuscript = manuscript;
    this.#runs = runs;
    this.#palette = paletteOfDesign(manuscript.design);
  }

  next(name: string, drawing: Drawing, hasSourceLine: boolean): Paragraph {
    const group = drawingRun({
      name: name.replace(/^./, (first) => first.toUpperCase()),
      number: ++this.#count,
      drawing,
      palette: this.#palette,
      paragraphOf: (line, index) => this.#line(line, index),
    });
    const spacing = { before: 120, after: hasSourceLine ? 60 : 280 };
    return new Paragraph({ style: "Figure", keepNext: hasSourceLine, spacing, children: [group] });
  }

  /** Its lines are as tall as they were measured, whatever the font. A mark refers to its note in the line below. */
  #line(line: Line, index: number): Paragraph {
    const { words, size, paint = "ink", bold, align = "start", bullet, spaceBefore = 0 } = line;
    const { design, language } = this.#manuscript;
    const font = line.inHeadingFont ? design.fonts.heading : undefined;
    const look = { size: Math.round(size * 2), color: hexOf(this.#palette[paint]), font };
    const runs = words.flatMap((span, at): ParagraphChild[] => {
      const { link, ...unlinked } = span;
      if (!span.isMark) {
        // A link's own style would give it a colour that may be its shape's.
        const children = this.#runs.all(nodesOfWords([unlinked]), { ...look, bold, ...(link && { underline: {} }) });
        return link ? [hyperlink(link, children)] : children;
      }
      const comma = words[at - 1]?.isMark ? [textRun(",", { ...look, superScript: true })] : [];
      return [...comma, noteReference(span.text, { ...look, superScript: true })];
    });
    return new Paragraph({
      style: "ShapeText",
      alignment: ALIGNMENTS[align],
      bidirectional: readsRightToLeft(language) || undefined,
      spacing: { before: index > 0 ? twips(spaceBefore) : 0, line: twips(size * LINE_HEIGHT), lineRule: "exact" },
      ...(bullet && { indent: { left: twips(size * HANG), hanging: twips(size * HANG) } }),
      children: [...(bullet ? [new TextRun({ ...look, children: ["•", new Tab()] })] : []), ...runs],
    });
  }
}
