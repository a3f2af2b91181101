import type { Conflict } from "./changes.ts";
import type { Snapshot } from "./snapshot.ts";

export function conflictsIn(_files: Snapshot): Conflict[] {
  return [];
}
