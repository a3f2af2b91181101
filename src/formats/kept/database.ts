import sqlite from "node-sqlite3-wasm";
import type { Cell, Column } from "../table.ts";
import { quoted, storedName } from "./files.ts";

/** SQLite's own limit. */
export const MOST_COLUMNS = 2000;
const CELLS_A_STATEMENT = 1000;

/** Writes tables to a new file. It is WebAssembly since a native driver takes the process down if its thread is ended. */
export class TableDatabase {
  readonly #database: sqlite.Database;

  constructor(path: string) {
    this.#database = new sqlite.Database(path);
    // Nobody reads the file before it is whole.
    this.#database.exec("PRAGMA page_size = 16384; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; BEGIN");
  }

  /** Numbers are REAL, so that `a / b` never rounds down to a whole number unseen. */
  create(number: number, columns: Column[]): { add(row: Cell[]): void; end(): void } {
    const typed = columns.map(({ name, type }) => `${quoted(name)} ${type === "number" ? "REAL" : "TEXT"}`);
    this.#database.exec(`CREATE TABLE ${storedName(number)} (${typed.join(", ")})`);
    const insertOf = (rows: number) =>
      `INSERT INTO ${storedName(number)} VALUES ${Array(rows).fill(`(${columns.map(() => "?")})`)}`;
    const batch = Math.ceil(CELLS_A_STATEMENT / columns.length);
    let insert: sqlite.Statement | undefined;
    const cells: Cell[] = Array(batch * columns.length).fill(null);
    let count = 0;
    return {
      add: (row) => {
        for (let column = 0; column < columns.length; column++) cells[count++] = row[column] ?? null;
        if (count < cells.length) return;
        insert ??= this.#database.prepare(insertOf(batch));
        insert.run(cells);
        count = 0;
      },
      end: () => {
        insert?.finalize();
        if (count > 0) this.#database.run(insertOf(count / columns.length), cells.slice(0, count));
      },
    };
  }

  commit(): void {
    this.#database.exec("COMMIT");
  }

  close(): void {
    this.#database.close();
  }
}
