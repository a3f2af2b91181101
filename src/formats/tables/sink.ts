import type { SourcePart } from "../../core/source.ts";
import type { Cell, Column, TableHead } from "../table.ts";

/** Takes a table's typed rows one by one. What is known of the whole table comes last. */
export type RowSink = { add(row: Cell[]): void; end(head: TableHead): void };

/** Where the reading of sheets goes as it proceeds: into memory, or to disk. */
export type Sink = { table(columns: Column[]): RowSink; part(part: SourcePart): void };
