import { type FileChild, type IParagraphOptions, Paragraph, type ParagraphChild } from "docx";
import type { Code, List, Paragraph as ParagraphNode, RootContent, Table } from "mdast";
import { toString as textOf } from "mdast-util-to-string";
import { subtitleOf } from "../../core/chart.ts";
import type { Tone } from "../../core/markdown/label-words.ts";
import { CHECKBOX_FONT } from "../../core/marks.ts";
import { readsRightToLeft } from "../../core/wording.ts";
import { coloursOfCallout, type Design } from "./design.ts";
import { CaptionLabels } from "./docx-caption.ts";
import type { WordCharts } from "./docx-chart.ts";
import { DrawingWriter } from "./docx-component.ts";
import { RunWriter, textRun } from "./docx-runs.ts";
import {
  CALLOUT_INDENT,
  calloutFrame,
  INDENT,
  LIST_LEVELS,
  RULE,
  TWIPS_PER_PIXEL,
  TWIPS_PER_POINT,
} from "./docx-styles.ts";
import { writeTable } from "./docx-table.ts";
import { chartIn, type Manuscript } from "./manuscript.ts";
import { isSourceLine } from "./notes.ts";
import type { Pictures } from "./pictures.ts";
import type { TableLayouts } from "./table-layout.ts";

const UNDER_PICTURE = { alignment: "center", keepNext: false, spacing: { before: 0, after: 240 } } as const;

/** Where a block stands: how deep in lists, and what its paragraphs look like there. */
type Place = { level: number; look: IParagraphOptions; frame?: IParagraphOptions };

/** Sets paragraphs, lists, tables and charts in Word's own terms. */
export class BlockWriter {
  /** The first number of each numbered list that was set. */
  readonly listStarts: number[] = [];
  readonly runs: RunWriter;
  readonly #pictures: Pictures;
  readonly #tables: TableLayouts;
  readonly #charts: WordCharts;
  readonly #width: number;
  readonly #design: Design;
  readonly #labels = new CaptionLabels();
  readonly #drawings: DrawingWriter;
  readonly #rightToLeft: boolean;

  constructor(manuscript: Manuscript, pictures: Pictures, tables: TableLayouts, charts: WordCharts, width: number) {
    this.runs = new RunWriter(manuscript, pictures, width / TWIPS_PER_PIXEL);
    this.#pictures = pictures;
    this.#drawings = new DrawingWriter(manuscript, this.runs);
    this.#tables = tables;
    this.#charts = charts;
    this.#width = width;
    this.#design = manuscript.design;
    this.#rightToLeft = readsRightToLeft(manuscript.language);
  }

  all(nodes: RootContent[], place: Place = { level: 0, look: {} }): FileChild[] {
    return nodes.flatMap((node, index) => this.#one(node, place, nodes[index + 1]));
  }

  paragraph(options: IParagraphOptions): Paragraph {
    return new Paragraph({ widowControl: true, ...options, ...(this.#rightToLeft && { bidirectional: true }) });
  }

  /** A footnote holds paragraphs only. */
  note(nodes: RootContent[]): Paragraph[] {
    const linesOf = (node: RootContent): ParagraphChild[][] => {
      if (node.type === "paragraph" || node.type === "heading") return [this.runs.all(node.children)];
      if (node.type === "code") return node.value.split("\n").map((line) => [textRun(line)]);
      if (node.type !== "tableRow") return "children" in node ? node.children.flatMap(linesOf) : [];
      return [node.children.flatMap((cell, at) => [textRun(at > 0 ? " | " : ""), ...this.runs.all(cell.children)])];
    };
    const contents = nodes.flatMap(linesOf);
    return (contents.length > 0 ? contents : [[]]).map((runs) =>
      this.paragraph({ style: "FootnoteText", children: [textRun(" "), ...runs] }),
    );
  }

  #one(node: RootContent, place: Place, next?: RootContent): FileChild[] {
    switch (node.type) {
      case "heading":
        return [this.paragraph({ heading: `Heading${node.depth}`, children: this.runs.all(node.children) })];
      case "paragraph":
        return this.#paragraph(node, place);
      case "blockquote":
        if (node.data?.callout)
          return [
            ...this.#callout(node.children, node.data.callout),
            ...(next?.type === "heading" ? [] : [spacer(200)]),
          ];
        return this.all(node.children, { ...place, look: { ...place.look, style: "Quote" } });
      case "list":
        return this.#list(node, place);
      case "table":
        return this.#table(node, next);
      case "component":
        return node.data?.drawing
          ? [this.#drawings.next(node.name, node.data.drawing, isSourceLine(next))]
          : this.all(node.children, place);
      case "code":
        return this.#code(node, next);
      case "thematicBreak":
        return [new Paragraph({ border: { bottom: { style: "single", size: 4, color: RULE } } })];
      default:
        return "value" in node ? [this.paragraph({ ...place.look, children: [textRun(node.value)] })] : [];
    }
  }

  #paragraph(node: ParagraphNode, { look }: Place): Paragraph[] {
    const children = this.runs.all(node.children);
    const { caption, titleInCaption } = node.data ?? {};
    if (caption) {
      const place = caption.below ? UNDER_PICTURE : { keepNext: true };
      return [this.paragraph({ style: "Caption", ...place, children: [...this.#labels.next(caption), ...children] })];
    }
    if (node.data?.setting === "title") return [this.paragraph({ style: "Caption", keepNext: true, children })];
    const [only, second] = node.children;
    if (only?.type === "image" && !second && this.#pictures.has(only.url)) {
      const title = !titleInCaption && (only.title || only.alt);
      const figure = this.paragraph({ style: "Figure", keepNext: Boolean(title || titleInCaption), children });
      return title
        ? [figure, this.paragraph({ style: "SourceLine", alignment: "center", children: [textRun(title)] })]
        : [figure];
    }
    const leadsIn = /[:：]$/.test(textOf(node));
    return [
      this.paragraph({
        ...(isSourceLine(node) && { style: "SourceLine" }),
        ...(leadsIn && { keepNext: true }),
        ...look,
        children,
      }),
    ];
  }

  /** Paragraphs with other indents get a frame of their own, so there is no space between them to show through. */
  #callout(nodes: RootContent[], tone: Tone): FileChild[] {
    const { bar, ground } = coloursOfCallout(tone, this.#design);
    const frame = {
      style: "Callout",
      ...calloutFrame(bar, ground, this.#rightToLeft ? "right" : "left"),
      spacing: { before: 0, after: 0 },
    };
    return nodes.flatMap((node, index) => {
      const next = nodes[index + 1];
      const spacing = { before: index === 0 ? 120 : 0, after: next?.type === "paragraph" ? 60 : 0 };
      return this.#one(node, { level: 0, look: { ...frame, spacing, keepNext: Boolean(next) }, frame }, next);
    });
  }

  #list({ ordered, start, children }: List, { level, frame }: Place): FileChild[] {
    const reference = ordered ? `numbers-${this.listStarts.push(start ?? 1) - 1}` : "bullets";
    const within = {
      level: Math.min(level + 1, LIST_LEVELS - 1),
      look: frame ?? { style: "ListParagraph", indent: { left: INDENT * (level + 1) } },
      frame,
    };
    return children.flatMap(({ checked, children: [first, ...rest] }, index) => {
      const opens = first?.type === "paragraph";
      const box = typeof checked === "boolean" ? [textRun(checked ? "☑ " : "☐ ", { font: CHECKBOX_FONT })] : [];
      const item = this.paragraph({
        style: "ListParagraph",
        ...(box.length > 0 && !ordered ? { indent: { left: INDENT * level } } : { numbering: { reference, level } }),
        ...(level === 0 && index === children.length - 1 && rest.length === 0 && { spacing: { after: 160 } }),
        ...(frame && { ...frame, indent: { ...CALLOUT_INDENT, left: CALLOUT_INDENT.left + INDENT, hanging: INDENT } }),
        children: [...box, ...(opens ? this.runs.all(first.children) : [])],
      });
      return [item, ...this.all(first && !opens ? [first, ...rest] : rest, within)];
    });
  }

  #table(node: Table, next?: RootContent): FileChild[] {
    const { parts, ...look } = this.#tables.of(node);
    return parts.flatMap((part, index) => {
      const following = index === parts.length - 1 ? next : undefined;
      const captioned = isSourceLine(following);
      const table = writeTable({
        ...look,
        ...part,
        design: this.#design,
        rightToLeft: this.#rightToLeft,
        captioned,
        runs: (nodes, size) => this.runs.all(nodes, { size }),
      });
      // A table has no space of its own beneath it, and two that touch become one.
      return captioned || following?.type === "heading" ? [table] : [table, spacer(200)];
    });
  }

  #code(node: Code, next?: RootContent): Paragraph[] {
    const chart = chartIn(node);
    if (!chart)
      return node.value
        .split("\n")
        .map((line) => new Paragraph({ style: "Code", children: [textRun(line.replaceAll("\t", "    "))] }));
    const drawing = new Paragraph({
      style: "Figure",
      keepNext: isSourceLine(next),
      spacing: { before: 0, after: isSourceLine(next) ? 0 : 200 },
      children: [this.#charts.run(chart, this.#width / TWIPS_PER_POINT)],
    });
    const captions = Object.entries({ ChartTitle: chart.title, ChartUnit: subtitleOf(chart) }).filter(
      ([, text]) => text,
    );
    return [...captions.map(([style, text]) => this.paragraph({ style, children: [textRun(text)] })), drawing];
  }
}

function spacer(line: number): Paragraph {
  return new Paragraph({ spacing: { before: 0, after: 0, line, lineRule: "exact" } });
}
