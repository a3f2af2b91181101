import type { Records } from "../../store/records.ts";

/** `lists` are the hashes of the change lists that gave these bytes, and `notes` what the editor said of them. */
export type Build = { lists: string[]; notes: string[] };

const recordOf = (sha256: string) => `edits/${sha256}.json`;

/** Null for bytes that no replay has given, such as a file that was saved by hand. */
export async function buildOf(sha256: string | undefined, records: Records): Promise<Build | null> {
  return sha256 ? records.readJson<Build>(recordOf(sha256)) : null;
}

export async function recordBuild(records: Records, sha256: string, list: string, notes: string[]): Promise<void> {
  const earlier = (await buildOf(sha256, records))?.lists.filter((each) => each !== list) ?? [];
  await records.writeJson(recordOf(sha256), { lists: [...earlier, list], notes });
}
