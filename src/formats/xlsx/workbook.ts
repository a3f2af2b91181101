import { plural, truncate } from "../../core/words.ts";
import type { Block } from "../content/content.ts";
import { valueOfCell } from "../content/values.ts";
import { parseRange } from "../tables/range.ts";
import { tidyText } from "../text.ts";
import { Archive } from "./archive.ts";
import { Arrangement } from "./arrangement.ts";
import { commentsOf, paragraphOfComment } from "./comments.ts";
import { drawingsOf } from "./drawings.ts";
import { notesOnSheet, notesOnWorkbook } from "./left-out.ts";
import { marginsOf } from "./margins.ts";
import { outlineOf } from "./outline.ts";
import { type Book, RowGatherer, type SheetRow } from "./rows.ts";
import { sharedStrings } from "./strings.ts";
import { stylesOf, tellingConditionalStyles } from "./styles.ts";
import { isHidden, workbookPartOf } from "./workbook-part.ts";

export type { SheetRow };

export type Workbook = { sheets: WorkbookSheet[]; notes: string[] };

export type WorkbookSheet = {
  name: string;
  hidden: boolean;
  /**
   * Streams the rows that hold something, with merged and hidden cells marked, and can be called again.
   * It ends with what the sheet has beside its cells, and with notes on what was left out.
   */
  read(onRow: (row: SheetRow) => void): Promise<{ beside: Block[]; notes: string[] }>;
};

type Context = Book & { archive: Archive; main: string; tellingStyles: Set<number> };

const LONGEST_LABEL = 60;

/** Opens a workbook without reading its sheets. */
export async function openWorkbook(name: string, bytes: Uint8Array): Promise<Workbook> {
  const archive = await Archive.open(name, bytes);
  const { file } = archive;
  const { main, sheets: entries, date1904, stringsPart, styleSheet } = workbookPartOf(file);
  const context = {
    name,
    archive,
    main,
    strings: await sharedStrings(archive, stringsPart),
    styles: stylesOf(styleSheet(), { date1904 }),
    tellingStyles: tellingConditionalStyles(styleSheet()),
  };
  const sheets = entries.flatMap((sheet): WorkbookSheet[] => {
    const [title, { part }] = [tidyText(sheet.name), sheet];
    return part
      ? [{ name: title, hidden: isHidden(sheet), read: (onRow) => readSheet(context, title, part, onRow) }]
      : [];
  });
  return { sheets, notes: notesOnWorkbook(file, main) };
}

async function readSheet(context: Context, title: string, part: string, onRow: (row: SheetRow) => void) {
  const { archive, main, tellingStyles } = context;
  const outline = await outlineOf(archive, part);
  const comments = commentsOf(archive.file, main, part);
  const rowOf = (cell: string) => parseRange(cell)?.top;
  const labels = new Map(comments.map(({ cell }) => [rowOf(cell), ""]));
  const gatherer = new RowGatherer(context);
  const arrangement = new Arrangement(outline);
  for await (const _ of archive.parse(part, gatherer)) {
    for (const row of gatherer.take()) {
      arrangement.apply(row);
      if (labels.has(row.index)) labels.set(row.index, labelOf(row));
      onRow(row);
    }
  }
  const drawings = drawingsOf(archive.file, part);
  const { uncalculated, richValues } = gatherer;
  const notes = [
    uncalculated > 0 &&
      `No value is stored for ${plural(uncalculated, "formula")}, read as empty. If values are missing, open the file in a spreadsheet program and save it.`,
    richValues > 0 &&
      `Pictures or linked records in ${plural(richValues, "cell")} were left out, and may read as errors.`,
    arrangement.covered > 0 &&
      `What lies unseen beneath merged cells (${plural(arrangement.covered, "cell")}) was left out.`,
    ...drawings.notes,
    ...notesOnSheet(archive.file, part, outline, tellingStyles),
  ];
  const remarks = comments.map((comment) => paragraphOfComment(comment, labels.get(rowOf(comment.cell))));
  return {
    beside: [...remarks, ...drawings.blocks, ...marginsOf(outline)],
    notes: notes.flatMap((note) => (note ? `${title}: ${note}` : [])),
  };
}

function labelOf({ cells }: SheetRow): string {
  const label = cells.map(valueOfCell).find((value) => typeof value === "string");
  return truncate((label ?? "").replace(/\s+/g, " "), LONGEST_LABEL);
}
