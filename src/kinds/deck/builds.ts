import type { FileHash } from "../../core/check.ts";
import type { Snapshot } from "../../core/snapshot.ts";
import type { Records } from "../../store/records.ts";

export type Purpose = "debug" | "final";

/** Written into a debug file's properties, so that it differs from the final one and is known wherever it is copied. */
export const DEBUG_MARK = "Handover debug build";
export const BUILD_RECORDS = "decks/built";

/** How a deck's bytes came to be. `inputs` are the Markdown, first, and its pictures. */
export type Build = { purpose: Purpose; inputs: FileHash[]; theme: string | null; revision: number; runId: string };

/** Oldest first. There can be several, since different Markdown can give the same deck. */
export async function buildsOf(records: Records, sha256: string): Promise<Build[]> {
  return (await records.readJson<Build[]>(`${BUILD_RECORDS}/${sha256}.json`)) ?? [];
}

export async function recordBuild(records: Records, sha256: string, build: Build): Promise<void> {
  const others = (await buildsOf(records, sha256)).filter((other) => JSON.stringify(other) !== JSON.stringify(build));
  await records.writeJson(`${BUILD_RECORDS}/${sha256}.json`, [...others, build]);
}

/** The inputs of a build that are no longer as it read them. */
export function changedInputs({ inputs }: Build, files: Snapshot): string[] {
  return inputs.filter(({ path, sha256 }) => files.get(path) !== sha256).map(({ path }) => path);
}

/** The build that matches these files, or else the latest. */
export async function buildOf(path: string, files: Snapshot, records: Records): Promise<Build | undefined> {
  const sha256 = files.get(path);
  const builds = sha256 ? await buildsOf(records, sha256) : [];
  return builds.findLast((build) => changedInputs(build, files).length === 0) ?? builds.at(-1);
}
