import type { Saved } from "../editor.ts";
import type { ChangeList } from "../spec/changes.ts";

/** A file as the user gave it and as it is now, as plain data for a thread. */
export type Versions = {
  name: string;
  original: Uint8Array;
  edited: Uint8Array;
  list: ChangeList;
  marks: NonNullable<Saved["marks"]>;
};
