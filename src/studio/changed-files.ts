import { kindOf } from "../kinds/index.ts";
import type { PlannedDeliverable } from "../store/schema.ts";
import type { StoredFiles } from "../store/stored-files.ts";

/** Each changed file with its changes, and the contract that it is changed under. */
export async function changedFilesIn(stored: StoredFiles, planned: PlannedDeliverable[]) {
  const found = [];
  for (const { contract } of planned) {
    const listed = await kindOf(contract).changes?.list({ ...stored, contract });
    if (listed) found.push({ ...listed, contract });
  }
  return [...new Map(found.map((file) => [file.path, file])).values()];
}
