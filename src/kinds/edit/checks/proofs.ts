import { inTime } from "../../../formats/calc/in-time.ts";
import { ownInThread } from "../../../formats/in-thread.ts";
import { openPackage } from "../../../formats/ooxml/open-package.ts";
import { cleanCopyPathOf, type Format } from "../spec/files.ts";
import type { Versions } from "./faults/fault.ts";
import type { Comparison, ScopeProof, Stray } from "./scope.ts";

type Listed = Pick<Comparison, "author" | "changes">;

const PROOFS: Record<Format, () => Promise<ScopeProof>> = {
  word: async () => (await import("./word/index.ts")).wordScope,
  slides: async () => (await import("./slides/index.ts")).slidesScope,
  sheets: async () => (await import("./sheets/index.ts")).sheetsScope,
};

/** Runs a format's proof, in a thread. */
export function straysIn(format: Format, versions: Versions, listed: Listed, signal: AbortSignal): Promise<Stray[]> {
  const run = (limited: AbortSignal) => ownInThread(import.meta.url, prove, [format, versions, listed], limited);
  return format === "sheets" ? inTime(run, signal) : run(signal);
}

export async function prove(format: Format, { path, original, edited }: Versions, listed: Listed): Promise<Stray[]> {
  const proof = await PROOFS[format]();
  return proof({ original: openPackage(original, path), edited: openPackage(edited, path), ...listed });
}

type Copies = Omit<Versions, "original"> & { clean: Uint8Array };

export function straysInCleanCopy(copies: Copies, author: string, signal: AbortSignal): Promise<Stray[]> {
  return ownInThread(import.meta.url, proveCleanCopy, [copies, author], signal);
}

export async function proveCleanCopy({ path, edited, clean }: Copies, author: string): Promise<Stray[]> {
  const { cleanCopyStrays } = await import("./word/clean-copy.ts");
  return cleanCopyStrays({
    edited: openPackage(edited, path),
    clean: openPackage(clean, cleanCopyPathOf(path)),
    author,
  });
}
