import type { SourcePart } from "../../core/source.ts";
import type { Block, Grid, GridCell } from "../content/content.ts";
import type { Cell, Column, TableHead } from "../table.ts";

/** A sheet that is never in memory whole. `read` gives its rows in order, as often as it is called. */
export type SheetStream = Pick<Grid, "usualMark"> & {
  name: string;
  hidden?: boolean;
  read(onRow: (cells: GridCell[], index: number) => void): Promise<{ beside: Block[]; notes: string[] }>;
};

export type SheetStreams = { sheets: SheetStream[]; notes: string[] };

/** Takes a table's typed rows one by one. What is known of the whole table comes last. */
export type RowSink = { add(row: Cell[]): void; end(head: TableHead): void };

/** Where such a sheet goes as it is read. */
export type Sink = { table(columns: Column[]): RowSink; part(part: SourcePart): void };
