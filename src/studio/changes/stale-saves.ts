import type { StoredFile } from "../../core/snapshot.ts";
import type { Blobs } from "../../store/blobs.ts";
import { textOf } from "./merge.ts";
import { mergeText } from "./merge-text.ts";

const VERSIONS_TRIED = 5;

/**
 * An editor that stayed open saves its own old text, with the user's change, over what Handover has written since.
 * Finds that old version: the save lacks all that has changed since then, and changes something else.
 */
export async function versionHeldOpen(blobs: Blobs, older: string[], current: StoredFile, saved: StoredFile) {
  // To put an older version back as it was is a wish, and no accident.
  if (older.length === 0 || [...older, current.sha256].includes(saved.sha256)) return undefined;
  const [now, mine] = [await textOf(blobs, current.sha256), await textOf(blobs, saved.sha256)];
  if (now === undefined || mine === undefined) return undefined;
  const asSaved = mergeText(mine, mine, mine);
  for (const sha256 of older.slice(-VERSIONS_TRIED).toReversed()) {
    const then = await textOf(blobs, sha256);
    const both = then === undefined ? null : mergeText(then, mine, now);
    if (then === undefined || both === null || both === asSaved) continue;
    if (mergeText(now, both, then) === asSaved) return { ...current, sha256 };
  }
  return undefined;
}
