import type { ListedChange } from "../../../core/choice.ts";
import type { Track, Tracked } from "../../../kinds/edit/spec/redline.ts";
import type { Review } from "./review-context.ts";

export type Look = "inserted" | "deleted" | "plain" | "gone";

/** How something of a redline stands on this side, with the user's choice. Others' changes look the same on all sides. */
export function lookOf({ inserted, deleted }: Tracked, { side, byId, dropped }: Review): Look {
  // Words that took the place of another change's stay until the file is built again, since it does not hold those.
  const overwrites = ({ action, needs = [] }: Partial<ListedChange> = {}) =>
    action === "replace" && needs.some((id) => !dropped.has(id));
  const isDropped = (id: string) => dropped.has(id) && !overwrites(byId.get(id));
  const isUndone = (track?: Track) => track?.change !== undefined && (side === "before" || isDropped(track.change));
  const isAccepted = (track?: Track) => track?.change !== undefined && side === "after" && !isUndone(track);
  if (isUndone(inserted) || isAccepted(deleted)) return "gone";
  if (deleted && !isUndone(deleted)) return "deleted";
  return inserted && !isAccepted(inserted) ? "inserted" : "plain";
}

export function changesOf({ inserted, deleted }: Tracked): string[] {
  return [deleted?.change, inserted?.change].filter((id) => id !== undefined);
}
