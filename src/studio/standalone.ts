import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Settings } from "../core/settings.ts";
import type { Approve } from "../core/signal.ts";
import type { Trace } from "../core/trace.ts";
import type { CheckTools } from "../evidence/check.ts";
import { createHost } from "../host/host.ts";
import { Records } from "../store/records.ts";
import { NO_GRANTS } from "./grants.ts";

export type Caller = { settings: Settings; approve: Approve; trace?: Trace; signal?: AbortSignal };

/** Lends what checks need when there is no project and no database: a host, and a folder that is removed afterwards. */
export async function withCheckTools<Result>(
  { settings, approve, trace = () => {}, signal = new AbortController().signal }: Caller,
  use: (tools: CheckTools, scratch: string) => Promise<Result>,
): Promise<Result> {
  const scratch = await mkdtemp(join(tmpdir(), "handover-"));
  const host = createHost(settings);
  const records = new Records(join(scratch, "records"));
  try {
    return await use(
      { settings, approve, trace, signal, host, records, brief: "", template: null, grants: NO_GRANTS },
      scratch,
    );
  } finally {
    await host.close();
    await rm(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}
