import type { FileHash, Finding } from "../../core/check.ts";
import { extensionOf, withExtension } from "../../core/paths.ts";
import type { FileHashes } from "../../core/snapshot.ts";
import type { Records } from "../../store/records.ts";
import type { DeckContract } from "./spec/contract.ts";

export type Purpose = "debug" | "final";

/** Written into a debug file's properties, so that it differs from the final one and is known wherever it is copied. */
export const DEBUG_MARK = "Handover debug build";
export const BUILD_RECORDS = "decks/built";
export const TEMPLATE_RECORDS = "decks/templates";
export const DEFAULT_DECK = "deck.pptx";

/** How a deck's bytes came to be. `inputs` are the Markdown, first, and its pictures. */
export type Build = {
  purpose: Purpose;
  inputs: FileHash[];
  theme: string | null;
  /** What the builder could not fit. */
  problems: Finding[];
  /** What the slides, read back, lack of the Markdown. A deck that its user edited is not read back. */
  differences?: Finding[];
  revision: number;
  runId: string;
};

/** Oldest first. There can be several, since different Markdown can give the same deck. */
export async function buildsOf(records: Records, sha256: string): Promise<Build[]> {
  return (await records.readJson<Build[]>(`${BUILD_RECORDS}/${sha256}.json`)) ?? [];
}

export async function recordBuild(records: Records, sha256: string, build: Build): Promise<void> {
  const others = (await buildsOf(records, sha256)).filter((other) => JSON.stringify(other) !== JSON.stringify(build));
  await records.writeJson(`${BUILD_RECORDS}/${sha256}.json`, [...others, build]);
}

/** The inputs of a build that are no longer as it read them. */
export function changedInputs({ inputs }: Build, files: FileHashes): string[] {
  return inputs.filter(({ path, sha256 }) => files.get(path) !== sha256).map(({ path }) => path);
}

/** The build that matches these files, or else the latest. */
export async function buildOf(path: string, files: FileHashes, records: Records): Promise<Build | undefined> {
  const sha256 = files.get(path);
  const builds = sha256 ? await buildsOf(records, sha256) : [];
  return builds.findLast((build) => changedInputs(build, files).length === 0) ?? builds.at(-1);
}

export function decksAmong(paths: Iterable<string>): string[] {
  return [...paths].filter((path) => extensionOf(path) === "pptx");
}

/** The deck that a contract is about: the one that it names, or else a final one, its own task's first. */
export async function deckPathOf(context: {
  contract: DeckContract;
  files: FileHashes;
  records: Records;
  written?: string[];
}): Promise<string> {
  const { contract, files, records, written = [] } = context;
  if (contract.path)
    return extensionOf(contract.path) === "pptx" ? contract.path : withExtension(contract.path, "pptx");
  const own = decksAmong(written).filter((path) => files.has(path));
  const candidates = own.length > 0 ? own : decksAmong(files.keys());
  for (const path of candidates) {
    if ((await buildOf(path, files, records))?.purpose === "final") return path;
  }
  return candidates[0] ?? DEFAULT_DECK;
}
