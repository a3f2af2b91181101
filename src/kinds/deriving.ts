import type { FileHash } from "../core/check.ts";
import type { Contract } from "../core/contract.ts";
import type { CheckContext } from "../evidence/check.ts";
import type { StoredFiles } from "../store/stored-files.ts";

/** `builtFrom` has the source first: the Markdown into which an edit of the built file is carried. */
export type DerivedFile = { path: string; sha256: string; builtFrom: FileHash[] };

/** A derived file as it was `built` from the text `source`, and as the user saved it. */
export type FileEdit = { path: string; source: string; built: Uint8Array; edited: Uint8Array };

/** The source with the user's changes. `left` has a phrase for each that has no certain place there. */
export type Carried = { source: string; left: string[] };

type Delivered<Of> = StoredFiles & { contract: Of; written: string[] };

/** Files that are built from others. The studio sees to it that no build costs the user an edit. */
export interface Deriving<Of extends Contract> {
  /** Builds the files that are missing or out of date, such as exports. */
  derive?(context: CheckContext<Of>): Promise<void>;
  /** The files that were built for this contract, as the records tell. */
  derivedFiles?(context: Delivered<Of>): Promise<DerivedFile[]>;
  /** Records that the user's `version` of one of those stands for its sources, so that it counts as up to date. */
  adoptVersion?(context: Delivered<Of>, version: DerivedFile): Promise<void>;
  /** For files in which an edit is not a change of words, as any other's is taken to be. */
  carryEdits?(edit: FileEdit): Promise<Carried>;
}
