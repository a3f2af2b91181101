import type { Step } from "../../core/plan.ts";
import { plural } from "../../core/words.ts";
import type { StoredAsk } from "../../store/schema.ts";
import { contractsOf } from "../asks/clauses.ts";
import type { Job } from "../jobs/job.ts";

const RECORD = "task.json";

/** What each revision was asked for, fixed before its work starts. */
export async function writeTaskRecord(
  { tools, project, revision, redact }: Job,
  steps: Step[],
  asks: StoredAsk[],
  carried = revision.carried,
): Promise<void> {
  const contracts = contractsOf([...carried, ...steps]);
  const entry = {
    revision: revision.number,
    brief: revision.words,
    outputKind: steps.findLast(({ outputKind }) => outputKind)?.outputKind ?? null,
    template: project.request.template ?? null,
    contract: contracts.at(-1) ?? null,
    contracts,
    asks: asks.map(({ id, text, quote }) => ({ id, text, quote })),
  };
  const earlier = (await tools.records.readJson<{ revisions: (typeof entry)[] }>(RECORD))?.revisions ?? [];
  const revisions = [...earlier.filter((each) => each.revision !== revision.number), redact(entry)];
  await tools.records.writeJson(RECORD, { version: 1, projectId: project.id, revisions });
}

export function traceAsks({ trace, revision }: Job, asks: StoredAsk[]): void {
  const own = asks.filter((ask) => ask.revision === revision.number);
  if (own.length === 0) return;
  const detail = own.map(({ id, text, clauses }) => `${id}  ${text}${clauses ? " (checked by code)" : ""}`).join("\n");
  trace({ kind: "plan", message: `Noted ${plural(own.length, "ask")}.`, detail });
}
