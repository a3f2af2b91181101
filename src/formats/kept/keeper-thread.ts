import { parentPort, workerData } from "node:worker_threads";
import type { SourcePart } from "../../core/source.ts";
import type { Cell, Column, TableHead } from "../table.ts";
import type { RowSink } from "../tables/streams.ts";
import { Keeper } from "./keeper.ts";

/** What a reader asks of a keeper. Tables are counted from 0, in the order in which they begin. */
export type Call =
  | [what: "part", part: SourcePart]
  | [what: "table", columns: Column[]]
  | [what: "rows", table: number, rows: Cell[][]]
  | [what: "head", table: number, head: TableHead]
  | [what: "end"];

// The entry of a `KeeperApart`'s thread.
const keeper = new Keeper(workerData);
const tables: RowSink[] = [];

parentPort?.on("message", (calls: Call[]) => {
  for (const call of calls) {
    if (call[0] === "part") keeper.part(call[1]);
    else if (call[0] === "table") tables.push(keeper.table(call[1]));
    else if (call[0] === "rows") for (const row of call[2]) tables[call[1]]?.add(row);
    else if (call[0] === "head") tables[call[1]]?.end(call[2]);
    else {
      const kept = keeper.end();
      keeper.close();
      parentPort?.postMessage(kept);
    }
  }
});
