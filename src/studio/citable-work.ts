import type { Contract } from "../core/contract.ts";
import type { Step } from "../core/plan.ts";
import { ancestorsOf } from "../core/plan-graph.ts";
import { kindOf } from "../kinds/index.ts";
import { withOwnWork } from "../sources/own-work.ts";
import type { SourceStore } from "../sources/source-store.ts";
import type { StoredFiles } from "../store/stored-files.ts";

type Promised = { contract?: Contract }[];

/** The deliverables that others may cite, such as a workbook. */
export function citablePaths(promised: Promised): string[] {
  return promised.flatMap(({ contract }) => (contract && kindOf(contract).citable && contract.path) || []);
}

/** Whether such a deliverable will be there when this step starts. */
export function followsCitableWork({ key }: Step, steps: Step[], carried: Promised): boolean {
  const earlier = ancestorsOf(steps, key);
  return citablePaths([...carried, ...steps.filter((step) => earlier.has(step.key))]).length > 0;
}

/** What the work under `contract` may cite. Citable work cites none of its like, so no figure can rest on itself. */
export async function sourcesFor(
  contract: Contract | undefined,
  sources: SourceStore,
  promised: Promised,
  files: Omit<StoredFiles, "records">,
): Promise<SourceStore> {
  if (contract && kindOf(contract).citable) return sources.holding([]);
  return withOwnWork(sources.holding([]), citablePaths(promised), files);
}
