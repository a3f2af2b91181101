import type { z } from "zod";
import type { Source } from "../../core/source.ts";
import type { Package } from "../../formats/ooxml/package.ts";
import type { Effect } from "./spec/changes.ts";

/** How one format is read and changed. It runs in a thread, and the same operations always give the same bytes. */
export interface Editor<Operation extends { op: string } = { op: string }> {
  /** For the agent: this format's addresses and operations, with an example of each. */
  guide: string;
  /** A union on `op` of strict objects, whose fields are described for the agent. */
  operation: z.ZodType<Operation>;
  /** The project's files that an operation takes, such as a picture. */
  filesOf?(operation: Operation): string[];
  /** Throws a HandoverError if the file cannot be edited safely. */
  open(original: Package, setting: Setting): Draft<Operation> | Promise<Draft<Operation>>;
}

/** `sources` give their names to the source line of a new slide. */
export type Setting = { author: string; date: string; files: ReadonlyMap<string, Uint8Array>; sources?: Source[] };

/**
 * A file with the changes so far. An address names the same thing whatever was changed, so a list of operations can be
 * made again without those that the user dropped.
 */
export interface Draft<Operation> {
  /** The whole file, or what lies under an address, in few enough lines that a long file costs no more than a short one. */
  outline(under?: string): Piece[] | Promise<Piece[]>;
  /** What stands at an address or in a range of them, in full. */
  read(address: string): Piece[] | Promise<Piece[]>;
  /** Every piece that holds these words. */
  find(words: string): Piece[] | Promise<Piece[]>;
  /**
   * Throws a HandoverError that names the candidates or the valid values. The draft is then thrown away.
   * A change that was made before comes with the `seen` of its effect.
   */
  apply(id: string, operation: Operation, seen?: Effect["seen"]): Effect | Promise<Effect>;
  /** The file. `notes` tell the agent and the user of what followed from the changes, or could not. */
  save(): Saved | Promise<Saved>;
}

/** `what` is its sort, such as "Heading 2" or "chart". */
export type Piece = { address: string; what: string; text: string };

/** Where the file tracks its changes, `marks` say which change made each tracked one, by its id in the file. */
export type Saved = { bytes: Uint8Array; notes: string[]; marks?: Record<string, string> };
