import type { Contract } from "../core/contract.ts";
import { HandoverError } from "../core/errors.ts";
import { fileNameOf } from "../core/paths.ts";
import { Snapshot, type StoredFile } from "../core/snapshot.ts";
import { kinds } from "../kinds/index.ts";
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
  return edit ? { record: edit, name: fileNameOf(edit), starting: startingFor(fileNameOf(edit)) } : null;
}

export const originalRecordsOf = ({ edit }: StoredRequest) => (edit ? [edit] : []);

/** A new project's files, with their bytes stored. */
export async function startingFilesOf(store: Store, projectId: string, request: StoredRequest): Promise<Snapshot> {
  const original = originalOf(request);
  const files: [string, StoredFile][] = [];
  for (const [path, content] of (await original?.starting.files(original.name, store.records(projectId))) ?? [])
    files.push([path, { sha256: await store.blobs(projectId).add(content) }]);
  return new Snapshot(files);
}
