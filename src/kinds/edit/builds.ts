import type { Records } from "../../store/records.ts";
import type { Saved } from "./editor.ts";

export type Build = {
  /** The hashes of the change lists that gave these bytes. */
  lists: string[];
  /** What the editor said of them. */
  notes: string[];
  marks?: Saved["marks"];
  /** The hash of their clean copy, if they have one. */
  cleanCopy?: string;
};

const recordOf = (sha256: string) => `edits/${sha256}.json`;

/** Null for bytes that no replay has given, such as a file that was saved by hand. */
export async function buildOf(sha256: string | undefined, records: Records): Promise<Build | null> {
  return sha256 ? records.readJson<Build>(recordOf(sha256)) : null;
}

export async function recordBuild(
  records: Records,
  sha256: string,
  { list, ...built }: Omit<Build, "lists"> & { list: string },
): Promise<void> {
  const earlier = (await buildOf(sha256, records))?.lists.filter((each) => each !== list) ?? [];
  await records.writeJson(recordOf(sha256), { lists: [...earlier, list], ...built });
}
