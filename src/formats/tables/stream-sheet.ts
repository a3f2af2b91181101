import { type DecimalMark, marksIn } from "../../core/amounts.ts";
import { partsOfBlock } from "./block-parts.ts";
import { BlockStream, WINDOW } from "./block-stream.ts";
import type { Block } from "./blocks.ts";
import { conventionOf, notesOnSheet, partsBeside } from "./read-sheets.ts";
import { type Row, rowMaker } from "./rows.ts";
import { between, cutsIn } from "./side-by-side.ts";
import type { RowSink, SheetStream, Sink } from "./streams.ts";
import { type PlacedColumn, TableSurvey, typedRows } from "./table-survey.ts";
import { Unseen } from "./unseen.ts";

/** `columns` are those of each table, as all its rows prove them. Unless it `isRight`, others were used. */
export type Streamed = { notes: string[]; columns: PlacedColumn[][]; isRight: boolean };

type Table = { survey: TableSurvey; columns: PlacedColumn[]; rows?: RowSink };

/**
 * Reads a sheet into `sink` as `readSheets` would. Each table is written as its first rows suggest, while all its rows
 * are surveyed. Where a later row proves that wrong, the sheet must be read again with the columns then `known`.
 */
export async function streamSheet(sheet: SheetStream, sink: Sink, known?: PlacedColumn[][]): Promise<Streamed> {
  const [tables, marks, unseen] = [[] as Table[], new Set<DecimalMark>(), new Unseen()];
  const { beside, notes } = await eachBlock(sheet, unseen, (block) => {
    const earlier = block.continues ? tables.at(-1) : undefined;
    const survey = earlier?.survey ?? new TableSurvey(sheet.name, block);
    survey.add(block);
    for (const mark of earlier ? survey.marks : marksIn([...block.lead, ...block.rows].flatMap(({ values }) => values)))
      marks.add(mark);
    const columns = earlier?.columns ?? known?.[tables.length] ?? survey.columns(conventionOf(marks, sheet.usualMark));
    const isQueried = block.body.length > 0 && !sheet.hidden;
    if (!earlier) tables.push({ survey, columns, rows: isQueried ? sink.table(columns) : undefined });
    const { rows, texts } = typedRows(block, columns);
    const target = tables.at(-1)?.rows;
    for (const row of rows) target?.add(row);
    for (const part of partsOfBlock(sheet, block, texts)) sink.part(part);
  });
  const besideParts = partsBeside({ ...sheet, beside });
  for (const part of besideParts) sink.part(part);
  const proven = tables.map((table) => ({
    ...table,
    proven: table.survey.columns(conventionOf(marks, sheet.usualMark)),
  }));
  const heads = proven.flatMap(({ survey, rows, proven }) => {
    const head = survey.head(proven);
    rows?.end({ ...head, notes: [...head.notes, ...unseen.notes] });
    return rows ? head : [];
  });
  const isEmpty = tables.length + besideParts.length === 0;
  return {
    notes: [...notes, ...(isEmpty ? [] : notesOnSheet(sheet, heads, unseen.notes))],
    columns: proven.map(({ proven }) => proven),
    isRight: proven.every(({ columns, proven }) => rulesOf(columns) === rulesOf(proven)),
  };
}

const rulesOf = (columns: PlacedColumn[]) =>
  JSON.stringify(columns.map(({ place, name, rule }) => [place, name, rule]));

/** The first rows show whether tables stand side by side. Each of those takes a reading of its own, so that its text is in one piece. */
async function eachBlock(sheet: SheetStream, unseen: Unseen, emit: (block: Block) => void) {
  let cuts: number[] | undefined;
  for (let strip = 0; ; strip++) {
    const [blocks, rowOf, waiting] = [new BlockStream(emit), rowMaker(), [] as Row[]];
    const pass = () => {
      cuts ??= cutsIn(waiting);
      const rows = waiting.splice(0);
      for (const row of cuts.length > 1 ? between(rows, cuts[strip] ?? 0, cuts[strip + 1] ?? Infinity) : rows)
        blocks.add(row);
      return strip === cuts.length - 1;
    };
    const rest = await sheet.read((cells, index) => {
      const row = rowOf(cells, index);
      if (row && strip === 0) unseen.add(row);
      if (row && waiting.push(row) === (cuts ? WINDOW.waiting : WINDOW.rows)) pass();
    });
    const isLast = pass();
    blocks.end();
    if (isLast) return rest;
  }
}
