import { Paragraph, type ParagraphChild, Table, TableCell, TableRow } from "docx";
import type { PhrasingContent } from "mdast";
import { columnsOf } from "../../core/markdown/table-columns.ts";
import { totalRowsOf } from "../../core/markdown/total-rows.ts";
import { sum } from "../../core/sum.ts";
import type { Design } from "./design.ts";
import { RULE, TWIPS_PER_POINT, tableTypeOf } from "./docx-styles.ts";
import { SHORT_TABLE } from "./manuscript.ts";
import type { TableLayout } from "./table-layout.ts";

const NO_LINE = { style: "none", size: 0, color: "auto" } as const;
const HAIRLINE = { style: "single", size: 4, color: RULE } as const;

/** The library takes "left" for the left of the page, also in a table that runs from the right. */
const SIDES = {
  leftToRight: { left: "left", center: "center", right: "right" },
  rightToLeft: { left: "right", center: "center", right: "left" },
} as const;

type TablePart = Omit<TableLayout, "sideways" | "parts"> &
  TableLayout["parts"][number] & {
    design: Design;
    rightToLeft: boolean;
    /** A source line follows, which must not be left alone on the next page. */
    captioned: boolean;
    runs(nodes: PhrasingContent[], size?: number): ParagraphChild[];
  };

export function writeTable(part: TablePart): Table {
  const { table, columns, design, rightToLeft, captioned, runs } = part;
  const settings = columnsOf(table);
  const size = part.size === tableTypeOf(design) ? undefined : part.size * 2;
  const padding = Math.floor(part.padding * TWIPS_PER_POINT);
  const widths = part.widths.map((width) => Math.floor(width * TWIPS_PER_POINT));
  const last = table.children.length - 1;
  const totals = new Set(totalRowsOf(table).map((row) => table.children.indexOf(row)));
  const line = { style: "single", size: 8, color: design.accent } as const;
  const rows = table.children.map(({ children }, row) => {
    const keepNext = row === last ? captioned : row === 0 || last <= SHORT_TABLE || totals.has(row + 1);
    const cells = columns.map((column, at) => {
      const { side = "left", setOff } = settings[column] ?? {};
      const alignment = SIDES[rightToLeft ? "rightToLeft" : "leftToRight"][side];
      const indent = setOff ? { left: Math.floor(part.indent * TWIPS_PER_POINT) } : undefined;
      const style = row === 0 ? "TableHeading" : totals.has(row) ? "TableTotal" : "TableText";
      const content = runs(children[column]?.children ?? [], size);
      return new TableCell({
        width: { size: widths[at] ?? 0, type: "dxa" },
        children: [
          new Paragraph({ style, alignment, indent, keepNext, bidirectional: rightToLeft, children: content }),
        ],
        ...(row === 0 && {
          verticalAlign: "bottom",
          shading: { type: "clear", fill: design.wash, color: "auto" },
          borders: { bottom: line },
        }),
        ...(totals.has(row) && { borders: { top: line } }),
      });
    });
    return new TableRow({ children: cells, cantSplit: true, ...(row === 0 && { tableHeader: true }) });
  });
  return new Table({
    rows,
    width: { size: sum(widths), type: "dxa" },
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
