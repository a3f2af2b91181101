import type { INumberingOptions, IParagraphStyleOptions, IStylesOptions } from "docx";
import { readsRightToLeft } from "../../core/wording.ts";
import type { Design } from "./design.ts";

export const INK = "1C232C";
const QUIET = "5A6572";
export const RULE = "D5DAE1";

/** In twentieths of a point, as are all lengths here. Sizes of type are in half points. */
export const PAPERS = { a4: { width: 11906, height: 16838 }, letter: { width: 12240, height: 15840 } };
export const MARGIN = 1418;
export const INDENT = 360;
export const TWIPS_PER_POINT = 20;
export const TWIPS_PER_PIXEL = 15;
/** In points. */
const BODY_TYPE = 11;
const TABLE_TYPE = 9.5;
export const BODY_FONT = "Calibri";

const EAST_ASIAN_FONTS: Record<string, string> = {
  ja: "Yu Gothic",
  ko: "Malgun Gothic",
  "zh-TW": "Microsoft JhengHei",
};

/** In 240ths of a line. Without the rule, LibreOffice takes the height as exact and crops pictures to it. */
function leading(line: number) {
  return { line, lineRule: "auto" } as const;
}

/** In points, and no larger than the text around it. */
export function tableTypeOf({ size = BODY_TYPE }: Design): number {
  return Math.min(TABLE_TYPE, size);
}

export function stylesFor(language: string, design: Design): IStylesOptions {
  const { accent, fonts } = design;
  const { body = BODY_FONT, heading: headingFont } = fonts;
  const display = headingFont && { font: { ascii: headingFont, hAnsi: headingFont } };
  const scaled = (size: number) => Math.round((size * (design.size ?? BODY_TYPE)) / BODY_TYPE);
  const isEastAsian = /^(zh|ja|ko)/.test(language);
  const eastAsia = EAST_ASIAN_FONTS[language] ?? EAST_ASIAN_FONTS[language.slice(0, 2)] ?? "Microsoft YaHei";
  const font = { ascii: body, hAnsi: body, cs: "Arial", eastAsia };
  const heading = (size: number, before: number, color: string, outlineLevel: number) => ({
    run: { size: scaled(size), bold: true, color, ...display },
    paragraph: { keepNext: true, keepLines: true, outlineLevel, spacing: { before, after: 100, ...leading(240) } },
  });
  return {
    default: {
      document: {
        run: {
          font,
          size: isEastAsian ? 21 : 22,
          color: INK,
          language: isEastAsian ? { value: "en-US", eastAsia: language } : { value: language },
        },
        paragraph: { spacing: { after: 140, ...leading(isEastAsian ? 312 : 276) } },
      },
      title: {
        run: { size: scaled(52), bold: true, ...display },
        paragraph: { keepNext: true, spacing: { before: 120, after: 120, ...leading(228) } },
      },
      heading1: heading(31, 400, accent, 0),
      heading2: heading(25, 280, INK, 1),
      heading3: heading(22, 220, INK, 2),
      heading4: heading(22, 200, QUIET, 3),
      heading5: heading(21, 200, QUIET, 4),
      heading6: heading(20, 200, QUIET, 5),
      listParagraph: { paragraph: { spacing: { after: 70 } } },
      caption: {
        run: { size: scaled(20), color: INK, italics: false, bold: true },
        paragraph: { keepLines: true, spacing: { before: 240, after: 80, ...leading(240) } },
      },
      hyperlink: { run: { color: accent, underline: { type: "none" } } },
      footnoteText: { run: { size: 17, color: QUIET }, paragraph: { spacing: { after: 30, ...leading(240) } } },
    },
    paragraphStyles: [
      { id: "Normal", name: "Normal", quickFormat: true },
      ...paragraphStylesIn(design, scaled, readsRightToLeft(language) ? "right" : "left").map((style) => ({
        basedOn: "Normal",
        ...style,
      })),
    ],
    characterStyles: [
      { id: "InlineCode", name: "Inline Code", run: { font: "Consolas" } },
      { id: "CaptionLabel", name: "Caption Label", run: { color: accent } },
    ],
  };
}

const paragraphStylesIn = (
  design: Design,
  scaled: (size: number) => number,
  side: "left" | "right",
): IParagraphStyleOptions[] => [
  {
    id: "Subtitle",
    name: "Subtitle",
    run: { size: scaled(28), color: QUIET },
    paragraph: { spacing: { after: 120, ...leading(240) } },
  },
  { id: "Byline", name: "Byline", run: { size: 19, color: QUIET } },
  {
    id: "TOCHeading",
    name: "TOC Heading",
    run: { bold: true, color: design.accent },
    paragraph: { keepNext: true, spacing: { after: 80 } },
  },
  { id: "TOC1", name: "toc 1", run: { size: scaled(21) }, paragraph: { spacing: { after: 30 } } },
  {
    id: "TOC2",
    name: "toc 2",
    run: { size: scaled(21), color: QUIET },
    paragraph: { indent: { left: 240 }, spacing: { after: 30 } },
  },
  { id: "Footer", name: "footer", run: { size: 17, color: QUIET }, paragraph: { spacing: { after: 0 } } },
  {
    id: "Figure",
    name: "Figure",
    paragraph: { alignment: "center", spacing: { before: 200, after: 120, ...leading(240) } },
  },
  {
    id: "SourceLine",
    name: "Source Line",
    run: { size: 17, color: QUIET },
    paragraph: { contextualSpacing: true, spacing: { before: 80, after: 240, ...leading(240) } },
  },
  {
    id: "ChartTitle",
    name: "Chart Title",
    run: { bold: true },
    paragraph: { keepNext: true, spacing: { before: 240, after: 0 } },
  },
  {
    id: "ChartUnit",
    name: "Chart Unit",
    run: { size: 18, color: QUIET },
    paragraph: { keepNext: true, spacing: { after: 0 } },
  },
  {
    id: "TableText",
    name: "Table Text",
    run: { size: tableTypeOf(design) * 2 },
    paragraph: { spacing: { after: 0, ...leading(240) } },
  },
  {
    id: "ShapeText",
    name: "Shape Text",
    paragraph: { spacing: { before: 0, after: 0, ...leading(240) } },
  },
  { id: "TableHeading", name: "Table Heading", basedOn: "TableText", run: { bold: true } },
  { id: "TableTotal", name: "Table Total", basedOn: "TableText", run: { bold: true } },
  { id: "Callout", name: "Callout", paragraph: { keepLines: true, ...calloutFrame(design.accent, design.wash, side) } },
  {
    id: "Quote",
    name: "Quote",
    run: { color: "39434F" },
    paragraph: {
      indent: { left: 280, right: 280 },
      border: { [side]: { style: "single", size: 16, color: design.accent, space: 10 } },
    },
  },
  {
    id: "Code",
    name: "Code",
    run: { font: "Consolas", size: 18 },
    paragraph: {
      shading: { type: "clear", fill: design.wash, color: "auto" },
      contextualSpacing: true,
      spacing: { before: 120, after: 180, ...leading(252) },
    },
  },
];

export const CALLOUT_INDENT = { left: 220, right: 160 };

/** Borders in the colour of the ground are a paragraph's only padding. */
export function calloutFrame(bar: string, ground: string, side: "left" | "right") {
  const padding = (space: number) => ({ style: "single", size: 4, color: ground, space }) as const;
  return {
    indent: CALLOUT_INDENT,
    shading: { type: "clear", fill: ground, color: "auto" },
    border: {
      top: padding(6),
      bottom: padding(6),
      left: padding(8),
      right: padding(8),
      [side]: { ...padding(8), size: 24, color: bar },
    },
  } as const;
}

export const LIST_LEVELS = 9;

/** A numbered list has a definition of its own, so that it starts where the author started it. */
export function numberingFor(starts: number[], { accent }: Design): INumberingOptions {
  const levels = (marker: (level: number) => { format: "bullet" | "decimal"; text: string; start?: number }) =>
    Array.from({ length: LIST_LEVELS }, (_, level) => ({
      level,
      ...marker(level),
      style: { run: { color: accent }, paragraph: { indent: { left: INDENT * (level + 1), hanging: INDENT } } },
    }));
  return {
    config: [
      { reference: "bullets", levels: levels((level) => ({ format: "bullet", text: level % 2 ? "–" : "•" })) },
      ...starts.map((start, index) => ({
        reference: `numbers-${index}`,
        levels: levels((level) => ({ format: "decimal", text: `%${level + 1}.`, start })),
      })),
    ],
  };
}
