import type { Contract } from "../core/contract.ts";
import { kindOf } from "../kinds/index.ts";
import type { Records } from "../store/records.ts";

/** The records that the checks of these contracts read. */
export async function evidenceNames(records: Records, ...contracts: Contract[]): Promise<string[]> {
  const wanted = ["sources", ...contracts.flatMap((contract) => kindOf(contract).evidence ?? [])];
  const found = await Promise.all(
    wanted.map(async (name) => ((await records.exists(name)) ? [name] : records.list(name))),
  );
  return [...new Set(found.flat())];
}
