import { Paragraph, type ParagraphChild, Table, TableCell, TableRow } from "docx";
import type { PhrasingContent, Table as TableNode } from "mdast";
import { toString as textOf } from "mdast-util-to-string";
import { widthOf } from "../../core/chart-svg/shapes.ts";
import { ACCENT, RULE, WASH } from "./docx-styles.ts";
import { alignmentsOf, SHORT_TABLE } from "./manuscript.ts";

const NO_LINE = { style: "none", size: 0, color: "auto" } as const;
const HAIRLINE = { style: "single", size: 4, color: RULE } as const;

type TableLayout = {
  width: number;
  rightToLeft: boolean;
  /** A source line follows, which must not be left alone on the next page. */
  captioned: boolean;
  runs(nodes: PhrasingContent[], size?: number): ParagraphChild[];
};

export function writeTable(table: TableNode, { width, rightToLeft, captioned, runs }: TableLayout): Table {
  const alignments = alignmentsOf(table);
  const size = alignments.length > 10 ? 14 : alignments.length > 6 ? 17 : undefined;
  const padding = size ? 60 : 110;
  const widths = widthsOf(table, width, (size ?? 19) * 0.85, padding);
  const last = table.children.length - 1;
  const rows = table.children.map(({ children }, row) => {
    const keepNext = row === last ? captioned : row === 0 || last <= SHORT_TABLE;
    const cells = alignments.map((alignment, column) => {
      const style = row === 0 ? "TableHeading" : "TableText";
      const content = runs(children[column]?.children ?? [], size);
      return new TableCell({
        width: { size: widths[column] ?? 0, type: "dxa" },
        children: [new Paragraph({ style, alignment, keepNext, bidirectional: rightToLeft, children: content })],
        ...(row === 0 && {
          verticalAlign: "bottom",
          shading: { type: "clear", fill: WASH, color: "auto" },
          borders: { bottom: { style: "single", size: 8, color: ACCENT } },
        }),
      });
    });
    return new TableRow({ children: cells, cantSplit: true, ...(row === 0 && { tableHeader: true }) });
  });
  return new Table({
    rows,
    width: { size: width, type: "dxa" },
    columnWidths: widths,
    layout: "fixed",
    visuallyRightToLeft: rightToLeft,
    margins: { top: 70, bottom: 70, left: padding, right: padding },
    borders: {
      top: NO_LINE,
      left: NO_LINE,
      right: NO_LINE,
      insideVertical: NO_LINE,
      insideHorizontal: HAIRLINE,
      bottom: HAIRLINE,
    },
  });
}

/** As a browser does it: each column gets its longest word, and the rest goes to those with more to say. */
function widthsOf({ children: rows }: TableNode, total: number, scale: number, padding: number): number[] {
  const measure = (texts: string[]) =>
    texts.reduce((most, text) => Math.max(most, widthOf(text.slice(0, 90))), 10) * scale + 2 * padding;
  const columns = (rows[0]?.children ?? []).map((_, column) => {
    const texts = rows.map(({ children }) => textOf(children[column] ?? ""));
    const words = texts.flatMap((text, row) =>
      row > 0 && text.length <= 12 ? [text] : (text.match(/[^\s\u2e80-\uffef]{1,20}|\S{1,2}/g) ?? []),
    );
    return { least: measure(words), most: measure(texts) };
  });
  const least = columns.reduce((sum, column) => sum + column.least, 0);
  const most = columns.reduce((sum, column) => sum + column.most, 0);
  return columns.map((column) => {
    if (most <= total || least >= total)
      return Math.floor(total * (most <= total ? column.most / most : column.least / least));
    return Math.floor(column.least + ((column.most - column.least) * (total - least)) / (most - least));
  });
}
