import type { Contract } from "../core/contract.ts";
import { contractRules } from "../core/contract-rules.ts";
import type { CheckContext } from "../evidence/check.ts";
import { kindOf, kinds } from "./index.ts";

export const { contractInWords, describeChange, sameDeliverable, loosens, sizeOf } = contractRules(kindOf);

/** Whether it promises only that its task leaves some file. */
export const isCatchAll = (contract: Contract) => kindOf(contract).catchAll === true;

/** The files that a contract promises by name or, naming none in advance, by having written them. */
export function promisedPaths({ contract, written }: { contract: Contract; written: string[] }): string[] {
  if (isCatchAll(contract)) return written;
  return contract.path ? [contract.path] : [];
}

/** What the kinds that were promised have to say about the run, each thing once. */
export async function notesOn(
  planned: { contract: Contract }[],
  context: Pick<CheckContext, "sources" | "host" | "files" | "records">,
): Promise<string[]> {
  const promised = kinds.filter((kind) => planned.some(({ contract }) => kindOf(contract) === kind));
  const notes = await Promise.all(promised.map((kind) => kind.notes?.(context) ?? []));
  return [...new Set(notes.flat())];
}
