import type { INumberingOptions, IParagraphStyleOptions, IStylesOptions } from "docx";

export const INK = "1C232C";
export const QUIET = "5A6572";
export const ACCENT = "1F4E86";
export const RULE = "D5DAE1";
export const WASH = "F3F5F8";

/** In twentieths of a point, as are all lengths here. Sizes of type are in half points. */
export const PAPERS = { a4: { width: 11906, height: 16838 }, letter: { width: 12240, height: 15840 } };
export const MARGIN = 1418;
export const INDENT = 360;
export const TWIPS_PER_POINT = 20;
/** In points. */
export const TABLE_TYPE = 9.5;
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

export function stylesFor(language: string): IStylesOptions {
  const isEastAsian = /^(zh|ja|ko)/.test(language);
  const eastAsia = EAST_ASIAN_FONTS[language] ?? EAST_ASIAN_FONTS[language.slice(0, 2)] ?? "Microsoft YaHei";
  const font = { ascii: BODY_FONT, hAnsi: BODY_FONT, cs: "Arial", eastAsia };
  const heading = (size: number, before: number, color: string, outlineLevel: number) => ({
    run: { size, bold: true, color },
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
        run: { size: 52, bold: true },
        paragraph: { keepNext: true, spacing: { before: 120, after: 120, ...leading(228) } },
      },
      heading1: heading(31, 400, ACCENT, 0),
      heading2: heading(25, 280, INK, 1),
      heading3: heading(22, 220, INK, 2),
      heading4: heading(22, 200, QUIET, 3),
      heading5: heading(21, 200, QUIET, 4),
      heading6: heading(20, 200, QUIET, 5),
      listParagraph: { paragraph: { spacing: { after: 70 } } },
      caption: {
        run: { size: 17, color: QUIET, italics: false, bold: false },
        paragraph: { spacing: { before: 80, after: 240, ...leading(240) } },
      },
      hyperlink: { run: { color: ACCENT, underline: { type: "none" } } },
      footnoteText: { run: { size: 17, color: QUIET }, paragraph: { spacing: { after: 30, ...leading(240) } } },
    },
    paragraphStyles: [
      { id: "Normal", name: "Normal", quickFormat: true },
      ...PARAGRAPH_STYLES.map((style) => ({ basedOn: "Normal", ...style })),
    ],
    characterStyles: [{ id: "InlineCode", name: "Inline Code", run: { font: "Consolas" } }],
  };
}

const PARAGRAPH_STYLES: IParagraphStyleOptions[] = [
  {
    id: "Subtitle",
    name: "Subtitle",
    run: { size: 28, color: QUIET },
    paragraph: { spacing: { after: 120, ...leading(240) } },
  },
  { id: "Byline", name: "Byline", run: { size: 19, color: QUIET } },
  {
    id: "TOCHeading",
    name: "TOC Heading",
    run: { bold: true, color: ACCENT },
    paragraph: { keepNext: true, spacing: { after: 80 } },
  },
  { id: "TOC1", name: "toc 1", run: { size: 21 }, paragraph: { spacing: { after: 30 } } },
  {
    id: "TOC2",
    name: "toc 2",
    run: { size: 21, color: QUIET },
    paragraph: { indent: { left: 240 }, spacing: { after: 30 } },
  },
  { id: "Footer", name: "footer", run: { size: 17, color: QUIET }, paragraph: { spacing: { after: 0 } } },
  {
    id: "Figure",
    name: "Figure",
    paragraph: { alignment: "center", spacing: { before: 200, after: 120, ...leading(240) } },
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
    run: { size: TABLE_TYPE * 2 },
    paragraph: { spacing: { after: 0, ...leading(240) } },
  },
  { id: "TableHeading", name: "Table Heading", basedOn: "TableText", run: { bold: true } },
  {
    id: "Quote",
    name: "Quote",
    run: { color: "39434F" },
    paragraph: {
      indent: { left: 280, right: 280 },
      border: { left: { style: "single", size: 16, color: ACCENT, space: 10 } },
    },
  },
  {
    id: "Code",
    name: "Code",
    run: { font: "Consolas", size: 18 },
    paragraph: {
      shading: { type: "clear", fill: WASH, color: "auto" },
      contextualSpacing: true,
      spacing: { before: 120, after: 180, ...leading(252) },
    },
  },
];

export const LIST_LEVELS = 9;

/** A numbered list has a definition of its own, so that it starts where the author started it. */
export function numberingFor(starts: number[]): INumberingOptions {
  const levels = (marker: (level: number) => { format: "bullet" | "decimal"; text: string; start?: number }) =>
    Array.from({ length: LIST_LEVELS }, (_, level) => ({
      level,
      ...marker(level),
      style: { run: { color: ACCENT }, paragraph: { indent: { left: INDENT * (level + 1), hanging: INDENT } } },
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
