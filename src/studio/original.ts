import type { Contract } from "../core/contract.ts";
import { HandoverError } from "../core/errors.ts";
import { fileNameOf, originalSourceName } from "../core/paths.ts";
import type { AttachmentShare } from "../core/receipt.ts";
import { Snapshot, type StoredFile } from "../core/snapshot.ts";
import { kindOf, kinds } from "../kinds/index.ts";
import type { Starting } from "../kinds/starting.ts";
import type { StoredRequest } from "../store/schema.ts";
import type { Store } from "../store/store.ts";

/** What the kind that takes a file of this name does with it. */
export function startingFor(name: string): Starting<Contract> {
  const all = kinds.flatMap(({ starting }) => starting ?? []);
  const found = all.find(({ claims }) => claims(name));
  if (found) return found;
  throw new HandoverError({
    code: "unsupported-format",
    problem: `${name} is not a file that Handover can change.`,
    fix: `Give ${all.map(({ takes }) => takes).join(", or ")}. Any other file can be attached, to make something new from it.`,
  });
}

/** The user's file that the project started from, if it did. */
export function originalOf({ edit }: Pick<StoredRequest, "edit">) {
  if (!edit) return null;
  const name = fileNameOf(edit);
  return { record: edit, name, sourceName: originalSourceName(name), starting: startingFor(name) };
}

export const originalRecordsOf = ({ edit }: StoredRequest) => (edit ? [edit] : []);

/** No attachment may have the name that the original is cited by, or it would be taken for it, and sent with it. */
export function reservedRecordsOf(request: Pick<StoredRequest, "edit">): string[] {
  const original = originalOf(request);
  return original ? [`attachments/${original.sourceName}`] : [];
}

/** An original stays with the user as attachments do, unless the result shows all of it anyway. */
export function sendsOriginal(request: StoredRequest, share: AttachmentShare): boolean {
  const original = originalOf(request);
  return share === true || Boolean(original?.starting.showsOriginal(original.name));
}

/** A new project's files, with their bytes stored. */
export async function startingFilesOf(store: Store, projectId: string, request: StoredRequest): Promise<Snapshot> {
  const original = originalOf(request);
  const files: [string, StoredFile][] = [];
  for (const [path, content] of (await original?.starting.files(original.name, store.records(projectId))) ?? [])
    files.push([path, { sha256: await store.blobs(projectId).add(content) }]);
  return new Snapshot(files);
}

/** The user's contract goes to the task that changes their file, so it cannot be for anything else. */
export function refuseOtherContract(record: string, contract: Contract | undefined): void {
  const name = fileNameOf(record);
  if (!contract || kindOf(contract).starting === startingFor(name)) return;
  throw new HandoverError({
    code: "contracts-clash",
    problem: `The contract is of the kind "${contract.kind}", but the project is to change ${name}.`,
    fix: `Give the contract the kind "${startingFor(name).step(name, { wholeFile: false }).contract.kind}", or attach the file to make something new from it.`,
  });
}
