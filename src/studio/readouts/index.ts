import type { Readout, ReadoutTables, ReadoutText, TextQuery } from "../../core/readout.ts";
import type { Services } from "../services.ts";
import { pageOf, summaryOf, textPage } from "./paging.ts";
import type { ReadoutLoader, ReadoutOf } from "./read.ts";

export type { ReadoutOf };

/** What agents get of a file, for its user to see. A file that cannot be read is refused as a run would refuse it. */
export interface Readouts {
  summary(of: ReadoutOf): Promise<Readout>;
  text(of: ReadoutOf, query: TextQuery): Promise<ReadoutText>;
  tables(of: ReadoutOf, offset: number): Promise<ReadoutTables>;
}

export function readoutsOf(services: Services): Readouts {
  let loader: Promise<ReadoutLoader> | undefined;
  async function read(of: ReadoutOf) {
    loader ??= import("./read.ts").then(({ ReadoutLoader }) => new ReadoutLoader(services));
    return (await loader).read(of);
  }
  return {
    summary: async (of) => summaryOf(await read(of)),
    text: async (of, query) => textPage((await read(of)).parts, query),
    tables: async (of, offset) => pageOf((await read(of)).tables, offset),
  };
}
