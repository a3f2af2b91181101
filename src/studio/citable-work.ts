import type { Contract } from "../core/contract.ts";
import type { Step } from "../core/plan.ts";
import { ancestorsOf } from "../core/plan-graph.ts";
import { kindOf } from "../kinds/index.ts";
import { withOwnWork } from "../sources/own-work.ts";
import type { SourceStore } from "../sources/source-store.ts";
import type { StoredFiles } from "../store/stored-files.ts";

type Promised = { contract: Contract; written: string[] }[];

/** Whether the other deliverables may cite this one, as they may a workbook. */
export function isCitable({ contract }: { contract?: Contract }): boolean {
  return contract !== undefined && kindOf(contract).citableFile !== undefined;
}

/** Whether such a deliverable will be there when this step starts. */
export function followsCitableWork({ key }: Step, steps: Step[], carried: Promised): boolean {
  const earlier = ancestorsOf(steps, key);
  return [...carried, ...steps.filter((step) => earlier.has(step.key))].some(isCitable);
}

export async function citablePaths(promised: Promised, stored: StoredFiles): Promise<string[]> {
  const paths = promised.map(({ contract, written }) =>
    kindOf(contract).citableFile?.({ ...stored, contract, written }),
  );
  return (await Promise.all(paths)).filter((path) => path !== undefined);
}

/** What the work under `contract` may cite. Citable work cites none of its like, so no figure can rest on itself. */
export async function sourcesFor(
  contract: Contract | undefined,
  sources: SourceStore,
  promised: Promised,
  stored: StoredFiles,
): Promise<SourceStore> {
  const paths = isCitable({ contract }) ? [] : await citablePaths(promised, stored);
  return withOwnWork(sources.holding([]), paths, stored);
}
