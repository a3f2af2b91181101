import type { Contract } from "../core/contract.ts";
import { kindOf } from "../kinds/index.ts";
import { withOwnWork } from "../sources/own-work.ts";
import type { SourceStore } from "../sources/source-store.ts";
import type { StoredFiles } from "../store/stored-files.ts";

type Promised = { contract: Contract }[];

/** The deliverables that others may cite, such as a workbook. */
export function citablePaths(promised: Promised): string[] {
  return promised.flatMap(({ contract }) => (kindOf(contract).citable && contract.path) || []);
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
