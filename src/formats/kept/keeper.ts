import { appendFileSync, rmSync, writeFileSync } from "node:fs";
import type { SourcePart } from "../../core/source.ts";
import { formatNumber } from "../../core/words.ts";
import type { Column, KeptTable, Table } from "../table.ts";
import { cellsAt } from "../tables/range.ts";
import type { RowSink, Sink } from "../tables/streams.ts";
import { Abridger } from "./abridger.ts";
import { MOST_COLUMNS, TableDatabase } from "./database.ts";
import type { KeptFiles } from "./files.ts";
import { Summary } from "./summary.ts";

const PARTS_A_WRITE = 200;

export type Kept = { parts: SourcePart[]; tables: KeptTable[]; notes: string[] };

/** Puts tables on disk as they are read, and keeps in memory only what is stored as text. Without `files` it only looks. */
export class Keeper implements Sink {
  readonly #files?: KeptFiles;
  readonly #tables: KeptTable[] = [];
  readonly #notes: string[] = [];
  readonly #abridger = new Abridger((bytes) => this.#writeRows(bytes));
  #created = 0;
  #database?: TableDatabase;
  readonly #unwritten: Uint8Array[] = [];

  constructor(files?: KeptFiles) {
    this.#files = files;
    for (const path of Object.values(files ?? {})) rmSync(path, { force: true });
  }

  part(part: SourcePart): void {
    this.#abridger.add(part);
  }

  table(columns: Column[]): RowSink {
    if (columns.length > MOST_COLUMNS) {
      const note = `A table of more than ${formatNumber(MOST_COLUMNS)} columns is left out of queries.`;
      return { add() {}, end: ({ range }) => void this.#notes.push(range ? `${range}: ${note}` : note) };
    }
    if (this.#files) this.#database ??= new TableDatabase(this.#files.database);
    const [number, summary] = [this.#created++, new Summary(columns)];
    const stored = this.#database?.create(number, columns);
    return {
      add(row) {
        summary.add(row);
        stored?.add(row);
      },
      end: (head) => {
        stored?.end();
        if (summary.result.size > 0) this.#tables.push({ ...head, ...summary.result, number });
      },
    };
  }

  /** For tables that are in memory already. */
  addTables(tables: Table[]): void {
    for (const { rows, ...head } of tables) {
      const sink = this.table(head.columns);
      for (const row of rows) sink.add(row);
      sink.end(head);
    }
  }

  end(): Kept {
    this.#database?.commit();
    const parts = this.#abridger.end().map((part) => (part.omitted ? this.#explained(part) : part));
    if (this.#files && this.#abridger.index.length > 0) {
      this.#flush(this.#files);
      writeFileSync(this.#files.index, JSON.stringify(this.#abridger.index));
    }
    return { parts, tables: this.#tables, notes: [...new Set(this.#notes)] };
  }

  close(): void {
    this.#database?.close();
  }

  #writeRows(bytes: Uint8Array): void {
    if (this.#files && this.#unwritten.push(bytes) === PARTS_A_WRITE) this.#flush(this.#files);
  }

  #flush({ rows }: KeptFiles): void {
    appendFileSync(rows, Buffer.concat(this.#unwritten.splice(0)));
  }

  /** The count is the only number in it, since any other would pass for a figure of the table. */
  #explained(gap: SourcePart): SourcePart {
    const table = this.#tables.find(({ range }) => cellsAt([gap], range).parts.length > 0);
    const size = table ? `has ${formatNumber(table.size)} rows` : "is long";
    this.#notes.push(
      `${table?.range ?? gap.locator}: The table ${size}, so only its first and last are shown as text. All can be found and cited.`,
    );
    const advice = "Query it for totals and rankings. To see and cite other rows, search for them or read their range.";
    return { ...gap, text: `This table ${size}. Only the first and the last are shown. ${advice}` };
  }
}
