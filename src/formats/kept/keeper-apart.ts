import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { SourcePart } from "../../core/source.ts";
import type { Cell, Column } from "../table.ts";
import type { RowSink, Sink } from "../tables/streams.ts";
import { entryBeside } from "../thread.ts";
import type { KeptFiles } from "./files.ts";
import type { Kept } from "./keeper.ts";
import type { Call } from "./keeper-thread.ts";

const CALLS_A_MESSAGE = 10;
const ROWS_A_CALL = 400;

/**
 * A `Keeper` in a thread of its own, which writes a big file's rows while the next are read. Writing is the quicker of
 * the two, so the reader never has to wait for it.
 */
export class KeeperApart implements Sink {
  readonly #thread: Worker;
  readonly #answer: Promise<Kept[]>;
  readonly #unsent: Call[] = [];
  #tables = 0;

  constructor(files: KeptFiles) {
    const { filename, execArgv } = entryBeside(import.meta.url, "keeper-thread");
    this.#thread = new Worker(new URL(filename), { execArgv, workerData: files });
    this.#answer = once(this.#thread, "message");
    // The thread may fail long before `end` asks, and reports it then.
    this.#answer.catch(() => {});
  }

  part(part: SourcePart): void {
    this.#call(["part", part]);
  }

  table(columns: Column[]): RowSink {
    const [table, rows] = [this.#tables++, [] as Cell[][]];
    const passRows = () => this.#call(["rows", table, rows.splice(0)]);
    // A reader's columns also have functions, which cannot be sent.
    this.#call(["table", columns.map(({ name, type }) => ({ name, type }))]);
    return {
      add(row) {
        if (rows.push(row) === ROWS_A_CALL) passRows();
      },
      end: (head) => {
        passRows();
        this.#call(["head", table, head]);
      },
    };
  }

  async end(): Promise<Kept> {
    this.#thread.postMessage([...this.#unsent, ["end"]]);
    return (await this.#answer)[0] as Kept;
  }

  async close(): Promise<void> {
    await this.#thread.terminate();
  }

  #call(call: Call): void {
    if (this.#unsent.push(call) === CALLS_A_MESSAGE) this.#thread.postMessage(this.#unsent.splice(0));
  }
}
