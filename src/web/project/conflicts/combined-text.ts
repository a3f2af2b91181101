import type { Conflict } from "../../../core/changes.ts";
import { LASTING } from "../../ui/unsent.ts";

/** A text that the user is putting together from a conflict's two versions. */
export type CombinedText = {
  conflict: Conflict;
  text: string;
  /** The current version as it was when they began. */
  from: string;
};

export const combinedIn = (projectId: string) => `${LASTING}combined:${projectId}:`;

/** A later conflict in the same file has another key, so an old text never turns up in it. */
export const keyOf = (projectId: string, { sha256, path }: Conflict) => `${combinedIn(projectId)}${sha256}:${path}`;
