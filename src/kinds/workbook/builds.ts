import type { FileHash, Finding } from "../../core/check.ts";
import { extensionOf, withExtension } from "../../core/paths.ts";
import type { FileHashes } from "../../core/snapshot.ts";
import type { Records } from "../../store/records.ts";
import type { WorkbookContract } from "./spec/contract.ts";

export const BUILD_RECORDS = "workbooks/built";
export const DEFAULT_WORKBOOK = "model.xlsx";

/** How a workbook's bytes came to be. */
export type Build = { source: FileHash; revision: number };

const recordOf = (sha256: string) => `${BUILD_RECORDS}/${sha256}.json`;

export async function recordBuild(records: Records, sha256: string, build: Build): Promise<void> {
  const earlier = (await records.readJson<Build[]>(recordOf(sha256))) ?? [];
  const others = earlier.filter(({ source }) => JSON.stringify(source) !== JSON.stringify(build.source));
  await records.writeJson(recordOf(sha256), [...others, build]);
}

const refusalRecord = (sourceSha256: string) => `${BUILD_RECORDS}/refused-${sourceSha256}.json`;

/** Why this version of the Markdown could not be built. */
export function recordRefusal(records: Records, sourceSha256: string, { problem, fix }: Finding): Promise<void> {
  return records.writeJson(refusalRecord(sourceSha256), { problem, fix });
}

export async function refusalOf(source: string, files: FileHashes, records: Records): Promise<Finding | undefined> {
  const sha256 = files.get(source);
  return (sha256 && (await records.readJson<Finding>(refusalRecord(sha256)))) || undefined;
}

export const isStale = ({ source }: Build, files: FileHashes) => files.get(source.path) !== source.sha256;

/** Different Markdown can give the same workbook: this is the build that matches these files, or else the latest. */
export async function buildOf(path: string, files: FileHashes, records: Records): Promise<Build | undefined> {
  const sha256 = files.get(path);
  const builds = (sha256 && (await records.readJson<Build[]>(recordOf(sha256)))) || [];
  return builds.findLast((build) => !isStale(build, files)) ?? builds.at(-1);
}

/** The workbook that a contract is about: the one that it names, or else one that was built, its own task's first. */
export async function workbookPathOf(context: {
  contract: WorkbookContract;
  files: FileHashes;
  records: Records;
  written?: string[];
}): Promise<string> {
  const { contract, files, records, written = [] } = context;
  if (contract.path) return withExtension(contract.path, "xlsx");
  for (const path of [...written, ...files.keys()]) {
    if (extensionOf(path) === "xlsx" && (await buildOf(path, files, records))) return path;
  }
  return DEFAULT_WORKBOOK;
}
